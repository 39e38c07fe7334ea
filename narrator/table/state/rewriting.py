"""Taking a text that was written in a move out of everything that the rules made of it.

The rules are deterministic, so the game is played again from that move with a stand-in for the text. Whatever then
holds the stand-in was made from the text, however the rules cut or clothed it, and nothing else was. Only words are
taken from this second game: every number, roll and turn stays as it was played.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any

from pydantic import ValidationError

from narrator.core import Event, Game, Line, Match, Offer, Refused
from narrator.core.log import Entry
from narrator.core.match import Snapshot
from narrator.store import Move

Played = tuple[Move, Snapshot]
_MARK = "struck"
_WORDED = {"text", "asked", "chip", "cue"}


@dataclass(frozen=True)
class Rewritten:
    move: Move
    snapshot: Snapshot
    entries: list[Entry]
    """Those of this step that have changed."""


@dataclass
class Rewriting:
    rules: type[Game]
    text: str
    stand_ins: Iterator[str]
    _became: dict[str, str] = field(default_factory=dict)
    """Each string that is known to come from the text, and what is in its place."""

    def __post_init__(self) -> None:
        self._stand_in = self._became[self.text] = next(self.stand_ins)

    def along(
        self, line: Sequence[Played], log: Sequence[Entry], wrote: Callable[[Move], bool], clean: Snapshot | None = None
    ) -> Iterator[Rewritten]:
        """Each step of a line after its first, whose snapshot has become `clean`. `wrote` picks the text's moves."""
        events: dict[int, list[Entry]] = {}
        for entry in log:
            if not entry.posted and entry.channel == "story":
                events.setdefault(entry.step, []).append(entry)
        before = line[0][1]
        clean = clean or before
        for move, snapshot in line[1:]:
            if clean == before and not wrote(move):
                clean = snapshot
            else:
                step = self._step(before, clean, (move, snapshot), events.get(move.step, []), wrote(move))
                clean = step.snapshot
                yield step
            before = snapshot

    def _step(self, before: Snapshot, clean: Snapshot, played: Played, entries: list[Entry], wrote: bool) -> Rewritten:
        move, snapshot = played
        written, values = written_in(self.rules, move, before), {k: self._known(v) for k, v in move.values.items()}
        for name in written:
            text = move.values[name]
            values[name] = self._stand_in if wrote and text == self.text else self._if_copied(move, name, clean)
        for name, value in values.items():  # An option may be built round the text: "Sailor +2".
            if name not in written and isinstance(value, str) and value == move.values[name] and self.text in value:
                values[name] = self._if_copied(move, name, clean)
        own = {values[name] for name in written}
        again, label = self._again(before, clean, move, values, snapshot["now"], entries)
        older = {*_strings(before["state"]), *own}

        def rewritten(kept: Any, anew: Any, *, parts: bool) -> Any:
            return self._merged(kept, anew, lambda text: self._guessed(text, older, own, parts=parts))

        kept = {key: snapshot[key] for key in ("state", "tickets")}
        anew = again and {key: again.snapshot()[key] for key in kept}
        tries = (snapshot | rewritten(kept, anew, parts=parts) for parts in (wrote, False))
        after = next((each for each in tries if _plays_alike(self.rules, snapshot, each)), snapshot)

        shown = [event for event in again.events if event.kind != "hush"] if again else [None] * len(entries)
        changed = []
        for entry, twin in zip(entries, shown, strict=True):
            worded = (event and event.model_dump(mode="json", include=_WORDED) for event in (entry.event, twin))
            with suppress(ValidationError):
                event = Event(**entry.event.model_dump() | rewritten(*worded, parts=False))
                if event != entry.event and not entry.struck:
                    changed.append(entry.model_copy(update={"event": event}))
        label = label if again else self._guessed(move.label, set(), own, parts=False)
        return Rewritten(move.model_copy(update={"values": values, "label": label}), after, changed)

    def _again(
        self, before: Snapshot, clean: Snapshot, move: Move, values: Mapping[str, Any], now: float, log: list[Entry]
    ) -> tuple[Match | None, str]:
        """The same move without the text, and its label. None if it goes otherwise, as with dice thrown by hand."""
        with suppress(Exception):  # However a game takes words that it never checked, the X-card has to work.
            match, seat = Match.restore(self.rules, clean), move.seat or ""
            if move.by == "clock":
                label, again = "", match.expire()
            else:
                was = Match.restore(self.rules, before)
                offer = match.offers(seat)[was.offers(seat).index(_offer_behind(move, was))]
                label, again = offer.label, match.force(seat, offer, values, now=now, by_ai=move.by == "ai")
            events = [event for event in again.events if event.kind != "hush"]
            if all(entry.struck or _outline(entry.event) == _outline(e) for entry, e in zip(log, events, strict=True)):
                return again, label
        return None, ""

    def _if_copied(self, move: Move, name: str, clean: Snapshot) -> str:
        """A later text is its writer's own, unless the rules made them copy ours: to work it in, or change a word."""
        text: str = move.values[name]
        try:
            _offer_behind(move, Match.restore(self.rules, clean)).fields[name].parse(text)
        except (Refused, ValidationError, StopIteration, KeyError):
            if whole_words(self.text).search(text):
                self._became[text] = whole_words(self.text).sub(self._stand_in, text)
            elif any(SequenceMatcher(None, old.split(), text.split()).ratio() > 0.5 for old in self._became):
                self._became[text] = self._stand_in
            return self._became.get(text, text)
        return text

    def name_for(self, name: str) -> str:
        return self._became.get(name, name)

    def _merged(self, kept: Any, anew: Any, guess: Callable[[str], str]) -> Any:
        """What was kept, with the second game's words wherever those hold the stand-in."""
        if kept == anew:
            return kept
        if isinstance(kept, str):
            if isinstance(anew, str) and _MARK in anew.casefold():
                self._became[kept] = anew
                return anew
            return guess(kept)
        if not isinstance(kept, list | dict):
            return kept
        alike = type(anew) is type(kept) and len(anew) == len(kept)
        if isinstance(kept, dict):
            items = [list(item) for item in kept.items()], [list(item) for item in anew.items()] if alike else None
            return dict(self._merged(*items, guess))
        return [self._merged(each, anew[at] if alike else None, guess) for at, each in enumerate(kept)]

    def _guessed(self, text: str, older: set[str], own: set[str], *, parts: bool) -> str:
        """For a string that the second game has no twin for. One that this step made may quote or be cut from ours."""
        if text in own or text in self._became or text in older:
            return text if text in own else self._became.get(text, text)
        if parts and any(map(str.isalpha, text)) and whole_words(text).search(self.text):
            self._became[text] = next(self.stand_ins)
            return self._became[text]
        quoting = text
        for old in sorted(self._became, key=len, reverse=True):
            quoting = whole_words(old).sub(self._became[old].replace("\\", r"\\"), quoting)
        if quoting != text:
            self._became[text] = quoting
        return quoting

    def _known(self, value: Any) -> Any:
        """A later move may have chosen the text from among options."""
        if isinstance(value, list | dict):
            return self._merged(value, None, self._known)
        return self._became.get(value, value) if isinstance(value, str) else value


def stand_ins(moves: Sequence[Move]) -> Iterator[str]:
    """Each is new to the game, as the rules may tell things apart by their words."""
    used = {text for move in moves for text in _strings(move.values)}
    every = (f"[{_MARK} {number}]" if number > 1 else f"[{_MARK}]" for number in range(1, 10**9))
    return (each for each in every if each not in used)


def is_a_stand_in(text: str) -> bool:
    return re.fullmatch(rf"\[{_MARK}( \d+)?\]", text) is not None


def written_in(rules: type[Game], move: Move, before: Snapshot) -> list[str]:
    """The fields of a move that were written, and not chosen."""
    with suppress(ValidationError, StopIteration):
        fields = _offer_behind(move, Match.restore(rules, before)).fields
        return [name for name in move.values if isinstance(fields.get(name), Line)]
    return []


def whole_words(text: str) -> re.Pattern[str]:
    """The rules may quote a text in another case, or without its last stop."""
    words = text.rstrip(".!?") or text
    edges = r"(?<!\w)" * words[:1].isascii(), r"(?!\w)" * words[-1:].isascii()  # Not every script spaces its words.
    return re.compile(re.escape(words).join(edges), re.IGNORECASE)


def _offer_behind(move: Move, before: Match) -> Offer:
    alike = [offer for offer in before.offers(move.seat) if offer.move == move.name]
    return next(iter([offer for offer in alike if offer.label == move.label] or alike))


def _outline(event: Event) -> object:
    thrown = [piece.face for piece in event.chip.pieces if piece.kind != "token"] if event.chip else []
    return event.kind, event.audience, thrown


def _plays_alike(rules: type[Game], snapshot: Snapshot, other: Snapshot) -> bool:
    with suppress(Exception):
        was, match = Match.restore(rules, snapshot), Match.restore(rules, other)
        for seat in (None, *match.game.names):
            match.view(seat)
        return (match.due, match.game.names.keys()) == (was.due, was.game.names.keys())
    return False


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | tuple | dict):
        for each in data.items() if isinstance(data, dict) else data:
            yield from _strings(each)
