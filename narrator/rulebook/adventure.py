"""The lines by which a rulebook with a GM gets a stage and a director."""

from typing import Literal

from narrator import core
from narrator.core.adventure import PropSort
from narrator.rulebook.parts import Name, Part
from narrator.rulebook.scope import Scope
from narrator.rulebook.telling import words
from narrator.rulebook.written import Text, Texts, Value


class Adventure(Part):
    """The director adds fiction around the rules, and changes none of them."""

    when: Value | None = None
    """From when the rest can be worked out."""
    goal: Text | None = None
    """For players who wrote none of their own. It follows "to"."""
    threat: Text | None = None
    premise: Text | None = None
    """The players' own, if a move asked for one."""
    place: Text | None = None
    present: Texts | None = None
    """Whom the rules have put in the scene."""
    won: Value | None = None
    """Whether the goal is reached. By default, it is if the game has winners."""
    open_road: Value | None = None
    """The rules bring no scenes or obstacles, so the director does."""
    unnoticed: bool = False
    """The heroes are beneath the notice of the premise's people."""
    animals_talk: bool = False
    props: dict[PropSort, Texts] = {}
    """In place of the usual people, dangers, hurts and the like."""
    no_roll: Name | None = None
    """The GM's move that lets a deed simply happen."""
    cuts: dict[Literal["twist", "climax", "reckoning"], Name] = {}
    """The GM's moves that bring these on, when the story has earned them early."""

    def now(self, scope: Scope) -> core.Adventure | None:
        if self.when and not self.when(scope):
            return None
        is_won, is_over = bool(self.won and self.won(scope)), scope.game.ending in scope.game.endings
        return core.Adventure(
            goal=words(self.goal, scope),
            threat=words(self.threat, scope),
            premise=words(self.premise, scope),
            place=words(self.place, scope),
            present=self.present(scope) if self.present else (),
            won=is_won if is_won or (self.won and is_over) else None,
            open_road=bool(self.open_road and self.open_road(scope)),
            unnoticed=self.unnoticed,
            animals_talk=self.animals_talk,
            props={sort: texts(scope) for sort, texts in self.props.items()},
            no_roll=self.no_roll or "",
            cuts={turn: move for turn, move in self.cuts.items()},  # noqa: C416 - widens the keys' type
        )
