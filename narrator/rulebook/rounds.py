"""Mechanics that take in the whole table: questions, a vote, a chance to object, and an agreement."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, Literal

from pydantic import Field

from narrator import core
from narrator.core import Offer, Play, Seat, Tally, listed, pieces
from narrator.rulebook.fields import Choice, ballot
from narrator.rulebook.limits import Fault
from narrator.rulebook.parts import Mention, Name, Part, Title
from narrator.rulebook.prose import named, sentences, spoken
from narrator.rulebook.scope import Scope
from narrator.rulebook.steps import Step, Steps, stated
from narrator.rulebook.telling import words
from narrator.rulebook.written import Text, Texts, Value


class Round(Part):
    by: Value = Value("players")
    when: Value | None = None
    then: Steps = []
    """What follows it. Without this, its phase is over."""

    def open(self, scope: Scope) -> None:
        """As its phase begins."""

    def asked(self, scope: Scope) -> Iterable[Seat]:
        """The seats that it may have something to offer."""
        return scope.game.names

    def offers(self, scope: Scope) -> Iterator[Offer]:
        raise NotImplementedError

    def stated(self) -> str:
        raise NotImplementedError

    def conclude(self, scope: Scope, play: Play) -> None:
        scope.game.act(self, scope.during(play), lambda moving: scope.game.conclude(self.then, moving))

    def _stated(self, *clauses: str) -> str:
        return sentences(
            [f"when {spoken(self.when)}, " * bool(self.when) + clauses[0], *clauses[1:], stated(self.then)]
        )


class Question(Part):
    ask: Text
    examples: Texts | None = None
    options: Texts | None = None
    """Makes it a choice."""
    field: Choice | None = None
    """A choice in full, with its own label and weights."""
    by: Value | None = None
    """Who is asked it, if not everyone."""
    when: Value | None = None
    help: Text | None = None
    once: bool = False
    """Its answers stand when its phase comes round again."""
    private: bool = False
    final: bool = False

    def put(self, key: str, scope: Scope) -> core.Question:
        if not (self.examples or self.options or self.field):
            raise Fault("a question needs 'examples' or 'options'", part=self)
        return core.Question(
            key,
            self.ask(scope),
            list(self.examples(scope)) if self.examples else (),
            options=list(self.options(scope)) if self.options else (),
            field=self.field.field(scope) if self.field else None,
            help=words(self.help, scope),
            private=self.private,
            final=self.final,
        )


class Questions(Round):
    """Everyone answers the first, then everyone the second; or, `together`, each at their own pace."""

    ask: dict[Title, Question] = Field(min_length=1)
    kept_in: Name = "answers"
    together: bool = False
    setup: Value = Value(False)

    def open(self, scope: Scope) -> None:
        vars(scope.game)[self.kept_in].forget(*(key for key, each in self.ask.items() if not each.once))

    def offers(self, scope: Scope) -> Iterator[Offer]:
        answers: core.Answers = vars(scope.game)[self.kept_in]
        seats = self.by.seats(scope)
        left = [
            (seat, key)
            for key, question in self.ask.items()
            if question.when is None or question.when(scope)
            for seat in (question.by.seats(scope) if question.by else seats)
            if key not in answers.of(seat)
        ]
        key = next((key for seat, key in (left if self.together else left[:1]) if seat == scope.seat), None)
        if key is not None:
            # Only this seat's next question is worded. Of the rest, all that matters is whether there are any.
            rest = [(seat, core.Question(other, "")) for seat, other in left[:2] if (seat, other) != (scope.seat, key)]
            askings = [(scope.seat, self.ask[key].put(key, scope)), *rest]
            setup = bool(self.setup(scope))
            yield from answers.offers(scope.seat, askings, lambda play: self.conclude(scope, play), setup=setup)

    def stated(self) -> str:
        order = "each at their own pace" if self.together else "in turn"
        asked = [spoken(each.ask) for each in self.ask.values()]
        asked = [
            f"“{text}”" if "…" not in text and not self.ask[key].private else f"about {named(key)}"
            for key, text in zip(self.ask, asked, strict=True)
        ]
        private = [named(key) for key, question in self.ask.items() if question.private]
        asking = f"{spoken(self.by)} must answer, {order}, {listed(asked)}"
        return self._stated(asking, f"answers about {listed(private)} are private" * bool(private))


class Vote(Round):
    """Cast unseen and shown at once. It gives `votes` by seat, `counts` by option, `winner` and `unanimous`."""

    ask: Text
    options: Texts
    labels: Text | None = None
    weights: Value | None = None
    help: Text | None = None
    ties: Literal["stand", "lot"] = "stand"
    """A tie that stands leaves `winner` blank."""
    shown: bool = True
    """Whether the count is laid on the table for you."""
    setup: bool = False
    final: Value = Value(False)
    kept_in: Name = "vote"

    gives = ("votes", "counts", "winner", "unanimous", "option")

    def open(self, scope: Scope) -> None:
        vars(scope.game)[self.kept_in].open(self.by.seats(scope))

    def asked(self, scope: Scope) -> Iterable[Seat]:
        return dict.fromkeys(vars(scope.game)[self.kept_in].seats)

    def offers(self, scope: Scope) -> Iterator[Offer]:
        vote: core.Vote = vars(scope.game)[self.kept_in]
        if not vote.awaits(scope.seat):
            return
        question = self.ask(scope)
        paper = ballot(self.options, self.labels, self.weights, scope)

        def count(play: Play, tally: Tally) -> None:
            winner = tally.winner or (play.chance.pick(tally.leaders, "tie") if self.ties == "lot" else "")
            if self.shown:
                label = {
                    option: paper.labels.get(option, scope.game.names.get(option, option)) for option in tally.counts
                }
                result = f"{label[winner]}{', by lot' * (not tally.winner)}" if winner else "a tie"
                play.show(
                    question,
                    pieces.tokens(map(label.__getitem__, tally.votes.values())),
                    result,
                    rule=scope.game.key_of(self),
                )
            told = scope.but(
                votes=dict(tally.votes), counts=dict(tally.counts), winner=winner, unanimous=tally.unanimous
            )
            self.conclude(told, play)

        hint, final = words(self.help, scope), bool(self.final(scope))
        yield from vote.offers(
            scope.seat, question, paper.options, count, weights=paper.weights, help=hint, setup=self.setup, final=final
        )

    def stated(self) -> str:
        ties = "a tie is settled by lot" if self.ties == "lot" else "a tie has no winner"
        return self._stated(f"there is a secret vote among {spoken(self.by)}: “{spoken(self.ask)}”", ties)


class Window(Round):
    """A pause for objections, begun by an `open` step. Each seat in it passes, or makes a move that `withdraw`s."""

    label: Text
    weight: Value = Value(1)
    final: Value = Value(False)
    kept_in: Name = "window"

    def asked(self, scope: Scope) -> Iterable[Seat]:
        return dict.fromkeys(vars(scope.game)[self.kept_in].waiting)

    def offers(self, scope: Scope) -> Iterator[Offer]:
        window: core.Window = vars(scope.game)[self.kept_in]
        if window.awaits(scope.seat):
            label, weight = self.label(scope), self.weight.number(scope)
            yield from window.offers(
                scope.seat, label, lambda play: self.conclude(scope, play), weight=weight, final=bool(self.final(scope))
            )

    def stated(self) -> str:
        return self._stated(f"play waits until each who is asked has answered, if only with “{spoken(self.label)}”")


class Agreement(Round):
    """Anyone may propose it at any time, and it happens if all agree."""

    propose: Text
    weight: Value = Value(0)
    """How readily an AI seat proposes it."""
    says: Texts | None = None
    final: bool = True
    kept_in: Name = "agreement"

    def offers(self, scope: Scope) -> Iterator[Offer]:
        return self.offers_in(self.wording(scope), scope)

    def wording(self, scope: Scope) -> dict[str, Any]:
        return {
            "voters": scope.game.named(self.by.seats(scope)),
            "proposal": self.propose(scope),
            "weight": self.weight.number(scope),
            "says": list(self.says(scope)) if self.says else (),
        }

    def offers_in(self, wording: dict[str, Any], scope: Scope) -> Iterator[Offer]:
        agreement: core.Agreement = vars(scope.game)[self.kept_in]
        return agreement.offers(scope.seat, then=partial(self.conclude, scope), final=self.final, **wording)

    def stated(self) -> str:
        return self._stated(
            f"any of {spoken(self.by)} may propose “{spoken(self.propose)}”, which takes everyone’s agreement"
        )


class Open(Step):
    """Open a window, a vote or a sealed move to some seats. A phase opens its own votes and sealed moves."""

    open: dict[Name, Value]

    def mentions(self) -> Iterable[Mention]:
        return [("open", "window, vote or sealed move", name) for name in self.open]

    def run(self, scope: Scope) -> None:
        for name, seats in self.open.items():
            vars(scope.game)[name].open(seats.seats(scope))

    def stated(self) -> str:
        return listed(f"{spoken(seats)} are asked for {named(name)}" for name, seats in self.open.items())


class Forget(Step):
    """Let a question be asked again."""

    forget: Title
    by: Value = Value("players")
    kept_in: Name = "answers"

    def mentions(self) -> Iterable[Mention]:
        return [("kept_in", "answers", self.kept_in)]

    def run(self, scope: Scope) -> None:
        for seat in self.by.seats(scope):
            vars(scope.game)[self.kept_in].of(seat).pop(self.forget, None)

    def stated(self) -> str:
        return f"{spoken(self.by)} must answer afresh about “{self.forget}”"


class Withdraw(Step):
    """The mover has had their say in a window. What follows the window follows the last of them."""

    withdraw: Name

    def mentions(self) -> Iterable[Mention]:
        return [("withdraw", "window", self.withdraw)]

    def run(self, scope: Scope) -> None:
        game = scope.game
        window: core.Window = vars(game)[self.withdraw]
        rule = next(
            (each.window for each in game.stretches if each.window and each.window.kept_in == self.withdraw), None
        )
        if rule is None or not window.awaits(scope.play.seat):
            raise Fault(
                f"'{self.withdraw}' is not waiting for this seat", f"give the move 'by: {self.withdraw}.waiting'"
            )
        with scope:
            window.withdraw(scope.play, lambda play: game.conclude(rule.then, scope.under(rule)))

    def stated(self) -> str:
        return "that is the player’s answer"
