"""Everything that a page shows at one moment."""

from dataclasses import dataclass, field

from narrator.errors import NarratorError
from narrator.table import NoAccess
from narrator.ui import story
from narrator.ui.access import NeedsPasscode
from narrator.ui.markup import render
from narrator.ui.turn import Turn
from narrator.ui.visit import Visit

FIRST_GAMES = ("binary-trinity", "our-bed-is-but-a-mossy-stone", "are-you-my-maker", "speak-with-dead")


@dataclass(frozen=True)
class Frame:
    view: str
    regions: dict[str, str]
    """HTML by the name of the component that holds it. One that is not named is emptied."""
    story: list[str] = field(default_factory=list)
    facts: dict[str, object] = field(default_factory=dict)
    """What the page's scripts need to know."""
    now: float = 0


def draw(visit: Visit) -> Frame:
    where = visit.where
    try:
        if where.invitation:
            return _invitation(visit)
        return _table(visit) if where.token and not where.choosing_next else _library(visit)
    except NeedsPasscode:
        return Frame("passcode", {"bar": render("bar"), "page": render("passcode")})
    except NarratorError as problem:
        page = render("lost", problem=problem, is_host=visit.is_host)
        return Frame("lost", {"bar": render("bar"), "page": page}, facts={"revoked": isinstance(problem, NoAccess)})


def _library(visit: Visit) -> Frame:
    lobby, where = visit.lobby, visit.where
    bar = render("bar", status=lobby.model.status, tabs=visit.site.tabs, tab=where.tab)
    if any(tab.key == where.tab for tab in visit.site.tabs):
        return Frame("tab", {"bar": bar}, facts={"tab": where.tab})
    pages, problems = lobby.catalogue.shelf()
    by_slug = {page.slug: page for page in pages}
    page = render(
        "library",
        first=[by_slug[slug] for slug in FIRST_GAMES if slug in by_slug],
        others=[page for page in pages if page.slug not in FIRST_GAMES],
        by_slug=by_slug,
        problems=problems,
        saved=[] if where.choosing_next else lobby.saved(),
        choosing_next=where.choosing_next,
    )
    return Frame("library", {"bar": bar, "page": page})


def _invitation(visit: Visit) -> Frame:
    lobby = visit.site.lobby
    table = lobby.invited_to(visit.where.invitation)
    host = next(person.name for person in table.party.people if person.host)
    page = render("join", page=table.page, host=host, status=lobby.model.status)
    return Frame("join", {"bar": render("bar"), "page": page}, facts={"table": table.id})


def _table(visit: Visit) -> Frame:
    guest, site = visit.guest, visit.site
    screen = guest.screen(most=visit.where.most + story.STRIDE)
    turn = Turn(screen, visit.where)
    context = {
        "screen": screen,
        "turn": turn,
        "status": site.lobby.model.status,
        "player_counts": guest.table.rules.player_counts(),
        "is_host": visit.is_host,
        "doors": site.doors if screen.me.host else None,
        "passcode": site.access.passcode if visit.is_host and screen.me.host and site.access.exposed else None,
    }
    facts: dict[str, object] = {"title": screen.page.title, "sequel": screen.sequel}
    if screen.stage == "gathering":
        regions = {"bar": "bar", "page": "gathering", "dialogs": "dialogs"}
        return Frame("gathering", {name: render(each, **context) for name, each in regions.items()}, facts=facts)
    facts |= {
        "seat": screen.seat,
        "mine": turn.mine,
        "offers": [offer.id for offer in screen.offers],
        "mode": turn.mode,
        "placeholder": turn.placeholder,
        "timed": screen.clock_speed is not None and bool(screen.offers),
        "speed": 0 if screen.paused or screen.stage == "over" else screen.clock_speed or 1,
        "told": story.latest_told(screen),
    }
    regions = {name: render(name, **context) for name in ("bar", "moves", "aim", "side", "dialogs")}
    return Frame("table", regions, story.passages(screen), facts, screen.now)
