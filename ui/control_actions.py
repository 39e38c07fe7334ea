"""Control of the story: its tellings, going back, and a say in a roll."""

from typing import Any

from narrator.ui.actions import Reply, action
from narrator.ui.markup import render
from narrator.ui.visit import Visit

# Tellings


@action
def stop_reply(visit: Visit, message: int) -> None:
    visit.guest.replies.stop(message)


@action
def retell(visit: Visit, message: int, hint: str = "") -> None:
    visit.guest.replies.retell(message, hint)


@action
def flip(visit: Visit, message: int, telling: int) -> None:
    visit.guest.replies.flip(message, telling)


@action
def edit_passage(visit: Visit, message: int, text: str) -> None:
    visit.guest.replies.edit(message, text)


# Going back


@action
def undo(visit: Visit, message: int | None = None) -> None:
    visit.guest.undo.propose(message)


@action
def return_to_branch(visit: Visit, message: int) -> None:
    visit.guest.undo.return_to(message)


@action
def agree_to_undo(visit: Visit) -> None:
    visit.guest.undo.agree()


@action
def decline_undo(visit: Visit) -> None:
    visit.guest.undo.decline()


# Rolls


@action
def accept_ruling(visit: Visit) -> None:
    visit.guest.rolling.accept()


@action
def dispute_ruling(visit: Visit, values: dict[str, Any]) -> None:
    visit.guest.rolling.dispute(values)


@action
def enter_throw(visit: Visit, results: str) -> None:
    visit.guest.rolling.enter(results)


@action
def leave_roll(visit: Visit) -> None:
    visit.guest.rolling.leave_to_narrator()


@action
def work_out_odds(visit: Visit, offer: str, values: dict[str, Any]) -> Reply:
    return {"report": render("odds", chance=visit.guest.rolling.odds(offer, values))}
