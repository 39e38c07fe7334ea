"""Moving, talking and the safety tools."""

from typing import Any, Literal

from narrator.table import Limit
from narrator.table.oracle import command
from narrator.ui.actions import Reply, action
from narrator.ui.markup import render
from narrator.ui.visit import Visit


@action
def join(visit: Visit, name: str) -> Reply:
    return {"enter": visit.site.lobby.join(visit.where.invitation, name).token}


@action
def read_rules(visit: Visit, heading: str = "") -> Reply:
    page = visit.guest.screen(most=1).page
    return {"show": render("rules", page=page, sections=page.sections, heading=heading)}


@action
def rule_of_roll(visit: Visit, roll: str) -> Reply:
    """The rules, open at the part that is nearest in meaning to a roll's working."""
    guest = visit.guest
    found = guest.studio.sources(guest.table.page.slug, roll, 1)
    return read_rules(visit, found[0].heading if found else "")


@action
def move(visit: Visit, offer: str, values: dict[str, Any] | None = None) -> None:
    visit.guest.move(offer, values)


@action
def send(
    visit: Visit, line: str, seen: list[str], mode: str = "play", reading: str | None = None, sure: bool = False
) -> Reply | None:
    """A line from the composer. `reading` is what it is aimed at or, with `sure`, what the player says it means."""
    guest = visit.guest
    channel, _, listener = mode.partition(":")
    if channel != "whisper" and command(guest.oracle, line):  # A command's result is public, as a whisper never is.
        return None
    bypasses_referee = channel in ("say", "aside", "whisper") or reading is not None
    if bypasses_referee and not sure and (call := guest.safety_call(line, reading)):
        return {"readings": render("readings", readings=[call], as_written=reading or "talk")}
    if channel == "play" or reading in ("safety", "fade"):
        heard = guest.type(line, reading=reading, seen=seen)
        return None if heard.acted else {"readings": render("readings", readings=heard.readings, as_written=None)}
    if channel == "rules":
        guest.ask_rules(line)
    elif channel == "whisper":
        guest.whisper(listener, line)
    elif channel == "say":
        guest.say(line)
    else:
        guest.aside(line)
    return None


@action
def keep_draft(visit: Visit, text: str) -> None:
    visit.guest.keep_draft(text)


@action
def carry_on(visit: Visit) -> None:
    visit.guest.carry_on()


@action
def tell(visit: Visit, prompting: int, text: str = "") -> None:
    visit.guest.tell(prompting, text)


@action
def draft(visit: Visit) -> Reply:
    return {"fill": visit.guest.draft()}


# Safety


@action
def x_card(visit: Visit, message: int | None = None) -> None:
    visit.guest.x_card(message)


@action
def fade_to_black(visit: Visit) -> None:
    visit.guest.fade_to_black()


@action
def set_limit(visit: Visit, kind: Literal["line", "veil"], subject: str) -> None:
    visit.guest.set_limit(kind, subject)


@action
def lift_limit(visit: Visit, kind: Literal["line", "veil"], subject: str) -> None:
    visit.host.lift_limit(Limit(kind=kind, subject=subject))
