"""`narrator serve`: put the page, the lobby and the ways in together, and run them."""

import asyncio
import ctypes
import gc
import platform
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import gradio as gr
from fastapi import Body, FastAPI, Request
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp

from narrator.errors import NarratorError
from narrator.learning.text import read_upload
from narrator.library.finding import FIRST_GAMES
from narrator.logs import log_to_standard_error
from narrator.settings import Settings
from narrator.store import Unreachable
from narrator.table import Lobby, saves
from narrator.table.commands.allowance import Allowance
from narrator.ui import shelf
from narrator.ui.access import Access, TooManyGuesses
from narrator.ui.designer import DESIGNER
from narrator.ui.gate import IMPORT_PATH, RULES_PATH, SHELF_PATH, UPLOAD_PATH, Gate
from narrator.ui.learning import LEARNING
from narrator.ui.listeners import Listeners, bind
from narrator.ui.page import build_page
from narrator.ui.sharing import Sharing
from narrator.ui.visit import HostTab, Site

HOST_TABS: Sequence[HostTab] = (LEARNING, DESIGNER)

_STATIC = Path(__file__).with_name("static")
_STYLES = (
    "base controls library gathering table story moves pieces widgets memory shelf steering designer studio learning "
    "phone"
)
_A_MONTH = 30 * 24 * 3600
_M_ARENA_MAX = -8  # From glibc's malloc.h.
_FIRST_PAGE_SECONDS = 5
"""Loading the models would slow the first page, so it gets this much of a start."""


def serve(
    settings: Settings,
    *,
    host: str = "127.0.0.1",
    port: int | None = None,
    share: bool = False,
    proxy_url: str | None = None,
) -> None:
    """Run the web table until Ctrl-C or SIGTERM."""
    log_to_standard_error()
    _share_one_heap()
    stop = threading.Event()
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: stop.set())
    with Lobby(settings) as lobby, running(lobby, host=host, port=port, proxy_url=proxy_url) as site:
        if share:
            site.sharing.open("internet")
        threading.Thread(target=_warm_up, args=[site], daemon=True, name="narrator-warm-up").start()
        print(_greeting(site), flush=True)
        while not stop.wait(1):  # On Windows, a wait with no end would never hear Ctrl-C.
            pass


@contextmanager
def running(
    lobby: Lobby,
    *,
    host: str = "127.0.0.1",
    port: int | None = None,
    proxy_url: str | None = None,
    tabs: Sequence[HostTab] = HOST_TABS,
) -> Iterator[Site]:
    """Serve a lobby in the background."""
    with ExitStack() as stack:
        bound = stack.enter_context(bind(host, port))
        listeners, access = stack.enter_context(closing(Listeners())), Access(passcode=lobby.settings.passcode)
        lobby.allowance = Allowance()
        address = bound.getsockname()[:2]
        access.cookie += f"-{address[1]}"  # Cookies are shared by all the ports of a host.
        site = Site(lobby, access, Sharing(access, listeners, address, lobby.settings.data_dir, proxy_url), tabs)
        listeners.app = _web_app(site)
        listeners.open(bound)
        site.sharing.reopen()
        yield site


def _web_app(site: Site) -> ASGIApp:
    app = FastAPI(openapi_url=None)

    @app.get("/health")
    def health() -> JSONResponse:
        """Play goes on without a model, so only the database decides."""
        try:
            site.lobby.saved(most=1)
        except Unreachable:
            return JSONResponse({"database": "down", "model": site.lobby.model.status.state}, 503)
        return JSONResponse({"database": "ready", "model": site.lobby.model.status.state})

    @app.post("/sign-in")
    async def sign_in(request: Request, passcode: Annotated[str, Body(embed=True)] = "") -> JSONResponse:
        try:
            session = site.access.sign_in(request, passcode)
        except NarratorError as refusal:
            return JSONResponse({"refusal": str(refusal)}, 429 if isinstance(refusal, TooManyGuesses) else 403)
        response = JSONResponse({})
        secure = request.headers.get("origin", "").startswith("https:")
        response.set_cookie(site.access.cookie, session, _A_MONTH, httponly=True, samesite="strict", secure=secure)
        return response

    @app.post(UPLOAD_PATH)
    async def add_text(
        request: Request, name: str, game: str = "", readers: str = "", replace: bool = False
    ) -> JSONResponse:
        try:
            site.access.require_host(request)
            add = partial(site.index.add_upload, readers=readers or None, replace=replace)
            report = await asyncio.to_thread(add, name, await request.body(), game or None)
        except NarratorError as refusal:
            return JSONResponse({"refusal": str(refusal)}, 400)
        return JSONResponse({"lines": report.lines, "name_taken": report.names_taken})

    @app.post(SHELF_PATH)
    async def add_to_shelf(request: Request, name: str) -> JSONResponse:
        try:
            site.access.require_host(request)
            lines = await asyncio.to_thread(shelf.upload, site.lobby.store.shelf, name, await request.body())
        except NarratorError as refusal:
            return JSONResponse({"refusal": str(refusal)}, 400)
        return JSONResponse({"lines": lines})

    @app.post(RULES_PATH)
    async def read_rules(request: Request, name: str) -> JSONResponse:
        try:
            site.access.require_host(request)
            text, title = await asyncio.to_thread(read_upload, name, await request.body())
        except NarratorError as refusal:
            return JSONResponse({"refusal": str(refusal)}, 400)
        return JSONResponse({"text": text, "name": title})

    @app.post(IMPORT_PATH)
    async def import_save(request: Request) -> JSONResponse:
        try:
            site.access.require_host(request)
            table = await asyncio.to_thread(saves.import_save, site.lobby, await request.body())
            host = await asyncio.to_thread(site.lobby.resume, table)
        except NarratorError as refusal:
            return JSONResponse({"refusal": str(refusal)}, 400)
        return JSONResponse({"enter": host.token})

    app.mount("/ui", StaticFiles(directory=_STATIC))
    gr.mount_gradio_app(
        app,
        build_page(site),
        "/",
        theme=gr.themes.Base(font=["system-ui", "sans-serif"], font_mono=["ui-monospace", "monospace"]).set(
            body_background_fill="#f5efe2", body_background_fill_dark="#15191b"
        ),
        head="".join(f'<link rel="stylesheet" href="ui/css/{name}.css">' for name in _STYLES.split()),
        favicon_path=str(_STATIC / "icon.svg"),
        footer_links=[],
        run_history=False,
        show_error=False,
        ssr_mode=False,
        mcp_server=False,
        enable_monitoring=False,
    )
    return Gate(app, site.access)


def _share_one_heap() -> None:
    """By default glibc gives threads their own heaps, and what one has freed is of no use to the others."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _warm_up(site: Site) -> None:
    """So that the first turn waits for no import. Whatever is missing, its first use says so."""
    lobby = site.lobby
    lobby.catalogue.playable()
    site.visited.wait(_FIRST_PAGE_SECONDS)
    lobby.model.start()
    with suppress(NarratorError):
        lobby.prompter.lookups.search(FIRST_GAMES[0], "How do I play?", 1, None)
        lobby.prompter.lookups.sort("Hello.", {}, None)
    with suppress(NarratorError):
        lobby.model.wait()
    gc.freeze()  # Or each full collection would pause every table to look through the libraries' objects.


def _greeting(site: Site) -> str:
    names = {"wifi": "On this network", "internet": "On the internet"}
    lines = [
        f"Narrator is at {site.sharing.local_url}",
        *(f"{names[k]}: {url}" for k, url in site.sharing.urls.items()),
    ]
    needed = "" if site.access.exposed else " (needed only once others can reach it)"
    passcode = "as in NARRATOR_PASSCODE" if site.lobby.settings.passcode else site.access.passcode
    return "\n".join([*lines, f"Host passcode: {passcode}{needed}", "Press Ctrl-C to stop."])
