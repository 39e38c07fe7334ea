"""Time away from spells: meditation, which refills a hand, and days, which earn resources."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from narrator.core import Card, Choice, Likeness, Line, Offer, Play, Seat, counted, move, pieces
from narrator.games.pacts import casting, founding, lines, nights
from narrator.games.pacts.mage import GIFTS, HAND, Resource
from narrator.games.pacts.nights import GM
from narrator.games.pacts.spell import Kind, value

if TYPE_CHECKING:
    from narrator.games.pacts.rules import Pacts


def meditating_offers(game: Pacts, seat: Seat, time: str, weight: float) -> Iterator[Offer]:
    mage = game.mages[seat]
    if not (draws := mage.draws):  # Without this, a typed "I meditate" would be taken for a spell.
        yield Offer(stay_full, "Meditate (your hand is full)", due=False, says=lines.MEDITATING)
        return
    ritual = {"ritual": Line("Your ritual", lines.RITUALS, optional=True)}
    hint = f"Spend {time} on a quiet ritual, and draw {counted(draws, 'card')}."
    yield Offer(meditate, "Meditate", ritual, help=hint, weight=weight, says=lines.MEDITATING)
    if "Mundane" in mage.resources and (discards := {card: card.name for card in mage.stack.discards}):
        wanted = {"card": Choice("From your discards", discards, weights={card: value(card) for card in discards})}
        hint = f"Spend {time} on your ordinary life, and take back a card of your choice."
        says = ("I take a card from my discards",)
        yield Offer(reclaim, "Meditate on the mundane", wanted, help=hint, weight=2 * weight, says=says)


@move
def meditate(game: Pacts, play: Play, ritual: str) -> None:
    if ritual:
        play.say(ritual)
    gather(game, play, [])


@move
def stay_full(game: Pacts, play: Play) -> None:
    play.note(f"A hand holds {HAND} cards at most. Spend one on a spell first.", to=(play.seat,))


@move
def reclaim(game: Pacts, play: Play, card: Card) -> None:
    game.mages[play.seat].stack.discards.remove(card)
    play.note(f"{game.names[play.seat]} takes back the {card.name}.")
    gather(game, play, [card])


def gather(game: Pacts, play: Play, reclaimed: list[Card]) -> None:
    seat, mage = play.seat, game.mages[play.seat]
    drawn = reclaimed + [casting.top_card(game, play, seat) for _ in range(mage.draws - len(reclaimed))]
    mage.hand += drawn
    mage.familiar_ready = False
    play.show("You meditate", pieces.cards(drawn), f"{counted(len(mage.hand), 'card')} in hand", to=(seat,))
    if game.stage == "day":
        play.note(f"{game.names[seat]} spends the day gathering power.")
        nights.end_day(game, play, seat)
    else:
        game.night.hours[seat] -= 1
        foe = game.night.foe
        told = f"{game.names[seat]} spends an hour gathering power, while the {foe.name} go on with their work."
        play.cue(f"{told} Tell one small sign of each.", told, topic="Gathering power", place=foe.heading, sentences=2)
        nights.settle(game, play)


def day_offers(game: Pacts, seat: Seat) -> Iterator[Offer]:
    if game.pursuits.get(seat) == "":
        if nights.may_earn(game, seat):
            examples = [line for kind in game.mages[seat].lacks for line in GIFTS[kind].earned_by]
            hint = "A creature, a territory, a tool, a study or your ordinary life can become a new resource."
            pursuit = {"pursuit": Line("What do you give your time to?", examples, most=200)}
            yield Offer(invest, "Spend the day", pursuit, help=hint)
        else:
            yield Offer(sleep, "Sleep until dusk", weight=0.1, passes=True)
        yield from meditating_offers(game, seat, "the day", 0.1 * game.mages[seat].draws)
    elif seat == GM and (earner := next((each for each, said in game.pursuits.items() if said), None)):
        yield from awarding_offers(game, earner)


def awarding_offers(game: Pacts, earner: Seat) -> Iterator[Offer]:
    pursuit, kinds = game.pursuits[earner], game.mages[earner].lacks
    ruling = partial(Offer, ruling=f"{game.names[earner]} spends the day: {pursuit}", key=earner)
    if game.centre.cards:
        likeness = Likeness(pursuit, {kind: (kind, *GIFTS[kind].earned_by) for kind in kinds})
        fields = {"kind": Choice("Its kind", kinds, weights={}, likeness=likeness)}
        yield ruling(partial(award, earner=earner), "Award a resource", fields, weight=1)
    yield ruling(partial(withhold, earner=earner), "No resource yet", weight=0 if game.centre.cards else 1)


@move
def invest(game: Pacts, play: Play, pursuit: str) -> None:
    game.pursuits[play.seat] = pursuit
    play.say(pursuit, asked="By day")


@move
def sleep(game: Pacts, play: Play) -> None:
    nights.end_day(game, play, play.seat)


@move
def award(game: Pacts, play: Play, earner: Seat, kind: Kind) -> None:
    card = play.chance.pick(game.resource_cards or game.centre.cards, "card")
    founding.give_resource(game, play, earner, kind, Resource(what=f"“{game.pursuits[earner].rstrip('.')}”", card=card))
    nights.end_day(game, play, earner)


@move
def withhold(game: Pacts, play: Play, earner: Seat) -> None:
    play.note(f"Nothing comes of {game.names[earner]}'s day just yet.")
    nights.end_day(game, play, earner)
