"""Taking the state, the story and the memory back together."""

from bisect import bisect_left
from collections.abc import Sequence
from hashlib import blake2b

from pydantic import ValidationError

from narrator.core import Event, Match, Refused
from narrator.core.log import Branch, Entry, Memo, Telling
from narrator.core.match import Snapshot
from narrator.store import Move
from narrator.table import journal, odds
from narrator.table.pending import Fork
from narrator.table.table import Table


def fork_before(table: Table, entry_id: int | None = None) -> Fork | None:
    """Just before the last thing that a person did or said in the story: the last of all, or up to this entry."""
    log = table.log.up_to(entry_id or len(table.log))
    reach = log[-1].step if entry_id else len(table.moves)
    said = next(reversed(log.where(_is_talk)), None)
    moved = next((move.step for move in reversed(table.moves[:reach]) if move.by == "person"), 0)
    if said and said.step >= moved:
        return Fork(said.step, said.id - 1)
    return Fork(moved - 1, bisect_left(table.log, moved, key=lambda entry: entry.step)) if moved else None


def needs_a_mark(table: Table, fork: Fork) -> bool:
    """Might anyone have learnt something since? Where a secret is in play, even a wrong guess teaches."""
    if any(move.by == "table" for move in table.moves[fork.step :]):
        raise Refused("The story cannot go back to before someone took a new seat.")
    matches = [_restored(table, snapshot) for snapshot in table.snapshots(fork.step).values()]
    undone = [entry for entry in table.log[fork.shared :] if not _outlasts(entry, fork)]
    private = any(entry.event.audience is not None and not entry.posted for entry in undone)
    revealed = len({frozenset(secret.words for secret in match.game.secrets()) for match in matches}) > 1
    unseen = (odds.hides_from(match, seat) for match in matches for seat in match.game.players)
    hidden = private or revealed or any(unseen)
    return (
        table.held is not None
        or len({match.chance.draws for match in matches}) > 1
        or any(entry.event.chip or entry.branch for entry in undone)
        or (len(matches) > 1 and (hidden or table.rules.timed or table.match.over))
    )


def rewind(table: Table, fork: Fork, name: str, marker: int | None = None) -> None:
    """Go back to the fork, and with `marker` on along the old line that this entry holds."""
    marked = needs_a_mark(table, fork) or marker is not None
    old = table.entry(marker).branch if marker else None
    snapshots, tail = table.snapshots(fork.step), table.log[fork.shared :]
    line = [(table.moves[fork.step - 1], snapshots[fork.step])]
    line += [(Move(**move), snapshot) for move, snapshot in old.played] if old else []
    line[-1] = line[-1][0], _afresh(line[-1][1], table.undos + 1, new_dice=marked and not old)
    played = [(move, _restored(table, snapshot)) for move, snapshot in line]
    head = played[-1][1]

    text, branch = f"{name} took the story back a turn.", None
    if marked:
        text = f"Branch: {name} " + ("returned to an old line." if old else "went back past a roll or a secret.")
        branch = Branch(
            step=fork.step,
            shared=fork.shared,
            entries=tuple(_left_behind(entry, fork, marker) for entry in tail),
            played=tuple((move.model_dump(mode="json"), snapshots[move.step]) for move in table.moves[fork.step :]),
        )
    notice = Entry(id=0, step=0, event=Event(kind="note", text=text), channel="notice", posted=True, branch=branch)
    log = [*_kept(table.log, fork, told_later=old is not None), *(old.entries if old else ())]
    for entry in (*(entry for entry in tail if _outlasts(entry, fork)), notice):
        log.append(entry.model_copy(update={"id": len(log) + 1, "step": head.step}))

    party = table.party.model_copy(deep=True)
    if head.step != table.match.step or old:
        party.clock.set(table.wall(), running=not party.paused)
        party.clock.reading, party.clock.held_back = head.now, head.game.in_real_time
    changed = [entry for entry in log if entry.id > fork.shared or entry is not table.entry(entry.id)]
    table.commit(party=party, played=played, logged=changed, keep=fork.shared)
    pending = table.pending
    pending.streaming, pending.drafts, pending.proposal = {}, {}, None
    pending.carried_on_at = min(pending.carried_on_at, head.step)


def _is_talk(entry: Entry) -> bool:
    return entry.posted and entry.channel == "story" and entry.event.kind == "say"


def _outlasts(entry: Entry, fork: Fork) -> bool:
    """Talk out of character, notices, and notes that owe nothing to what is undone."""
    if entry.memo:
        return entry.memo.covers[1] <= fork.shared if entry.memo.covers else bool(entry.event.text)
    return entry.posted and entry.channel in ("aside", "notice", "rules") and not entry.branch


def _left_behind(entry: Entry, fork: Fork, marker: int | None) -> Entry:
    """What goes on with the table leaves a deleted note in its place, so that the old line keeps its numbers."""
    if _outlasts(entry, fork):
        return Entry(id=entry.id, step=entry.step, event=Event(kind="note"), channel="journal", memo=Memo(kind="fact"))
    return entry.model_copy(update={"branch": None}) if entry.id == marker else entry


def _kept(log: Sequence[Entry], fork: Fork, *, told_later: bool) -> list[Entry]:
    """A cue that was told together with an undone one is owed again."""
    kept, told = list(log[: fork.shared]), set()
    for entry in journal.unrecalled(kept, {entry.id for entry in log[fork.shared :]}):
        kept[entry.id - 1] = entry
    for entry in reversed(kept):
        if entry.event.cue and entry.telling != Telling():
            told.add(entry.event.seat)
        elif entry.event.cue and entry.event.seat not in told and not told_later:
            kept[entry.id - 1] = entry.model_copy(update={"telling": None})
    return kept


def _afresh(snapshot: Snapshot, undos: int, *, new_dice: bool) -> Snapshot:
    """Every offer is made anew. A branch has its own dice, or the old line would foretell them."""
    chance = snapshot["chance"]
    if new_dice:
        chance = chance | {
            "seed": int.from_bytes(blake2b(f"{chance['seed']}/{undos}".encode(), digest_size=6).digest())
        }
    return snapshot | {"chance": chance, "tickets": {}, "undos": undos}


def _restored(table: Table, snapshot: Snapshot) -> Match:
    try:
        return Match.restore(table.rules, snapshot)
    except (ValidationError, KeyError) as error:
        raise Refused("The game cannot go back there: it rested on words that have been struck.") from error
