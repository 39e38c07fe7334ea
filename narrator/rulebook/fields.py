"""What a move asks for."""

from itertools import combinations, islice
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field as Setting

from narrator import core
from narrator.core import Refused, counted, listed, words
from narrator.core.fresh import new_line
from narrator.rulebook import limits
from narrator.rulebook.limits import Fault
from narrator.rulebook.parts import Part, one_of
from narrator.rulebook.prose import spoken
from narrator.rulebook.scope import Scope
from narrator.rulebook.written import Place, Text, Texts, Value

_MOST_LIKELY = 200


class Asked(Part):
    if_: Value | None = Setting(None, alias="if")
    keep: Place | None = None
    """Where the answer is kept, before the move's steps."""

    def field(self, scope: Scope) -> core.Field:
        raise NotImplementedError

    def stated(self) -> str:
        raise NotImplementedError


class Line(Asked):
    """Words. `must` maps each condition on the `text` to the refusal that a player reads when it fails."""

    line: Text
    examples: Texts
    most: int | None = Setting(None, ge=1, le=4000)
    long: bool = False
    optional: bool = False
    most_words: Value | None = None
    unlike: Texts | None = None
    """Texts that it may not repeat."""
    refusal: Text = Text("That has been used already. Think of another.")
    must: dict[Value, Text] = {}
    off_limits: Texts | None = None
    """Phrases that it may not contain."""
    asks_for: Literal["errand"] | None = None
    """A move that is not due, and asks only for this, is made at the start with the players' premise."""

    gives = ("text",)

    def field(self, scope: Scope) -> core.Field:
        label, examples, most = self.line(scope), list(self.examples(scope)), self.most or (4000 if self.long else 500)
        if not examples:
            raise Fault("no example is left", "give at least one, for AI seats and playtests", self.examples)
        is_new = None
        if self.unlike:
            taken = list(self.unlike(scope))
            scope.spend((len(taken) + 1) * limits.weight([examples, taken]) // 10)
            fresh = new_line(label, list(dict.fromkeys(examples)), taken, self.refusal(scope))
            examples, is_new = list(fresh.examples), fresh.check
        most_words = self.most_words.whole(scope, 1) if self.most_words else None
        if most_words:
            examples = [
                each if len(words.split(each)) <= most_words else " ".join(words.split(each)[:most_words])
                for each in examples
            ]
        phrases = list(self.off_limits(scope)) if self.off_limits else []
        if phrases:
            scope.spend(len(phrases) * limits.weight(examples) + len(examples) * limits.weight(phrases))
            examples = [each for each in examples if not _first_in(each, phrases)] or ["…"]

        def check(text: str) -> None:
            if phrase := _first_in(text, phrases):
                raise Refused(f"“{phrase}” is off limits at this table.")
            if is_new:
                is_new(text)
            if most_words and (count := len(words.split(text))) > most_words:
                raise Refused(f"Use at most {counted(most_words, 'word')}. That is {count}.")
            with scope.game.blaming():
                written = Scope(scope.game, scope.given | {"text": text}, viewer=scope.viewer)
                for holds, refusal in self.must.items():
                    if not holds(written):
                        raise Refused(refusal(written))

        checked = check if is_new or most_words or self.must or phrases else None
        return (core.Text if self.long else core.Line)(
            label, examples, most=most, optional=self.optional, check=checked, asks_for=self.asks_for
        )

    def stated(self) -> str:
        rules = [f"of at most {spoken(self.most_words)} words"] * bool(self.most_words)
        rules += [f"that repeat none of {spoken(self.unlike)}"] * bool(self.unlike)
        rules += [f"that contain none of {spoken(self.off_limits)}"] * bool(self.off_limits)
        rules += [f"such that {spoken(holds)}" for holds in self.must]
        return f"words {listed(rules)}".strip()


def _first_in(text: str, phrases: list[str]) -> str | None:
    return next((phrase for phrase in phrases if words.contains_phrase(text, phrase)), None)


def _options(options: Texts, labels: Text | None, scope: Scope) -> Any:
    if not (found := options(scope)):
        raise Fault("there is nothing to choose from", "offer this only 'when' there is", options)
    scope.spend(10 * len(found))
    if labels:
        return {option: labels(scope.but(option=option)) for option in found}
    names = scope.game.names
    return scope.game.named(found) if isinstance(found, list) and all(each in names for each in found) else found


def _spoken_options(options: Texts) -> str:
    written = options.written
    if isinstance(written, str):
        return spoken(written)
    return listed(
        (f"“{spoken(Text(each))}”" for each in (written.values() if isinstance(written, dict) else written)), "or"
    )


class Likeness(Part):
    """Lets an AI referee choose by meaning, with no model call."""

    deed: Text
    examples: Value
    """For each option, phrases for what it covers."""
    otherwise: Text | None = None
    rank: int = Setting(0, ge=0)


class Choice(Asked):
    """One of several options. Seats are shown by their names."""

    choice: Text
    options: Texts
    labels: Text | None = None
    """How each `option` reads."""
    weights: Value | None = None
    """How an AI seat leans, drawing by lot; `{}` for evenly. Without it, the model is asked."""
    likeness: Likeness | None = None
    precedents: Value | None = None
    """For a ruling: the deeds that deserve each option."""

    gives = ("option",)

    def field(self, scope: Scope) -> core.Field:
        likeness = None
        if like := self.likeness:
            otherwise = like.otherwise(scope) if like.otherwise else None
            likeness = core.Likeness(like.deed(scope), _map_of(list, like.examples, scope), otherwise, like.rank)
        return core.Choice(
            self.choice(scope),
            _options(self.options, self.labels, scope),
            weights=_map_of((int, float), self.weights, scope) if self.weights else None,
            likeness=likeness,
            precedents=_map_of(list, self.precedents, scope) if self.precedents else None,
        )

    def stated(self) -> str:
        return f"a choice of {_spoken_options(self.options)}"


def ballot(options: Texts, labels: Text | None, weights: Value | None, scope: Scope) -> core.Choice:
    leaning = _map_of((int, float), weights, scope) if weights and weights(scope) is not None else None
    return core.Choice("Your vote", _options(options, labels, scope), weights=leaning)


def _map_of(kind: Any, value: Value, scope: Scope) -> dict[str, Any]:
    found = value(scope)
    if not isinstance(found, dict) or not all(isinstance(each, kind) for each in found.values()):
        raise Fault(f"this should map each option to {'a list' if kind is list else 'a number'}", part=value)
    scope.spend(10 * len(found))
    return dict(found)


class Choices(Asked):
    """Several options."""

    choices: Text
    options: Texts
    labels: Text | None = None
    fewest: Value = Value(1)
    most: Value
    by_lot: bool = False
    """An AI seat takes the most that it may, by lot, and does not ask the model."""
    likely: Value | None = None
    """The options that an AI seat takes, with no lot and no model."""

    gives = ("option",)

    def field(self, scope: Scope) -> core.Field:
        options = _options(self.options, self.labels, scope)
        fewest = self.fewest.whole(scope, 0, len(options))
        most = self.most.whole(scope, fewest)
        likely = list(islice(combinations(options, min(most, len(options))), _MOST_LIKELY)) if self.by_lot else []
        if self.likely:
            wanted = set(map(str, self.likely.things(scope)))
            taken = tuple(each for each in options if each in wanted)
            if not fewest <= len(taken) <= most:
                raise Fault(f"this should be {fewest} to {most} of the options", part=self.likely)
            likely = [taken]
        scope.spend(len(likely) * min(most, len(options)))
        return core.Choices(self.choices(scope), options, fewest, most, likely=likely)

    def stated(self) -> str:
        count = spoken(self.most) if self.fewest == self.most else f"{spoken(self.fewest)} to {spoken(self.most)}"
        return f"{count} of {_spoken_options(self.options)}"


class Number(Asked):
    number: Text
    least: Value = Value(0)
    most: Value
    likely: Value | None = None
    """What an AI seat picks from. Without it, the model is asked."""

    def field(self, scope: Scope) -> core.Field:
        least = self.least.whole(scope)
        most = self.most.whole(scope, least)
        likely = self.likely.things(scope) if self.likely else []
        return core.Number(
            self.number(scope), least, most, likely=[n for n in likely if type(n) is int and least <= n <= most]
        )

    def stated(self) -> str:
        return f"a number from {spoken(self.least)} to {spoken(self.most)}"


class Share(Asked):
    """Points, shared out in full. Each share gets `least` beforehand, out of the total."""

    share: Text
    among: Texts
    points: Value
    least: int = Setting(0, ge=0)

    def field(self, scope: Scope) -> core.Field:
        among = list(self.among(scope))
        given = self.least * len(among)
        return core.Allocation(self.share(scope), among, self.points.whole(scope, given, 1000) - given)

    def stated(self) -> str:
        among = _spoken_options(self.among).replace("” or “", "” and “")
        return f"{spoken(self.points)} points shared among {among}" + f", at least {self.least} each" * bool(self.least)


class Point(Asked):
    """A place on the sheet's map, as `[column, row]`."""

    point: Text
    width: int = Setting(ge=1, le=100)
    height: int = Setting(ge=1, le=100)

    def field(self, scope: Scope) -> core.Field:
        return core.Place(self.point(scope), self.width, self.height)

    def stated(self) -> str:
        return "a place on the map"


if TYPE_CHECKING:
    AnyAsked = Asked
else:
    AnyAsked = one_of(Asked)
