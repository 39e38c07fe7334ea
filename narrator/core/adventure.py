"""What a game tells the director, if its GM runs an open adventure. The director changes none of its rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from narrator.core.events import Turn
from narrator.core.seats import Seat

SetUp = tuple[Seat, str, Mapping[str, object]]
"""A seat, a move and its values."""

PropSort = Literal["roles", "dangers", "finds", "clues", "places", "conditions"]


@dataclass(frozen=True, kw_only=True)
class Adventure:
    """All of it is public. What the players wrote of their own comes before the game's `goal` and `threat`."""

    goal: str = ""
    """What follows "to": "win the golden key"."""
    threat: str = ""
    premise: str = ""
    """The players' own, if the game asked for one."""
    place: str = ""
    """Where the rules have set the scene."""
    present: Sequence[str] = ()
    """Whom they have put in it."""
    won: bool | None = None
    """Whether the goal is reached, where that is known before the game has winners."""
    open_road: bool = False
    """The rules bring no scenes or obstacles, so the director does."""
    respite: bool = False
    """They are about to give a rest, so no new trouble should come."""
    unnoticed: bool = False
    """The heroes are beneath the notice of the premise's people, who neither talk to them nor have them followed."""
    animals_talk: bool = False
    """It is a fable, in which a fox can be a villain and make speeches."""
    hook: str = ""
    troubles: Sequence[str] = ()
    climax: str = ""
    """These three go with the game's own goal, and are passed over for the players'."""
    twist_is_given: bool = False
    """The cue for the twist says what it is, so the director only ties it to the story."""
    props: Mapping[PropSort, Sequence[str]] = field(default_factory=dict)
    """Where the usual ones do not suit: a failure may leave a tiny hero "soaked with dew"."""
    no_roll: str = ""
    """The GM's move that lets a deed simply happen."""
    cuts: Mapping[Turn, str] = field(default_factory=dict)
    """The GM's moves that bring on the twist, the climax or the reckoning, when the story has earned it early."""
    sequel: Sequence[SetUp] = ()
    """The set-up moves that bring these heroes to a new game."""
