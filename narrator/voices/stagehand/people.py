"""Who a passage brings on, and who it sends off."""

import re
from collections.abc import Iterator, Sequence

from narrator.story import beings, deeds, knowledge, phrases, sightings
from narrator.story.stage import Note, Stage
from narrator.story.vocabulary import is_a
from narrator.voices.stagehand.reading import Passage, Reader, telling_of

WORDS_TO_A_VERB = 4

_LEAVES = re.compile(
    r"\b(?:leav\w+(?! an? | \w+ (?:with|to|a|no)\b)|(?<!the )(?<!his )(?<!her )left|fle[ed]|vanish|disappear|depart"
    r"|retreat|escap|withdr|exit|(?:runs|walks|storms|hurries|slips|flies|stalks) (?:away|off|out)\b)"
)
_NO_FACE = phrases.stems("you yourself he she they them it someone somebody nobody everyone voice hero people")


def comings_and_goings(reader: Reader, stage: Stage) -> Iterator[Note]:
    passage, narration = reader.passage, reader.passage.narration
    told = f"{narration} {deeds.in_reach(passage.line)}"
    met = reader.names("met", told if _could_change_the_company(told, reader, stage) else "")
    left = [note for note in stage.present if _has_left(note, narration, met)]
    yield from (note.changed(standing="away") for note in left if note.memo.stance != "companion")
    for stranger in passage.brought_on:
        if known := _really(stranger.name, reader, stage):
            yield (merger := known.also_called(stranger.name).having(stance=stranger.memo.stance))
            stage = stage.after([merger])
    overlooked = (name for name in sightings.newcomers(narration) if not phrases.names(" ".join(met), name))
    for name in [*met, *{phrases.head_of(name): name for name in [*overlooked][::-1]}.values()]:
        if known := stage.find("person", name) or _meant_by(name, stage):
            if not (known.is_here or known.is_gone) and (passage.is_late or not stage.is_sought(known.name)):
                yield known.changed(standing="here")
        elif _is_somebody_new(name, reader, stage):
            is_the_threat = stage.threat is not None and phrases.is_in(name, stage.threat.name)
            stranger = Note.of("person", name, standing="here", stance="foe" if is_the_threat else None)
            known = None if _is_introduced(name, passage) else _really(name, reader, stage)
            yield known.also_called(name) if known else stranger


def _could_change_the_company(told: str, reader: Reader, stage: Stage) -> bool:
    """Most passages speak only of things and places, and of those who are known to be here."""
    if reader.passage.by_person or not reader.story.world.is_in_english or _LEAVES.search(told):
        return True
    known = (note.name for note in stage.notes.values() if note.is_here or note.memo.kind != "person")
    here = " ".join([*reader.story.players, *known])
    has_another = any(not phrases.is_in(each, here) for each in sightings.possible_beings(told))
    return has_another or any(note.is_named_in(told) for note in stage.all("person") if not note.is_here)


def _is_somebody_new(name: str, reader: Reader, stage: Stage) -> bool:
    """Where a player is an otter, "the otter" is not."""
    passage = reader.passage
    is_seated = any(phrases.is_in(each, name) or phrases.is_in(name, each) for each in reader.story.game.names.values())
    is_a_hero = name.islower() and phrases.is_in(name, passage.heroes) and not phrases.names(passage.line, name)
    first_words = re.escape(re.sub(r"^(?:an?|the) | with .*", "", name))
    is_another_word = re.search(rf"\b(?:is|are) (?:an? |the )?{first_words}", passage.text)  # For someone who is here.
    is_a_part = (owned := phrases.without_its_owner(name)) != name and not beings.is_a_person(owned)
    is_nobody = name == "the player" or phrases.stems(phrases.head_of(name)) & _NO_FACE or stage.is_the_unknown(name)
    is_known = stage.find("thing", name) or stage.find("place", name) or _is_an_alias(name, passage, stage)
    is_ridden = is_a(name, "mount") and not _is_introduced(name, passage)
    if is_ridden or is_a_part or is_seated or is_a_hero or is_another_word or is_nobody or is_known:
        return False
    return beings.is_a_creature(name) or reader.is_alive(name)


def _really(name: str, reader: Reader, stage: Stage) -> Note | None:
    """Which of the players' people this is, if any: "the duchess" may be Isolde. Who "the thief" is stays a secret."""
    theirs = [note for note in stage.all("person") if not (note.is_an_extra or stage.is_sought(note.name))]
    is_one_of_many = beings.are_many(name) or re.match(r"the (?:nearest|first|second|next|other|last) ", name)
    if not (theirs and name.startswith("the ") and name.islower()) or is_one_of_many or stage.is_sought(name):
        return None
    notes = " ".join(dict.fromkeys(each for note in theirs for each in phrases.sentences_of(note.text)))
    answer = reader.name_of(name, knowledge.without_secrets(notes, reader.story.world.setting))
    return next((note for note in theirs if phrases.is_in(answer, note.name)), None)


def _meant_by(name: str, stage: Stage) -> Note | None:
    """Whoever goes by it: "the first captor" is one of the two captors who are here, and "the cat" is Bishop."""
    known = [*stage.present, *(note for note in stage.all("person") if not note.is_an_extra)]
    return next((note for note in known if name.startswith("the ") and note.is_named_in(name.lower())), None)


def _is_an_alias(name: str, passage: Passage, stage: Stage) -> bool:
    """A narrator who says "the ferryman" of someone never introduced means somebody who is here already."""
    is_another_kind = beings.is_a_beast(name) and not any(phrases.names(each.text, name) for each in stage.present)
    is_known_of = (
        _is_introduced(name, passage)
        or name.endswith("stranger")
        or is_another_kind
        or passage.by_person
        or phrases.names(passage.line, name)
        or stage.is_sought(name)
    )
    return bool(stage.present) and name.startswith("the ") and name.islower() and not is_known_of


def _is_introduced(name: str, passage: Passage) -> bool:
    head = re.escape(phrases.head_of(name))
    return re.search(rf"\b(?:[Aa]n?|[Tt]wo|[Tt]hree|[Ss]ome) (?:[\w-]+,? ){{0,3}}{head}", passage.text) is not None


def _has_left(person: Note, narration: str, still_here: Sequence[str]) -> bool:
    """Is it this person who goes, and not something that they watch?"""
    befores = (_LEAVES.split(each)[0] for each in phrases.sentences_of(telling_of(_LEAVES, narration)))
    seems_to = any(phrases.names(" ".join(before.split()[-WORDS_TO_A_VERB:]), person.name) for before in befores)
    return sightings.goes_off(narration, person.name) or (seems_to and not person.is_named_in(" ".join(still_here)))
