"""A push service and a chat app on loopback. The push service decrypts as a browser would, by RFC 8291."""

import json
import secrets
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.server import PATIENCE, wait_for


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(text + "==")


def public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Request(NamedTuple):
    path: str
    headers: dict
    body: bytes
    status: int


class Receiver(ThreadingHTTPServer):
    """It keeps each request as it arrives, and answers with its `status` once the gate is `open`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.channel = f"json://127.0.0.1:{self.server_port}/secret-word"
        self.requests = []
        self.status, self.reply_headers = 201, {}
        self.open = threading.Event()
        self.open.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.open.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A sender that was killed has hung up."""

    def posts(self):
        """What the channel has heard."""
        bodies = [json.loads(request.body) for request in self.requests if request.path == "/secret-word"]
        return [f"{body['title']}: {body['message']}" for body in bodies]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body, status = self.rfile.read(int(self.headers["Content-Length"])), self.server.status
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.requests.append(Request(self.path, headers, body, status))
        self.server.open.wait(PATIENCE)
        self.send_response(status)
        for name, value in {"Content-Length": "0", **self.server.reply_headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class Phone:
    """A browser's end of one subscription."""

    def __init__(self, receiver):
        self._receiver, self._path = receiver, f"/push/{secrets.token_hex(8)}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": receiver.url + self._path, "expirationTime": None, "keys": keys}

    def subscribe(self, player, **more):
        response = player.send("PUT", "/api/me/alerts/push", **self.subscription, **more)
        assert response.status_code == 204, response.text
        return self

    def requests(self):
        return [request for request in self._receiver.requests if request.path == self._path]

    def notes(self):
        return [self._decrypted(request.body) for request in self.requests() if request.status == 201]

    def titles(self):
        return [note["title"] for note in self.notes()]

    def wait_for(self, count):
        """The note of that number, counting from 1."""
        wait_for(lambda: len(self.notes()) >= count, f"push {count}")
        return self.notes()[count - 1]

    def _decrypted(self, body):
        salt, sender, cipher = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), public_key(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._point + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, cipher, None).rstrip(b"\0").removesuffix(b"\2"))
