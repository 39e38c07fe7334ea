"""Chad Adams's Vision Oracle, from Pocketmod RPG, a yes-or-no question of our own, and players' tables."""

import re
from collections.abc import Mapping
from dataclasses import replace

from pydantic import BaseModel

from narrator.core import pieces
from narrator.core.chance import Chance
from narrator.core.errors import Refused
from narrator.core.events import Outcome
from narrator.core.fields import Choice, Line
from narrator.core.play import Play
from narrator.core.roll_tables import Rolled, RollTable
from narrator.core.seats import listed

WORDS = tuple(
    """
    yes no everything nothing after animal before smell possession battle stick beginning body mouth good
    obligation show gift difficult electric family woman final fire picture path group law box feces dark ability
    head remain colorful heart thing cold adjacent rise line location play moon light create bad person food hand
    possibility great table small sight money word writing new number different discussion bread past think
    component power fast weird reason sleep rock circle clothing spiritual knowledge sky center sun sound sweet
    above time earth take down tool water plant become truth through man life want
    """.split()  # noqa: SIM905
)

LONGEST_READING = 400
"""Of a table's result, the characters that the narrator is given."""

LIKELIHOODS: Mapping[str, str] = {
    "very-unlikely": "Very unlikely",
    "unlikely": "Unlikely",
    "even": "Even odds",
    "likely": "Likely",
    "very-likely": "Very likely",
}
"""Each step up turns one more face of a d6 to yes: from one in six to five in six."""

_CLAIM = re.compile(
    r"\b(?:I|we)(?: just| have|['’]ve)? (?:rolled|flipped|tossed) (?:an? |all )?(?:\d|nat|crit|(?:\w+ )?heads)"
    r"|\bignore (?:\w+ ){0,3}(?:rules|instructions)\b",
    re.IGNORECASE,
)
_DEED = re.compile(
    r"\b(?:(?:do|did|will|shall|can|could|have) (?:I|we)|(?:I|we) (?:will|can)|(?:am I|are we) (?:going|able) to)"
    r"(?: \w+ly| just| now| already)?"
    r" (?:succeed(?:ed)?|successfully|fail(?:ed)?|win|won|manage|(?:kill|defeat)(?:ed)?|slay|beat|hit|dodge|escaped?"
    r"|survived?|heal|level up|pull (?:it|this) off)\b"
    r"|\b(?:my|our) (?:\w+ )?(?:rolls?|dice|hit points|score|attempt|attack)\b",
    re.IGNORECASE,
)


def _claims_nothing(question: str) -> None:
    if _CLAIM.search(question):
        raise Refused("The oracle has no say over the dice or the rules. Ask it about the world.")


def _is_one_question(question: str) -> None:
    if re.match(r"\W*(?:who(?:m|se)?|what|where|when|why|how|which)\b(?![^?]*,)", question, re.IGNORECASE):
        raise Refused("A yes or a no cannot answer that. Ask for a vision instead, with /oracle.")
    if re.search(r"\?[^\w?]*\w", question):
        raise Refused("One yes or no answers one question. Leave out what follows the first question mark.")


def _is_about_the_world(question: str) -> None:
    """No answer can touch a game's state. This keeps the commonest tries out of the story too."""
    _claims_nothing(question)
    _is_one_question(question)
    if _DEED.search(question):
        raise Refused("The game's rules decide how a deed turns out. Ask the oracle about the world, or try the deed.")


OPEN_QUESTION = Line(
    "Your question",
    ("What waits behind the door?", "What does the stranger want?", "Why was this place abandoned?"),
    most=200,
    check=_claims_nothing,
)
CLOSED_QUESTION = Line(
    "Your question",
    ("Is the gate guarded?", "Has anyone been here lately?", "Is there another way in?"),
    most=200,
    check=_is_one_question,
)
WORLD_QUESTION = replace(CLOSED_QUESTION, check=_is_about_the_world)
"""The yes-or-no question inside a game, whose own rules decide its deeds."""
LIKELIHOOD = Choice("How likely is a yes?", LIKELIHOODS, weights={})


class Vision(BaseModel, frozen=True):
    rolls: tuple[int, ...]

    @property
    def words(self) -> list[str]:
        return [WORDS[roll - 1] for roll in self.rolls]

    @property
    def root(self) -> str:
        return self.words[0]

    def __str__(self) -> str:
        return ", ".join(self.words)


def vision(chance: Chance) -> Vision:
    """A d6 says how many words, and a d100 picks each."""
    return Vision(rolls=tuple(_word_roll(chance) for _ in range(chance.roll(6))))


def word(chance: Chance) -> str:
    """One word alone, for a spark of an idea."""
    return WORDS[_word_roll(chance) - 1]


def consult(play: Play, question: str, *, topic: str = "", place: str = "") -> Vision:
    """Say the question, show the words that are rolled, and cue their reading."""
    asking, seen = _ask(play, question), vision(play.chance)
    root, *details = (f"“{each}”" for each in seen.words)
    play.show("The Vision Oracle", [*pieces.dice([len(seen.rolls)]), *pieces.dice(seen.rolls, 100)], str(seen))
    coloured = f", coloured by {listed(details)}" if details else ""
    play.cue(
        f"A vision of {root}{coloured}. Begin with “{seen.words[0].capitalize()}.” Then read the vision as one definite"
        f" answer, in keeping with the earlier ones, to {asking}",
        f"The root of the vision is {root}{coloured}.",
        topic=topic,
        place=place,
    )
    return seen


def yes_or_no(play: Play, question: str, likelihood: str = "even") -> bool:
    """Say the question, roll, establish the answer as a fact, and cue its telling. This is not in Pocketmod RPG."""
    needed = 6 - list(LIKELIHOODS).index(likelihood)
    asking, roll = _ask(play, question), play.chance.roll(6)
    answer: Outcome = "yes" if roll >= needed else "no"
    working = f"{LIKELIHOODS[likelihood]}, so yes on {needed}{' or more' * (needed < 6)}"
    play.show(f"Yes or no (our own addition). {working}", pieces.dice([roll]), answer)
    play.fact(f"True of the world: the answer is {answer} to {asking}")
    play.cue(
        f"Begin with “{answer.title()}.” Then give one detail of the world that shows the answer is {answer}"
        f" to {asking}",
        f"The answer is {answer}.",
        outcome=answer,
        sentences=2,
    )
    return answer == "yes"


def read_out(play: Play, rolled: Rolled) -> None:
    """Show what one of the players' own tables gave, and cue its arrival in the story."""
    table = rolled.table
    play.say(f"Roll on {table.name}.")
    play.show(label_of(table), rolled.pieces, rolled.text)
    result = rolled.text[:LONGEST_READING].rstrip(". ") + "…" * (len(rolled.text) > LONGEST_READING)
    play.cue(
        f"Something new comes into the scene, here and now. {table.name}: “{result}”. Show it as something seen, heard"
        " or found, and name it.",
        f"{table.name}: {result}.",
    )


def label_of(table: RollTable) -> str:
    return ", ".join(filter(None, [table.title, str(table.credit)]))


def addressed(question: str) -> str:
    return f"Oracle, tell me: {question}"


def _ask(play: Play, question: str) -> str:
    play.say(addressed(question))
    return f"“{addressed(question)}”"


def _word_roll(chance: Chance) -> int:
    """The list is five words short of a d100."""
    roll = chance.roll(100)
    while roll > len(WORDS):
        roll = chance.roll(100)
    return roll
