"""Everything that a page shows at one moment."""

from dataclasses import dataclass, field, replace

from markupsafe import Markup

from narrator.core.oracle import LIKELIHOODS
from narrator.errors import NarratorError
from narrator.library import finding
from narrator.retrieval import MAX_UPLOAD_BYTES, SUFFIXES
from narrator.table import NoAccess, saves
from narrator.ui import closer_look, model_settings, shelf, story
from narrator.ui.access import NeedsPasscode
from narrator.ui.lessons import lessons
from narrator.ui.markup import render
from narrator.ui.turn import Turn
from narrator.ui.visit import Visit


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
        page = render("lost", problem=problem, left=where.left, is_host=visit.is_host)
        return Frame("lost", {"bar": render("bar"), "page": page}, facts={"revoked": isinstance(problem, NoAccess)})


def _library(visit: Visit) -> Frame:
    lobby, where = visit.lobby, visit.where
    choices = {"adjustable": model_settings.on_offer(visit), "offers_openai": model_settings.offers_openai(visit)}
    bar = render("bar", status=lobby.model.status, tabs=visit.site.tabs, tab=where.tab, **choices)
    regions = {"bar": bar, "dialogs": _library_dialog(visit)}
    if any(tab.key == where.tab for tab in visit.site.tabs):
        return Frame("tab", regions, facts={"tab": where.tab})
    pages, problems = lobby.catalogue.playable()
    tools = [] if where.choosing_next else lobby.catalogue.tools()
    searched = [*pages, *tools] if where.wanted.wish else pages
    try:
        found = finding.find(lobby.catalogue, searched, where.wanted, visit.site.rankings.of)
    except NarratorError as problem:
        unranked = finding.find(lobby.catalogue, searched, where.wanted, lambda _: None)
        found = replace(unranked, verdict=str(problem))
    page = render(
        "library",
        finding=finding,
        wanted=where.wanted,
        found=found,
        by_slug={page.slug: page for page in (*pages, *tools)},
        tools=tools,
        problems=problems,
        saved=[] if where.choosing_next else lobby.saved(),
        choosing_next=where.choosing_next,
    )
    return Frame("library", regions | {"page": page})


def _library_dialog(visit: Visit) -> str:
    if visit.where.panel == "import":
        return render("import", most_bytes=saves.LARGEST_SAVE)
    return _texts(visit) if visit.where.panel == "texts" else shelf.dialog(visit) or model_settings.dialog(visit)


def _texts(visit: Visit) -> str:
    titles = {page.slug: page.title for page in visit.lobby.catalogue.playable()[0]}
    return render("texts", texts=visit.index.texts(), titles=titles, suffixes=SUFFIXES, most_bytes=MAX_UPLOAD_BYTES)


def _invitation(visit: Visit) -> Frame:
    lobby = visit.site.lobby
    table = lobby.invited_to(visit.where.invitation)
    host = next(person.name for person in table.party.people if person.host)
    page = render("join", page=table.page, host=host, status=lobby.model.status)
    return Frame("join", {"bar": render("bar"), "page": page}, facts={"table": table.id})


def _table(visit: Visit) -> Frame:
    client, site = visit.client, visit.site
    screen = client.screen(most=story.LATEST)
    turn = Turn(screen, visit.where)
    context = {
        "screen": screen,
        "turn": turn,
        "panel": visit.where.panel,
        "lessons": lessons(screen),
        "likelihoods": LIKELIHOODS,
        "status": site.lobby.model.status,
        "pace": site.lobby.model.pace if screen.me.host else None,
        "player_counts": client.table.rules.player_counts(),
        "is_host": visit.is_host,
        "adjustable": model_settings.on_offer(visit),
        "offers_openai": model_settings.offers_openai(visit),
        "settings_dialog": Markup(model_settings.dialog(visit)),
        **shelf.at_a_table(visit, screen),
        "save_is_announced": client.table.keeps_secrets_from_its_host,
        "sharing": site.sharing if screen.me.host else None,
        "passcode": site.access.passcode if visit.is_host and screen.me.host and site.access.exposed else None,
    }
    facts: dict[str, object] = {"title": screen.page.title, "sequel": screen.sequel}
    if screen.stage == "gathering":
        regions = {"bar": "bar", "page": "gathering", "dialogs": "dialogs"}
        return Frame("gathering", {name: render(each, **context) for name, each in regions.items()}, facts=facts)
    facts |= {
        "seat": screen.seat,
        "mine": turn.mine or bool(screen.vote and screen.vote.mine and len(screen.people) > 1),
        "offers": [offer.id for offer in screen.offers],
        "sealed": turn.asking.id if turn.asking and turn.asking.sealed else None,
        "passage": screen.latest_passage,
        "mode": turn.mode,
        "placeholder": turn.placeholder,
        "timed": screen.clock_speed is not None and bool(screen.offers),
        "speed": 0 if screen.paused or screen.stage == "over" else screen.clock_speed or 1,
        "undos": screen.undos,
        "told": story.announcements(screen),
        "recital": story.recital(screen),
    }
    regions = {
        name: render(name, **context) for name in ("bar", "lessons", "moves", "asking", "aim", "side", "dialogs")
    }
    leaf = story.leaf(client, screen, visit.where.start)
    regions["dialogs"] += closer_look.dialog(client, screen, leaf.messages, visit.where.panel)
    return Frame("table", regions, story.passages(screen, leaf), facts, screen.now)
