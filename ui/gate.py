"""What any request meets first. Gradio has routes for files, uploads and its API, and the page needs none of them."""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from narrator.retrieval import MAX_UPLOAD_BYTES
from narrator.shelf.reading import LARGEST_FILE
from narrator.table.saves import LARGEST_SAVE
from narrator.ui.access import Access

MOST_BYTES = 256 * 1024
UPLOAD_PATH = "/texts"
IMPORT_PATH = "/saves"
RULES_PATH = "/rules"
SHELF_PATH = "/shelf"

_FOR_ANYONE = re.compile(
    r"/(|config|theme\.css|favicon\.ico|manifest\.json|sign-in|health"
    r"|(assets|static|svelte|ui)/.+|gradio_api/component_server/?)"
)
_FOR_THE_HOST = re.compile(
    rf"{UPLOAD_PATH}|{IMPORT_PATH}|{SHELF_PATH}|{RULES_PATH}"
    r"|/gradio_api/(queue/join|queue/data|cancel|reset|heartbeat/\w+)"
)
"""Our own uploads, and ordinary Gradio events, which only a host's tab uses."""

_HEADERS = {
    # Gradio compiles its templates with `Function`, and starts from an inline script.
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Gate:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if not scope["path"].startswith("/assets/"):  # Only those have their version in their names.
                    headers["Cache-Control"] = "no-cache"
            await send(message)

        refusal = self._refusal(scope) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        request, path = HTTPConnection(scope), scope["path"]
        if not _FOR_ANYONE.fullmatch(path) and not (_FOR_THE_HOST.fullmatch(path) and self._access.is_host(request)):
            return PlainTextResponse("There is nothing here.", 404)
        if scope["method"] != "POST":
            return None
        length = request.headers.get("content-length", "")
        uploads = {
            UPLOAD_PATH: MAX_UPLOAD_BYTES,
            RULES_PATH: MAX_UPLOAD_BYTES,
            IMPORT_PATH: LARGEST_SAVE,
            SHELF_PATH: LARGEST_FILE,
        }
        most, kind = (uploads[path], "octet-stream") if path in uploads else (MOST_BYTES, "json")
        if not length.isdecimal() or int(length) > most:
            return PlainTextResponse(f"A request must state its length, of at most {most} bytes.", 413)
        if not request.headers.get("content-type", "").startswith(f"application/{kind}"):
            return PlainTextResponse(f"This request must be application/{kind}.", 415)
        return None
