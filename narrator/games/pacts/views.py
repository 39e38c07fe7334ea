"""What lies on the table, as each seat sees it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from narrator.core import Item, Listing, Pieces, Seat, Sheet, Track, Widget, counted, pieces
from narrator.games.pacts.harms import HARMS
from narrator.games.pacts.mage import GIFTS, Mage
from narrator.games.pacts.nights import GM
from narrator.games.pacts.spell import value

if TYPE_CHECKING:
    from narrator.games.pacts.rules import Pacts


def table(game: Pacts, seat: Seat | None) -> Iterator[Widget]:
    for caster, spell in game.spells.items():
        if spell.cards:
            so_far = f"{spell.total} so far. Aim for 17 to 21"
            yield Pieces(f"{game.names[caster]}'s spell", pieces.cards(spell.cards), so_far)
    if game.nights and (own := game.mages.get(seat or "")):
        yield Pieces("Your hand", pieces.cards(own.hand), "" if own.hand else "Meditate to draw a card")
        if own.stack.discards:
            yield Pieces("Your discards", pieces.cards(own.stack.discards))
    if game.stage == "night":
        now, hours = game.night, {f"{game.names[each]}'s hours": left for each, left in game.night.hours.items()}
        yield Track(f"Marks against the {now.foe.name}", min(now.marks, now.needed), now.needed)
        yield Sheet("Tonight", {"Where": now.place, "Now": now.trouble, **hours})
    for player in sorted(game.mages, key=lambda player: player != seat):
        yield from _sheet(game.names[player], game.mages[player], with_harms=seat in (player, GM))
    # In alphabetical order, since the order of the nights to come is not known.
    fates = {each.place: each.record for each in (game.nights[:-1] if game.stage == "night" else game.nights)}
    if game.places:
        yield Listing(game.city or "The city", [Item(place, fates.get(place, "")) for place in sorted(game.places)])
    if game.entities:
        yield Listing("Planar entities", [Item(e.name, e.tags) for e in sorted(game.entities, key=lambda e: e.name)])


def _sheet(name: str, mage: Mage, *, with_harms: bool) -> Iterator[Widget]:
    rows: dict[str, str | int] = {
        kind: f"{held.what} ({'red' if held.card.red else 'black'} {value(held.card)}). {GIFTS[kind].power}"
        for kind, held in mage.resources.items()
    }
    rows["Cards"] = f"{counted(len(mage.hand), 'card')} in hand, {len(mage.stack.cards)} face down in the stack"
    yield Sheet(f"{name}, the {mage.playbook}", rows)
    if with_harms and mage.harms:
        yield Listing(f"{name}'s harms (secret)", [Item(harm, HARMS[harm].symptom) for harm in sorted(mage.harms)])
