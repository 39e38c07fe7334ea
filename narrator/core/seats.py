"""Who can sit at a game, and who may know what."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal

Seat = str
"""A role's key ("gm"), numbered where several share the role ("medium-2")."""

Audience = tuple[Seat, ...] | None
"""The seats that may know something."""

EVERYONE: Audience = None
NOBODY: Audience = ()

HOST: Seat = "host"
"""The quiet voice of a game with no narrating role. Nobody sits there."""

Voice = Literal["gm", "oracle", "golem", "spirits", "host", "player"]
"""The manner and limits of the model in a seat; each has a file in `prompts/roles`."""


class Names(dict[Seat, str]):
    """Seats with their names. A move with a choice among these is aimed at another player."""


@dataclass(frozen=True, slots=True)
class Role:
    key: str
    title: str
    fewest: int = 1
    most: int = 1
    voice: Voice = "player"
    narrates: bool = False
    """This seat runs the game: it speaks the cues, and is not counted among the players."""
    converses: bool = False
    """A narrator that also answers talk which is no move: a look around, a word to someone in the story."""

    def seats(self, count: int) -> list[Seat]:
        return [self.key] if self.most == 1 else [f"{self.key}-{number}" for number in range(1, count + 1)]


@dataclass(frozen=True, slots=True)
class Secret:
    """Words that must not reach any seat but these."""

    words: str
    known_to: Collection[Seat] = ()


def hears(listeners: Audience, audience: Audience) -> bool:
    """May every one of these listeners know what is meant for this audience?"""
    if audience is None:
        return True
    return bool(listeners) and set(listeners or ()) <= set(audience)


def listed(names: Iterable[str], last: str = "and") -> str:
    """Names as a sentence has them: "Ann, Bo and Cy"."""
    *others, final = list(names) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(count: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 coin", "2 coins"."""
    return f"{count} {noun if abs(count) == 1 else plural or noun + 's'}"
