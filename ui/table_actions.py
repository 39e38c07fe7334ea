"""Seats, running the table, and letting others in."""

from typing import Annotated, Literal

from pydantic import Field

from narrator.errors import NarratorError
from narrator.ui.actions import Reply, action
from narrator.ui.doors import Door
from narrator.ui.markup import render
from narrator.ui.visit import Visit

HIGHEST_CAP = 10**12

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
def use_real_dice(visit: Visit, real: bool) -> None:
    visit.host.use_real_dice(real=real)


@action
def allow_disputes(visit: Visit, allowed: bool) -> None:
    visit.host.allow_disputes(allowed=allowed)


@action
def cap_tokens(visit: Visit, cap: Annotated[int, Field(le=HIGHEST_CAP)] | Literal[""] = "") -> None:
    visit.host.cap_tokens(None if cap == "" else cap)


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
