"""Checks on an adventure as a whole, made from what its player had on the sheet and read in the story."""

from collections.abc import Iterator

from narrator.core import EVERYONE
from narrator.core.log import Entry
from narrator.evals.results import Verdict
from narrator.story.beats import untold
from narrator.story.stage import Stage
from narrator.table.state.table import Table


def verdicts(table: Table) -> Iterator[Verdict]:
    if (goal := Stage.of(table.log, EVERYONE).goal) is None:
        return
    yield from (_cost(table, entry) for entry in table.log if _is_a_failure(entry))
    if table.match.over:
        yield Verdict(check="goal", passed=goal.is_gone, why=f"the sheet ends with “{goal.text}”")
    for entry in table.log:
        if entry.beats and entry.telling and entry.telling.text:
            left_out = " ".join(untold(entry))
            why = f"the narrator left out: {left_out}" if left_out else "the passage names what the director gave it"
            yield Verdict(check="beats", passed=not left_out, why=why, on="draft")


def _is_a_failure(entry: Entry) -> bool:
    return entry.event.cue is not None and entry.event.cue.outcome == "failure" and entry.event.audience is None


def _cost(table: Table, failure: Entry) -> Verdict:
    before, after = (Stage.of(table.log, EVERYONE, up_to).notes for up_to in (failure.id - 1, failure.id))
    changed = [note.name for key, note in after.items() if before.get(key) != note]
    return Verdict(check="cost", passed=bool(changed), why=f"the failure changed {', '.join(changed) or 'nothing'}")
