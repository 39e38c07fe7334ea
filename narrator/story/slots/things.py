"""Slots for what the heroes carry, find and suffer."""

import re

from narrator.story import beings, belongings, deeds, goals, handling, inquiries
from narrator.story.lists import lists
from narrator.story.phrases import definite, head_of, is_in, names, stems
from narrator.story.slots.ground import Found, Ground, slot
from narrator.story.stage import Note

_OWN = re.compile(r"\b(?:my|our|the) (\w+)(?=$| (?:to|in|into|on|over|away)\b)")


@slot
def thing(at: Ground) -> Found:
    return at.any(note for note in at.carried if not at.stage.is_sought(note.name))


@slot
def heirloom(at: Ground) -> Found:
    """Something that the hero set out with, and that no beat has made use of."""
    brought = (note for note in at.carried if note.memo.source == "world" and not at.stage.is_sought(note.name))
    return at.any(note for note in brought if not names(at.told, note.name))


@slot
def loose(at: Ground) -> Found:
    return at["thing"] if _is_rough(at) else None


@slot
def used(at: Ground) -> Found:
    """What the goal depends on is never lost, as the story would be over."""
    line = handling.without_dressing(at.line)
    handled = (note for note in at.carried if names(line, note.name) and not at.stage.is_sought(note.name))
    return None if deeds.manner_of(at.line) == "words" else at.any(handled)


@slot
def wanted_back(at: Ground) -> Found:
    gone = (note for note in at.stage.all("thing", gone=True) if at.is_open(f"get {note.name} back"))
    return at.any(note for note in gone if names(at.line, note.name) or _is_against_its_taker(at, note))


@slot
def lost(at: Ground) -> Found:
    """For good, and to bad luck."""
    return at.any(note for note in at.stage.all("thing", gone=True) if f"{definite(note.name)} for good" in at.told)


@slot
def find(at: Ground) -> Found:
    """Where the rules bring the scenes they bring the rewards too, and a trinket would crowd those out."""
    return at.prop("finds") if at.adventure.open_road else None


@slot
def sought(at: Ground) -> Found:
    """What the line searches for. The prize is kept for the climax, and people are where the notes put them."""
    wanted, prize = inquiries.sought_in(at.line), goals.prize_of(at.stage.goal.name) if at.stage.goal else ""
    return None if not wanted or names(prize, wanted) or beings.is_a_person(wanted) else wanted


@slot
def evidence(at: Ground) -> Found:
    """The same, if it can be taken along."""
    found = at["sought"]
    return (
        found
        if found and belongings.could_be_picked_up(found.name) and not at.stage.find("thing", found.name)
        else None
    )


@slot
def clue(at: Ground) -> Found:
    return at.unused(at.own("clues")) if at.adventure.open_road else None


@slot
def hurt(at: Ground) -> Found:
    """Nobody twists an ankle by pleading."""
    return at["harm"] if _is_rough(at) else None


@slot
def harm(at: Ground) -> Found:
    had = {note.name for note in at.stage.held_by(at.seat, "condition")}
    return at.any(each for each in at.own("conditions") or lists().props["conditions"] if each not in had)


@slot
def tended(at: Ground) -> Found:
    return at.any(at.stage.held_by(at.seat, "condition")) if deeds.tends(at.line) else None


def given_up(at: Ground) -> list[Note]:
    """What the line hands over, uses up or puts down."""
    parted = handling.parted_with(at.line)
    return [note for note in at.carried if _is_all_of(note.name, parted) or note.name in at.judged("parting")]


def _is_all_of(thing: str, parted: str) -> bool:
    """One cake is not the cakes, and to hand out sweets is not to give up the bag of sweets."""
    holder, _, contents = thing.partition(" of ")
    is_one_of_them = re.fullmatch(r"\w+[^s]s", head := head_of(holder)) and head not in parted
    is_emptied = contents and re.search(rf"\b(?:the|my|our) (?:\w+ ){{0,2}}{re.escape(head_of(contents))}\b", parted)
    is_by_another_word = len(stems(holder) & stems(parted)) > 1 and not names(parted, head)  # "My six coppers".
    is_in_short = any(is_in(each, thing) or head.endswith(each) for each in _OWN.findall(parted) if len(each) > 2)
    is_named = is_in_short or names(parted, holder)
    return bool(is_emptied) or is_by_another_word or (is_named and not is_one_of_them)


def _is_against_its_taker(at: Ground, thing: Note) -> bool:
    takers = (
        note for note in at.stage.present if f"{note.name} snatches {definite(thing.name)}".lower() in at.told.lower()
    )
    return any(names(f"{at.taken_on} {at.fate}", note.name) for note in takers)


def _is_rough(at: Ground) -> bool:
    return deeds.manner_of(at.line) in ("force", "daring")
