"""Playing a draft at random, and repairing it until it passes the tests that every game inherits."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import Any

from pydantic import ValidationError

from narrator.errors import NarratorError
from narrator.evals import checkup
from narrator.evals.laws import check_laws
from narrator.learning.assembly import assembled
from narrator.learning.assembly.chance import as_conditions
from narrator.learning.assembly.draft import Draft
from narrator.learning.outline import Outline
from narrator.learning.text import GameText
from narrator.rulebook import Rulebook, RulebookGame, compiled

BRIEFLY = (40, 1500)
AT_LENGTH = (checkup.GAMES_TO_REACH_EVERY_MOVE, 6000)
"""Games and moves. They are the first of those that `narrator check` plays, so what they reach, it reaches."""


class Unsound(NarratorError):
    """A draft that does not load, breaks a law, or has a part that play never reaches."""


@dataclass(frozen=True)
class Tried:
    draft: Draft
    book: Rulebook
    rules: type[RulebookGame]


def tried(outline: Outline, text: GameText) -> Tried:
    draft = assembled(outline, text)
    try:
        rules = compiled(Rulebook.model_validate(draft.data), "learned")
        counts = rules.player_counts()
        for players, seed in product({counts[0], counts[-1]}, range(checkup.SEEDS_FOR_LAWS)):
            check_laws(rules, players, seed)
        left, _ = checkup.unreached(rules, *BRIEFLY)
        if not all(_is_only_rare(key) for key in left):
            left, _ = checkup.unreached(rules, *AT_LENGTH)
        for key, what in left.items():
            if not _is_only_rare(key):
                raise Unsound(f"random play never reached {what}")
            _allow_for(draft.data, key)
        book = Rulebook.model_validate(draft.data)
        return Tried(draft, book, compiled(book, "learned"))
    except ValidationError as error:
        raise Unsound(error.errors()[0]["msg"].removeprefix("Value error, ")) from error
    except NarratorError as error:
        raise Unsound(str(error)) from error


def _is_only_rare(key: str) -> bool:
    return key.startswith("endings/") or "/results/" in key


def _allow_for(data: Any, key: str) -> None:
    """Keep a rule that play seldom comes to, in a form that `narrator check` does not insist on reaching."""
    for part in key.partition("/results/")[0].split("/"):
        data = data[int(part) if isinstance(data, list) else part]
    if key.startswith("endings/"):
        data["rare"] = True
    elif "results" in data:
        as_conditions(data)


def repaired(outline: Outline, text: GameText, progress: Callable[[str], object]) -> tuple[Tried, list[str]]:
    """What fails is no longer enforced in `outline`, and so is judged. Also gives what was done."""
    try:
        return tried(outline, text), []
    except Unsound:
        progress("Finding the rule that does not play")
    suspects = [each for each in outline.optional if each.enforced]
    for each in suspects:
        each.enforced = False
    best, repairs = tried(outline, text), []
    for each in suspects:
        each.enforced = True
        try:
            best = tried(outline, text)
        except Unsound as fault:
            each.enforced = False
            repairs.append(f"“{each.title}” is judged, not enforced, since {fault}.")
    return best, repairs
