"""Steps that leave something to chance: dice, coins, tables, cards and slips."""

import re
from collections.abc import Iterable
from functools import lru_cache
from math import comb, factorial
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, field_validator

from narrator.core import Deck, pieces
from narrator.rulebook import limits
from narrator.rulebook.changing import put
from narrator.rulebook.functions import band_of, card, span
from narrator.rulebook.limits import Fault
from narrator.rulebook.parts import Mention, Name, Part
from narrator.rulebook.prose import spoken
from narrator.rulebook.scope import Scope
from narrator.rulebook.steps import Step, Steps, run, stated
from narrator.rulebook.telling import audience, words
from narrator.rulebook.written import Place, Text, Value, slots, things_in

_DICE = re.compile(r"(\d{0,9})d(\d{1,9})")


@lru_cache(maxsize=64)
def _dice(notation: str) -> tuple[int, int]:
    if not (found := _DICE.fullmatch(notation)):
        raise Fault(f"'{notation:.40}' is not a roll", "write dice as 2d6 or {skill}d6, and any bonus under 'plus'")
    count, sides = int(found[1] or 1), int(found[2])
    if count > limits.DICE or not 2 <= sides <= limits.SIDES:
        raise Fault(f"a roll has at most {limits.DICE} dice, of 2 to {limits.SIDES:,} sides")
    return count, sides


def _is_a_band(band: str) -> str:
    span(band)
    return band


class Result(Part):
    """What one band of totals means."""

    is_: Text | None = Field(None, alias="is")
    """Its name on the table, such as "a partial success"."""
    outcome: Literal["success", "failure"] | None = None
    tell: Text | None = None
    do: Steps = []

    def stated(self) -> str:
        return ", ".join(filter(None, [spoken(self.is_) if self.is_ else self.outcome, stated(self.do)])) or "no change"


class Roll(Step):
    """Roll, show the dice, and follow the band that the total falls in."""

    roll: Text
    keep: Literal["sum", "highest", "lowest"] = "sum"
    hits: Value | None = None
    """Makes the total the number of dice that show at least this."""
    plus: Value | None = None
    against: Text | None = None
    """Other dice. The bands are then read with the margin: the total less theirs."""
    needs: Value | None = None
    """A number to reach. The bands are then read with the margin: the total less this."""
    label: Text | None = None
    result: Text | None = None
    good: Value | None = None
    to: Value | None = None
    results: dict[Annotated[str, AfterValidator(_is_a_band)], Result] = {}

    gives = ("dice", "total", "their_dice", "their_total", "margin", "result")

    @field_validator("roll", "against")
    @classmethod
    def _is_a_roll(cls, text: Text | None) -> Text | None:
        if text and isinstance(text.written, str):
            try:
                _dice("".join("2" if is_slot else part for is_slot, part in slots(text.written)))
            except Fault as fault:
                raise ValueError(str(fault)) from None
        return text

    def run(self, scope: Scope) -> None:
        dice, sides = self._thrown(self.roll, scope)
        theirs, their_sides = self._thrown(self.against, scope) if self.against else ([], 0)
        plus = self.plus.whole(scope) if self.plus else 0
        total = self._total(dice, scope) + plus
        their_total = self._total(theirs, scope) + (self.needs.whole(scope) if self.needs else 0)
        margin = total - their_total
        scope.given |= {
            "dice": dice,
            "total": total,
            "their_dice": theirs,
            "their_total": their_total,
            "margin": margin,
        }
        band = band_of(self.results, margin) if self.results else ""
        result = self.results.get(band, _NO_RESULT)
        name = scope.given["result"] = words(result.is_, scope) or result.outcome or ""
        working = f"{total - plus} {'+−'[plus < 0]} {abs(plus)} = {total}" if plus else str(total)
        working += f" against {their_total}" * bool(self.against or self.needs) + f": {name}" * bool(name)
        good = self.good(scope) if self.good else result.outcome and result.outcome == "success"
        heard_by = audience(self.to, scope)
        scope.play.show(
            words(self.label, scope) or f"{scope.game.names.get(scope.seat, 'The table')} rolls",
            pieces.dice(dice, sides) + pieces.dice(theirs, their_sides),
            words(self.result, scope) or working,
            good=None if good is None else bool(good),
            to=heard_by,
            rule=scope.rule,
        )
        if band:
            scope.reach(result)
        if told := words(result.tell, scope):
            scope.play.cue(f"{told} Tell how.", told, outcome=result.outcome, sentences=2, to=heard_by)
        run(result.do, scope)

    def _thrown(self, notation: Text, scope: Scope) -> tuple[list[int], int]:
        count, sides = _dice(notation(scope))
        scope.spend(limits.LOOKUP * count)
        return scope.play.chance.dice(count, sides), sides

    def _total(self, dice: list[int], scope: Scope) -> int:
        if self.hits:
            least = self.hits.whole(scope)
            return sum(die >= least for die in dice)
        return sum(dice) if self.keep == "sum" else (max if self.keep == "highest" else min)(dice, default=0)

    def stated(self) -> str:
        clause = f"roll {_spoken_dice(self.roll)}" + f", keeping the {self.keep}" * (self.keep != "sum")
        clause += f", counting each die of {spoken(self.hits)} or more" * bool(self.hits)
        clause += f", plus {spoken(self.plus)}" * bool(self.plus)
        clause += f", against {_spoken_dice(self.against)}" if self.against else ""
        clause += f", less {spoken(self.needs)}" * bool(self.needs)
        on = "on a margin of" if self.against else "on"
        bands = [
            f"{'otherwise' if band == 'else' else f'{on} {_spoken_band(band)}'}: {result.stated()}"
            for band, result in self.results.items()
        ]
        return clause + f" ({'; '.join(bands)})" * bool(bands)


_NO_RESULT = Result.model_construct()


def _spoken_dice(notation: Text) -> str:
    if not isinstance(notation.written, str):
        return spoken(notation)
    return "".join(f"({spoken(part)}) " if is_slot else part for is_slot, part in slots(notation.written)).strip()


def _spoken_band(band: str) -> str:
    low, high = span(band)
    return (
        f"{low} or more"
        if band[-1] == "+"
        else f"{high} or less"
        if band[-1] == "-"
        else f"{low} to {high}"
        if low < high
        else band
    )


class Toss(Step):
    """Toss coins, unshown. `coins` is then a list that is true for each head."""

    toss: Value

    gives = ("coins", "heads")

    def run(self, scope: Scope) -> None:
        coins = scope.play.chance.coins(self.toss.whole(scope, 0, limits.DICE))
        scope.spend(limits.LOOKUP * len(coins))
        scope.given |= {"coins": coins, "heads": sum(coins)}

    def stated(self) -> str:
        return f"toss coins: {spoken(self.toss)}"


class RollOn(Step):
    """Roll a die on a table, which is a list or a map from bands, and show the row."""

    roll_on: Value
    label: Text | None = None
    result: Text | None = None
    keep: Place | None = None
    to: Value | None = None

    gives = ("row", "total")

    def run(self, scope: Scope) -> None:
        table = self.roll_on(scope)
        if not isinstance(table, list | dict) or not table:
            raise Fault("this should be a table with rows in it", part=self.roll_on)
        try:
            sides = len(table) if isinstance(table, list) else int(max(span(band)[1] for band in table))
        except (ValueError, OverflowError):
            raise Fault(
                "a table to roll on is a list, or has bands such as 1-3 as its keys", part=self.roll_on
            ) from None
        total = scope.play.chance.roll(_dice(f"d{sides}")[1])
        key = total - 1 if isinstance(table, list) else band_of(scope.weighed(table), total)
        row = scope.kept(table[key])  # type: ignore[index]
        scope.given |= {"row": row, "total": total}
        scope.play.reached.append(f"tables/{self.roll_on.written}/{key}")
        label = words(self.label, scope) or spoken(self.roll_on).capitalize()
        result = words(self.result, scope) or (row if isinstance(row, str) else str(total))
        scope.play.show(label, pieces.dice([total], sides), result, to=audience(self.to, scope), rule=scope.rule)
        if self.keep:
            put(self.keep, row, scope)

    def stated(self) -> str:
        return f"roll on the table “{spoken(self.roll_on)}”"


class Pick(Step):
    """Take one of several things by lot, unshown, as `picked`."""

    pick: Value
    keep: Place | None = None

    gives = ("picked",)

    def run(self, scope: Scope) -> None:
        table = self.pick(scope)
        if not (things := things_in(table)):
            raise Fault("there is nothing left to pick from", "test for that first, with 'if'", self.pick)
        scope.given["picked"] = picked = scope.kept(scope.play.chance.pick(things))
        if str(self.pick.written) in scope.game.book.tables:
            rows = [picked] if isinstance(table, dict) else [at for at, each in enumerate(things) if each == picked]
            scope.play.reached.extend(f"tables/{self.pick.written}/{row}" for row in rows)
        if self.keep:
            put(self.keep, picked, scope)

    def stated(self) -> str:
        return f"one of {spoken(self.pick)} is picked by lot" + f" as {spoken(self.keep)}" * bool(self.keep)


class Draw(Step):
    """Draw from a deck, unshown: one `card`, or with `count` a list of `cards`."""

    draw: Name
    count: Value | None = None
    keep: Place | None = None
    again_if: Value | None = None
    """A card for which this holds is discarded, after `before_again`, and another is drawn."""
    before_again: Steps = []

    gives = ("card", "cards")

    def mentions(self) -> Iterable[Mention]:
        return [("draw", "deck", self.draw)]

    def run(self, scope: Scope) -> None:
        cards = [self._one(scope) for _ in range(self.count.whole(scope, 0, limits.DICE) if self.count else 1)]
        scope.given["cards"] = cards
        if self.keep:
            put(self.keep, cards if self.count else cards[0], scope)

    def _one(self, scope: Scope) -> str:
        while True:
            scope.spend(limits.STEP)
            deck: Deck = vars(scope.game)[self.draw]
            if not deck.cards and not deck.discards:
                raise Fault(f"'{self.draw}' has no card left", f"test {self.draw}.left first")
            drawn = deck.draw(scope.play.chance)
            scope.given["card"] = str(drawn)
            if not (self.again_if and self.again_if(scope)):
                return str(drawn)
            run(self.before_again, scope)
            deck.discards.append(drawn)

    def stated(self) -> str:
        clause = f"draw cards: {spoken(self.count)}" if self.count else "draw a card"
        return (
            clause
            + f", into {spoken(self.keep)}" * bool(self.keep)
            + f", and again if {spoken(self.again_if)}" * bool(self.again_if)
        )


class Discard(Step):
    discard: dict[Name, Value]
    """For a deck, the card or cards that go on its discards."""

    def mentions(self) -> Iterable[Mention]:
        return [("discard", "deck", name) for name in self.discard]

    def run(self, scope: Scope) -> None:
        for name, cards in self.discard.items():
            discards = vars(scope.game)[name].discards
            discards.extend(map(card, cards.things(scope)))
            scope.weighed(discards)

    def stated(self) -> str:
        return f"discard {spoken([each.written for each in self.discard.values()])}"


class Shuffle(Step):
    """Make a deck whole, of so many packs."""

    shuffle: Name
    packs: Value | None = None

    def mentions(self) -> Iterable[Mention]:
        return [("shuffle", "deck", self.shuffle)]

    def run(self, scope: Scope) -> None:
        vars(scope.game)[self.shuffle] = Deck.full(self.packs.whole(scope, 1, 8) if self.packs else 1)

    def stated(self) -> str:
        return f"{spoken(self.shuffle)} is shuffled afresh" + f", from packs: {spoken(self.packs)}" * bool(self.packs)


class Deal(Step):
    """Deal slips or secret roles, one to a seat and unshown, as the map `dealt`."""

    deal: Value
    """A list; or a map from the seats that wrote them, and then nobody gets their own and `authors` says whose."""
    among: Value | None = None
    keep: Place | None = None

    gives = ("dealt", "authors")

    def run(self, scope: Scope) -> None:
        slips, chance = scope.kept(self.deal(scope)), scope.play.chance
        if isinstance(slips, dict):
            seats = self.deal.seats(scope)
            if len(seats) < 2:
                raise Fault("it takes two slips for nobody to get their own", part=self.deal)
            authors = _derangement(seats, chance.pick(range(_ways(len(seats), len(seats))), "deal"))
            scope.given |= {"authors": authors, "dealt": {seat: slips[author] for seat, author in authors.items()}}
        else:
            seats = self.among.seats(scope) if self.among else scope.game.players
            if not isinstance(slips, list) or len(slips) < len(seats):
                raise Fault(f"there are too few slips for {len(seats)} seats", part=self.deal)
            scope.given["dealt"] = {seat: chance.draw(slips, "deal") for seat in seats}
        if self.keep:
            put(self.keep, scope.given["dealt"], scope)

    def stated(self) -> str:
        return f"{spoken(self.deal)} are dealt unseen, one each"


def _ways(slips: int, owned: int) -> int:
    """How many deals of so many slips give none of `owned` seats its own."""
    return sum((-1 if own % 2 else 1) * comb(owned, own) * factorial(slips - own) for own in range(owned + 1))


def _derangement(seats: list[str], number: int) -> dict[str, Any]:
    """The deal with this number, counting in order, among those that give no seat its own."""
    left, authors = list(seats), {}
    for at, seat in enumerate(seats):
        for author in (each for each in left if each != seat):
            ways = _ways(len(left) - 1, sum(later in left and later != author for later in seats[at + 1 :]))
            if number < ways:
                authors[seat] = author
                break
            number -= ways
        left.remove(authors[seat])
    return authors
