"""What happens: a list of steps, each named by its first word."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BeforeValidator, Field

from narrator.core import Refused, listed
from narrator.rulebook import limits
from narrator.rulebook.limits import Fault
from narrator.rulebook.parts import Conditional, Mention, Name, Title, one_of
from narrator.rulebook.prose import named, spoken
from narrator.rulebook.scope import Scope
from narrator.rulebook.written import Text, Value


def _listed(given: Any) -> Any:
    """One step needs no list round it, and a bare name is a procedure's."""
    steps = given if isinstance(given, list) else [given]
    return [{"do": step} if isinstance(step, str) else step for step in steps]


class Step(Conditional):
    else_: "Steps" = Field([], alias="else")

    def run(self, scope: Scope) -> None:
        raise NotImplementedError

    def stated(self) -> str:
        """What it enforces, as a clause. A step that only tells the story has none."""
        return ""


if TYPE_CHECKING:
    Steps = list[Step]
else:
    _Step = one_of(Step)
    Steps = Annotated[list[_Step], BeforeValidator(_listed, json_schema_input_type=list[_Step | str] | _Step | str)]
Step.model_rebuild()


def run(steps: Sequence[Step], scope: Scope) -> None:
    game, events = scope.game, scope.play.events
    for step in steps:
        try:
            for each in scope.each(step.for_each) if step.for_each else (scope,):
                if game.ending is not None:
                    return
                each.spend(limits.STEP)
                if step.if_ is None or step.if_(each):
                    step.run(each)
                elif step.else_:
                    run(step.else_, each)
                if len(events) > limits.EVENTS:
                    raise Fault(f"one move may say at most {limits.EVENTS} things")
        except Fault as fault:
            fault.part = fault.part or step
            raise


def stated(steps: Sequence[Step]) -> str:
    return "; ".join(filter(None, map(_stated, steps)))


def _stated(step: Step) -> str:
    clause, otherwise = step.stated(), stated(step.else_)
    if not clause and not otherwise:
        return ""
    if step.if_ is not None:
        cases = [f"if {spoken(step.if_)}, {_grouped(clause)}"] if clause else []
        cases += [f"{'otherwise' if clause else f'unless {spoken(step.if_)},'} {_grouped(otherwise)}"] * bool(otherwise)
        clause = "; ".join(cases)
    return "".join(f"for each {named(name)} of {spoken(among)}, " for name, among in step.for_each.items()) + clause


def _grouped(clauses: str) -> str:
    return f"({clauses})" if "; " in clauses else clauses


class Do(Step):
    """Follow a procedure."""

    do: Title

    def mentions(self) -> Iterable[Mention]:
        return [("do", "procedure", self.do)]

    def run(self, scope: Scope) -> None:
        with scope:
            steps = scope.game.book.procedures[self.do]
            run(steps, scope.under(steps))

    def stated(self) -> str:
        return f"follow “{named(self.do)}”"


class Then(Step):
    """Several steps under one `if` or `for_each`."""

    then: Steps

    def run(self, scope: Scope) -> None:
        run(self.then, scope)

    def stated(self) -> str:
        return stated(self.then)


class Let(Step):
    """Name something as it is now, for the rest of the move."""

    let: dict[Name, Value]

    def names_given(self) -> Iterable[str]:
        return (*self.for_each, *self.let)

    def run(self, scope: Scope) -> None:
        for name, value in self.let.items():
            scope.given[name] = scope.kept(value(scope))

    def stated(self) -> str:
        return listed(f"“{named(name)}” means {spoken(value)}" for name, value in self.let.items())


class Go(Step):
    """Begin a phase, or begin it again."""

    go: Title

    def mentions(self) -> Iterable[Mention]:
        return [("go", "phase", self.go)]

    def run(self, scope: Scope) -> None:
        scope.game.book.phases[self.go].enter(self.go, scope)

    def stated(self) -> str:
        return f"play goes to “{named(self.go)}”"


class End(Step):
    end: Text
    """The ending's name."""
    winners: Value | None = None

    def mentions(self) -> Iterable[Mention]:
        written = self.end.written
        names = map(str, written.values() if isinstance(written, dict) else [written])
        return [("end", "ending", name) for name in names if "{" not in name]

    def run(self, scope: Scope) -> None:
        if (name := self.end(scope)) not in scope.game.book.endings:
            raise Fault(f"there is no ending called '{name}'", "add it to 'endings'")
        scope.game.book.endings[name].reach(name, scope, self.winners)

    def stated(self) -> str:
        return "the game ends" + (f", won by {spoken(self.winners)}" if self.winners else "")


class Refuse(Step):
    """Turn the move down, and leave the game as it was."""

    refuse: Text

    def run(self, scope: Scope) -> None:
        raise Refused(self.refuse(scope))

    def stated(self) -> str:
        return "the move is refused"
