"""What each card lets a wizard narrate.

An AI wizard reads nothing of the public sheets, so each action spells out the traits and limits that bind it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from narrator.core import Card
from narrator.games.rise_of_the_necrobakers_sourdough import words
from narrator.games.rise_of_the_necrobakers_sourdough.cards import ACE, value
from narrator.games.rise_of_the_necrobakers_sourdough.crisis import Crisis
from narrator.games.rise_of_the_necrobakers_sourdough.wizards import Wizard

Kind = Literal["normal", "magical", "unhindered", "portray", "advance", "ease"]


@dataclass(frozen=True, slots=True)
class Action:
    kind: Kind
    name: str
    limit: str
    question: str
    examples: Sequence[str]
    weight: float
    cost: int = 0
    """In Bravado."""

    @property
    def label(self) -> str:
        return f"Spend Bravado: {self.name.lower()}" if self.cost else self.name

    @property
    def says(self) -> Sequence[str]:
        """A typed line spends Bravado only if it says so."""
        spending = (f"I spend Bravado to {self.name.lower()}", f"I use a point of Bravado and {self.name.lower()}")
        return spending if self.cost else self.examples


def actions(card: Card, wizard: Wizard, crisis: Crisis) -> Iterator[Action]:
    """The first is what the card does unless its player chooses otherwise."""
    if value(card) == ACE:
        yield _advance(crisis)
        return
    trump = card == wizard.trump
    magic_is_free = trump or card.suit == "diamonds"
    if trump:
        yield _amid(crisis, _unhindered(wizard, cost=0))
    yield _amid(crisis, _magical(wizard, cost=0) if magic_is_free else _normal(wizard))
    if crisis.active:
        yield _portray(crisis)
    if wizard.bravado:
        if not magic_is_free:
            yield _amid(crisis, _magical(wizard, cost=1))
        if not trump:
            yield _amid(crisis, _unhindered(wizard, cost=1))
        if crisis.active:
            yield _ease(crisis)


def _amid(crisis: Crisis, action: Action) -> Action:
    """A wizard's own action is held to the Crisis level too."""
    return replace(action, limit=f"As for the Crisis: {crisis.stage.limit} {action.limit}") if crisis.active else action


def _normal(wizard: Wizard) -> Action:
    limit = f"Use no magic. You are still held back by your Insecurity ({wizard.insecurity}) and Flaw ({wizard.flaw})."
    question = "What ordinary, everyday thing do you do or think?"
    return Action("normal", "Take a normal action", limit, question, words.ORDINARY, weight=3)


def _magical(wizard: Wizard, cost: int) -> Action:
    limit = f"Your magic must come from your Degree in {wizard.degree}."
    examples = [example.format(degree=wizard.degree) for example in words.MAGICAL]
    question = f"What spell of {wizard.degree} do you cast?"
    return Action("magical", "Work magic", limit, question, examples, 0.1 if cost else 3, cost)


def _unhindered(wizard: Wizard, cost: int) -> Action:
    limit = f"Use no magic. For once you can beat your Insecurity ({wizard.insecurity}) and Flaw ({wizard.flaw})."
    question = "What brave, ordinary thing do you do?"
    return Action("unhindered", "Act unhindered", limit, question, words.BRAVE, 0.1 if cost else 3, cost)


def _portray(crisis: Crisis) -> Action:
    question = f"How does the Crisis get in the way? {crisis.stage.limit}"
    return Action("portray", "Portray the Crisis", crisis.told, question, crisis.stage.examples, 0.3 * crisis.level)


def _advance(crisis: Crisis) -> Action:
    name = "Show an aftershock" if crisis.over else "Advance the Crisis"
    question = f"What does the Crisis do now? {crisis.stage.limit}"
    return Action("advance", name, crisis.told, question, crisis.stage.examples, weight=1)


def _ease(crisis: Crisis) -> Action:
    limit = f"{crisis.told} It drops one level, and all vote on whether it is over."
    question = "What do you do that makes the Crisis less bad?"
    # Nobody has noticed a Crisis at level 1, so AI wizards seldom go after it.
    weight = 12 if crisis.level > 1 or crisis.eased else 1.5
    return Action("ease", "Lower the Crisis", limit, question, words.EASING, weight, cost=1)
