"""The few shapes that every view is made of. The page draws them; `str` gives them to a model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from narrator.core.pieces import Piece


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    rows: Mapping[str, str | int]

    def __str__(self) -> str:
        return _told(self.title, [f"{name}: {value}" for name, value in self.rows.items()])


@dataclass(frozen=True, slots=True)
class Track:
    title: str
    value: int
    most: int

    def __str__(self) -> str:
        return f"{self.title}: {self.value} of {self.most}"


@dataclass(frozen=True, slots=True)
class Pieces:
    """A hand, a pile or a pool of dice."""

    title: str
    pieces: Sequence[Piece]
    caption: str = ""

    def __str__(self) -> str:
        return _told(self.title, [*(piece for piece in self.pieces if piece.kind != "back"), self.caption])


@dataclass(frozen=True, slots=True)
class Item:
    text: str
    detail: str = ""
    struck: bool = False
    current: bool = False

    def __str__(self) -> str:
        return self.text + (f" ({self.detail})" if self.detail else "") + (" (crossed out)" if self.struck else "")


@dataclass(frozen=True, slots=True)
class Listing:
    """Items in order. A document is drawn as numbered clauses on paper, a playlist as tracks."""

    title: str
    items: Sequence[Item]
    look: Literal["list", "document", "playlist"] = "list"

    def __str__(self) -> str:
        return _told(self.title, self.items)


@dataclass(frozen=True, slots=True)
class Letters:
    title: str
    letters: str

    def __str__(self) -> str:
        return f"{self.title}: {self.letters}"


@dataclass(frozen=True, slots=True)
class Mark:
    name: str
    points: Sequence[tuple[int, int]]
    ink: Literal["pencil", "pen"] = "pen"


@dataclass(frozen=True, slots=True)
class Map:
    title: str
    width: int
    height: int
    marks: Sequence[Mark]

    def __str__(self) -> str:
        return _told(self.title, [mark.name for mark in self.marks])


@dataclass(frozen=True, slots=True)
class Post:
    author: str
    text: str
    detail: str = ""
    reply: bool = False
    poll: Mapping[str, int] | None = None


@dataclass(frozen=True, slots=True)
class Feed:
    title: str
    posts: Sequence[Post]

    def __str__(self) -> str:
        return _told(self.title, [f"{post.author}: {post.text}" for post in self.posts])


@dataclass(frozen=True, slots=True)
class Countdown:
    title: str
    until: float
    """Seconds on the table clock."""

    def __str__(self) -> str:
        return self.title


Widget = Sheet | Track | Pieces | Listing | Letters | Map | Feed | Countdown


def _told(title: str, parts: Sequence[object]) -> str:
    return f"{title}: {'; '.join(filter(None, map(str, parts))) or 'none'}"
