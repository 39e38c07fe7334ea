"""The chance that a move goes well, where its player could work that out."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import TypeVar

from narrator.core import Chance, Event, Match, Offer, Refused, Seat, odds
from narrator.core.seats import hears
from narrator.library.blame import crash_in
from narrator.table.state.table import Table

T = TypeVar("T")
MOST_WAYS = 400
"""Each way that the dice can fall is played out, while a screen waits."""


class _Unknowable(Exception):
    pass


class _Drawn(Exception):
    pass


class _OpenDice(Chance):
    """Dice and coins alone, since what is left in a pile may be hidden."""

    def __init__(self, chance: Chance) -> None:
        self._chance, self.ways = chance, 1

    def pick(self, options: Sequence[T], name: str = "pick") -> T:
        if name not in ("coin", f"d{len(options)}"):
            raise _Drawn
        self.ways *= len(options)
        if self.ways > MOST_WAYS:
            raise _Unknowable
        return self._chance.pick(options, name)


def hides_from(match: Match, seat: Seat | None) -> bool:
    """Might play turn on something that this seat cannot see? What a GM alone knows, such as a twist, is only plot."""
    game = match.game
    gm = {game.narrator()} if game.voice(game.narrator()) == "gm" else None
    return (
        any(seat not in secret.known_to and set(secret.known_to) != gm for secret in game.secrets())
        or any(offer.sealed for offers in match.open_offers.values() for offer in offers)
        or any(match.view(other) != match.view(None) for other in game.players if other != seat)
    )


def of_offers(table: Table, seat: Seat, offers: Sequence[Offer]) -> dict[str, Fraction]:
    """For the moves that leave nothing to choose but the words for a deed."""
    plain = (offer for offer in offers if not offer.fields or (offer.risky and offer.text_field))
    found = {offer.id: of_move(table, seat, seat, offer, offer.sample(Random(0))) for offer in plain}
    return {offer_id: chance for offer_id, chance in found.items() if chance is not None}


def of_move(table: Table, viewer: Seat, seat: Seat, offer: Offer, values: Mapping[str, object]) -> Fraction | None:
    known, key = table.unsaved.odds, (offer.id, repr((viewer, values)))
    if key not in known:
        try:
            hidden = hides_from(table.match, viewer)
            known[key] = None if hidden else _worked_out(table.match, viewer, seat, offer, values)
        except Exception as error:  # A crash on dice that have not fallen is told of when they do.
            if not crash_in(table.rules, error):
                raise
            known[key] = None
    return known[key]


def _worked_out(match: Match, viewer: Seat, seat: Seat, offer: Offer, values: Mapping[str, object]) -> Fraction | None:
    def goes_well(chance: Chance) -> bool | None:
        dice = _OpenDice(chance)
        events: list[Event] = []
        with suppress(_Drawn):  # What is drawn after the verdict has no bearing on it.
            match.trial(seat, offer.label, values, dice, events)
        chips = [event.chip for event in events if event.chip and hears((viewer,), event.audience)]
        if len(chips) != 1 or dice.ways == 1:
            raise _Unknowable
        return chips[0].good

    try:
        found = odds(goes_well)
    except (_Unknowable, Refused):
        return None
    return Fraction(0) if set(found) == {False} else found.get(True)
