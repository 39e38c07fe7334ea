"""The shape of a game: its phases, and how it ends."""

from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from narrator.core import Event, Progress
from narrator.rulebook.limits import Fault
from narrator.rulebook.moves import Move
from narrator.rulebook.parts import Name, Part
from narrator.rulebook.prose import named, sentences, spoken
from narrator.rulebook.rounds import Agreement, Questions, Round, Vote, Window
from narrator.rulebook.scope import Scope
from narrator.rulebook.steps import Steps, run, stated
from narrator.rulebook.written import Text, Value


class Stretch(Part):
    """What can be done, in one phase or in the whole game."""

    begin: Steps = []
    questions: Questions | None = None
    vote: Vote | None = None
    moves: dict[Name, Move] = {}
    window: Window | None = None
    agreement: Agreement | None = None

    @cached_property
    def mechanics(self) -> list[Round]:
        return [each for each in (self.questions, self.vote, self.window, self.agreement) if each]


class Phase(Stretch):
    """It is over when its rounds are played, `until` holds or its time is up, or when a step goes elsewhere."""

    each: Value | None = None
    """Seats that each have one go in a round, in any order."""
    turns: Value | None = None
    """Seats that each have one go in a round, in this order."""
    rounds: Value | None = None
    """By default one or, with `until` or `seconds`, as many as it takes."""
    each_round: Steps = []
    until: Value | None = None
    seconds: Value | None = None
    then: Steps = []
    """What follows. Unless it goes elsewhere, the next phase in the book begins."""

    @model_validator(mode="after")
    def _has_one_order(self) -> Self:
        if self.each and self.turns:
            raise ValueError("seats act either in any order or in turn; keep 'each' or 'turns'")
        if (self.rounds or self.each_round) and not self.actors:
            raise ValueError("rounds need someone to play them; add 'each' or 'turns'")
        return self

    @cached_property
    def actors(self) -> Value | None:
        return self.each or self.turns

    def enter(self, name: str, scope: Scope) -> None:
        game = scope.game
        scope.effort.phases_entered += 1
        entered = scope.effort.phases_entered
        vars(game)["phase"] = name
        scope.reach(self)
        scope = scope.under(self)
        if game.paced:
            vars(game)["progress"] = Progress()
        with scope:
            run(self.begin, scope)
            if scope.effort.phases_entered != entered or game.ending is not None:
                return
            for each in self.mechanics:
                each.open(scope)
            for move in self.moves.values():
                if move.seal:
                    vars(game)[move.seal.kept_in].open(move.by.seats(scope) if move.by else game.players)
            if self.seconds:
                game.pace.closes = scope.play.now + max(1, self.seconds.number(scope))
            if self.actors:
                self._begin_round(scope)

    def settle(self, scope: Scope) -> bool:
        """After a move: begin the next round, or leave, if it is time. True if it did either."""
        if not (self.until or self.actors):
            return False
        scope = scope.under(self)
        if self.until and self.until(scope):
            self.leave(scope)
            return True
        if not self.actors:
            return False
        pace, still_in = scope.game.pace, self.actors.seats(scope)
        pace.waiting = [seat for seat in pace.waiting if seat in still_in]
        if pace.waiting:
            return False
        last = self.rounds.whole(scope) if self.rounds else None if self.until or self.seconds else 1
        if not still_in or (last is not None and pace.round >= last):
            self.leave(scope)
        else:
            self._begin_round(scope)
        return True

    def _begin_round(self, scope: Scope) -> None:
        assert self.actors
        scope.game.pace.begin_round(self.actors.seats(scope), in_turn=self.turns is not None)
        run(self.each_round, scope)

    def leave(self, scope: Scope) -> None:
        game, entered = scope.game, scope.effort.phases_entered
        book, names = game.book, list(game.book.phases)
        with scope:
            closing = scope.under(self)
            closing.rule += "/then"
            run(self.then, closing)
            if scope.effort.phases_entered != entered or game.ending is not None:
                return
            if following := names[names.index(game.now_in) + 1 :]:
                book.phases[following[0]].enter(following[0], scope)
                return
            for name, ending in sorted(book.endings.items(), key=lambda each: each[1].when is None):
                if ending.when is None or ending.when(scope):
                    ending.reach(name, scope)
                    return
        raise Fault("the last phase is over, and no ending fits", "add an ending with no 'when'", self)

    def stated(self) -> str:
        order = f"in each round, {spoken(self.actors)} have one go each, {'in turn' if self.turns else 'in any order'}"
        endless = self.until is not None and self.until.written is False
        ends = [f"after round {spoken(self.rounds)}"] * bool(self.rounds) + [f"when {spoken(self.until)}"] * bool(
            self.until and not endless
        )
        ends += [f"after {spoken(self.seconds)} seconds"] * bool(self.seconds)
        ends = ends or ["after one round"] * bool(self.actors and not endless)
        opening, each_round = stated(self.begin), stated(self.each_round)
        return sentences(
            [
                opening and f"as it begins, {opening}",
                order * bool(self.actors),
                each_round and f"as each round begins, {each_round}",
                f"it is over {' or '.join(ends)}" * bool(ends),
            ]
        )


class Ending(Part):
    line: Text
    """What announces it."""
    when: Value | None = None
    """Ends the game as soon as this holds after a move."""
    winners: Value | None = None
    do: Steps = []
    rare: bool = False
    """Random play is not expected to reach it."""

    def reach(self, name: str, scope: Scope, winners: Value | None = None) -> None:
        with scope:
            run(self.do, scope.under(self))
        if scope.game.ending is None:
            winners = winners or self.winners
            scope.play.events.append(Event(kind="ending", text=self.line(scope)))
            scope.game.ending, scope.game.winners = name, winners.seats(scope) if winners else []

    def stated(self, name: str) -> str:
        ending = (
            f"the game ends as “{named(name)}” as soon as {spoken(self.when)}"
            if self.when
            else f"the game can end as “{named(name)}”"
        )
        return sentences([ending + f", won by {spoken(self.winners)}" * bool(self.winners), stated(self.do)])


def _announced(given: Any) -> Any:
    return {"line": given} if isinstance(given, str) else given


AnyEnding = Annotated[Ending, BeforeValidator(_announced, json_schema_input_type=Ending | str)]


class Timer(Part):
    """Something that happens on the table clock. Its steps must put `at` off, or make `when` false."""

    at: Value
    when: Value | None = None
    do: Steps

    def stated(self) -> str:
        return sentences(
            [
                f"when the clock reaches {spoken(self.at)}"
                + f" and {spoken(self.when)}" * bool(self.when)
                + f", {stated(self.do) or 'the story moves on'}"
            ]
        )
