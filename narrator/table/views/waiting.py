"""What the model is doing for a table, and how far along it is, so far as one person may know."""

import time
from dataclasses import dataclass

from narrator.core import Seat, listed
from narrator.table.state import agenda
from narrator.table.state.table import Table


@dataclass(frozen=True, slots=True)
class Waiting:
    task: str
    read: float | None = None
    """The share of its prompt that the model has read, where the server tells."""
    writing: bool = False
    seconds: float = 0


def waiting(table: Table, person_id: str, seat: Seat | None) -> Waiting | None:
    """Of several calls, the latest: the dice may be waiting on it. Another process's shows only that it is there."""
    telling = _telling(table, person_id, seat)
    for activity in reversed([*table.unsaved.activities.values()]):
        if task := _task(table, activity.purpose, telling):
            return Waiting(task, activity.read, activity.writing, time.monotonic() - activity.began)
    return Waiting(telling) if telling and not (table.party.paused or table.hushed_for) else None


def _task(table: Table, purpose: str, telling: str) -> str:
    match purpose:
        case "ruling" if judge := agenda.awaiting_ruling(table):
            return f"{table.name_of(judge)} is making a ruling"
        case "seat" if seats := table.unsaved.thinking - {agenda.awaiting_ruling(table)}:
            return f"{listed(map(table.name_of, sorted(seats)))} is choosing what to do"
        case "stage":
            return "Taking note of the story" if agenda.has_opened(table) else "Reading your world"
        case "retry" if telling:
            return f"{telling}, on a second try"
    return telling if purpose in ("narration", "beat", "reply", "rules", "ideas") else ""


def _telling(table: Table, person_id: str, seat: Seat | None) -> str:
    """That a whisper or a question is being answered is for those alone who will see the answer."""
    for entry in table.owed:
        if entry.id not in table.pending.streaming or not entry.is_for(person_id, seat):
            continue
        if entry.is_a_question:
            return "Thinking of ideas" if entry.channel == "ideas" else "Looking that up in the rules"
        if entry.others:
            return f"{entry.name} is telling it again"
        if agenda.is_a_reply(table, entry):
            return f"{entry.name} is answering"
        return f"{entry.name} is {'telling what happens' if agenda.has_opened(table) else 'setting the scene'}"
    return ""
