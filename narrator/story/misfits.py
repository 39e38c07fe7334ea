"""The ways in which what a small model improvises for a beat goes against the story."""

import re

from narrator.core.log import Beat
from narrator.story import beings, clauses, goals, knowledge, phrases
from narrator.story.stage import Stage

BEFORE_THE_CLIMAX = ("omens", "beginnings", "troubles")

_MESSAGES = ("note", "letter", "message", "says", "saying", "reads")
_A_DENIAL = re.compile(r"\b(?:not|never|innocent)\b|n['’]t\b")


def is_a_misfit(words: str, beat: Beat, stage: Stage, setting: str) -> bool:
    if beat.rewords == "clue":
        return _denies_a_secret(words, setting)
    if beat.kind == "victories":
        return _drags_in_another(words, beat, stage)
    if beat.kind == "troubles" and _is_a_double(words.removeprefix(beat.begins), stage):
        return True
    if beat.kind == "omens" and _is_more_than_a_sign(words):
        return True
    if beat.kind in BEFORE_THE_CLIMAX and (_shows_the_prize(words, stage) or _is_from_outside(words, stage)):
        return True
    return beat.rewords == "trouble" and not beat.speech and _meddles(words, stage)


def _is_more_than_a_sign(omen: str) -> bool:
    """Anyone in it would be on the stage with nothing to do, and any message would be a second plot."""
    return any(beings.is_a_creature(word) or word in _MESSAGES for word in re.findall(r"[a-z]+", omen))


def _shows_the_prize(words: str, stage: Stage) -> bool:
    """What is being looked for would be in plain view."""
    goal = stage.goal.name if stage.goal else ""
    prize = found if (found := goals.prize_of(goal)) and (goals.is_a_search(goal) or beings.is_alive(found)) else ""
    return phrases.mentions(clauses.acts_in(words), phrases.without_its_owner(prize)) and not stage.find("thing", prize)


def _is_from_outside(words: str, stage: Stage) -> bool:
    """A model locks or empties the very place that the heroes are in."""
    here = re.escape(phrases.head_of(stage.place.name)) if stage.place else "(?!)"
    return re.search(rf"\b{here} is (?:locked|closed|empty)\b", words) is not None


def _denies_a_secret(words: str, setting: str) -> bool:
    """Asked about someone, a model that knows nothing against them clears them."""
    secrets = " ".join(knowledge.secrets_in(setting))
    named = (name for name in phrases.new_names(f"So {words.lstrip('“')}", "") if phrases.mentions(secrets, name))
    return any(named) and _A_DENIAL.search(words) is not None


def _is_a_double(obstacle: str, stage: Stage) -> bool:
    """In a story with a cat, a ghost or a fallen tree, the obstacle that a model thinks of is a second one.

    A monster would be a second enemy.
    """
    if any(
        phrases.names(note.name, obstacle.strip(" ."))
        for note in (*stage.all("trouble", gone=True), *stage.all("place"))
    ):
        return True
    known = " ".join(note.text for note in stage.all("person", "threat"))
    sorts = (word.removesuffix("ly") for word in re.findall(r"[a-z]+", obstacle))
    return any(beings.is_a_loner(each) or (beings.is_a_creature(each) and phrases.is_in(each, known)) for each in sorts)


def _meddles(trouble: str, stage: Stage) -> bool:
    """Given a key or a friend to make trouble with, a model puts them where they are not."""
    things = (note for note in (*stage.all("thing"), *stage.all("thing", gone=True)) if not stage.is_sought(note.name))
    people = (note for note in stage.all("person") if note.memo.stance != "foe")
    return any(note.is_named_in(trouble) for note in (*things, *people))


def _drags_in_another(ending: str, beat: Beat, stage: Stage) -> bool:
    """A happy ending for one is apt to be a new plot for another."""
    return any(note.is_named_in(ending) and not note.is_named_in(beat.ask) for note in stage.all("person", "threat"))
