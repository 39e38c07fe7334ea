"""What a player's own line, and the rules' own scene, change on the stage. It takes no model to notice."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from narrator.core import Seat
from narrator.core.log import MemoKind
from narrator.story import (
    beings,
    belongings,
    deeds,
    goals,
    goings,
    handling,
    inquiries,
    phrases,
    places,
)
from narrator.story.requests import asked_for, is_to_come_along
from narrator.story.slots import Filler, Ground
from narrator.story.slots.things import given_up
from narrator.story.stage import HOLD_ON, REFERRAL, TRAIL, Note, Stage
from narrator.story.steps import steps_in
from narrator.story.vocabulary import is_a

WAY_HOME = "the return journey"


def changed_hands(at: Ground, *, takes: bool) -> Iterator[Note]:
    for note in given_up(at):
        mate = _passed_to(at)
        yield note.given_to(receiver) if not mate and (receiver := _receiver(at)) else note.changed(standing="gone")
        if mate:
            yield Note.of("thing", note.name, standing="here", holder=mate)
    prize = [found.name] if (found := at["prize"]) and belongings.could_be_picked_up(found.name) else []
    in_hand = handling.handled(at.line)
    handled = (each for each in (*prize, *at.own("objects")) if phrases.names(in_hand, each))
    borne = filter(belongings.could_be_picked_up, filter(None, [handling.borne(at.line), asked_for(at.line)]))
    portable = [
        each for each in handling.taken(at.line) if belongings.could_be_picked_up(each) or is_a(each, "vehicle")
    ]
    got = ([*islice(handled, 1)] or portable or [*islice(borne, 1)]) if takes else []
    parted = handling.parted_with(at.line)
    for taken in (each for each in (*got, *at.judged("taking")) if not phrases.names(parted, each)):
        if not (at.stage.find("thing", taken) or at.stage.find("person", taken) or at.stage.find("place", taken)):
            whose = {"stance": "companion"} if is_a(taken, "vehicle") else {"holder": at.seat}
            yield Note.of("thing", taken, standing="here", **whose)


def slain(at: Ground) -> Iterator[Note]:
    victims = (note for note in at.cast if note.is_here and phrases.names(deeds.kills(at.line), note.name))
    return (note.changed(standing="gone") for note in victims)


def shaken_off(at: Ground, trouble: str) -> Iterator[Note]:
    """An enemy or a nameless creature who was in the way, and has been got past or got rid of."""
    is_talked_to = deeds.manner_of(at.line) == "words" or inquiries.asks(at.line)
    nameless = [note for note in at.cast if note.is_nameless and not (note.memo.stance or is_talked_to)]
    stay = [note for note in at.cast if is_talked_to and not (note.is_an_extra or at.fate)]
    foes = (note for note in at.cast if note.is_here and (note.memo.stance == "foe" or note in nameless))
    foes = (note for note in foes if note not in stay)
    beaten = (note for note in foes if phrases.names(f"{trouble} {at.line if at.fate else ''}", note.name))
    return (note.changed(standing="gone" if at.fate else "away") for note in beaten)


def recruited(at: Ground, name: str) -> Iterator[Note]:
    """Whoever has agreed to come along does."""
    known, request = at.stage.find("person", name), at["request"]
    if known and known.memo.stance == "friend" and request and is_to_come_along(request.name):
        yield known.changed(stance="companion")


def seen_to(stage: Stage) -> Iterator[Note]:
    """The threads that were about making up with someone, or meeting them."""
    settled = {f"make peace with {note.name}" for note in stage.all("person") if note.is_friendly}
    settled |= {f"{REFERRAL}{note.name}" for note in stage.present}
    return (note.changed(standing="gone") for note in stage.threads if note.name in settled)


def done_with(stage: Stage) -> Iterator[Note]:
    """Once the goal is won, no advice about the enemy is needed, and whatever was to be delivered has been."""
    advice = (note for note in stage.all("thread") if stage.threat and stage.threat.name in note.name)
    yield from (note.changed(standing="gone") for note in advice)
    cargo = goals.cargo_of(stage.goal.name) if stage.goal else ""
    yield from (note.changed(standing="gone") for note in stage.all("thing") if phrases.is_in(cargo, note.name))


def held_on_to(stage: Stage) -> list[Note]:
    """Once the goal is reached early, no lead matters any more."""
    return [*leads_spent(stage), Note.of("thread", HOLD_ON, standing="here")]


def forfeited(stage: Stage) -> Iterator[Note]:
    """Once the goal is lost, so is a prize that was in hand."""
    prize = goals.prize_of(stage.goal.name) if stage.goal else ""
    if held := prize and stage.find("thing", prize):
        yield held.changed(standing="gone")


def pointed_to(stage: Stage, said: str) -> list[Note]:
    """A place that has just been told of is where the trail leads."""
    unseen = (note for note in stage.all("place") if note.key not in stage.seen and phrases.is_in(note.name, said))
    there = [Note.of("thread", TRAIL + note.name, standing="here") for note in unseen][:1]
    return [*leads_spent(stage, (TRAIL,)), *there] if there else []


def won(at: Ground, prize: Filler | None) -> Iterator[Note]:
    """Whoever was sought comes along, and whatever was sought is in hand."""
    if prize is None or at.stage.find("place", prize.name):
        return
    if (known := at.stage.find("person", prize.name)) or beings.is_alive(prize.name):
        yield Note.of("person", known.name if known else prize.name, standing="here", stance="companion")
    elif phrases.head_of(prize.name) != "one" and not at["oblivious"]:  # It is theirs, and not the hero's.
        yield Note.of("thing", prize.name, standing="here", holder=at.seat)


def reworded(stage: Stage, improvised: Mapping[MemoKind, str]) -> Iterator[Note]:
    """What was improvised takes the place of the director's trouble, is the latest news of the threat, or is a clue."""
    if stage.trouble and (trouble := improvised.get("trouble")):
        yield stage.trouble.changed(standing="gone")
        yield Note.of("trouble", trouble, standing="here")
    if stage.threat and (news := improvised.get("threat")):
        yield Note.of("threat", stage.threat.name, news)
    if clue := improvised.get("clue"):
        yield Note.of("clue", inquiries.what_is_found(clue), standing="here")
        found = (note for note in stage.all("person") if re.search(rf"\bfinds? {re.escape(note.name)}\b(?!['’])", clue))
        yield from (note.changed(standing="here") for note in found)
        yield from _led_by(stage, clue) if stage.goal and not stage.goal.is_gone else ()


def destination(at: Ground) -> str:
    """Going up to someone, or to a thing in hand, is no change of scene."""
    stage, here = at.stage, at.stage.place
    others = [note.name for note in stage.all("place") if note != here]
    known = (name for name in others if goings.goes_to(at.line, name))
    is_on_its_way = goings.is_on_the_move(at.line) and phrases.is_in(trail(stage), deeds.in_reach(at.line))
    followed = trail(stage) if is_on_its_way or phrases.is_in("follow trail", at.line) else ""
    place = next(known, "") or goings.among(others, at.line) or goings.destination(at.line) or followed
    place = next(reversed(at.judged("arrival")), place)
    people = [*at.players.values(), *(note.name for note in stage.all("person"))]
    heads = {phrases.head_of(name) for name in (*people, *(note.name for note in stage.all("thing")))}
    is_near = phrases.head_of(place) in heads or any(phrases.is_in(place, name) for name in people)
    return "" if not place or is_near or (here and stage.find("place", place) == here) else place


def going_to(stage: Stage, place: str) -> list[Note]:
    """Any trail is spent, whether it was followed or not, and whoever the place is named for is in.

    To go to a piece of furniture is to leave nobody behind.
    """
    if not place:
        return []
    name = known.name if (known := stage.find("place", place)) else place
    owner, has_one, _ = name.replace("’", "'").partition("'s ")
    owners = (note for note in stage.all("person") if has_one and phrases.is_in(owner, note.bare_name))
    hosts = (note for note in owners if not stage.is_the_enemy(note))
    known_faces = (note for note in stage.present if note.memo.stance or not note.is_nameless)
    in_the_room = known_faces if is_a(name, "nook") else ()
    people = (note.changed(standing="here") for note in (*hosts, *in_the_room))
    return [Note.of("place", name, standing="here"), *leads_spent(stage, (TRAIL,)), *people]


def fled(at: Ground) -> list[Note]:
    """An escape that names no place still leaves this one: for home with the prize, or else for the last before it."""
    behind = [note.name for note in at.stage.visited if not note.is_here]
    refuge = WAY_HOME if at["secured"] else next(reversed(behind), "")
    return going_to(at.stage, refuge) if at.adventure.open_road and goings.gets_away(at.line) else []


def pursued_to(stage: Stage, place: str) -> list[Note]:
    """The climax is not to be walked away from."""
    foes = (note.changed(standing="here") for note in stage.present if note.memo.stance == "foe")
    return [*going_to(stage, place), *foes] if place else []


def the_rules_scene(at: Ground) -> Iterator[Note]:
    yield from going_to(at.stage, at.adventure.place)
    for name in at.adventure.present:
        yield Note.of("person", known.name if (known := at.stage.find("person", name)) else name, standing="here")


def trail(stage: Stage) -> str:
    trails = (note.name for note in reversed(stage.threads) if note.name.startswith(TRAIL))
    return next(trails, "").removeprefix(TRAIL)


def has_a_lead(stage: Stage) -> bool:
    followed = {note.name for note in seen_to(stage)}
    return any(note.name not in followed for note in leads_spent(stage))


def leads_spent(stage: Stage, kinds: tuple[str, ...] = (TRAIL, REFERRAL)) -> list[Note]:
    return [note.changed(standing="gone") for note in stage.threads if note.name.startswith(kinds)]


def onward(at: Ground) -> str:
    return trail(at.stage) or (found.name if (found := at["elsewhere"]) else at.prop("places") or "")


def _led_by(stage: Stage, clue: str) -> list[Note]:
    """An answer that says where to look is a lead, even to a place that it has made up."""
    told_of = (
        name for name in places.directions_in(clue) if not (stage.find("place", name) or stage.find("person", name))
    )
    new = [Note.of("place", name, standing="away") for name in islice(told_of, 1)]
    return pointed_to(stage, clue) or [*new, *pointed_to(stage.after(new), clue)]


def _receiver(at: Ground) -> str:
    """Whoever of the cast is given something, by name or as "her"."""
    gifts = " ".join(step.rest for step in steps_in(at.line) if step.is_one_of("giving"))
    named = (note for note in at.stage.all("person") if note.is_named_in(gifts))
    found = next(named, at.stage.asked_in(at.line) if deeds.is_aimed_at_someone(gifts) else None)
    return found.name if found else ""


def _passed_to(at: Ground) -> Seat | None:
    """Another player's hero, if that is who is given something."""
    others = {seat: name for seat, name in at.players.items() if seat != at.seat}
    return next((seat for seat, name in others.items() if phrases.mentions(handling.parted_with(at.line), name)), None)
