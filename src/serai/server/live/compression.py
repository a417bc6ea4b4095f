"""Compresses a socket's large messages, each by itself, so that no socket keeps a compressor."""

from collections.abc import Sequence
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import Frame
from websockets.typing import ExtensionParameter

LEVEL = 5
SMALLEST_COMPRESSED = 8000
"""In bytes. Nearly all updates at a table of four are smaller, and compressing them would take longer than sending."""


class LargeMessageDeflate(PerMessageDeflate):
    def encode(self, frame: Frame) -> Frame:
        return frame if len(frame.data) < SMALLEST_COMPRESSED else super().encode(frame)


class LargeMessageDeflateFactory(ServerPerMessageDeflateFactory):
    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        windows = agreed.remote_max_window_bits, agreed.local_max_window_bits
        return answer, LargeMessageDeflate(True, True, *windows, {"level": LEVEL})


class SocketProtocol(WebSocketsSansIOProtocol):
    """uvicorn's own setting would compress every message, with a small window that each socket keeps."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        factory = LargeMessageDeflateFactory(server_no_context_takeover=True, client_no_context_takeover=True)
        self.conn.available_extensions = [factory]
