"""The shelf on the page. Only the host, signed in, sees it or reaches it."""

import re
import threading
from base64 import b64encode
from pathlib import Path
from typing import Literal

from markupsafe import Markup

from narrator.core import Line
from narrator.errors import NarratorError
from narrator.shelf.finding import listed_in
from narrator.shelf.formats import cards
from narrator.shelf.pack import LONGEST_NAME, Pack
from narrator.shelf.reading import LARGEST_FILE, read
from narrator.store.shelf import Shelf
from narrator.table import Screen
from narrator.table.commands.shelf import BringCharacter, BringWorld, Part
from narrator.table.last_time import last_time
from narrator.table.state.kits import kit_of
from narrator.table.views import shelving
from narrator.ui.actions import Reply, action
from narrator.ui.markup import render
from narrator.ui.visit import Visit
from narrator.voices.prompting.lore import memorise

WORLD_NAME = Line("The world's name", (), most=LONGEST_NAME, optional=True)


def dialog(visit: Visit, screen: Screen | None = None) -> str:
    if visit.where.panel != "shelf" or not visit.is_host or (screen and not screen.me.host):
        return ""
    return render("shelf", labels=_shelf(visit).labels(), screen=screen, most_bytes=LARGEST_FILE)


def at_a_table(visit: Visit, screen: Screen) -> dict[str, object]:
    """What the table's own templates need."""
    panel, is_theirs = visit.where.panel, visit.is_host and screen.me.host
    has_played = screen.earlier or any(each.mine and each.kind == "say" and not each.asked for each in screen.story)
    is_choosing = is_theirs and screen.stage != "over" and (panel == "world" or not has_played)
    labels = {label.name: label for label in screen.brought if label.tables and panel == "oracle"}
    if is_theirs and panel == "oracle":
        labels |= {label.name: label for label in _shelf(visit).labels() if label.name not in labels}
    return {
        "has_shelf": is_theirs,
        "shelf_dialog": Markup(dialog(visit, screen)),
        "last_time": last_time(visit.lobby, visit.client.table) if is_choosing else None,
        "roll_tables": listed_in([*labels.values()]),
    }


def upload(shelf: Shelf, name: str, data: bytes) -> list[str]:
    found = read(Path(name), data)
    return [f"Added {shelf.add(found.pack).label()}", *(f"{note[0].upper()}{note[1:]}." for note in found.notes)]


@action
def bring(visit: Visit, name: str, part: Part | Literal["world"], seat: str = "") -> None:
    _bring(visit, _shelf(visit).with_linked_tables(_shelf(visit).get(name)), part, seat)


@action
def bring_from_last_time(visit: Visit, part: Literal["hero", "world"]) -> None:
    if (last := last_time(visit.lobby, visit.client.table)) is None:
        raise NarratorError("That game has been deleted.")
    table = last.opened(visit.lobby)
    _bring(visit, shelving.hero(table, last.seat) if part == "hero" else shelving.world(table), part)


@action
def keep_hero(visit: Visit, seat: str) -> None:
    shelf, table = _shelf(visit), visit.client.table
    with table.lock:
        pack = shelving.hero(table, seat)
    shelf.add(pack)


@action
def keep_world(visit: Visit, name: str = "") -> None:
    shelf, table = _shelf(visit), visit.client.table
    with table.lock:
        pack = shelving.world(table, WORLD_NAME.parse(name))
    shelf.add(pack)


@action
def remove_from_shelf(visit: Visit, name: str) -> None:
    _shelf(visit).remove(name)


@action
def export_card(visit: Visit, name: str) -> Reply:
    card, stem = cards.write(_shelf(visit).get(name), "png"), "-".join(re.findall(r"[^\W_]+", name)) or "card"
    return {"filename": f"{stem}.png", "file": b64encode(card).decode()}


def _shelf(visit: Visit) -> Shelf:
    return visit.lobby.store.shelf


def _bring(visit: Visit, pack: Pack, part: Part | Literal["world"], seat: str = "") -> None:
    client = visit.client
    client.send(BringWorld(pack=pack) if part == "world" else BringCharacter(pack=pack, part=part, seat=seat))
    books = client.prompter.lookups, kit_of(client.table)
    threading.Thread(target=memorise, args=books, daemon=True, name="narrator-lore").start()
