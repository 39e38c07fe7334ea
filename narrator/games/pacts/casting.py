"""Making a move: saying what you do, and pushing the cards towards 21."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from narrator.core import Card, Choice, Choices, Field, Line, Offer, Play, Seat, move, pieces
from narrator.games.pacts import lines, nights
from narrator.games.pacts.spell import PERFECT, Form, Kind, Spell, result_of, value
from narrator.games.pacts.tactics import SHREWDNESS, TASTE, THRIFT, blind_prospect, prospect

if TYPE_CHECKING:
    from narrator.games.pacts.rules import Pacts

AIM = "17 to 20 works at a price, 21 is perfect, and more than 21 works but gets out of hand."


def at_call(game: Pacts, seat: Seat) -> dict[Kind, Card]:
    """The resources that could still join this seat's spell."""
    spell = game.spells[seat]
    cards = {kind: resource.card for kind, resource in game.mages[seat].resources.items()}
    unused = {kind: card for kind, card in cards.items() if kind not in (*spell.called, *spell.barred)}
    return unused if spell.total < PERFECT else {}


def declaring_offers(game: Pacts, seat: Seat) -> Iterator[Offer]:
    if game.has_time(seat):
        hint = f"{game.night.trouble} Say what you do about it, and the cards say how your magic goes."
        deed = {"deed": Line("What do you do?", lines.DEEDS)}
        yield Offer(cast, "Work magic", deed, help=hint, weight=1, risky=True, says=lines.CASTING)
    if game.may_send_familiar(seat):
        errand = {"deed": Line("What does it do?", lines.ERRANDS)}
        hint = "A second action, somewhere else, that takes none of your time."
        says = ("I send my familiar", *lines.ERRANDS)
        yield Offer(send_familiar, "Send your familiar", errand, help=hint, weight=2, says=says)


def ruling_offers(game: Pacts, caster: Seat) -> Iterator[Offer]:
    ruling = partial(Offer, ruling=f"{game.names[caster]} tries: {game.spells[caster].deed}", key=caster)
    call = partial(call_for_cards, caster=caster)
    yield ruling(call, "Call for the cards", help="It is uncertain, and it matters.", weight=1)
    if kinds := list(at_call(game, caster)):
        unsuited = {"unsuited": Choices("What does not suit the deed", kinds, 1, len(kinds))}
        yield ruling(call, "Call for the cards, barring a resource", unsuited, weight=0)
    wave = partial(wave_through, caster=caster)
    yield ruling(wave, "No cards needed", help="It simply happens, and takes no time.", weight=0)


def demanding_offers(game: Pacts) -> Iterator[Offer]:
    if free := game.named(filter(game.has_time, game.players)):
        fields: dict[str, Field] = {"caster": Choice("Who", free), "danger": Line("What happens?", lines.DANGERS)}
        yield Offer(demand_move, "Call for a move", fields, help="The story forces a hand.", due=False)


def building_offers(game: Pacts, seat: Seat) -> Iterator[Offer]:
    options = [*additions(game, seat), *releases(game, seat)]
    best = max(worth for worth, _ in options)
    yield from (replace(offer, weight=(worth / best) ** SHREWDNESS) for worth, offer in options)


def additions(game: Pacts, seat: Seat) -> Iterator[tuple[float, Offer]]:
    """Each card that could join the spell, with what a sensible caster would expect of it."""
    spell, spare = game.spells[seat], {kind: value(card) for kind, card in at_call(game, seat).items()}
    total, resources = spell.total, list(spare.values())
    if spell.may_turn:
        offer = Offer(turn_card, "Turn the next card", help=f"You have {total}. {AIM}", says=lines.TURNING)
        yield blind_prospect(total, resources), offer
    for card in dict.fromkeys(game.mages[seat].hand) if spell.may_play else ():
        after, action = total + value(card), partial(play_card, card=card)
        offer = Offer(action, f"Play the {card.name}: {after}", help=outlook(after), says=lines.playing(card))
        yield THRIFT * prospect(after, resources), offer
    for kind, more in spare.items():
        after, action = total + more, partial(call_on, kind=kind)
        says = lines.calling(kind, game.mages[seat].resources[kind].what)
        offer = Offer(action, f"Call on your {kind}: {after}", help=outlook(after), says=says)
        yield prospect(after, [spare[other] for other in spare if other != kind]), offer


def releases(game: Pacts, seat: Seat) -> Iterator[tuple[float, Offer]]:
    spell = game.spells[seat]
    for at, form in enumerate(forms(game, seat)):
        label = f"Give up at {spell.total}" if spell.result == "failure" else f"Cast at {spell.total}, as {form}"
        says = lines.SHAPING[form] + (() if at else lines.STANDING)
        action, final = partial(release, form=form), spell.result == "failure"
        offer = Offer(action, label, help=outlook(spell.total), says=says, final=final)
        yield TASTE[spell.result], offer


def forms(game: Pacts, seat: Seat) -> list[Form]:
    """How the spell may be cast as it stands. It takes two cards, and a failure has no form to choose."""
    spell = game.spells[seat]
    return [] if len(spell.cards) < 2 else spell.forms[:1] if spell.result == "failure" else spell.forms


@move
def cast(game: Pacts, play: Play, deed: str) -> None:
    play.say(deed)
    declare(game, play.seat, Spell(deed=deed))


@move
def send_familiar(game: Pacts, play: Play, deed: str) -> None:
    play.say(deed, asked="Elsewhere, the familiar")
    declare(game, play.seat, Spell(deed=deed, hours=0, by_familiar=True, barred=["Familiar"]))


@move
def demand_move(game: Pacts, play: Play, caster: Seat, danger: str) -> None:
    play.say(danger, asked=f"To {game.names[caster]}")
    declare(game, caster, Spell(deed=danger, demanded=True))
    call_for_cards(game, play, caster)


def declare(game: Pacts, seat: Seat, spell: Spell) -> None:
    game.spells[seat] = spell
    game.night.hours[seat] -= spell.hours
    game.mages[seat].familiar_ready = False


@move
def wave_through(game: Pacts, play: Play, caster: Seat) -> None:
    game.night.hours[caster] += game.spells.pop(caster).hours
    told, place = f"{game.names[caster]} does it with no trouble.", game.night.heading
    play.cue(f"{told} Tell what comes of it.", told, topic="Small magic", place=place, outcome="success", sentences=2)
    nights.settle(game, play)


@move
def call_for_cards(game: Pacts, play: Play, caster: Seat, unsuited: tuple[Kind, ...] = ()) -> None:
    spell = game.spells[caster]
    spell.stage = "building"
    spell.barred += unsuited
    spell.spent.append(top_card(game, play, caster))
    show_total(game, play, caster, "turns a card")


def show_total(game: Pacts, play: Play, seat: Seat, did: str) -> None:
    spell = game.spells[seat]
    play.show(f"{game.names[seat]} {did}", pieces.cards(spell.cards), f"{spell.total} so far")


def top_card(game: Pacts, play: Play, seat: Seat) -> Card:
    stack = game.mages[seat].stack
    if not stack.cards:
        play.note(f"{game.names[seat]}'s discards are shuffled into a new stack.")
    return stack.draw(play.chance)


@move
def turn_card(game: Pacts, play: Play) -> None:
    game.spells[play.seat].spent.append(top_card(game, play, play.seat))
    show_or_release(game, play, "turns another")


@move
def play_card(game: Pacts, play: Play, card: Card) -> None:
    game.mages[play.seat].hand.remove(card)
    game.spells[play.seat].spent.append(card)
    show_or_release(game, play, "plays a card")


@move
def call_on(game: Pacts, play: Play, kind: Kind) -> None:
    game.spells[play.seat].called[kind] = game.mages[play.seat].resources[kind].card
    show_or_release(game, play, f"calls on their {kind}")


def show_or_release(game: Pacts, play: Play, did: str) -> None:
    """A card has joined the spell. Nobody is asked to press the only button left."""
    spell, (form, *other_forms) = game.spells[play.seat], forms(game, play.seat)
    if other_forms or spell.may_turn or at_call(game, play.seat) or (spell.may_play and game.mages[play.seat].hand):
        show_total(game, play, play.seat, did)
    else:
        release(game, play, form)


@move
def release(game: Pacts, play: Play, form: Form) -> None:
    spell = game.spells[play.seat]
    spell.form, works = form, spell.result != "failure"
    game.mages[play.seat].played_by_ai = play.by_ai
    working = " + ".join(str(value(card)) for card in spell.cards) + f" = {spell.total}: {outlook(spell.total)}"
    label = f"{game.names[play.seat]}'s spell" + f" of {form}" * works
    play.show(label, pieces.cards(spell.cards), working, good=works)
    if spell.result == "overflow":
        spell.stage = "overflowing"
    else:
        nights.resolve(game, play, play.seat)


def outlook(total: int) -> str:
    return {
        "failure": "Not enough",
        "success, but": "Success, at a price",
        "success, and": "Success, and more",
        "overflow": "Success, with a hard move",
    }[result_of(total)]
