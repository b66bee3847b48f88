"""HTTP on loopback. Every address names something made here; none names a file on disk."""

import errno
import json
import re
import secrets
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qsl, quote

from woodtype.api.preview.messages import Download, Subject
from woodtype.bundle import TEMPLATES
from woodtype.diagnostics import UsageError
from woodtype.preview.secret import secret_for
from woodtype.preview.state import PreviewState, Query
from woodtype.theme.fonts import bundled_fonts

LOOPBACK = "127.0.0.1"
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
HEARTBEAT = 15  # seconds, after which a closed tab is noticed

# A browser on the far side of a forwarded port names that port, so any will do.
_OWN_HOST = re.compile(r"(localhost|127\.0\.0\.1)(:\d+)?", re.IGNORECASE)
_PICTURE = re.compile(r"/picture/([0-9a-f]{32})/([0-9]{1,6})/([0-9]{1,5})\.png")
_QUESTIONS = {
    "/outline": PreviewState.outline,
    "/unit": PreviewState.unit,
    "/check": PreviewState.check,
    "/words": PreviewState.words,
    "/numbers": PreviewState.numbers,
    "/find": PreviewState.find,
    "/download": PreviewState.download,
}
_FORWARD = '<!doctype html><title>Woodtype</title><meta http-equiv="refresh" content="0; url={}">'
_ELSEWHERE = 'Open the whole address that "woodtype serve" printed in the terminal.'


class Server(ThreadingTCPServer):
    """Serves the preview's page, and its state."""

    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # where it would share a port that is taken
    request_queue_size = 64
    state: PreviewState
    assets: dict[str, tuple[Path, str]]
    secret: str  # starts every address
    ticket = ""  # starts one address, once

    @property
    def url(self) -> str:
        """The page's address."""
        return f"http://{LOOPBACK}:{self.server_address[1]}/{self.secret}/"

    def one_time_url(self) -> str:
        """An address to start a browser with, since other users can read a program's arguments."""
        self.ticket = secrets.token_hex(12)
        return self.url.replace(self.secret, self.ticket)

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Print a request's failure, unless the browser just left."""
        if not isinstance(sys.exception(), ConnectionError):  # a tab was closed
            super().handle_error(request, client_address)


@contextmanager
def listening(subject: Subject, port: int) -> Iterator[Server]:
    """A server that is ready for `serve_forever`. Port 0 is any that is free."""
    try:
        server = Server((LOOPBACK, port), _Handler)
    except OSError as failure:
        why = "is already in use" if failure.errno == errno.EADDRINUSE else "cannot be used"
        hint = "choose another with --port, or any free one with --port 0"
        raise UsageError(f"port {port} {why}; {hint}") from None
    with server, closing(PreviewState(subject)) as server.state:
        server.assets, server.secret = _assets(), secret_for(subject.source, subject.cache)
        yield server


def _assets() -> dict[str, tuple[Path, str]]:
    page = TEMPLATES / "preview"
    return {
        "/": (page / "index.html", "text/html; charset=utf-8"),
        "/emblem.svg": (TEMPLATES / "themes/woodtype/art/emblem.svg", "image/svg+xml"),
        **{f"/{path.name}": (path, "text/css; charset=utf-8") for path in page.glob("*.css")},
        **{f"/{path.name}": (path, "text/javascript; charset=utf-8") for path in page.glob("*.js")},
        **{f"/fonts/{face.path.name}": (face.path, "font/ttf") for face in bundled_fonts()},
    }


def _is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def do_GET(self) -> None:
        address, _, query = self.path.partition("?")
        first, slash, rest = address.removeprefix("/").partition("/")
        server = self.server
        if server.state.watcher.is_closed:  # a connection that was kept alive outlasts the server
            self.close_connection = True
        elif not self._is_own(is_page=not rest):
            self._refuse(HTTPStatus.FORBIDDEN, _ELSEWHERE)
        elif _is_same(first, server.secret):
            if slash:
                self._answer(f"/{rest}", dict(parse_qsl(query)))
            else:
                self._forward()
        elif server.ticket and _is_same(first, server.ticket):
            server.ticket = ""
            self._forward()
        else:
            self._refuse(HTTPStatus.FORBIDDEN, _ELSEWHERE)

    def _answer(self, path: str, query: Query) -> None:
        if path in self.server.assets:
            file, kind = self.server.assets[path]
            self._send(file.read_bytes(), kind)
        elif path == "/changes":
            self._stream_changes()
        elif path in _QUESTIONS:
            self._answer_question(path, query)
        elif png := self._picture(path):
            self._send(png, "image/png", keep="private, max-age=3600, immutable")
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "There is nothing here.")

    def _answer_question(self, path: str, query: Query) -> None:
        try:
            answer = _QUESTIONS[path](self.server.state, query)
        except UsageError as failure:
            self._refuse(HTTPStatus.BAD_REQUEST, str(failure))
            return
        if isinstance(answer, Download):
            self._send(answer.data, "application/pdf", file_name=answer.name)
        else:
            self._send(json.dumps(answer).encode(), "application/json")

    def _forward(self) -> None:
        self._send(_FORWARD.format(f"/{self.server.secret}/").encode(), "text/html; charset=utf-8")

    def _picture(self, path: str) -> bytes | None:
        if not (found := _PICTURE.fullmatch(path)):
            return None
        key, page, width = found.groups()
        return self.server.state.picture(key, int(page), int(width))

    def _is_own(self, is_page: bool) -> bool:
        """Another site may link to the page, but may not pose as this host or set it to work."""
        hosts = self.headers.get_all("Host", [])
        is_foreign = self.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        is_named = len(hosts) == 1 and bool(_OWN_HOST.fullmatch(hosts[0]))
        return is_named and (is_page or not is_foreign)

    def _stream_changes(self) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Cache-Control", "no-store")
        self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(b"retry: 500\n\n")
        watcher, seen = self.server.state.watcher, None
        while not watcher.is_closed:
            now = watcher.wait(seen, HEARTBEAT)
            self.wfile.write(b":\n\n" if now == seen else b"data: %d\n\n" % now)
            seen = now

    def _refuse(self, status: HTTPStatus, why: str) -> None:
        self._send(why.encode(), "text/plain; charset=utf-8", status)

    def _send(
        self,
        body: bytes,
        kind: str,
        status: HTTPStatus = HTTPStatus.OK,
        keep: str = "no-store",
        file_name: str = "",
    ) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", keep)
        if file_name:
            named = f"attachment; filename*=UTF-8''{quote(file_name, safe='')}"
            self.send_header("Content-Disposition", named)
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self) -> None:
        for name, value in HEADERS.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, *_: Any) -> None:
        """The terminal is kept for the address."""
