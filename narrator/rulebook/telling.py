"""Steps that put something in the story."""

from collections.abc import Iterable
from typing import get_args

from pydantic import Field

from narrator.core import EVERYONE, Audience, Outcome, pieces
from narrator.core.events import Turn
from narrator.core.pieces import Piece
from narrator.rulebook import limits
from narrator.rulebook.functions import card, shown
from narrator.rulebook.limits import Fault
from narrator.rulebook.scope import Scope
from narrator.rulebook.steps import Step
from narrator.rulebook.written import Text, Texts, Value


def audience(to: Value | None, scope: Scope) -> Audience:
    return EVERYONE if to is None else tuple(to.seats(scope))


def words(text: Text | None, scope: Scope) -> str:
    said: str = "" if text is None else text(scope)
    return said


def one_seat(seat: Value | None, scope: Scope) -> str | None:
    return next(iter(seat.seats(scope)), None) if seat else None


class Say(Step):
    """A seat's own words."""

    say: Value
    asked: Text | None = None
    by: Value | None = None
    to: Value | None = None

    def run(self, scope: Scope) -> None:
        if said := scope.weighed(shown(self.say(scope))):
            speaker = one_seat(self.by, scope) or scope.seat
            scope.play.say(said, asked=words(self.asked, scope), to=audience(self.to, scope), seat=speaker)


class Note(Step):
    """A short statement by the rules."""

    note: Text
    to: Value | None = None

    def run(self, scope: Scope) -> None:
        scope.play.note(words(self.note, scope), to=audience(self.to, scope))


class Fact(Step):
    """A note that the narrator never forgets."""

    fact: Text
    to: Value | None = None

    def run(self, scope: Scope) -> None:
        scope.play.fact(words(self.fact, scope), to=audience(self.to, scope))


class Scene(Step):
    """A heading in the story."""

    scene: Text

    def run(self, scope: Scope) -> None:
        scope.play.scene(words(self.scene, scope))


class Tell(Step):
    """Ask the narrator for words. `plain` stands in for them when there is no model."""

    tell: Text
    plain: Text | None = None
    topic: Text | None = None
    place: Text | None = None
    outcome: Text | None = None
    never: Texts | None = None
    sentences: int = Field(3, ge=0, le=12)
    """With none, an adventure's director tells it."""
    turn: Turn | None = None
    """A turning point, for the director."""
    by: Value | None = None
    to: Value | None = None

    def run(self, scope: Scope) -> None:
        facts, outcome = words(self.tell, scope), words(self.outcome, scope)
        if outcome and outcome not in get_args(Outcome):
            raise Fault(f"'{outcome}' is not an outcome", "use success, failure, yes or no", self.outcome)
        scope.play.cue(
            facts,
            words(self.plain, scope) or facts,
            topic=words(self.topic, scope),
            place=words(self.place, scope),
            outcome=outcome or None,  # type: ignore[arg-type]
            never=self.never(scope) if self.never else (),
            sentences=self.sentences,
            turn=self.turn,
            speaker=one_seat(self.by, scope),
            to=audience(self.to, scope),
        )


class Show(Step):
    """Lay dice, coins, cards or tokens on the table, with what they come to."""

    show: Text
    dice: Value | None = None
    sides: int = Field(6, ge=2, le=limits.SIDES)
    coins: Value | None = None
    cards: Value | None = None
    tokens: Value | None = None
    result: Text | None = None
    good: Value | None = None
    to: Value | None = None

    def run(self, scope: Scope) -> None:
        good = self.good(scope) if self.good else None
        scope.play.show(
            words(self.show, scope),
            self._pieces(scope),
            words(self.result, scope),
            good=None if good is None else bool(good),
            to=audience(self.to, scope),
            rule=scope.rule,
        )

    def _pieces(self, scope: Scope) -> Iterable[Piece]:
        dice, coins, cards, tokens = (
            each.things(scope) if each else [] for each in (self.dice, self.coins, self.cards, self.tokens)
        )
        scope.spend(limits.LOOKUP * len(dice + coins + cards + tokens))
        return (
            pieces.dice(dice, self.sides)
            + pieces.coins(coins)
            + pieces.cards(map(card, cards))
            + pieces.tokens(map(shown, tokens))
        )
