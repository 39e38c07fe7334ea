"""A player's line as the steps that the hero takes, each a verb and what follows it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from narrator.story import clauses
from narrator.story.phrases import LONGEST_NAME
from narrator.story.vocabulary import any_of

_BETWEEN = re.compile(
    r"([.;!?:]+\s*|,\s+(?:and |but |so )?(?:then )?| (?:and then|and|then|but|\+|&) | (?:so|until|till?) (?=I |we ))"
)
_THE_HERO = re.compile(r"(?:^|(?<= ))(?:(?:I|[Ww]e)(?:['’]m|['’]re| am| are)?|[Ll]et['’]?s) ")
_LEADING = re.compile(
    r"(?:(?:just|then|also|now|first|ok|okay|better|(?:try|attempt) to|\w{3,}ly|go(?= (?!alone)[a-z]+ )) )*"
)
_TO_STAY_WITH_GO = re.compile(r"go (?:to|into|in|up|down|over|out|back|off|for|through|a?round|across|home|\w+side)\b")
_PARTICLE = re.compile(r"(?:up|out|back|over|off|down|away|myself to) ")
_AFTER_THE_OBJECT = re.compile(
    r"(?<! the)(?<! an)(?<! a)(?<! my)(?<! his)"
    r" (?:to|from|off|out|with|before|while|when|for|as|by|in|into|on|onto|at|under|up|down|across|over|back|away|past"
    r"|through|along|behind|inside|so|that|which|too|again|upside|open|shut|free|loose|\w{3,}ly)\b.*"
    r"| [A-Z]\w+ ha[sd] .*"
)
_AN_ERRAND = re.compile(
    r" to (?=(?:ask|beg|borrow|buy|check on|confront|face|fetch|find|meet|question|see|show|speak|talk|tell"
    r"|visit|warn) )"
)
_A_SCENE = re.compile(
    r"(?i:(?:(?:back|out|up|down|over) )?(?:at|in|inside|on|aboard)) ((?:[\w'’-]+ ?){1,4}?),? (?:I|we) "
)
_ONWARD = re.compile(r"(?:over|off|down|along|back|round|across) to ")
_A_THING = re.compile(r"(?:the|an?|my|our|his|her|their|some|this|these) ")


@dataclass(frozen=True, slots=True)
class Step:
    verb: str
    rest: str

    def __str__(self) -> str:
        return f"{self.verb} {self.rest}".strip()

    def is_one_of(self, *kinds: str) -> bool:
        return re.fullmatch(any_of(*kinds), self.verb) is not None

    @property
    def objects(self) -> list[str]:
        return objects_in(self.rest)


def objects_in(words: str) -> list[str]:
    """That follow a verb: of "a helmet and some boots from the locker", both."""
    rest = words[found.end() :] if (found := _PARTICLE.match(words)) else words
    listed = (_AFTER_THE_OBJECT.sub("", f" {each}").strip() for each in re.split(r",? and |, ", rest))
    return [each for each in listed if 0 < len(each.split()) <= LONGEST_NAME]


@lru_cache(maxsize=256)
def steps_in(line: str) -> tuple[Step, ...]:
    """Without its speeches and remarks, and whatever it only asks for or supposes."""
    steps: list[Step] = []
    goes_on = False
    for joint, piece in _pieces(clauses.acts_in(clauses.in_the_present(line))):
        step = _as_a_step(piece) if piece else None
        if step:
            steps += _with_its_errand(step)
        elif goes_on and _A_THING.match(piece) and joint.strip() in ("and", ",", ", and", "+", "&"):
            steps[-1] = Step(steps[-1].verb, f"{steps[-1].rest} and {piece}")
            continue
        goes_on = step is not None
    return tuple(steps)


def remarks_in(line: str) -> list[str]:
    """The pieces of it that are no step, such as "to the docks", or "my feet hurt"."""
    return [piece for _, piece in _pieces(clauses.acts_in(line)) if piece and not _as_a_step(piece)]


def scene_of(line: str) -> str:
    """The words that set it somewhere before it begins: "At the mill I knock"."""
    found = _A_SCENE.match(clauses.acts_in(line))
    return found[1] if found else ""


def with_what_it_is(steps: tuple[Step, ...]) -> Iterator[Step]:
    """In the place of "it", the last thing that a step was done to."""
    last = ""
    for step in steps:
        is_a_pronoun = re.match(r"(?:it|them)\b(?! (?:an?|the|my) )", step.rest)
        yield Step(step.verb, last + step.rest[is_a_pronoun.end() :]) if is_a_pronoun and last else step
        last = last if is_a_pronoun else next(iter(step.objects), last)


def _pieces(acts: str) -> Iterator[tuple[str, str]]:
    """Each with what joins it to the last. One that is only spoken of is empty."""
    at, parts = 0, ["", *_BETWEEN.split(acts)]
    for joint, piece in zip(parts[::2], parts[1::2], strict=True):
        at += len(joint)
        hero = _hero_in(piece)
        yield joint, "" if clauses.is_only_spoken_of(acts, at + (hero.start() if hero else 0)) else piece.strip()
        at += len(piece)


def _with_its_errand(step: Step) -> list[Step]:
    """To go somewhere for a word with someone is to have it."""
    way, *errand = _AN_ERRAND.split(f" {step.rest}", maxsplit=1)
    if not (errand and step.is_one_of("strolling", "hurrying")):
        return [step]
    verb, _, rest = errand[0].partition(" ")
    return [Step(step.verb, way.strip()), Step(verb, rest)]


def _hero_in(piece: str) -> re.Match[str] | None:
    """Not the "we" of "ask how much we need"."""
    return None if clauses.is_a_command(piece) else _THE_HERO.search(piece)


def _as_a_step(piece: str) -> Step | None:
    hero = _hero_in(piece)
    words = piece[hero.end() :] if hero else piece
    is_going = _TO_STAY_WITH_GO.search(words)
    leading = _LEADING.match(words[: is_going.start()] if is_going else words)
    verb, _, rest = words[leading.end() if leading else 0 :].partition(" ")
    verb = clauses.as_a_verb(verb) or verb
    is_done = (
        (clauses.is_a_verb(verb) or _ONWARD.match(rest)) if hero else clauses.is_a_command(f"{verb} {rest}".strip())
    )
    return Step(verb.lower(), rest) if is_done else None
