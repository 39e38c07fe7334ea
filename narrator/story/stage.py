"""The story's state. It is worked out from notes in the log, and so is saved, undone, struck and hidden with them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

from narrator.core import Audience, Seat
from narrator.core.log import Entry, Log, Memo, MemoKind
from narrator.core.seats import hears
from narrator.story.beings import are_many, is_a_beast, is_an_animal
from narrator.story.clauses import acts_in
from narrator.story.deeds import dealt_with
from narrator.story.descriptions import is_voiceless, role_in
from narrator.story.goals import asks_who
from narrator.story.phrases import definite, head_of, is_in, names, stems, without_its_owner
from narrator.story.vocabulary import is_a

KINDS: tuple[MemoKind, ...] = (
    "goal",
    "threat",
    "place",
    "trouble",
    "person",
    "thing",
    "condition",
    "thread",
    "promise",
    "clue",
)
FULL_CLOCK = 4
GIVEN_AWAY = 0.75
"""The share of a secret's words."""
TRAIL, REFERRAL = "follow the trail to ", "talk to "
"""How the threads that are leads begin."""
LAST_CHANCE = "The last chance to "
"""How the trouble begins, at the climax."""
GIVEN_TO = ", given to "
HOLD_ON = "keep what has been won"
"""The thread of a goal that has been reached before the climax."""
HIDDEN_ENEMY, TIME = "the hidden enemy", "time"
"""The threats of a premise that names none."""

Key = tuple[MemoKind, str, Seat | None]


@dataclass(frozen=True, slots=True)
class Note:
    """One thing on the stage, or a change to one. What a change leaves unsaid stays as it was."""

    memo: Memo
    text: str
    id: int = 0
    """The entry that its words are from."""

    @classmethod
    def of(cls, kind: MemoKind, name: str, text: str = "", **rest: Any) -> "Note":
        return cls(Memo(kind=kind, name=name, **rest), text or name)

    @property
    def name(self) -> str:
        return self.memo.name or self.text

    @property
    def bare_name(self) -> str:
        return without_its_owner(self.name)

    @property
    def key(self) -> Key:
        return self.memo.kind, " ".join(sorted(stems(self.name))) or self.name, self.memo.holder

    @property
    def is_gone(self) -> bool:
        return self.memo.standing == "gone"

    @property
    def is_here(self) -> bool:
        return self.memo.standing in ("here", "staying")

    @property
    def is_friendly(self) -> bool:
        return self.memo.stance in ("friend", "companion")

    @property
    def is_a_known_foe(self) -> bool:
        """Nobody remembers one of the guards."""
        return self.memo.stance == "foe" and not (are_many(self.name) or is_an_animal(self.name, self.text))

    @property
    def is_a_known_friend(self) -> bool:
        """Nor does anyone make friends for life with one of the sentries."""
        return self.is_friendly and not (self.is_an_extra and are_many(self.name))

    @property
    def is_an_extra(self) -> bool:
        """Nobody that the players wrote: what they said of those stays true."""
        return self.memo.source != "world" and not self.memo.by_person

    @property
    def is_nameless(self) -> bool:
        """An extra who is known only by what they are: "the doorman"."""
        return self.is_an_extra and self.name.islower()

    def is_named_in(self, line: str) -> bool:
        """A person may be called by what they are: "the ferryman", or "the bee" for a bumblebee."""
        role = head_of(role_in(self.name, self.text))
        sort = role or (head_of(self.name) if self.name.islower() else "")
        is_the_sort = any(is_a_beast(word) and sort.endswith(word) for word in re.findall(r"\w+", line))
        return names(line, self.bare_name) or is_the_sort or any(is_in(each, line) for each in (role, *self.aliases))

    @property
    def aliases(self) -> list[str]:
        return re.findall(r" Also called (the [^.]+)\.", self.text)

    def also_called(self, alias: str) -> "Note":
        """The change that makes one person of two."""
        return Note.of("person", self.name, f"{self.text} Also called {definite(alias)}.", standing="here")

    def given_to(self, person: str) -> "Note":
        """The change that leaves a thing in their hands."""
        return Note.of("thing", self.name, f"{self.text}{GIVEN_TO}{person}", holder=self.memo.holder, standing="gone")

    def having(self, **changes: object) -> "Note":
        return replace(self, memo=self.memo.model_copy(update=changes))

    def changed(self, **changes: Any) -> "Note":
        """The change that would make it so."""
        return Note.of(self.memo.kind, self.name, holder=self.memo.holder, **changes)


@dataclass(frozen=True)
class Stage:
    notes: Mapping[Key, Note] = field(default_factory=dict)
    """In the order that they first came."""
    seen: tuple[Key, ...] = ()
    """All that has ever been here, in that order."""
    props: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """What the GM has in store, by its sort. No player is shown it."""

    @classmethod
    def of(cls, log: Log, listeners: Audience, up_to: int | None = None) -> "Stage":
        """As these listeners know it, when the story had come so far."""
        found = sorted(log.gather(_placed, listeners), key=lambda pair: pair[0])
        notes = (note for at, note in found if up_to is None or at <= up_to or note.memo.by_person)
        return cls(props=cls.props_in(log)).after(notes)

    @staticmethod
    def props_in(log: Log) -> dict[str, list[str]]:
        props: dict[str, list[str]] = {}
        for entry in log.where(_is_a_prop):
            props.setdefault(entry.memo.name if entry.memo else "", []).append(entry.event.text)
        return props

    def after(self, changes: Iterable[Note]) -> "Stage":
        notes, seen = dict(self.notes), dict.fromkeys(self.seen)
        for change in changes:
            old = notes.get(change.key)
            if change.memo.kind == "place" and change.is_here and Stage(notes).place not in (None, old):
                notes |= {key: left for key, note in notes.items() if (left := _left_behind(note))}
            seen |= {change.key: None} if change.is_here else {}
            notes[change.key] = _merged(old, change) if old else change
            for alias in change.aliases:
                notes.pop(Note.of("person", alias).key, None)
        return Stage(notes, tuple(seen), self.props)

    def undoing(self, changes: Iterable[Note]) -> list[Note]:
        """What brings this stage back, after these changes to it."""
        olds = ((change, self.notes.get(change.key)) for change in changes)
        return [Note(old.memo, old.text) if old else change.changed(standing="gone") for change, old in olds]

    def all(self, *kinds: MemoKind, gone: bool = False) -> list[Note]:
        return [note for note in self.notes.values() if note.memo.kind in kinds and note.is_gone == gone]

    def find(self, kind: MemoKind, phrase: str) -> Note | None:
        """What a phrase means: "the ferryman" may be "Odile, a ferryman", and "the old key" may be "the key"."""
        made_up = (note for note in self._latest_first(kind) if note.memo.source == "director")
        return self.called(kind, phrase) or next((note for note in made_up if is_in(phrase, note.text)), None)

    def called(self, kind: MemoKind, name: str) -> Note | None:
        """The same, by more or less of a name alone."""
        bare = without_its_owner if kind == "person" else str
        known = ((note, bare(note.name)) for note in self._latest_first(kind))
        alike = [note for note, own in known if is_in(bare(name), own) or is_in(own, bare(name))]
        alike += (note for note in self.all(kind) if definite(name) in note.aliases)
        return min(alike, key=lambda note: note.name != name, default=None)

    def is_sought(self, name: str) -> bool:
        """Is the whole story about finding this, or facing it?"""
        return any(note and names(note.name, name) for note in (self.goal, self.threat))

    def is_the_enemy(self, person: Note) -> bool:
        return self.threat is not None and names(self.threat.name, person.name)

    def is_the_unknown(self, name: str) -> bool:
        """In a whodunit, "the thief" is nobody who can be met."""
        return self.goal is not None and asks_who(self.goal.name) and is_a(name, "culprit")

    def has_entered(self, place: Note) -> bool:
        """Or a part of it, such as "the abbey's choir"."""
        return any(note == place or f"{head_of(place.name)}'s ".lower() in note.name.lower() for note in self.visited)

    def has_learned(self, secret: str) -> bool:
        """In whatever words."""
        words = stems(secret)
        return any(len(words & stems(note.name)) >= GIVEN_AWAY * len(words) for note in self.all("clue"))

    def asked_in(self, line: str) -> Note | None:
        """Whoever here a line is put to: by name, or as the one in the way, or as the last to come."""
        voiced = [note for note in reversed(self.present) if note.name not in self.voiceless]
        in_the_way = (note for note in voiced if self.trouble and names(self.trouble.name, note.name))
        named = (
            note
            for words in (dealt_with(line), acts_in(line), line)
            for note in self.present
            if note.is_named_in(words)
        )
        return next(chain(named, in_the_way, voiced), None)

    def held_by(self, seat: Seat | None, kind: MemoKind) -> list[Note]:
        return [note for note in self.all(kind) if note.memo.holder in (seat, None) and note not in self.convoy]

    def in_the_hands_of(self, person: Note) -> list[Note]:
        return [note for note in self.all("thing", gone=True) if note.text.endswith(GIVEN_TO + person.name)]

    def _latest_first(self, kind: MemoKind) -> list[Note]:
        return [note for note in reversed([*self.notes.values()]) if note.memo.kind == kind]

    @property
    def convoy(self) -> list[Note]:
        """What the heroes ride or drive, and so neither carry nor drop."""
        return [note for note in self.all("thing") if note.memo.stance == "companion"]

    @property
    def goal(self) -> Note | None:
        """The open one, or else the last that was settled."""
        return _last(self.all("goal")) or _last(self.all("goal", gone=True))

    @property
    def is_won(self) -> bool:
        return self.goal is not None and self.goal.text.startswith("Achieved")

    @property
    def threat(self) -> Note | None:
        return _last(self.all("threat"))

    @property
    def news(self) -> str:
        """What the threat was last heard to have done."""
        return self.threat.text if self.threat and self.threat.text != self.threat.name else ""

    @property
    def era(self) -> str:
        """Not told it, a model gives old Japan towers of glass."""
        return next((f"This story is set {each}." for each in self.props.get("era", ())), "")

    @property
    def trouble(self) -> Note | None:
        return _last(self.all("trouble"))

    @property
    def is_at_the_last_chance(self) -> bool:
        return self.trouble is not None and self.trouble.name.startswith(LAST_CHANCE)

    @property
    def place(self) -> Note | None:
        return _last([note for note in self.all("place") if note.is_here])

    @property
    def visited(self) -> list[Note]:
        return [note for note in self.all("place") if note.key in self.seen]

    @property
    def lair(self) -> Note | None:
        """The place that is kept for the climax."""
        return next((note for note in self.all("place") if note.memo.stance == "foe"), None)

    @property
    def is_at_the_lair(self) -> bool:
        return self.lair is not None and self.lair.is_here

    @property
    def present(self) -> list[Note]:
        return [note for note in self.all("person") if note.is_here]

    @property
    def captives(self) -> list[Note]:
        wanted = {note.name for note in self.threads}
        return [note for note in self.all("person", gone=True) if f"free {note.name}" in wanted]

    @property
    def threads(self) -> list[Note]:
        return self.all("thread", "promise")

    @property
    def voiceless(self) -> list[str]:
        return [note.name for note in self.all("person") if is_voiceless(note.text)]


def _placed(entry: Entry, listeners: Audience) -> Iterator[tuple[int, Note]]:
    """A note belongs where its passage is, however late it was written. The players' world comes before all."""
    memo = entry.memo
    if memo and memo.kind in KINDS and entry.event.text and hears(listeners, entry.event.audience):
        at = 0 if memo.source == "world" else memo.covers[1] if memo.covers else entry.id
        yield at, Note(memo, entry.event.text, entry.id)


def _is_a_prop(entry: Entry) -> bool:
    return bool(entry.memo and entry.memo.kind == "prop" and entry.event.text)


def _left_behind(note: Note) -> Note | None:
    """When the scene moves, only companions come along."""
    if note.memo.kind == "trouble":
        return note.having(standing="gone")
    stays = note.memo.kind in ("place", "person") and note.is_here and note.memo.stance != "companion"
    return note.having(standing="away") if stays else None


def _merged(old: Note, change: Note) -> Note:
    said = change.memo.model_dump(include={"standing", "stance", "clock"}, exclude_none=True)
    said |= {flag: True for flag in ("pinned", "by_person") if getattr(change.memo, flag)}
    may_reword = change.memo.by_person or not old.memo.is_the_players or change.text.startswith(old.text)
    reworded = change.text != change.name and may_reword
    is_old_news = not change.memo.by_person and said.get("clock", FULL_CLOCK) < (old.memo.clock or 0)
    return (replace(old, text=change.text, id=change.id) if reworded or is_old_news else old).having(**said)


def _last(notes: Sequence[Note]) -> Note | None:
    return notes[-1] if notes else None
