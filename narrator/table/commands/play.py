"""Moves, a say in their rolls, and a person's own narration."""

import re
from dataclasses import replace
from typing import Any

from narrator.core import Closed, Refused, Text
from narrator.core.fields import worded
from narrator.core.log import Telling
from narrator.table.commands.command import Command, Reply, Sender
from narrator.table.state import agenda, directing, moves, posting, rewinding, rolling
from narrator.table.state.pending import Held
from narrator.table.voicing import metered, story_of
from narrator.voices.narrator import Narration

WORDS = Text("Your message", (), optional=True)
_SHORT = {"h": "heads", "t": "tails", "head": "heads", "tail": "tails"}


class MakeMove(Command, may="player"):
    offer: str
    values: dict[str, Any] = {}

    def run(self, by: Sender) -> None:
        rolling.play(by.table, by.playing_seat, self.offer, self.values)


class KeepDraft(Command, may="player", cost=None):
    """What is typed but not sent, for a deadline to submit."""

    text: str

    def run(self, by: Sender) -> None:
        by.table.pending.drafts[by.playing_seat] = WORDS.parse(self.text[: WORDS.most])


class CarryOn(Command, may="anyone"):
    """Let AI seats that have been playing among themselves go on."""

    def run(self, by: Sender) -> None:
        by.table.pending.carried_on_at = by.table.match.step


class Hurry(Command, may="with a say"):
    """Hang up on the model while it thinks over a move or a ruling, which is then made by lot."""

    def run(self, by: Sender) -> None:
        by.table.pending.hurries += 1


class Tell(Command, may="player"):
    """Answer the cues on screen. With no text, the rules' plain sentence is shown."""

    prompting: int
    text: str = ""

    def run(self, by: Sender) -> None:
        table, text = by.table, WORDS.parse(self.text)
        cued = [entry for entry in agenda.cues_for(table, by.seat) if entry.id <= self.prompting]
        if not cued or cued[-1].id != self.prompting:
            raise Closed("That has been told already.")
        plain = Telling(stand_in=" ".join(entry.event.text for entry in cued))
        table.pending.carried_on_at = table.match.step  # The AI seats are not playing alone.
        directing.leave_undirected(table, cued)
        posting.tell(table, cued, Telling(text=text, by_person=True) if text else plain)


class Draft(Command, may="player", cost="requests to the narrator"):
    """The model's suggestion for the cues on screen, which nobody else is shown."""

    slow = True

    def run(self, by: Sender) -> Reply:
        with by.table.lock:
            if not (cued := agenda.cues_for(by.table, by.seat)):
                raise Refused("There is nothing to tell just now.")
            narration = Narration(metered(by.prompter, by.table), story_of(by.table), cued)
        return Reply(text=narration.tell().shown)


class SettleRuling(Command, may="player"):
    """Accept the ruling, with any changes. The whole table is told of those."""

    values: dict[str, Any] = {}

    def run(self, by: Sender) -> None:
        table, held = by.table, _held(by)
        if held.throw:
            raise Closed("The ruling is settled, and the dice are next.")
        if self.values and not (table.party.disputes and held.by_ai):
            raise Refused("Rulings are not open to dispute at this table.")
        offer, values = table.match.offer(held.seat, held.offer_id), {**held.values, **self.values}
        old, new = offer.parse(held.values), offer.parse(values)
        changed = "; ".join(
            f"{field.label}: “{worded(field, new[key])}”, not “{worded(field, old[key])}”"
            for key, field in offer.fields.items()
            if new[key] != old[key]
        )
        remarks = (f"{table.name_of(held.roller)} disputed the ruling. {changed}.",) if changed else ()
        rolling.go_on(table, replace(held, values=values, remarks=remarks), by_hand=table.party.real_dice)


class ThinkAgain(Command, may="player"):
    """Take back a deed that cannot succeed. Nothing has been rolled, so it leaves no branch."""

    def run(self, by: Sender) -> None:
        table = by.table
        if not _held(by).hopeless:
            raise Closed("That roll can succeed.")
        fork = rewinding.fork_before(table, [by.playing_seat])
        if fork is None or any(move.by == "person" and move.seat != by.seat for move in table.moves[fork.step :]):
            raise Refused("Someone else has played since. Undo can take both moves back, if they agree.")
        table.pending.held = None
        rewinding.rewind(table, fork, by.person.name, agreed=False)


class EnterThrow(Command, may="player"):
    results: str
    """As typed: "3 5", or "h, t, t"."""

    def run(self, by: Sender) -> None:
        held = _held(by)
        if (throw := held.throw) is None:
            raise Refused("Accept or dispute the ruling first.")
        faces = [_SHORT.get(word, word) for word in re.findall(r"[^\s,]+", self.results.casefold())]
        if len(faces) != throw.count or not set(faces) <= set(throw.faces):
            each = "heads or tails" if throw.name == "coin" else f"from 1 to {throw.faces[-1]}"
            raise Refused(
                f"Give one result, {each}." if throw.count == 1 else f"Give {throw.count} results, each {each}."
            )
        given = held.given | {f"{draw} {throw.name}": face for draw, face in enumerate(faces, throw.first)}
        remark = f"{by.table.name_of(held.roller)} threw by hand ({throw.name}): {', '.join(faces)}."
        rolling.go_on(by.table, replace(held, given=given, remarks=(*held.remarks, remark)), by_hand=True)


class LeaveRoll(Command, may="with a say"):
    """Have the rest rolled as usual. The host may, for someone who is away."""

    def run(self, by: Sender) -> None:
        rolling.go_on(by.table, _held(by, or_host=True), by_hand=False)


def _held(by: Sender, *, or_host: bool = False) -> Held:
    by.table.require_running()
    moves.catch_up(by.table)
    held = by.table.held
    if held is None or not (held.roller == by.seat or (or_host and by.person.host)):
        raise Closed("No roll is waiting for you.")
    return held
