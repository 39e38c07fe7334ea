"""The X-card, Fade to Black, and lines and veils. None needs a model, and none records who called it."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

from narrator.core import Audience, Event, Line, Match, Refused
from narrator.core.events import Cue
from narrator.core.log import Entry, Telling
from narrator.core.seats import hears
from narrator.table import agenda, journal, trust
from narrator.table.party import MOST_LIMITS, Limit
from narrator.table.table import Table

STRUCK = "[struck]"
SUBJECT = Line("The subject", (), most=80)
SHORTEST_ECHO = 12
"""A shorter text is not hunted through the rest of the game, where it could be a part of anything."""

_DROPPED = Telling(cut=True)
_UNWANTED = re.compile(
    r"\b(?:no more|leave out|stop (?:with|describing|talking about)|(?:not|n[o']t) (?:ok|okay|comfortable) with)"
    r" (?:the |any |all the )?(?!(?:of )?(?:this|that|it|where|how|please)\b)([\w' -]{3,40}?)"
    r"(?: please| thanks)?(?:[,.!?]|$)",
    re.IGNORECASE,
)


def strike(table: Table, listeners: Audience, entry_id: int | None = None) -> None:
    """Erase a passage that these listeners can see: the one named, else the one being told, else the latest.

    Naming the mark of a branch erases all of that branch.
    """
    with table.changing():
        if entry_id is not None and (marker := table.entry(entry_id)).branch:
            table.commit(logged=[marker.model_copy(update={"branch": None}), *_notice(table)])
            return
        passages = [
            entry for entry in table.log if _is_passage(table, entry) and hears(listeners, entry.event.audience)
        ]
        streaming = [entry for entry in passages if entry.owed]
        named = [entry for entry in passages if entry.id == entry_id]
        if entry_id is not None and not named:
            raise Refused("That passage cannot be struck.")
        target = next(reversed(named or streaming or passages), None)
        # The narration that is owed would only take the same subject up again.
        changed = {entry.id: entry for entry in table.cut_short()}
        redact = None
        if target:
            changed |= {
                entry.id: entry.model_copy(update={"telling": _DROPPED}) for entry in agenda.told_with(table, target)
            }
            typed = _typed(table, target)
            told = target.telling.text if target.telling else ""
            if echo := _echo(table, told if target.event.cue or target.is_a_question else typed or target.event.text):
                changed |= _redacted_entries(table, changed, _without(echo))
                redact = _without(echo) if typed and _fits(table, _without(echo)) else None
            blank = Event(kind=target.event.kind, audience=target.event.audience)
            changed[target.id] = Entry(id=target.id, step=target.step, event=blank, struck=True)
            log = [changed.get(entry.id, entry) for entry in table.log]
            changed |= {entry.id: entry for entry in journal.without(log, {target.id}, struck=True)}
            # A prompt may hold the words clipped or summed up, where no search would find them.
            log = [changed.get(entry.id, entry) for entry in table.log]
            changed |= trust.without_prompts(log, since=min(changed))
        table.commit(logged=[*changed.values(), *_notice(table)], redact=redact)


def fade_to_black(table: Table, skip_ahead: str) -> None:
    with table.changing():
        later = Event(
            kind="cue", text="Some time later…", seat=table.rules.narrator(), cue=Cue(facts=skip_ahead, sentences=2)
        )
        events = [Event(kind="scene", text="Fade to black"), *([] if table.match.over else [later])]
        table.commit(logged=[*table.cut_short(), *table.entries(events)])


def set_limit(table: Table, kind: Literal["line", "veil"], subject: str) -> None:
    if kind not in ("line", "veil"):
        raise Refused("A limit is either a line or a veil.")
    limit = Limit(kind=kind, subject=SUBJECT.parse(subject))
    with table.rearranging() as party:
        if len(party.limits) >= MOST_LIMITS:
            raise Refused(f"A table holds {MOST_LIMITS} lines and veils. The host can lift one.")
        party.limits += [limit] * (limit not in party.limits)


def unwanted_subject(line: str) -> str | None:
    """What a typed safety call asks to be spared, if it says: "no more spiders, please"."""
    found = _UNWANTED.search(line.replace("’", "'"))
    return found[1].strip() if found else None


def _notice(table: Table) -> list[Entry]:
    return table.entries([Event(kind="note", text="The X-card was played. The story goes on without that.")], "notice")


def _is_passage(table: Table, entry: Entry) -> bool:
    if entry.struck or entry.channel in ("notice", "journal", "rules"):
        return False
    told = entry.telling.shown if entry.telling else table.pending.streaming.get(entry.id)
    return entry.event.kind == "say" or bool(told or entry.others)


def _typed(table: Table, target: Entry) -> str:
    """The words that a move put into the game and this passage shows. Mere talk is no part of the game's state."""
    event = target.event
    if event.cue or target.channel != "story":
        return ""
    entered = [(move, value) for move in table.moves for value in move.values.values() if isinstance(value, str)]
    shown = (
        value
        for move, value in entered
        if value == event.text
        or ((move.step, move.seat) == (target.step, event.seat) and value.casefold() in event.text.casefold())
    )
    return max((value for value in shown if len(value) >= SHORTEST_ECHO), key=len, default="")


def _echo(table: Table, words: str) -> str:
    """What to erase wherever it is quoted. Nothing, if it could be a part of anything, or of a seat or its name."""
    names = table.begun.game.names if table.begun else {}
    echo = next((each for each in (words.rstrip(".!"), words) if len(each) >= SHORTEST_ECHO), "")
    return "" if any(echo in each for each in (*names, *names.values())) else echo


def _without(words: str) -> Callable[[Any], Any]:
    def redact(data: Any) -> Any:
        if isinstance(data, dict):
            return {redact(key): redact(value) for key, value in data.items()}
        if isinstance(data, list):
            return [redact(each) for each in data]
        return data.replace(words, STRUCK) if isinstance(data, str) else data

    return redact


def _redacted_entries(table: Table, changed: dict[int, Entry], redact: Callable[[Any], Any]) -> dict[int, Entry]:
    """Notes and cues that quote the struck words lose them too."""
    entries = (changed.get(entry.id, entry) for entry in table.log)
    pairs = ((entry, Entry(**redact(entry.model_dump(mode="json")))) for entry in entries)
    return {entry.id: redacted for entry, redacted in pairs if redacted != entry}


def _fits(table: Table, redact: Callable[[Any], Any]) -> bool:
    """Words that the rules themselves rest on, such as a chosen option, have to stay in the game's state."""
    snapshot = table.match.snapshot()
    with suppress(Exception):  # However a game takes a state that it never made, the X-card has to work.
        match = Match.restore(table.rules, snapshot | {"state": redact(snapshot["state"])})
        for seat in (None, *match.game.names):
            match.view(seat)
        return match.due == table.match.due
    return False
