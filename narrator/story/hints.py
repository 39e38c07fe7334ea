"""What a clue is made from. A model that is not told the players' secret makes up clues that go against it."""

import re
from collections.abc import Iterator

from narrator.story import goals, knowledge, phrases, places
from narrator.story.echoes import in_common, turned
from narrator.story.stage import Stage

FACT_BYTES = 400

_JOINT = r"(?:the|an?|and|to|of|in|on|at|for|from|by|with|that|which|who)\b"
_HELD = re.compile(r"\b(?:has|keeps|holds|carries|wears) (?:the|an?|his|her) [^.,;]+")
_A_PARTICULAR = re.compile(rf"\b(?:the|an?|his|her|their|your)(?: (?!{_JOINT})[\w-]+){{1,3}}(?=[.,;]| {_JOINT})")


def secret_behind(line: str, speaker: str, setting: str, stage: Stage) -> str:
    """The untold secret that is nearest to a line. Nobody hints at their own.

    A small model blurts out all that it is told. So the first clue is made from one particular of the secret, the
    second from all but its names, and only the third from the whole.
    """
    clues = stage.all("clue")
    untold = (each for each in map(turned, knowledge.secrets_in(setting)) if not stage.has_learned(each))
    others = (each for each in untold if not (speaker and phrases.mentions(each, speaker)))
    secret = max(others, key=lambda each: in_common(each, line), default="")
    by_degrees = _a_particular_of(secret, stage), _nameless(secret, stage), secret
    return by_degrees[min(len(clues), len(by_degrees) - 1)]


def facts_behind(line: str, setting: str, stage: Stage, *, of_anyone: bool = True) -> Iterator[str]:
    """What an answer must not go against. Told nothing of the prize, a model finds it in the first drawer.

    Told of people beside a nameless secret, it pins the secret on one of them.
    """
    unasked = [] if of_anyone else [note.name for note in stage.all("person") if not note.is_named_in(line)]
    facts = [
        each for each in knowledge.open_facts(setting) if not any(phrases.mentions(each, name) for name in unasked)
    ]
    room = FACT_BYTES
    for fact in sorted(facts, key=lambda each: -in_common(each, line)):
        if (room := room - len(fact.encode())) >= 0:
            yield phrases.impersonal(fact)
    if stage.goal and not stage.goal.is_gone and (prize := goals.prize_of(stage.goal.name)):
        where = places.being_at(stage.lair.name) if stage.lair else "somewhere else"
        yield phrases.capitalised(f"{prize} is {where}.")


def _a_particular_of(secret: str, stage: Stage) -> str:
    """The last, which is most often the motive. Not what somebody is said to have, or a search would find it."""
    found = (each for each in _A_PARTICULAR.findall(_HELD.sub("", secret)) if not stage.find("person", each))
    return next((f"It has to do with {phrases.with_an_article(each)}." for each in [*found][::-1]), "")


def _nameless(secret: str, stage: Stage) -> str:
    """Without whoever it is about, unless the goal names them already."""
    cast = (note.name for note in stage.all("person") if not (stage.goal and phrases.names(stage.goal.name, note.name)))
    words = [phrases.any_word_of(name) for name in cast if name[:1].isupper()]
    name = rf"\b(?:{'|'.join(words)})(?: [A-Z]\w+)*\b"
    return phrases.capitalised(re.sub(name, "somebody", secret)) if words else secret
