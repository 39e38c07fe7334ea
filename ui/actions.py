"""All that a page can ask to have done. Each action hands its arguments on to the table, which decides.

A reply may hold `enter` (a token to go to), `show` (HTML for a dialog), `fill` (text for the form that asked) or
`readings` (HTML that asks what a typed line meant).
"""

from collections.abc import Callable
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, validate_call

from narrator.errors import NarratorError
from narrator.table import Limit
from narrator.ui.doors import Door
from narrator.ui.markup import render
from narrator.ui.visit import Visit, Where

Reply = dict[str, str]
Handler = TypeVar("Handler", bound=Callable[..., Reply | None])

ACTIONS: dict[str, Callable[..., Reply | None]] = {}


class Doing(BaseModel):
    where: Where = Where()
    do: str
    args: dict[str, Any] = {}


def act(visit: Visit, doing: Doing) -> Reply:
    if doing.do not in ACTIONS:
        return {"refusal": "This page is out of date. Reload it."}
    try:
        return ACTIONS[doing.do](visit, **doing.args) or {}
    except NarratorError as refusal:
        return {"refusal": str(refusal)}
    except ValidationError as error:
        mistake = error.errors()[0]
        return {"refusal": f"{mistake['loc'][0] if mistake['loc'] else doing.do}: {mistake['msg']}."}


def action(handler: Handler) -> Handler:
    ACTIONS[handler.__name__] = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(handler)
    return handler


# The library


@action
def open_table(visit: Visit, slug: str, name: str = "", quick: bool = False) -> Reply:
    host = visit.lobby.open(slug, name=name)
    if quick:
        host.begin(quick=True)
    return {"enter": host.guest.token}


@action
def play_another(visit: Visit, slug: str) -> Reply:
    return {"enter": visit.lobby.play_another(visit.host, slug).guest.token}


@action
def resume(visit: Visit, table: str) -> Reply:
    return {"enter": visit.lobby.resume(table).guest.token}


@action
def delete(visit: Visit, table: str) -> None:
    visit.lobby.delete(table)


@action
def preview_rules(visit: Visit, slug: str) -> Reply:
    page = visit.lobby.catalogue.page(slug)
    return {"show": render("rules", page=page, sections=page.sections_for(None))}


# Playing and talking


@action
def join(visit: Visit, name: str) -> Reply:
    return {"enter": visit.site.lobby.join(visit.where.invitation, name).token}


@action
def read_rules(visit: Visit) -> Reply:
    page = visit.guest.screen(most=1).page
    return {"show": render("rules", page=page, sections=page.sections)}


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
    bypasses_referee = channel in ("say", "aside", "whisper") or reading is not None
    if bypasses_referee and not sure and (call := guest.safety_call(line)):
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


# Seats


@action
def rename(visit: Visit, name: str) -> None:
    visit.guest.rename(name)


@action
def sit(visit: Visit, seat: str, name: str = "") -> None:
    visit.guest.sit(seat, name)


@action
def stand(visit: Visit, seat: str) -> None:
    visit.guest.stand(seat)


@action
def lend(visit: Visit, seat: str, lent: bool) -> None:
    visit.guest.lend(seat, lent=lent)


@action
def set_players(visit: Visit, players: int) -> None:
    visit.host.set_players(players)


@action
def seat_ai(visit: Visit, seat: str, name: str = "", temperament: str = "") -> None:
    visit.host.seat_ai(seat, name, temperament)


@action
def seat_latecomer(visit: Visit, person: str, seat: str = "") -> None:
    visit.host.seat_latecomer(person, seat or None)


@action
def remove(visit: Visit, person: str) -> None:
    visit.host.remove(person)


# Running the table


@action
def begin(visit: Visit, quick: bool = False) -> None:
    visit.host.begin(quick=quick)


@action
def pause(visit: Visit, paused: bool) -> None:
    visit.host.pause(paused=paused)


@action
def narrate_once_a_round(visit: Visit, once: bool) -> None:
    visit.host.narrate_once_a_round(once=once)


@action
def set_clock_speed(visit: Visit, speed: float) -> None:
    visit.host.set_clock_speed(speed)


@action
def skip_wait(visit: Visit) -> None:
    visit.host.skip_wait()


# Inviting


@action
def invite(visit: Visit, door: Door) -> None:
    host = visit.host
    if door not in visit.site.doors.urls:
        visit.doors.open(door)
    if not host.guest.screen(most=1).invitation:
        host.invite()


@action
def shut_door(visit: Visit, door: Door) -> None:
    visit.doors.shut(door)


@action
def revoke_invitation(visit: Visit) -> None:
    visit.host.revoke_invitation()


@action
def new_link(visit: Visit, person: str) -> Reply:
    host, urls = visit.host, visit.site.doors.urls
    if person == host.guest.person.id:
        raise NarratorError("Your own way back in is the library's list of saved games.")
    if not urls:
        raise NarratorError("Nobody else can reach this table just now. Choose a way in under Invite first.")
    token = host.new_link(person)
    return {"show": render("new_link", name=host.table.party.person(person).name, token=token, urls=urls)}
