"""Shaping the story without a move: the journal, the players' world, asking the narrator, and the oracle."""

from narrator.core.log import MemoKind
from narrator.ui.actions import action
from narrator.ui.visit import Visit

# The journal


@action
def add_note(visit: Visit, about: MemoKind, text: str, pinned: bool = False) -> None:
    visit.guest.journal.add(about, text, pinned=pinned)


@action
def correct_note(visit: Visit, note: int, text: str) -> None:
    visit.guest.journal.correct(note, text)


@action
def pin_note(visit: Visit, note: int, pinned: bool) -> None:
    visit.guest.journal.pin(note, pinned=pinned)


@action
def delete_note(visit: Visit, note: int) -> None:
    visit.guest.journal.delete(note)


# The players' world


@action
def describe_world(
    visit: Visit, premise: str, note: str, setting: str, tone: str, length: str, **characters: str
) -> None:
    """Each of `characters` is named `character:` and its seat."""
    guest = visit.guest
    guest.describe_world(premise=premise, note=note, setting=setting, tone=tone, length=length)
    for name, description in characters.items():
        guest.describe_character(name.removeprefix("character:"), description)


# Asking the narrator


@action
def continue_story(visit: Visit) -> None:
    visit.guest.continue_story()


@action
def ask_for_ideas(visit: Visit) -> None:
    visit.guest.ask_for_ideas()


# The oracle


@action
def seek_vision(visit: Visit, question: str) -> None:
    visit.guest.oracle.vision(question)


@action
def ask_yes_or_no(visit: Visit, question: str, likelihood: str) -> None:
    visit.guest.oracle.yes_or_no(question, likelihood)


@action
def roll_freely(visit: Visit, dice: str) -> None:
    visit.guest.oracle.roll(dice)
