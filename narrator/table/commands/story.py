"""Control of the story: stopping, retelling and editing its prose, which touches no roll, and going back."""

from dataclasses import replace

from narrator.core import Closed, Line, Refused, Text
from narrator.core.log import Entry, Telling
from narrator.table.commands.command import Command, Sender
from narrator.table.state import agenda, journal, posting, rewinding, spending, voting
from narrator.table.state.pending import Fork, Proposal
from narrator.table.state.table import Table

HINT = Line("The hint", (), most=200, optional=True)
PROSE = Text("The passage", ())
MOST_TELLINGS = 20


class StopReply(Command, may="anyone"):
    """Keep what has been shown. If nothing has, the rules' plain sentence says what happened."""

    message: int

    def run(self, by: Sender) -> None:
        table, entry = by.table, by.passage(self.message)
        by.require("anyone" if entry.is_a_question else "with a say")
        if not entry.owed or entry.id not in table.pending.streaming:
            raise Closed("That reply has ended already.")
        together = agenda.cues_for(table, entry.event.seat) if entry.event.cue else []
        cued, shown = [*(each for each in together if each.id < entry.id), entry], table.pending.streaming[entry.id]
        plain = " ".join(each.event.text for each in cued) if entry.event.cue else "Stopped."
        posting.tell(table, cued, Telling(text=shown, stand_in="" if shown or entry.others else plain, cut=True))


class Retell(Command, may="with a say", cost="requests to the narrator"):
    message: int
    hint: str = ""

    def run(self, by: Sender) -> None:
        table, entry = by.table, _with_one_more(by, self.message)
        table.require_running()
        if not entry.event.seat or not table.party.is_ai(entry.event.seat):
            raise Refused("A person tells that part. It can be edited.")
        if reason := spending.why_capped(table):
            raise Refused(reason)
        if any(each.others for each in table.owed):
            raise Refused("Another passage is being retold. Give it a moment.")
        _show(table, entry.model_copy(update={"hint": HINT.parse(self.hint)}))


class Flip(Command, may="with a say"):
    message: int
    telling: int
    """Counted from 1."""

    def run(self, by: Sender) -> None:
        entry = _narration(by, self.message)
        if not 1 <= self.telling <= len(entry.tellings):
            raise Refused(f"Choose a telling from 1 to {len(entry.tellings)}.")
        if self.telling - 1 != entry.place:
            _show(by.table, entry.showing(self.telling - 1))


class EditPassage(Command, may="with a say"):
    """The new words are one more telling, so the old ones can be had back."""

    message: int
    text: str

    def run(self, by: Sender) -> None:
        edited = Telling(text=PROSE.parse(self.text), by_person=True, edited_by=by.person.name)
        _show(by.table, _with_one_more(by, self.message).told(edited))


class Undo(Command, may="with a say"):
    """Take back the last turn, or all from this message's turn on. For a branch, even the proposer confirms."""

    message: int | None = None

    def run(self, by: Sender) -> None:
        entry_id = None if self.message is None else by.table.entry(self.message).id
        if (fork := rewinding.fork_before(by.table, by.table.party.seats_of(by.person), entry_id)) is None:
            raise Refused("There is nothing to undo.")
        _propose(by, fork, None)


class ReturnToBranch(Command, may="with a say"):
    """Take up the old line that this mark holds. The present one is kept in its turn."""

    message: int

    def run(self, by: Sender) -> None:
        if (branch := by.table.entry(self.message).branch) is None:
            raise Refused("No old line is kept there.")
        _propose(by, Fork(branch.step, branch.shared, by.table.party.seats_of(by.person)), self.message)


class AnswerUndo(Command, may="with a say"):
    agree: bool

    def run(self, by: Sender) -> None:
        if (proposal := voting.open_proposal(by.table)) is None:
            raise Closed("Nobody is asking to go back any more.")
        if self.agree:
            voting.put(by.table, replace(proposal, agreed=proposal.agreed | {by.person.id}))
        else:
            by.table.pending.proposal = None


def _propose(by: Sender, fork: Fork, marker: int | None) -> None:
    table = by.table
    if voting.open_proposal(table):
        raise Refused("The table is already deciding whether to go back.")
    marked, latest = rewinding.needs_a_mark(table, fork), rewinding.fork_before(table)
    agreed = frozenset(() if marked else [by.person.id])
    voting.put(
        table, Proposal(fork=fork, marker=marker, by=by.person.name, marked=marked, agreed=agreed, latest=latest)
    )


def _narration(by: Sender, message: int) -> Entry:
    entry = by.passage(message)
    if not (entry.event.cue and entry.telling and entry.telling.shown):
        raise Refused("Only narration that has been told can be changed.")
    return entry


def _with_one_more(by: Sender, message: int) -> Entry:
    """The passage, with a further telling owed."""
    entry = _narration(by, message)
    if len(entry.tellings) >= MOST_TELLINGS:
        raise Refused(f"A passage keeps {MOST_TELLINGS} tellings. Choose one of those.")
    return entry.showing(len(entry.tellings))


def _show(table: Table, entry: Entry) -> None:
    table.commit(logged=[entry, *journal.without(table.log.having([entry]), {entry.id}, struck=False)])
