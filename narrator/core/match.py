"""One game in progress. A match never changes: each move gives the next one, so a refusal can leave no trace."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from narrator.core.chance import Chance, Seeded
from narrator.core.errors import Closed, Refused
from narrator.core.events import Event
from narrator.core.game import Game
from narrator.core.offers import Offer
from narrator.core.play import Play
from narrator.core.seats import Seat
from narrator.core.widgets import Widget
from narrator.errors import NarratorError

Snapshot = dict[str, Any]
ENDED_EARLY = "ended-early"

Tickets = Mapping[Seat, Mapping[str, str]]
"""For each seat, the id of each decision that is open to it."""


@dataclass(frozen=True)
class Match:
    game: Game
    chance: Seeded
    step: int = 0
    now: float = 0
    events: Sequence[Event] = ()
    """What the last step left behind."""
    open_offers: Mapping[Seat, Sequence[Offer]] = field(default_factory=dict)
    undos: int = 0
    """A part of every offer's id, since steps come round again after an undo."""
    reached: Collection[str] = ()
    """The landmarks that the last step passed."""

    @classmethod
    def begin(cls, rules: type[Game], names: Mapping[Seat, str], seed: int, fixed: Iterable[object] = ()) -> "Match":
        unstarted = cls(rules(names=dict(names)), Seeded(seed=seed)).fixing(fixed)
        return unstarted._after(lambda game, play: game.begin(play))

    @property
    def over(self) -> bool:
        return self.game.ending is not None

    @property
    def due(self) -> list[Seat]:
        return [seat for seat, offers in self.open_offers.items() if any(offer.due for offer in offers)]

    @property
    def deadline(self) -> float | None:
        return None if self.over else self.game.deadline()

    def offers(self, seat: Seat | None) -> Sequence[Offer]:
        return self.open_offers.get(seat or "", ())

    def offer(self, seat: Seat, offer_id: str) -> Offer:
        for offer in self.offers(seat):
            if offer.id == offer_id:
                return offer
        raise Closed("The game is over." if self.over else "That moment has passed, so nothing was changed.")

    def offer_of(self, seat: Seat, move: str) -> Offer:
        """The open offer with this label or, failing that, the first of this kind of move."""
        offers = self.offers(seat)
        matches = [offer for offer in offers if offer.label == move] or [o for o in offers if o.move == move]
        if not matches:
            can = ", ".join(dict.fromkeys(offer.move for offer in offers)) or "none"
            raise Refused(f"{self.game.names.get(seat, seat)} cannot make the move “{move}” now. Open moves: {can}.")
        return matches[0]

    def view(self, seat: Seat | None) -> list[Widget]:
        return list(self.game.view(seat))

    def apply(
        self, seat: Seat, offer_id: str, given: Mapping[str, object], *, now: float = 0, by_ai: bool = False
    ) -> "Match":
        offer = self.offer(seat, offer_id)
        return self.force(seat, offer, offer.parse(given), now=now, by_ai=by_ai)

    def force(self, seat: Seat, offer: Offer, values: Mapping[str, Any], *, now: float, by_ai: bool) -> "Match":
        """Make a move with values that its fields have not checked."""
        position = self.offers(seat).index(offer)

        def make(game: Game, play: Play) -> None:
            game.rebound(seat, position, offer)(play, **values)

        return self._after(make, seat, now=now, answered=offer, by_ai=by_ai)

    def expire(self, drafts: Mapping[Seat, str] | None = None) -> "Match":
        """Let the clock reach the next deadline."""
        if self.deadline is None:
            raise Refused("Nothing is waiting on the clock.")
        return self._after(lambda game, play: game.expire(play), now=self.deadline, drafts=drafts or {})

    def admit(self, name: str, *, now: float = 0) -> "Match":
        """Seat a latecomer, who becomes the last of the players."""
        if self.over:
            raise Refused("The game is over.")
        (seat,) = set(self.game.seating(len(self.game.players) + 1)) - set(self.game.names)

        def make_room(game: Game, play: Play) -> None:
            game.names[seat] = name
            game.admit(play)

        return self._after(make_room, seat, now=now)

    def rename(self, seat: Seat, name: str, *, now: float = 0) -> "Match":
        def announce(game: Game, play: Play) -> None:
            play.fact(f"{game.names[seat]}'s part is now {name}'s.")
            game.names[seat] = name

        return self._after(announce, now=now)

    def close(self, epilogue: str, *, now: float = 0) -> "Match":
        """End the game before its rules do. `epilogue` is the narrator's cue."""
        if self.over:
            raise Refused("The game is over.")

        def end(game: Game, play: Play) -> None:
            play.scene("Epilogue")
            play.cue(epilogue, "The story rests here.", sentences=4)
            game.ending = ENDED_EARLY
            play.events.append(Event(kind="ending", text="The table has chosen to end the game here."))

        return self._after(end, now=now)

    def fixing(self, results: Iterable[object]) -> Self:
        """The same match, with its next rolls, tosses or cards decided."""
        return replace(self, chance=self.chance.model_copy(update={"fixed": [*map(str, results)]}))

    def trial(
        self, seat: Seat, move: str, given: Mapping[str, object], chance: Chance, events: list[Event] | None = None
    ) -> tuple[Game, list[Event]]:
        """What a move would do under other chance. With `odds`, this enumerates the real rule.

        `events` is filled as the move goes, for a caller whose chance may break it off.
        """
        offer = self.offer_of(seat, move)
        game = self._copy()
        play = Play(seat, game.narrator(), chance, self.now, events=[] if events is None else events)
        game.rebound(seat, self.offers(seat).index(offer), offer)(play, **offer.parse(given))
        return game, play.events

    def snapshot(self) -> Snapshot:
        return {
            "version": self.game.version,
            "state": self.game.model_dump(mode="json"),
            "chance": self.chance.model_dump(),
            "step": self.step,
            "now": self.now,
            "tickets": self._tickets(),
            "undos": self.undos,
        }

    @classmethod
    def restore(cls, rules: type[Game], snapshot: Snapshot) -> Self:
        if snapshot["version"] > rules.version:
            raise NarratorError("This game was saved by a newer Narrator. Upgrade to open it; it has not been touched.")
        state = snapshot["state"]
        for version in range(snapshot["version"], rules.version):
            state = rules.upgrade(state, version)
        game, step = rules.model_validate(state), snapshot["step"]
        undos = snapshot.get("undos", 0)
        offers = _issue(game, step, undos, snapshot["tickets"])
        return cls(
            game, Seeded.model_validate(snapshot["chance"]), step, snapshot["now"], open_offers=offers, undos=undos
        )

    def _copy(self) -> Game:
        return self.game.model_validate_json(self.game.model_dump_json())

    def _after(
        self,
        change: Callable[[Game, Play], None],
        seat: Seat | None = None,
        *,
        now: float = 0,
        answered: Offer | None = None,
        **context: Any,
    ) -> "Match":
        game, chance = self._copy(), self.chance.model_copy(update={"fixed": list(self.chance.fixed)})
        play = Play(seat or game.narrator(), game.narrator(), chance, max(now, self.now), **context)
        change(game, play)
        step = self.step + 1
        offers = _issue(game, step, self.undos, self._tickets(seat, answered))
        return Match(game, chance, step, play.now, play.events, offers, self.undos, play.reached)

    def _tickets(self, mover: Seat | None = None, answered: Offer | None = None) -> Tickets:
        """Answering a due offer closes all of that seat's due offers: they were one decision."""

        def closes(seat: Seat, offer: Offer) -> bool:
            return seat == mover and answered is not None and (offer is answered or (offer.due and answered.due))

        return {
            seat: {_decision(offer): offer.id for offer in offers if not closes(seat, offer)}
            for seat, offers in self.open_offers.items()
        }


def _decision(offer: Offer) -> str:
    return f"{offer.move}|{offer.key}|{offer.label}"


def _issue(game: Game, step: int, undos: int, kept: Tickets) -> dict[Seat, list[Offer]]:
    """Every seat's offers. One that was already open keeps its id, whatever other seats did meanwhile."""
    moment = f"{step}-{undos}" if undos else step
    issued = game.offers_for(game.names) if game.ending is None else {seat: [] for seat in game.names}
    for seat, offers in issued.items():
        for position, offer in enumerate(offers):
            offer.id = kept.get(seat, {}).get(_decision(offer)) or f"{seat}.{moment}.{position}"
    return issued
