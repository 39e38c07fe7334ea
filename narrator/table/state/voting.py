"""Asking to go back, which everyone who plays has to agree to."""

from narrator.table.state import rewinding
from narrator.table.state.party import Person
from narrator.table.state.pending import Proposal
from narrator.table.state.table import Table


def open_proposal(table: Table) -> Proposal | None:
    proposal = table.pending.proposal
    return proposal if proposal and proposal.latest == rewinding.fork_before(table) else None


def undecided(table: Table, proposal: Proposal) -> list[Person]:
    """A seat that is lent to the AI has no vote, so that someone who is away holds nobody up."""
    party = table.party
    playing = [each for each in party.people if any(not chair.ai for chair in party.chairs_of(each.id))]
    voters = playing or [each for each in party.people if each.host]
    return [each for each in voters if each.id not in proposal.agreed]


def put(table: Table, proposal: Proposal) -> None:
    if proposal.agreed and not undecided(table, proposal):
        rewinding.rewind(table, proposal.fork, proposal.by, proposal.marker)
    else:
        table.pending.proposal = proposal
