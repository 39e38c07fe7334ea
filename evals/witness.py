"""Watching a table through one step: the calls made, the words spoken and the lines added to its log."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from narrator.core import Seat
from narrator.core.log import Entry
from narrator.evals import occasion
from narrator.evals.conduct import Speech
from narrator.evals.results import Exchange, Shown
from narrator.evals.stage import Heard
from narrator.store import Move
from narrator.story.beats import untold
from narrator.table.state import agenda
from narrator.table.state.table import Table
from narrator.table.voicing import story_of
from narrator.voices.prompting.prompter import Call


@dataclass
class Happened:
    heard: Heard | None = None
    refusal: str = ""
    moves: list[Move] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    """Those that were added or changed."""
    calls: list[Call] = field(default_factory=list)
    speeches: list[Speech] = field(default_factory=list)


class Witness:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._tellings: dict[int, Speech] = {}
        self._turn: tuple[Seat, int, Speech] | None = None
        table.listen(self._see_turn_end)
        self.start()

    def start(self) -> Happened:
        self._log, self._moves_before = self._table.log, len(self._table.moves)
        self._happened = Happened()
        return self._happened

    def finish(self) -> None:
        table, happened = self._table, self._happened
        happened.moves = table.moves[self._moves_before :]
        changed = [entry for entry, before in zip(table.log, self._log, strict=False) if entry is not before != entry]
        happened.entries = [*changed, *table.log[len(self._log) :]]
        for entry_id, speech in self._tellings.items():
            if telling := table.entry(entry_id).telling:
                speech.text, speech.stand_in = telling.text, telling.stand_in
        self._tellings.clear()

    def on_call(self, call: Call) -> None:
        """Called before the table takes the reply, so what led to it can still be read from it."""
        table = self._table
        self._happened.calls.append(call)
        if call.purpose == "narration":
            cued = agenda.cues_for_the_model(table)
            self._telling(cued[-1], Speech(occasion.of_narration(story_of(table), cued), call.reply))
        elif call.purpose == "reply":
            (cue,) = agenda.cues_for_the_model(table)
            if cue.id not in self._tellings:  # The first of its tries is its draft.
                self._telling(cue, Speech(occasion.of_a_seat(story_of(table), cue.event.seat or ""), call.reply))
        elif call.purpose == "rules":
            question = next(entry for entry in table.owed if entry.channel == "rules")
            asked = occasion.of_an_answer(story_of(table), question.event.audience)
            self._telling(question, Speech(asked, "", is_answer=True))
        elif call.purpose == "seat":
            (seat,) = table.unsaved.thinking
            is_a_form = call.reply.lstrip("`json \n").startswith("{")
            speech = Speech(occasion.of_a_seat(story_of(table), seat), "" if is_a_form else call.reply)
            self._turn = seat, len(table.log), speech

    def _telling(self, entry: Entry, speech: Speech) -> None:
        self._tellings[entry.id] = speech
        self._happened.speeches.append(speech)

    def _see_turn_end(self) -> None:
        if self._turn is None or self._table.unsaved.thinking:
            return
        (seat, logged, speech), self._turn = self._turn, None
        events = (entry.event for entry in self._table.log[logged:])
        if words := " ".join(event.text for event in events if event.kind == "say" and event.seat == seat):
            speech.text, speech.stand_in = ("", words) if self._table.unsaved.played_by_lot else (words, "")
            self._happened.speeches.append(speech)


def exchange(call: Call, purpose: str = "") -> Exchange:
    return Exchange(
        purpose=purpose or call.purpose,
        messages=[*call.messages],
        reply=call.reply,
        prompt_tokens=call.prompt_tokens or 0,
        fresh_tokens=call.fresh_tokens or 0,
        written_tokens=call.written_tokens or 0,
    )


def transcript(table: Table, entries: list[Entry]) -> Iterator[Shown]:
    """As someone who could see everything would read it, with each private line marked."""
    names = {chair.seat: chair.name for chair in table.party.chairs}
    for entry in entries:
        event, telling = entry.event, entry.telling
        audience = None if event.audience is None else [names.get(seat, "a watcher") for seat in event.audience]
        line = Shown(kind=event.kind, text=event.text, name=entry.name, private_to=audience)
        if entry.struck:
            yield Shown(kind="struck", text="A passage was struck.")
        elif event.chip:
            faces = {"pieces": [str(piece) for piece in event.chip.pieces], "good": event.chip.good}
            yield line.model_copy(update=faces | {"name": event.text, "text": event.chip.result})
        elif not event.cue and not (entry.memo and (entry.memo.kind == "prop" or not event.text)):
            yield line
        if telling and telling.shown:
            yield Shown(
                kind="narration" if event.cue else "answer",
                name=entry.name if event.cue else "The rules",
                text=telling.text,
                stand_in=" ".join(filter(None, (telling.stand_in, *untold(entry, *agenda.told_with(table, entry))))),
                problem=telling.problem,
                private_to=audience,
                passages=[source.heading for source in telling.sources],
            )
