"""Playing a draft at random, and repairing it until it passes the tests that every game inherits."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from pydantic import ValidationError

from narrator.errors import NarratorError
from narrator.evals import checkup
from narrator.evals.laws import check_laws, playthrough
from narrator.learning.assembly import assembled
from narrator.learning.assembly.draft import Draft
from narrator.learning.outline import Outline
from narrator.learning.text import GameText
from narrator.rulebook import Rulebook, RulebookGame, compiled

GAMES = 20
GAMES_FOR_AN_ENDING = (40, 2500)
"""Games and moves. An ending that they do not reach is marked as rare, and stays."""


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
        for seed in range(GAMES):
            if not playthrough(rules, counts[seed % len(counts)], seed)[-1].after.over:
                raise Unsound("a random game did not end")
        for key in checkup.unreached(rules, *GAMES_FOR_AN_ENDING)[0]:
            if key.startswith("endings/"):
                draft.data["endings"][key.removeprefix("endings/")]["rare"] = True
        book = Rulebook.model_validate(draft.data)
        rules = compiled(book, "learned")
        left, _ = checkup.unreached(rules, checkup.GAMES_TO_REACH_EVERY_MOVE, checkup.MOVES_TO_REACH_EVERYTHING)
    except ValidationError as error:
        raise Unsound(error.errors()[0]["msg"].removeprefix("Value error, ")) from error
    except NarratorError as error:
        raise Unsound(str(error)) from error
    for what in left.values():
        raise Unsound(f"random play never reached {what}")
    return Tried(draft, book, rules)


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
