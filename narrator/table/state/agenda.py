"""Who or what a table is waiting for. All of it follows from the saved state, so a restart loses no owed work."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from narrator.core import Seat
from narrator.core.log import Entry, Telling
from narrator.table.state.table import Table

MOST_AI_MOVES_IN_A_ROW = 30
MOST_CUES_TOGETHER = 5


def awaiting_ruling(table: Table) -> Seat | None:
    """An AI seat that has to judge something before the dice can roll."""
    match = table.match
    judges = (seat for seat in match.due if any(offer.ruling and offer.due for offer in match.offers(seat)))
    return next(filter(table.party.is_ai, judges), None)


def cues_for(table: Table, speaker: Seat | None) -> list[Entry]:
    """This speaker's next owed cues that can be told together, as they share an audience."""
    owed = [entry for entry in table.owed if entry.event.cue and entry.event.seat == speaker]
    if retold := next((entry for entry in owed if entry.others), None):
        return [*reversed([*told_with(table, retold)]), retold]
    if owed and is_a_reply(table, owed[0]):
        return owed[:1]
    alike = takewhile(lambda entry: entry.event.audience == owed[0].event.audience, owed[:MOST_CUES_TOGETHER])
    return list(takewhile(lambda entry: not is_a_reply(table, entry), alike))


def is_a_reply(table: Table, cued: Entry) -> bool:
    """It asks a player for an answer to someone's talk, and not for narration."""
    return cued.posted and cued.event.seat != table.rules.narrator()


def has_opened(table: Table) -> bool:
    return any(entry.event.cue and not entry.owed for entry in table.log)


def told_with(table: Table, target: Entry) -> Iterator[Entry]:
    """The earlier cues that this passage told as well, the latest first."""
    earlier = reversed(table.log[: target.id - 1] if target.event.cue else [])
    cued = (entry for entry in earlier if entry.event.cue and entry.event.seat == target.event.seat)
    return takewhile(lambda entry: entry.telling == Telling(), cued)


def cues_for_the_model(table: Table) -> list[Entry]:
    speakers = (entry.event.seat for entry in table.owed if entry.event.cue and entry.event.seat)
    speaker = next(filter(table.party.is_ai, speakers), None)
    cued = cues_for(table, speaker) if speaker else []
    half_told = next((entry for entry in cued if table.pending.streaming.get(entry.id)), None)
    return cued[: cued.index(half_told) + 1] if half_told else cued


def can_continue(table: Table) -> bool:
    """The AI narrates a game in play, and has told all that it was asked to."""
    playing = table.begun is not None and not table.match.over and not table.party.paused
    return playing and table.party.is_ai(table.rules.narrator()) and not cues_for(table, table.rules.narrator())


def why_no_oracle(table: Table) -> str | None:
    """It speaks through a voice for the whole world. The spirits are none: what they will answer is their game."""
    if not any(role.narrates and role.voice in ("gm", "oracle") for role in table.rules.roles):
        return "The oracle speaks through a GM, and this game has none. You can still roll dice."
    return "The game is over." if table.match.over else None


def people_playing(table: Table) -> list[Seat]:
    return [seat for seat in table.match.game.players if not table.party.is_ai(seat)]


def round_is_open(table: Table, cued: Sequence[Entry]) -> bool:
    """With narration once a round: has anyone who is due yet to move, since somebody began this round?"""
    if cued[-1].others or is_a_reply(table, cued[-1]):
        return False
    movers = _movers(table)
    yet_to_move = set(people_playing(table)).intersection(table.match.due) - movers
    public = cued[0].event.audience is None
    return table.party.once_a_round and public and bool(movers and yet_to_move) and len(cued) < MOST_CUES_TOGETHER


def quietest(table: Table, cued: Sequence[Entry]) -> str:
    """The name of a person who could act, but has let a whole round go by. At the opening, nobody has."""
    people = people_playing(table)
    spoken = table.log.gather(_speaker)
    lately = {*spoken[-len(table.match.game.players) :], *_movers(table)}
    quiet = [seat for seat in people if seat in table.match.due and seat not in lately]
    if len(people) < 2 or not quiet or cued[-1].event.audience is not None or not _last_told(table):
        return ""
    last_spoke = {seat: position for position, seat in enumerate(spoken)}
    return table.match.game.names[min(quiet, key=lambda seat: last_spoke.get(seat, -1))]


def next_ai_seat(table: Table) -> Seat | None:
    """While a person is due too, an AI player gets one move for each of theirs, and so cannot crowd them out."""
    match = table.match
    last_moved = {seat: _last_move(table, "ai", seat) for seat in filter(table.party.is_ai, match.due)}
    person_moved = _last_move(table, "person")
    only_ai_due = all(map(table.party.is_ai, match.due))
    for seat in sorted(last_moved, key=last_moved.__getitem__):
        unobtrusive = seat == match.game.narrator() or all(o.sealed or o.setup for o in match.offers(seat) if o.due)
        if only_ai_due or unobtrusive or last_moved[seat] < person_moved:
            return seat
    return None


def resting(table: Table) -> bool:
    """The AI seats have gone on for long enough, and wait to be told to carry on."""
    since = max(_last_move(table, "person"), table.pending.carried_on_at)
    return sum(move.by == "ai" for move in table.moves[since:]) >= MOST_AI_MOVES_IN_A_ROW


def _last_move(table: Table, by: str, seat: Seat | None = None) -> int:
    return next((move.step for move in reversed(table.moves) if move.by == by and seat in (None, move.seat)), 0)


def _speaker(entry: Entry) -> Iterator[Seat | None]:
    if entry.channel == "story" and entry.event.kind == "say":
        yield entry.event.seat


def _movers(table: Table) -> set[Seat | None]:
    """The people who have moved since the narrator last spoke."""
    return {move.seat for move in table.moves[_last_told(table) :] if move.by == "person"}


def _last_told(table: Table) -> int:
    told = (entry for entry in reversed(table.log) if entry.event.kind == "cue" and not entry.owed)
    return next((entry.step for entry in told if entry.struck or not is_a_reply(table, entry)), 0)
