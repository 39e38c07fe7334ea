"""A table's log: every event, and the prose that was told for it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain, pairwise
from operator import not_
from typing import Any, Literal, Self, TypeVar

from pydantic import BaseModel, Field, model_validator

from narrator.core.events import Event

Channel = Literal["story", "aside", "whisper", "rules", "ideas", "notice", "journal"]
"""Only the story, whispers and the journal ever reach a prompt. A rules question is answered from the rules alone."""

MemoKind = Literal[
    "goal",
    "threat",
    "trouble",
    "person",
    "place",
    "thing",
    "condition",
    "promise",
    "thread",
    "clue",
    "fact",
    "summary",
    "prop",
]
Standing = Literal["here", "staying", "away", "gone"]
Stance = Literal["companion", "friend", "wary", "foe"]

PAGE = 32
Found = TypeVar("Found")
Handed = TypeVar("Handed")


class Source(BaseModel, frozen=True):
    """A passage that a telling drew on."""

    heading: str
    text: str
    source: str = ""


class Recalled(BaseModel, frozen=True):
    """A piece of an old turn or a journal note that was brought back into a prompt."""

    text: str
    entry: int | None = None
    """Where it came from. With none, it is from the table's setting notes."""


class Memo(BaseModel, frozen=True):
    """What makes an entry a note, on the stage or in the journal. One with no text has been deleted."""

    kind: MemoKind
    name: str = ""
    pinned: bool = False
    by_person: bool = False
    covers: tuple[int, int] | None = None
    """The first and last of the entries that it was drawn from."""
    source: Literal["world", "director"] | None = None
    """Where it is from, if not from a passage or a player's own hand."""
    mentions: tuple[str, ...] = ()
    """The names of the notes that it was made from, and is struck with."""
    standing: Standing | None = None
    stance: Stance | None = None
    holder: str | None = None
    clock: int | None = None

    @property
    def is_the_players(self) -> bool:
        return self.pinned or self.by_person

    def draws_on(self, entry_ids: Iterable[int]) -> bool:
        return any(self.covers[0] <= each <= self.covers[1] for each in entry_ids) if self.covers else False


class Beat(BaseModel, frozen=True):
    """What the director has added to a cue."""

    kind: str
    """The list that it is from."""
    row: int
    text: str
    close: str = ""
    """The speech or the sentence that its text ends with."""
    ask: str = ""
    """A question for the model, whose answer takes the place of that."""
    begins: str = ""
    """That answer's first words."""
    speaker: str = ""
    """Whose words that asks for, if anyone's."""
    rewords: MemoKind | None = None
    """What the answer then stands for on the stage."""
    how: str = ""
    """What the narrator is asked to add."""
    upshot: str = ""
    """What the telling of the deed before it must lead up to."""
    may_speak: bool = False
    signs: tuple[str, ...] = ()
    """The stems of words which show that a passage has told it."""
    mentions: tuple[str, ...] = ()
    line: str = ""
    """The player's, if it quotes a part of it or answers it. A strike must find it."""
    quotes: tuple[str, ...] = ()
    """Its words from the premise, which a strike must find too."""
    with_the_deed: bool = False
    """It is told in the same breath as its cue, and not after it."""

    @property
    def start(self) -> str:
        return self.text.removesuffix(self.close).strip()

    @property
    def speech(self) -> str:
        return self.close if self.close.startswith("“") else ""

    @property
    def is_a_remark(self) -> bool:
        """A speech that the plot does not depend on."""
        return bool(self.speech) and not self.rewords

    @property
    def goes_on(self) -> bool:
        """It is more of the last beat's speech."""
        return bool(self.speech) and self.text == self.speech


class Trace(BaseModel, frozen=True):
    """One call to the model. Of its prompt, only what no earlier call began with is kept."""

    after: str = ""
    """The digest of the messages that come before these."""
    messages: tuple[tuple[str, str], ...] = ()
    erased: bool = False
    prompt_tokens: int
    written_tokens: int
    estimated: bool
    seconds: float


class Telling(BaseModel, frozen=True):
    """The words for a cue or a rules question. With none at all, a later telling covers it."""

    text: str = ""
    by_person: bool = False
    stand_in: str = ""
    """The rules' plain sentence, where the model gave nothing or not enough."""
    problem: str = ""
    """Why it had to stand in, in words for a player."""
    objection: str = ""
    """The guard's own reason, which is shown only to someone who looks behind the passage."""
    cut: bool = False
    sources: tuple[Source, ...] = ()
    recalled: tuple[Recalled, ...] = ()
    spotlight: str = ""
    """The quiet player whom the narrator was asked to turn to."""
    improvised: dict[MemoKind, str] = {}
    """Its sentences that are to go on the stage as they stand. One is empty if it was struck, or overtaken."""
    edited_by: str = ""
    traces: tuple[Trace, ...] = ()

    @property
    def shown(self) -> str:
        return f"{self.text} {self.stand_in}".strip()


class Branch(BaseModel, frozen=True):
    """A line of play that the table turned back from.

    Each undo in a row leaves the last one's branch within its own. They are kept in one list, so that however many
    there are, nothing that reads, saves or compares a branch has far to descend.
    """

    step: int
    """The last move that both lines share."""
    shared: int
    """How many entries they share."""
    entries: tuple["Entry", ...]
    """Without the branches that they mark."""
    played: tuple[tuple[dict[str, Any], dict[str, Any]], ...]
    """Each of its moves, with the snapshot after it."""
    inner: tuple["InnerBranch", ...] = ()
    """Those branches, each followed by its own."""

    @model_validator(mode="after")
    def _is_flat(self) -> Self:
        depths = pairwise([0, *(each.depth for each in self.inner)])
        nests = any(entry.branch for entry in self.entries) or any(each.line.inner for each in self.inner)
        if nests or not all(1 <= depth <= before + 1 for before, depth in depths):
            raise ValueError("a branch lists those within it in `inner`, in order")
        return self

    @classmethod
    def of(cls, entries: Sequence["Entry"], **rest: Any) -> Self:
        """From entries as they stood in the log."""
        inner: list[InnerBranch] = []
        for entry in entries:
            if branch := entry.branch:
                inner.append(InnerBranch(depth=1, marker=entry.id, line=branch.model_copy(update={"inner": ()})))
                inner += (each.deeper(1) for each in branch.inner)
        return cls(entries=tuple(each.model_copy(update={"branch": None}) for each in entries), inner=inner, **rest)

    def as_logged(self) -> list["Entry"]:
        """Its entries, with their branches again."""
        starts = [place for place, each in enumerate(self.inner) if each.depth == 1]
        branches = {}
        for start, end in pairwise([*starts, len(self.inner)]):
            first, *within = self.inner[start:end]
            branches[first.marker] = first.line.model_copy(update={"inner": tuple(each.deeper(-1) for each in within)})
        return [entry.model_copy(update={"branch": branches.get(entry.id)}) for entry in self.entries]

    def having(self, changed: Iterable["Entry"]) -> "Branch":
        """With these in their places among its own entries."""
        by_id = {entry.id: entry for entry in changed}
        return self.model_copy(update={"entries": tuple(by_id.get(entry.id, entry) for entry in self.entries)})

    def changed(self, change: Callable[["Branch", Handed], tuple["Branch", Handed]], handed: Handed) -> "Branch":
        """With this line and every one within it changed. Each hands something on to those that left from it."""
        outer, handed = change(self, handed)
        by_depth, inner = [handed], []
        for each in self.inner:
            line, handed = change(each.line, by_depth[each.depth - 1])
            by_depth[each.depth :] = [handed]
            inner.append(each.model_copy(update={"line": line}))
        return outer.model_copy(update={"inner": tuple(inner)})


class InnerBranch(BaseModel, frozen=True):
    depth: int
    """It left from the nearest earlier line that is one less deep."""
    marker: int
    """The entry of that line that marks it."""
    line: Branch

    def deeper(self, by: int) -> "InnerBranch":
        return self.model_copy(update={"depth": self.depth + by})


class Entry(BaseModel, frozen=True):
    id: int
    """Counts from 1 at each table."""
    step: int
    """The move that it belongs to, or came after."""
    event: Event
    channel: Channel = "story"
    name: str = ""
    """What its speaker was called."""
    telling: Telling | None = None
    memo: Memo | None = None
    struck: bool = False
    posted: bool = False
    """No move made it."""
    others: tuple[Telling, ...] = ()
    """The tellings that are not shown."""
    place: int = 0
    """How many of those come before the one that is."""
    hint: str = ""
    """For the retelling that is owed."""
    branch: Branch | None = None
    beats: tuple[Beat, ...] | None = Field(default=None, exclude_if=lambda beats: beats is None)
    """For a cue, once the director has seen it."""
    unread: bool = Field(default=False, exclude_if=not_)
    """The stage has yet to take in what its telling says."""

    @property
    def tellings(self) -> tuple[Telling, ...]:
        return (*self.others[: self.place], *([self.telling] if self.telling else []), *self.others[self.place :])

    def showing(self, place: int) -> "Entry":
        """With another of its tellings shown. One past the last leaves a new one owed."""
        others = list(self.tellings)
        telling = others.pop(place) if place < len(others) else None
        return self._with(telling, others=tuple(others), place=place)

    def told(self, telling: Telling) -> "Entry":
        """A retelling that came to nothing leaves the one before it."""
        if self.others and not telling.shown:
            return self.showing(len(self.others) - 1)
        return self._with(telling)

    def _with(self, telling: Telling | None, **rest: object) -> "Entry":
        unread = self.beats is not None and bool(telling and telling.text)
        return self.model_copy(update={"telling": telling, "hint": "", "unread": unread, **rest})

    def is_for(self, *viewer: str | None) -> bool:
        """May someone see it who goes by these: a person's id, and their seat?"""
        return self.event.audience is None or any(each in self.event.audience for each in viewer)

    def with_tellings(self, change: Callable[[Telling], Telling]) -> "Entry":
        telling = change(self.telling) if self.telling else None
        return self.model_copy(update={"telling": telling, "others": tuple(map(change, self.others))})

    def with_old_line(self, change: Callable[["Entry"], "Entry"]) -> "Entry":
        """With each entry of its branch changed, and of the branches within that, if it marks one."""
        if self.branch is None:
            return self
        branch = self.branch.changed(lambda line, _: (line.having(map(change, line.entries)), None), None)
        return self.model_copy(update={"branch": branch})

    @property
    def is_a_question(self) -> bool:
        return self.channel in ("rules", "ideas")

    @property
    def owed(self) -> bool:
        return self.telling is None and not self.struck and (self.event.cue is not None or self.is_a_question)


class Log(list[Entry]):
    """A table's entries, in order. It is never changed in place, so a voice may read it while play goes on.

    What is worked out from a page of entries is kept until one of them changes. A turn in a long game then costs
    little more than in a new one, and nothing that was drawn from a struck passage outlives it.
    """

    def __init__(self, entries: Iterable[Entry] = (), pages: Sequence[dict[Hashable, list[Any]]] = ()) -> None:
        super().__init__(entries)
        self._pages = [*pages, *({} for _ in range(len(pages) * PAGE, len(self), PAGE))]
        self._whole: dict[Hashable, list[Any]] = {}

    def having(self, changed: Sequence[Entry]) -> "Log":
        """With these entries in their places, or added."""
        if not changed:
            return self
        entries, stale = [*self], {(entry.id - 1) // PAGE for entry in changed}
        for entry in changed:
            entries[entry.id - 1 : entry.id] = [entry]
        return Log(entries, [{} if number in stale else page for number, page in enumerate(self._pages)])

    def up_to(self, entry_id: int) -> "Log":
        return self if entry_id >= len(self) else Log(self[:entry_id], self._pages[: entry_id // PAGE])

    def where(self, test: Callable[..., object], *arguments: Hashable) -> Sequence[Entry]:
        """The entries that pass `test(entry, *arguments)`, which must be a pure function with a name."""
        return self.gather(_if_passing, test, *arguments)

    def gather(self, find: Callable[..., Iterable[Found]], *arguments: Hashable) -> Sequence[Found]:
        """All that `find(entry, *arguments)` gives, entry by entry. The same holds for `find`."""
        key = (find, *arguments)
        if key not in self._whole:
            for number, page in enumerate(self._pages):
                if key not in page:
                    entries = self[number * PAGE : (number + 1) * PAGE]
                    page[key] = [found for entry in entries for found in find(entry, *arguments)]
            self._whole[key] = [*chain.from_iterable(page[key] for page in self._pages)]
        return self._whole[key]


def _if_passing(entry: Entry, test: Callable[..., object], *arguments: Hashable) -> tuple[Entry, ...]:
    return (entry,) if test(entry, *arguments) else ()
