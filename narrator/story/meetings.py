"""Whoever a player's own line brings face to face with the hero."""

import re
from collections.abc import Iterator

from narrator.story import beings, deeds, descriptions, goals, goings, knowledge, phrases, vocatives
from narrator.story.slots import Ground
from narrator.story.stage import Note, Stage
from narrator.story.steps import steps_in


def brought_on(at: Ground, deed: str) -> Iterator[Note]:
    """Whoever a deed is done to is here, unless they are sought and this is not the place."""
    stage, threat = at.stage, at.stage.threat
    near, creatures = _people_in(deeds.dealt_with(deed), stage), deeds.creatures_in(deed)
    is_faced = threat and (_is_named(threat, near, stage) or threat.name in at.judged("meeting"))
    if threat and is_faced and _can_be_met(threat) and not stage.find("person", threat.name):
        yield Note.of("person", threat.name, standing="here", stance="foe")
    by_what_they_are = [*creatures, *deeds.titles_in(near)]
    for note in stage.all("person"):
        is_meant = _is_named(note, near, stage) or any(map(note.is_named_in, by_what_they_are))
        if (is_meant or note.name in at.judged("meeting")) and not (note.is_here or _is_beyond_reach(note, stage)):
            yield note.changed(standing="here")
    yield from (Note.of("person", name, standing="here") for name in creatures if _is_new(at, name))


def within_reach(stage: Stage) -> list[str]:
    """Those who are not here, and whom a line could go to."""
    away = [note.name for note in stage.all("person") if not (note.is_here or _is_beyond_reach(note, stage))]
    unseen = (note for note in stage.all("threat") if _can_be_met(note) and not stage.find("person", note.name))
    return [*away, *(note.name for note in unseen if not stage.is_the_unknown(note.name))]


def called_on(at: Ground) -> Iterator[Note]:
    """Whoever a line goes to see, or someone else would answer for them."""
    called = "" if deeds.phoned(at.line) else deeds.called_on(at.line)
    anyone = (note for note in at.cast if note in at.speakers or beings.is_an_animal(note.name, note.text))
    free = (note for note in anyone if not note.is_here and not descriptions.has_to_stay(note.text))
    sought = (note for note in free if phrases.names(called, note.bare_name) or _is_hailed(at.line, note.bare_name))
    yield from (note.changed(standing="here") for note in sought)
    if (unconvinced := at["unconvinced"]) and _is_hailed(at.line, unconvinced.name):
        known = at.stage.find("person", unconvinced.name)
        yield Note.of("person", known.name if known else unconvinced.name, standing="here")


def brought_along(at: Ground) -> Iterator[Note]:
    """Whoever a line takes to a new place or meets there, and whoever was just here and belongs there."""
    place = at.stage.place.name if at.stage.place else ""
    for note in (note for note in at.cast if not note.is_here):
        is_willing = note.memo.stance != "foe" and not descriptions.has_to_stay(note.text)
        is_on_our_side = note.is_friendly or phrases.mentions(goings.in_company(at.last_line), note.name)
        is_one_of_us = (
            len(at.players) == 1 and is_on_our_side and note.name in at.just_here and goings.together(at.line)
        )
        is_taken = is_one_of_us or (is_willing and phrases.mentions(goings.in_company(at.line), note.name))
        if is_taken or (note.name in at.just_here and knowledge.is_found_at(place, note.text)):
            yield note.changed(standing="here")


def left_behind(at: Ground) -> Iterator[Note]:
    """A companion whom the line leaves somewhere, or sends off."""
    named = (each for step in steps_in(at.line) if step.verb in ("leave", "send") for each in step.objects)
    parted = " ".join(each for each in named if not re.search(r"['’]s\b|. (?:an?|the|my|some) ", each))  # Nor a gift.
    company = (note for note in at.stage.present if note.memo.stance == "companion" and note.is_named_in(parted))
    return (note.changed(standing="away", stance="friend") for note in company)


def _is_hailed(line: str, name: str) -> bool:
    return "?" in line and vocatives.calls(line, lambda words: phrases.mentions(words, name))


def _can_be_met(threat: Note) -> bool:
    return threat.memo.stance == "foe" or beings.is_a_brute(threat.name)


def _is_named(note: Note, words: str, stage: Stage) -> bool:
    name = note.bare_name if note == stage.threat else note.name
    return phrases.mentions(words, name) and not _is_a_namesake(note, words, stage)


def _is_beyond_reach(person: Note, stage: Stage) -> bool:
    prize = phrases.without_its_owner(goals.prize_of(stage.goal.name)) if stage.goal else ""
    is_far_off = not stage.is_at_the_lair and len(stage.visited) < (3 if stage.lair else 2)
    return is_far_off and phrases.names(prize, person.name)


def _people_in(words: str, stage: Stage) -> str:
    """Zenith Tower is not Doctor Zenith."""
    for place in (note.name for note in stage.all("place") if note.name.istitle() and " " in note.name):
        words = words.replace(place, "there")
    return words


def _is_a_namesake(note: Note, words: str, stage: Stage) -> bool:
    """Of whoever is meant, as Mrs Gall is of Tom Gall. A surname alone is the enemy's."""
    others = [each for each in stage.all("person", "threat") if not phrases.is_in(each.name, note.name)]
    shared = phrases.stems(note.name) & phrases.stems(words)
    theirs = ((each, phrases.stems(each.name) & phrases.stems(words)) for each in others)
    is_another = not (stage.threat and phrases.is_in(note.name, stage.threat.name))
    return any(shared < said or (shared == said and each == stage.threat and is_another) for each, said in theirs)


def _is_new(at: Ground, creature: str) -> bool:
    """And not another word for someone who is known."""
    stage = at.stage
    is_known = any(note.is_named_in(creature) for note in stage.all("person", "thing"))
    is_known = is_known or stage.is_sought(creature) or stage.find("thing", creature) is not None
    is_an_alias = stage.is_the_unknown(creature) or (stage.present and beings.could_be_anyone(creature))
    return not (is_known or is_an_alias or stage.find("person", creature))
