"""The course of a game: nights, the days between them, and an epilogue. The draft has none, so this one is ours."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from narrator.core import Offer, Play, Question, Seat, counted, each
from narrator.games.pacts import lines
from narrator.games.pacts.city import Night
from narrator.games.pacts.harms import HARMS
from narrator.games.pacts.spell import Form, Spell

if TYPE_CHECKING:
    from narrator.games.pacts.rules import Pacts

GM = "gm"
NIGHTS = 3
PERCENT_NEEDED = (80, 140, 160)
"""The marks that each night takes, against the hours that it gives."""
MARKS = {"failure": 0, "success, but": 1, "success, and": 2, "overflow": 1}
FORMS: dict[Form, tuple[str, str]] = {
    "creation": ("by making something new", "what appears"),
    "destruction": ("by destroying something", "what breaks"),
    "transformation": ("by turning one thing into another", "what it becomes"),
}
CLOSINGS = {
    "sealed": "is safe, and will never know it",
    "scarred": "survives, with a wound that does not close",
    "fallen": "belongs to the other planes now",
}
AFTERWARDS = Question("afterwards", "What becomes of you?", lines.AFTERWARDS, final=True)


def nightfall(game: Pacts, play: Play) -> None:
    past, hours = len(game.nights), max(3, 6 - len(game.players))
    needed = hours * len(game.players) * PERCENT_NEEDED[min(past, NIGHTS - 1)] // 100
    foe, place = game.entities[past % len(game.entities)], game.places[past % len(game.places)]
    game.nights.append(Night(foe=foe, place=place, needed=needed, hours=dict.fromkeys(game.players, hours)))
    game.stage = "night"
    play.scene(f"Night {past + 1}: {place}")
    play.note(
        f"Dawn is {hours} hours away, and each spell takes its caster an hour. Earn {needed} marks by then to beat"
        f" the {foe.name}. A spell earns 1 mark if its cards add up to 17 or more, and 2 for exactly 21."
    )
    told = f"Midnight in {game.city}, at {place}. {game.night.trouble} They are {foe.look}, hungry for {foe.emotion}."
    facts = f"{told} Set this scene, and stop before anyone reacts."
    play.cue(
        facts,
        told,
        topic=foe.heading,
        place=game.night.heading,
        sentences=4,
        turn="climax" if past + 1 == NIGHTS else None,
    )
    for seat in game.players:
        tell_privately(game, play, seat)


def resolve(game: Pacts, play: Play, seat: Seat, backlash: str = "") -> None:
    spell, mage, night = game.spells.pop(seat), game.mages[seat], game.night
    mage.stack.discards += spell.spent
    mage.familiar_ready = "Familiar" in spell.called
    if spell.result == "success, and" and not spell.demanded:
        game.finest[seat] = spell.deed
    trouble, marks, extra = night.trouble, MARKS[spell.result], ""
    if marks and "Speciality" in spell.called and seat not in night.specialised:
        night.specialised.append(seat)
        marks, extra = marks + 1, f"It has a second effect too, thanks to {mage.resources['Speciality'].what}."
    night.marks += marks
    if marks:
        so_far = f"{min(night.marks, night.needed)} of the {night.needed} needed"
        play.note(f"{game.names[seat]} earns {counted(marks, 'mark')}, which makes {so_far}.")
    worse = night.trouble if night.trouble != trouble and not night_is_over(game) else ""
    tell_spell(play, night, game.names[seat], spell, backlash, [line for line in (extra, worse) if line])
    settle(game, play, caster=seat)


def tell_spell(play: Play, night: Night, name: str, spell: Spell, backlash: str, more: list[str]) -> None:
    whose = f"The magic of {name}'s familiar" if spell.by_familiar else f"{name}'s spell"
    foes, (how, what), form = f"the {night.foe.name}", FORMS[spell.form], f"Spells of {spell.form}"
    wild = f"{whose} works {how}, far too well. {backlash}"
    told, ask, topic = {
        "failure": (f"{whose} fails, and {foes} gain ground.", f"Tell what {foes} do.", "A spell that fails"),
        "success, but": (f"{whose} works {how}, but at a price.", f"Tell {what}, and the snag.", form),
        "success, and": (f"{whose} works perfectly, {how}.", f"Tell {what}, and what more it wins.", form),
        "overflow": (wild, f"Begin with {what} and how it beats back {foes}.", "Hard moves"),
    }[spell.result]
    facts, plain, failed = " ".join([told, ask, *more]), " ".join([told, *more]), spell.result == "failure"
    place, length = night.foe.heading if failed else night.heading, 4 if more else 3
    play.cue(facts, plain, topic=topic, place=place, outcome="failure" if failed else "success", sentences=length)


def tell_privately(game: Pacts, play: Play, seat: Seat) -> None:
    """What a harm makes of the scene, for its bearer alone. Several harms take turns, a new one first."""
    mage = game.mages[seat]
    if not mage.played_by_ai and (harm := next((held for held in mage.harms if HARMS[held].warp), None)):
        mage.harms.append(mage.harms.pop(mage.harms.index(harm)))
        facts = f"{HARMS[harm].warp} This is how {game.night.place} seems to {game.names[seat]} alone."
        play.cue(facts, HARMS[harm].symptom, topic=harm, place=game.night.heading, sentences=2, to=(seat, GM))


def night_is_over(game: Pacts) -> bool:
    return not game.spells and not any(game.has_time(s) or game.may_send_familiar(s) for s in game.players)


def settle(game: Pacts, play: Play, caster: Seat | None = None) -> None:
    night, over = game.night, night_is_over(game)
    if over:
        won = f"The {night.foe.name} are beaten, and swear a pact to leave {night.place} alone.", "Sealing a pact"
        lost = f"Dawn comes too soon, and {night.place} falls to the {night.foe.name}.", "A lost place"
        told, topic = won if night.won else lost
        play.cue(told, told, topic=topic, place=night.heading, sentences=2)
    if caster:  # After all that is public, so that the narrator tells that in one go.
        tell_privately(game, play, caster)
    if not over:
        return
    play.fact(night.record)
    for mage in game.mages.values():
        mage.familiar_ready = False
    if len(game.nights) < NIGHTS:
        daybreak(game, play)
    else:
        game.stage = "epilogue"
        play.scene("Epilogue")


def may_earn(game: Pacts, seat: Seat) -> bool:
    return bool(game.mages[seat].lacks and game.centre.cards)


def daybreak(game: Pacts, play: Play) -> None:
    game.answers.forget(AFTERWARDS.key)
    game.stage = "day"
    game.pursuits = {seat: "" for seat in game.players if may_earn(game, seat) or game.mages[seat].draws}
    if game.pursuits:
        play.scene("By day")
    else:
        nightfall(game, play)


def end_day(game: Pacts, play: Play, seat: Seat) -> None:
    del game.pursuits[seat]
    if not game.pursuits:
        nightfall(game, play)


def epilogue_offers(game: Pacts, seat: Seat) -> Iterator[Offer]:
    yield from game.answers.offers(seat, each(game.players, AFTERWARDS), then=partial(close, game), together=True)
    voters, says = game.named(game.players), ("let's play another night", "I want to keep playing")
    play_on = partial(daybreak, game)
    yield from game.another_night.offers(seat, voters, "Play another night", play_on, says=says, final=False)


def close(game: Pacts, play: Play) -> None:
    for seat in game.players:
        if seat in game.finest:
            play.note(f"{game.names[seat]}'s finest hour: “{game.finest[seat]}”")
        if harms := game.mages[seat].harms:
            play.note(f"{game.names[seat]}'s reflection keeps {counted(len(harms), 'crack')}.")
    pacts = sum(night.won for night in game.nights)
    ending = "sealed" if pacts == len(game.nights) else "scarred" if 2 * pacts >= len(game.nights) else "fallen"
    told = " ".join([f"{game.city} {CLOSINGS[ending]}.", *(night.record for night in game.nights[-4:])])
    facts = f"Close the tale, one year on. {told} Tell how those places look now."
    play.cue(facts, told, topic="The city", place=game.night.heading, sentences=5)
    game.end(play, ending, () if ending == "fallen" else game.players)
