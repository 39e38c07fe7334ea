"""A table's log: every event, and the prose that was told for it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain
from typing import Any, Literal, TypeVar

from pydantic import BaseModel

from narrator.core.events import Event

Channel = Literal["story", "aside", "whisper", "rules", "ideas", "notice", "journal"]
"""Only the story, whispers and the journal ever reach a prompt. A rules question is answered from the rules alone."""

MemoKind = Literal["person", "place", "promise", "thread", "fact", "summary"]

PAGE = 32
Found = TypeVar("Found")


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
    """What makes an entry a note in the journal. One with no text has been deleted."""

    kind: MemoKind
    name: str = ""
    pinned: bool = False
    by_person: bool = False
    covers: tuple[int, int] | None = None
    """The first and last of the entries that the chronicler drew it from."""

    @property
    def is_the_players(self) -> bool:
        return self.pinned or self.by_person

    def draws_on(self, entry_ids: Iterable[int]) -> bool:
        return any(self.covers[0] <= each <= self.covers[1] for each in entry_ids) if self.covers else False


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
    """Why it had to stand in."""
    cut: bool = False
    sources: tuple[Source, ...] = ()
    recalled: tuple[Recalled, ...] = ()
    spotlight: str = ""
    """The quiet player whom the narrator was asked to turn to."""
    edited_by: str = ""
    traces: tuple[Trace, ...] = ()

    @property
    def shown(self) -> str:
        return f"{self.text} {self.stand_in}".strip()


class Branch(BaseModel, frozen=True):
    """A line of play that the table turned back from."""

    step: int
    """The last move that both lines share."""
    shared: int
    """How many entries they share."""
    entries: tuple["Entry", ...]
    played: tuple[tuple[dict[str, Any], dict[str, Any]], ...]
    """Each of its moves, with the snapshot after it."""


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

    @property
    def tellings(self) -> tuple[Telling, ...]:
        return (*self.others[: self.place], *([self.telling] if self.telling else []), *self.others[self.place :])

    def showing(self, place: int) -> "Entry":
        """With another of its tellings shown. One past the last leaves a new one owed."""
        others = list(self.tellings)
        telling = others.pop(place) if place < len(others) else None
        return self.model_copy(update={"telling": telling, "others": tuple(others), "place": place, "hint": ""})

    def told(self, telling: Telling) -> "Entry":
        """A retelling that came to nothing leaves the one before it."""
        if self.others and not telling.shown:
            return self.showing(len(self.others) - 1)
        return self.model_copy(update={"telling": telling, "hint": ""})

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
