"""What lies on the table, as each seat sees it."""

from collections.abc import Iterator, Sequence

from narrator.core import Item, Listing, Pieces, Sheet, Track, Widget, counted, pieces
from narrator.games.pacts.city import Entity, Night
from narrator.games.pacts.harms import HARMS
from narrator.games.pacts.mage import GIFTS, Mage
from narrator.games.pacts.spell import Spell, value


def spell(name: str, cast: Spell) -> Widget:
    return Pieces(f"{name}'s spell", pieces.cards(cast.cards), f"{cast.total} so far. Aim for 17 to 21")


def night(now: Night, hours: dict[str, str | int]) -> Iterator[Widget]:
    yield Track(f"Marks against the {now.foe.name}", min(now.marks, now.needed), now.needed)
    yield Sheet("Tonight", {"Where": now.place, "Now": now.trouble} | hours)


def own_cards(mage: Mage) -> Iterator[Widget]:
    yield Pieces("Your hand", pieces.cards(mage.hand), "" if mage.hand else "Meditate to draw a card")
    if mage.stack.discards:
        yield Pieces("Your discards", pieces.cards(mage.stack.discards))


def sheet(name: str, mage: Mage) -> Widget:
    rows: dict[str, str | int] = {
        kind: f"{held.what} ({'red' if held.card.red else 'black'} {value(held.card)}). {GIFTS[kind].power}"
        for kind, held in mage.resources.items()
    }
    rows["Cards"] = f"{counted(len(mage.hand), 'card')} in hand, {len(mage.stack.cards)} face down in the stack"
    return Sheet(f"{name}, the {mage.playbook}", rows)


def harms(name: str, mage: Mage) -> Widget:
    return Listing(f"{name}'s harms (secret)", [Item(harm, HARMS[harm].symptom) for harm in sorted(mage.harms)])


def city(name: str, places: Sequence[str], entities: Sequence[Entity], past: Sequence[Night]) -> Iterator[Widget]:
    """In alphabetical order, since the order of the nights to come is not known."""
    fates = {each.place: each for each in past}
    if places:
        items = [Item(place, fates[place].record if place in fates else "") for place in sorted(places)]
        yield Listing(name or "The city", items)
    if entities:
        yield Listing("Planar entities", [Item(e.name, e.tags) for e in sorted(entities, key=lambda e: e.name)])
