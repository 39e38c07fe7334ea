"""Everything that a move may touch outside its game's state."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from narrator.core.chance import Chance
from narrator.core.events import Chip, Cue, Event, Outcome, Turn
from narrator.core.pieces import Piece
from narrator.core.seats import EVERYONE, Audience, Seat


@dataclass(slots=True)
class Play:
    seat: Seat
    """Who is moving: the narrator, for the set-up and for a deadline."""
    narrator: Seat
    chance: Chance
    now: float = 0
    """Seconds on the table clock."""
    by_ai: bool = False
    drafts: Mapping[Seat, str] = field(default_factory=dict)
    """At a deadline, what each seat had typed and not sent."""
    events: list[Event] = field(default_factory=list)
    reached: list[str] = field(default_factory=list)
    """Which of the game's landmarks the move has passed."""

    def scene(self, title: str) -> None:
        """A heading in the story."""
        self.events.append(Event(kind="scene", text=title))

    def say(self, words: str, *, asked: str = "", to: Audience = EVERYONE, seat: Seat | None = None) -> None:
        """The mover's own words. Nothing that a seat enters is shown unless its move says so."""
        self.events.append(Event(kind="say", text=words, asked=asked, seat=seat or self.seat, audience=to))

    def note(self, text: str, *, to: Audience = EVERYONE) -> None:
        """A short statement by the rules."""
        self.events.append(Event(kind="note", text=text, audience=to))

    def fact(self, text: str, *, to: Audience = EVERYONE) -> None:
        """A note that stays in the model's prompt however long the game runs."""
        self.events.append(Event(kind="fact", text=text, audience=to))

    def show(
        self,
        label: str,
        pieces: Iterable[Piece],
        result: str,
        *,
        good: bool | None = None,
        to: Audience = EVERYONE,
        rule: str = "",
    ) -> None:
        """A chip. The narrator is not told of it: say what it means in a cue."""
        chip = Chip(pieces=tuple(pieces), result=result, good=good, rule=rule)
        self.events.append(Event(kind="chip", text=label, chip=chip, audience=to))

    def cue(
        self,
        facts: str,
        plain: str,
        *,
        topic: str = "",
        place: str = "",
        outcome: Outcome | None = None,
        never: Iterable[str] = (),
        sentences: int = 3,
        turn: Turn | None = None,
        again: bool = False,
        speaker: Seat | None = None,
        to: Audience = EVERYONE,
    ) -> None:
        """Ask for narration.

        `facts` says what to tell, in concrete story terms, and holds nothing that the audience may not learn.
        `plain` says the same to the audience with no model. `topic`, the rule in hand, and `place`, the place or
        faction in the scene, are each looked up in the rules page to ground the words. The guard holds those to
        `outcome`, and refuses a sentence that has one of the `never` phrases. `turn` and `again` are for the director.
        """
        cue = Cue(
            facts=facts,
            topic=topic,
            place=place,
            outcome=outcome,
            never=tuple(never),
            sentences=sentences,
            turn=turn,
            again=again,
        )
        self.events.append(Event(kind="cue", text=plain, cue=cue, seat=speaker or self.narrator, audience=to))

    def hush(self) -> None:
        """Cut short whatever is being narrated, keeping what was shown."""
        self.events.append(Event(kind="hush"))
