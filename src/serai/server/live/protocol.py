"""What Serai adds to uvicorn's sockets: sending at once, compressing large messages, and dropping a deaf client."""

import asyncio
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import OPEN
from websockets.typing import ExtensionParameter

from serai.server.live.sockets import SEND_NOW

SECONDS_TO_SEND = 30
QUICK, THOROUGH = {"level": 3}, {"level": 5}
SMALLEST_THOROUGH = 100_000
"""In bytes. A first look at a large table is worth more time than each of a round's 50 updates."""
SMALLEST_COMPRESSED = 8000
"""In bytes. Nearly all updates at a table of four are smaller, and compressing them would take longer than sending."""


class LargeMessageDeflate(PerMessageDeflate):
    """Each is compressed by itself. uvicorn would compress all, with a small window that every socket keeps."""

    def encode(self, frame: Frame) -> Frame:
        if len(frame.data) < SMALLEST_COMPRESSED:
            return frame
        self.compress_settings = QUICK if len(frame.data) < SMALLEST_THOROUGH else THOROUGH
        return super().encode(frame)


class LargeMessageDeflateFactory(ServerPerMessageDeflateFactory):
    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        windows = agreed.remote_max_window_bits, agreed.local_max_window_bits
        return answer, LargeMessageDeflate(True, True, *windows)


@lru_cache(maxsize=2)
def _framed(text: bytes) -> bytes:
    """A table's sockets are often sent the same."""
    return Frame(Opcode.TEXT, text).serialize(mask=False)


class SocketProtocol(WebSocketsSansIOProtocol):
    _patience: asyncio.TimerHandle | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        factory = LargeMessageDeflateFactory(server_no_context_takeover=True, client_no_context_takeover=True)
        self.conn.available_extensions = [factory]

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][SEND_NOW] = {"send": self.send_now}

    def send_now(self, text: bytes) -> bool:
        """Send a message without waking the socket's task. False means that it cannot be sent just now."""
        if self.conn.state is not OPEN or not self.writable.is_set() or self.transport.is_closing():
            return False
        if len(text) < SMALLEST_COMPRESSED:
            self.transport.write(_framed(text))
        else:
            self.conn.send_text(text)
            self.transport.writelines(self.conn.data_to_send())
        return True

    def pause_writing(self) -> None:
        super().pause_writing()
        self._patience = self.loop.call_later(SECONDS_TO_SEND, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._patience:
            self._patience.cancel()
