"""Taking the state, the story and the memory back together."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from hashlib import blake2b
from itertools import pairwise

from pydantic import ValidationError

from narrator.core import Event, Match, Refused, Seat
from narrator.core.log import Branch, Entry, Memo, Telling
from narrator.core.match import Snapshot
from narrator.store import Move
from narrator.table.state import journal, odds, traces
from narrator.table.state.pending import Fork
from narrator.table.state.table import Table


def fork_before(table: Table, speakers: Collection[Seat] | None = None, entry_id: int | None = None) -> Fork | None:
    """Just before a person's last move, or these seats' last talk: the last of all, or up to this entry."""
    log, speakers = (
        table.log.up_to(entry_id or len(table.log)),
        tuple((chair.seat for chair in table.party.chairs) if speakers is None else speakers),
    )
    reach = log[-1].step if entry_id else len(table.moves)
    said = next((entry for entry in reversed(log.where(_is_talk)) if entry.event.seat in speakers), None)
    moved = next((move.step for move in reversed(table.moves[:reach]) if move.by == "person"), 0)
    if said and said.step >= moved:
        return Fork(said.step, said.id - 1, speakers)
    return Fork(moved - 1, bisect_left(table.log, moved, key=lambda entry: entry.step), speakers) if moved else None


def needs_a_mark(table: Table, fork: Fork) -> bool:
    """Might anyone have learnt something since? Where a secret is in play, even a wrong guess teaches."""
    if any(move.by == "table" for move in table.moves[fork.step :]):
        raise Refused("The story cannot go back to before a seat changed hands, or to a part that was lost.")
    matches = [_restored(table, snapshot) for snapshot in table.snapshots(fork.step).values()]
    staying = _staying(tail := table.log[fork.shared :], fork)
    undone = [entry for entry in tail if entry.id not in staying]
    private = any(entry.event.audience is not None and not entry.posted for entry in undone)
    revealed = len({frozenset(secret.words for secret in match.game.secrets()) for match in matches}) > 1
    unseen = (odds.hides_from(match, seat) for match in matches for seat in match.game.players)
    unjudged = len(matches) == 2 and awaits_a_ruling(matches[1], [e.event for e in undone if not e.posted])
    hidden = not unjudged and (private or revealed or any(unseen) or table.rules.timed)
    return (
        table.held is not None
        or len({match.chance.draws for match in matches}) > 1
        or any(entry.event.chip or entry.branch for entry in undone)
        or (len(matches) > 1 and (hidden or table.match.over))
    )


def awaits_a_ruling(after: Match, events: Sequence[Event]) -> bool:
    """The move that left these only said what is attempted, so it has taught nothing yet."""
    rulings = (offer.ruling and offer.due for offers in after.open_offers.values() for offer in offers)
    return all(event.kind == "say" for event in events) and any(rulings)


def rewind(table: Table, fork: Fork, name: str, marker: int | None = None, *, agreed: bool = True) -> None:
    """Go back to the fork, and with `marker` on along the old line that this entry holds.

    Kept lines stop waiting to be played: everyone's if the table `agreed`, and otherwise only those of its speakers.
    """
    marked = needs_a_mark(table, fork) or marker is not None
    old = table.entry(marker).branch if marker else None
    snapshots, tail = table.snapshots(fork.step), table.log[fork.shared :]
    staying = _staying(tail, fork)
    line = [(table.moves[fork.step - 1], snapshots[fork.step])]
    line += [(Move(**move), snapshot) for move, snapshot in old.played] if old else []
    line[-1] = line[-1][0], _afresh(line[-1][1], table.undos + 1, new_dice=marked and not old)
    played = [(move, _restored(table, snapshot)) for move, snapshot in line]
    head = played[-1][1]

    text, branch = f"{name} took the story back a turn.", None
    if marked:
        text = f"Branch: {name} " + ("returned to an old line." if old else "went back past a roll or a secret.")
        branch = Branch.of(
            step=fork.step,
            shared=fork.shared,
            entries=tuple(_left_behind(entry, staying, marker) for entry in tail),
            played=tuple((move.model_dump(mode="json"), snapshots[move.step]) for move in table.moves[fork.step :]),
        )
    notice = Entry(id=0, step=0, event=Event(kind="note", text=text), channel="notice", posted=True, branch=branch)
    log = [*_kept(table.log, fork, told_later=old is not None), *(old.as_logged() if old else ())]
    for entry in (*_outlasting(tail, staying), notice):
        log.append(entry.model_copy(update={"id": len(log) + 1, "step": head.step}))

    party = table.party.model_copy(deep=True)
    if head.step != table.match.step or old:
        party.clock.set(table.wall(), running=not party.paused)
        party.clock.reading, party.clock.held_back = head.now, head.game.in_real_time
    changed = [entry for entry in log if entry.id > fork.shared or entry is not table.entry(entry.id)]
    table.commit(party=party, played=played, logged=changed, keep=fork.shared)
    pending = table.pending
    pending.streaming, pending.drafts, pending.proposal = {}, {}, None
    pending.lines = [each for each in pending.lines if each.waits]
    for kept in pending.lines:
        if agreed or kept.seat in fork.speakers:
            kept.problem = "The story went back."
    pending.carried_on_at = min(pending.carried_on_at, head.step)


def _is_talk(entry: Entry) -> bool:
    return entry.posted and entry.channel == "story" and entry.event.kind == "say"


def _staying(tail: Sequence[Entry], fork: Fork) -> set[int]:
    """All beside the story, others' talk in it with the oracle's answers, and notes that owe nothing to the rest."""
    staying: set[int] = set()
    for entry in tail:
        if entry.memo:
            stays = entry.memo.covers[1] <= fork.shared if entry.memo.covers else bool(entry.event.text)
        elif _is_talk(entry):
            stays = entry.event.seat not in fork.speakers
        elif entry.channel == "story":
            stays = entry.posted and entry.event.kind in ("chip", "fact") and entry.id - 1 in staying
        else:
            stays = entry.posted and not entry.branch
        if stays:
            staying.add(entry.id)
    return staying


def _outlasting(tail: Sequence[Entry], staying: set[int]) -> list[Entry]:
    """A reply to a whisper stays, without its prompt. One to talk may tell of the turns that go, and is owed again."""
    kept = {entry.id: traces.bare(entry) if entry.event.cue else entry for entry in tail if entry.id in staying}
    kept |= {entry.id: entry for entry in journal.unrecalled(kept.values(), {entry.id for entry in tail})}
    for said, reply in pairwise(tail):
        if said.id in staying and said.channel == "story" and not said.struck and reply.posted and reply.event.cue:
            kept[reply.id] = Entry(id=reply.id, step=reply.step, event=reply.event, name=reply.name, posted=True)
    return [kept[entry_id] for entry_id in sorted(kept)]


def _left_behind(entry: Entry, staying: set[int], marker: int | None) -> Entry:
    """What goes on with the table leaves a deleted note in its place, so that the old line keeps its numbers."""
    if entry.id in staying:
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
