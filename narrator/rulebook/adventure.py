"""The lines by which a rulebook with a GM gets a stage and a director."""

from narrator import core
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
    place: Text | None = None
    present: Texts | None = None
    """Whom the rules have put in the scene."""
    won: Value | None = None
    """Whether the goal is reached, once the game is over. By default, it is if the game has winners."""
    open_road: bool = False
    """The rules bring no scenes or obstacles, so the director does."""
    open_goal: bool = False
    """The rules have no climax, so a deed that plainly reaches the players' own goal settles it."""
    conditions: Texts | None = None
    """What a failure may leave a hero, in place of the usual hurts."""
    no_roll: Name | None = None
    """The GM's move that lets a deed simply happen."""

    def now(self, scope: Scope) -> core.Adventure | None:
        if self.when and not self.when(scope):
            return None
        return core.Adventure(
            goal=words(self.goal, scope),
            threat=words(self.threat, scope),
            place=words(self.place, scope),
            present=self.present(scope) if self.present else (),
            won=bool(self.won(scope)) if self.won and scope.game.ending in scope.game.endings else None,
            open_road=self.open_road,
            open_goal=self.open_goal,
            conditions=self.conditions(scope) if self.conditions else (),
            no_roll=self.no_roll or "",
        )
