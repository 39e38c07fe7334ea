"""Asking to go back, which everyone who plays has to agree to."""

from dataclasses import dataclass, replace

from narrator.core import Closed, Refused
from narrator.table import rewinding
from narrator.table.party import Person
from narrator.table.pending import Fork, Proposal
from narrator.table.table import Table


@dataclass(frozen=True, slots=True, kw_only=True)
class Vote:
    by: str
    marked: bool
    """It would make a branch."""
    returning: bool
    turns: int
    """How many moves would be left behind."""
    waiting_for: tuple[str, ...]
    mine: bool
    """The viewer has yet to answer or, once the last who had not is gone, to confirm."""


def vote(table: Table, viewer: Person) -> Vote | None:
    if (proposal := _open(table)) is None:
        return None
    undecided = _undecided(table, proposal)
    return Vote(
        by=proposal.by,
        marked=proposal.marked,
        returning=proposal.marker is not None,
        turns=table.match.step - proposal.fork.step,
        waiting_for=tuple(person.name for person in undecided),
        mine=viewer in undecided if undecided else viewer.id in proposal.agreed,
    )


@dataclass(frozen=True)
class Undo:
    table: Table
    person: Person

    def propose(self, message_id: int | None = None) -> None:
        """Take back the last turn, or all from this message's turn on. For a branch, even the proposer confirms."""
        with self.table.changing():
            if message_id is not None:
                self.table.entry(message_id)
            if (fork := rewinding.fork_before(self.table, message_id)) is None:
                raise Refused("There is nothing to undo.")
            self._propose(fork, None)

    def return_to(self, message_id: int) -> None:
        """Take up the old line that this mark holds. The present one is kept in its turn."""
        with self.table.changing():
            if (branch := self.table.entry(message_id).branch) is None:
                raise Refused("No old line is kept there.")
            self._propose(Fork(branch.step, branch.shared), message_id)

    def agree(self) -> None:
        with self.table.changing():
            proposal = self._proposal()
            self._put(replace(proposal, agreed=proposal.agreed | {self.person.id}))

    def decline(self) -> None:
        with self.table.changing():
            self._proposal()
            self.table.pending.proposal = None

    def _proposal(self) -> Proposal:
        if (proposal := _open(self.table)) is None:
            raise Closed("Nobody is asking to go back any more.")
        return proposal

    def _propose(self, fork: Fork, marker: int | None) -> None:
        table = self.table
        if _open(table):
            raise Refused("The table is already deciding whether to go back.")
        marked = rewinding.needs_a_mark(table, fork)
        agreed = frozenset(() if marked else [self.person.id])
        latest = rewinding.fork_before(table)
        self._put(Proposal(fork=fork, marker=marker, by=self.person.name, marked=marked, agreed=agreed, latest=latest))

    def _put(self, proposal: Proposal) -> None:
        if proposal.agreed and not _undecided(self.table, proposal):
            rewinding.rewind(self.table, proposal.fork, proposal.by, proposal.marker)
        else:
            self.table.pending.proposal = proposal


def _open(table: Table) -> Proposal | None:
    proposal = table.pending.proposal
    return proposal if proposal and proposal.latest == rewinding.fork_before(table) else None


def _undecided(table: Table, proposal: Proposal) -> list[Person]:
    """A seat that is lent to the AI has no vote, so that someone who is away holds nobody up."""
    party = table.party
    playing = [each for each in party.people if any(not chair.ai for chair in party.chairs_of(each.id))]
    voters = playing or [each for each in party.people if each.host]
    return [each for each in voters if each.id not in proposal.agreed]
