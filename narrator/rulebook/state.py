"""What a game keeps track of, and who may see it."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, JsonValue, model_validator

from narrator.core import Agreement, Answers, Deck, Sealed, Seat, Secret, Turns, Vote, Window
from narrator.core.cards import PACK
from narrator.rulebook.functions import card, shown
from narrator.rulebook.parts import Conditional, Mention, Name, Part
from narrator.rulebook.prose import named, sentences, spoken
from narrator.rulebook.scope import Scope
from narrator.rulebook.written import Value

MODELS: dict[str, type[BaseModel]] = {
    "turns": Turns,
    "deck": Deck,
    "answers": Answers,
    "vote": Vote,
    "sealed": Sealed[Any],
    "window": Window,
    "agreement": Agreement,
}


class Kept(Part):
    """One piece of state. Its kind is that of its `start`, unless it `is` a turn order or a deck."""

    start: JsonValue = None
    is_: Literal["turns", "deck"] | None = Field(None, alias="is")
    per: Name | None = None
    """A role, or `player`: each such seat has its own."""
    least: int | None = None
    most: int | None = None
    packs: int = Field(1, ge=0, le=8)
    seen_by: Value | None = None
    """Seats. In a map from seats, `owner` is the seat whose entry it is."""
    until: Value | None = None
    """When everyone may see it after all."""
    guarded: bool = True
    """While it is hidden, its words may not appear in anything that other seats read."""

    gives = ("owner",)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.is_ and (self.per or self.seen_by):
            raise ValueError(f"{self.is_} belongs to the whole table; remove 'per' and 'seen_by'")
        if self.until and not self.seen_by:
            raise ValueError("'until' ends a secret; add 'seen_by'")
        if self.by_owner and not (self.per or isinstance(self.start, dict)):
            raise ValueError("only what each seat has of its own has an owner; add 'per: player'")
        if type(self.start) is int and self.bounded(self.start) != self.start:
            raise ValueError("it starts outside its own bounds; change 'start', 'least' or 'most'")
        return self

    def mentions(self) -> Iterable[Mention]:
        return [("per", "role", self.per)] if self.per not in (None, "player") and self.per else []

    @property
    def by_owner(self) -> bool:
        return any("owner" in each.names for each in (self.seen_by, self.until) if each)

    @property
    def annotation(self) -> Any:
        if self.is_:
            return MODELS[self.is_]
        one: Any = {list: list[Any], dict: dict[str, Any], type(None): Any}.get(type(self.start), type(self.start))
        return dict[str, one] if self.per else one

    def blank(self) -> Any:
        """As it is before anyone is seated."""
        return MODELS[self.is_]() if self.is_ else {} if self.per else deepcopy(self.start)

    def fresh(self, scope: Scope) -> Any:
        if self.is_ == "deck":
            return Deck.full(self.packs)
        if self.is_ == "turns":
            return Turns(order=[] if self.start == [] else scope.game.players)
        return {seat: deepcopy(self.start) for seat in self.owners(scope)} if self.per else deepcopy(self.start)

    def owners(self, scope: Scope) -> list[Seat]:
        game = scope.game
        return (
            game.players if self.per == "player" else [seat for seat in game.names if game.role(seat).key == self.per]
        )

    def bounded(self, number: Any) -> Any:
        number = number if self.least is None else max(number, self.least)
        return number if self.most is None else min(number, self.most)

    def as_seen(self, value: Any, scope: Scope) -> Any:
        """What is hidden from the viewer is left out of a map, or else looks as it did at the start."""
        if self.by_owner:
            return {owner: each for owner, each in value.items() if self.is_seen(scope, owner)}
        return value if self.is_seen(scope) else self.blank()

    def is_seen(self, scope: Scope, owner: Seat = "") -> bool:
        knowing = self._knowing(scope, owner)
        return knowing is None or scope.viewer in knowing

    def _knowing(self, scope: Scope, owner: Seat) -> list[Seat] | None:
        whole = Scope(scope.game, {"seat": "", "owner": owner}, effort=scope.effort)
        return None if self.seen_by is None or (self.until and self.until(whole)) else self.seen_by.seats(whole)

    def secrets(self, value: Any, scope: Scope) -> Iterator[Secret]:
        if not self.seen_by or not self.guarded:
            return
        known: dict[str, list[Seat] | None] = {}
        for owner, each in value.items() if self.by_owner else [("", value)]:
            knowing = self._knowing(scope, owner)
            for text in _texts(each):
                before = known.get(text, [])
                known[text] = None if knowing is None or before is None else [*dict.fromkeys(before + knowing)]
        for text, seats in known.items():
            if seats is not None and text not in scope.game.names and text != self.start:
                yield Secret(card(text).name if text in PACK else text, seats)

    def stated(self, name: str) -> str:
        name = f"“{named(name)}”"
        bounds = [
            f"{word} {bound}" for word, bound in (("below", self.least), ("above", self.most)) if bound is not None
        ]
        whose = f"each {named(self.per)}’s {name}" if self.per else name
        counter = f"{whose} starts at {self.start}" + f", and never goes {' or '.join(bounds)}" * bool(bounds)
        hidden = f"{whose} is seen only by {spoken(self.seen_by)}" + f", until {spoken(self.until)}" * bool(self.until)
        deck = f"{name} starts as {self.packs * len(PACK)} playing cards, and takes back its discards when it is empty"
        return sentences(
            [
                counter * (type(self.start) is int),
                deck * (self.is_ == "deck" and self.packs > 0),
                hidden * bool(self.seen_by),
            ]
        )


def _declared(given: Any) -> Any:
    """A bare value is where it starts."""
    return given if isinstance(given, Kept) or (isinstance(given, dict) and given) else {"start": given}


Declared = Annotated[
    Kept, BeforeValidator(_declared, json_schema_input_type=Kept | int | float | str | bool | list[Any] | None)
]


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
    elif isinstance(value, str) and value.strip():
        yield value


def readable(model: BaseModel, scope: Scope) -> Any:
    """One of the core's building blocks, as an expression sees it."""
    if type(model) is Turns:
        return {**vars(model), "current": model.order[model.at] if model.order else ""}
    if type(model) in (Window, Agreement):
        return vars(model)
    match model:
        case Deck():
            return {"left": len(model.cards), "discards": [*map(str, model.discards)]}
        case Answers():
            private = scope.game.private_questions if scope.viewer is not None else ()
            return {
                seat: {key: said for key, said in model.of(seat).items() if key not in private or seat == scope.viewer}
                for seat in (*model.given, *scope.game.players)
            }
        case Sealed():
            own = {seat: each for seat, each in model.choices.items() if scope.viewer in (None, seat)}
            return {"waiting": [seat for seat in model.seats if model.awaits(seat)], "choices": own}
    raise AssertionError(model)


class Hidden(Conditional):
    """Words to keep from all but some seats, beyond what the state declares."""

    words: Value
    known_to: Value
    pooled: bool = False
    """Words that come up more than once are known to the seats of every time."""

    def secrets(self, scope: Scope) -> Iterator[Secret]:
        pools: dict[str, list[Seat]] = {}
        for each in self.scopes(scope):
            for text in map(shown, self.words.things(each)):
                if self.pooled:
                    pools.setdefault(text, []).extend(self.known_to.seats(each))
                else:
                    yield Secret(text, self.known_to.seats(each))
        yield from (Secret(text, seats) for text, seats in pools.items())
