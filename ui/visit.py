"""One request from a page. Handlers reach the lobby and the tables only through this, so none can forget to check."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pydantic import BaseModel, Field
from starlette.requests import HTTPConnection

from narrator.learning.desk import Desk
from narrator.library.finding import Wanted
from narrator.retrieval import RulesIndex
from narrator.table import Client, Lobby
from narrator.ui.access import Access
from narrator.ui.rankings import Rankings
from narrator.ui.sharing import Sharing


@dataclass(frozen=True)
class HostTab:
    """A further page, listed beside the library for the host alone.

    `build` adds Gradio components to it. Their layout is public, so it holds nothing private until a handler, having
    called `site.access.require_host`, puts it there.
    """

    key: str
    title: str
    build: Callable[["Site"], object]


@dataclass(frozen=True)
class Site:
    lobby: Lobby
    access: Access
    sharing: Sharing
    tabs: Sequence[HostTab] = ()
    visited: threading.Event = field(default_factory=threading.Event)
    """Set once any page has been drawn."""

    @cached_property
    def index(self) -> RulesIndex:
        return RulesIndex(self.lobby.settings)

    @cached_property
    def desk(self) -> Desk:
        return Desk(self.lobby.prompter)

    @cached_property
    def rankings(self) -> Rankings:
        return Rankings(lambda wish: self.index.rank_games(wish))


class Where(BaseModel, str_max_length=200):
    """Where a page is, and how it is looking at its table. The server keeps none of this."""

    token: str = ""
    invitation: str = ""
    tab: str = ""
    left: bool = False
    """It has just left its table."""
    choosing_next: bool = False
    """In the library, to pick the next game for the token's table."""
    seat: str | None = None
    """On a shared device, the seat that is uncovered."""
    passing_to: str | None = None
    mode: str = "play"
    """What a typed line is: play, say, aside, rules, or `whisper:` and a seat."""
    aim: str | None = None
    """The offer that the composer has been pointed at."""
    start: int | None = Field(default=None, ge=0)
    """How many messages come before the earlier page that is being read."""
    panel: str = ""
    """The dialog that is open. No other is drawn."""
    wanted: Wanted = Wanted()


class Visit:
    def __init__(self, site: Site, request: HTTPConnection, where: Where) -> None:
        self.site, self.request, self.where = site, request, where

    @property
    def is_host(self) -> bool:
        return self.site.access.is_host(self.request)

    @property
    def lobby(self) -> Lobby:
        self.site.access.require_host(self.request)
        return self.site.lobby

    @property
    def sharing(self) -> Sharing:
        self.site.access.require_host(self.request)
        return self.site.sharing

    @property
    def index(self) -> RulesIndex:
        self.site.access.require_host(self.request)
        return self.site.index

    @property
    def desk(self) -> Desk:
        self.site.access.require_host(self.request)
        return self.site.desk

    @cached_property
    def client(self) -> Client:
        return self.site.lobby.enter(self.where.token, self.where.seat)
