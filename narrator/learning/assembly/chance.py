"""A roll, a toss or a draw, as a rulebook's steps and the fields that they need."""

from dataclasses import dataclass
from itertools import groupby
from math import isinf

from narrator.learning.assembly.names import Data, Scores, literal, quoted
from narrator.learning.outline import Band, Change, Outline, Roll, Ruled
from narrator.rulebook.functions import span

_SUITS = ("clubs", "diamonds", "hearts", "spades")
_SIGNS = {"at least": ">=", "more than": ">", "at most": "<=", "less than": "<"}
_REVERSED = {">=": "<=", ">": "<", "<=": ">=", "<": ">"}
_OPPOSITE = {"success": "failure", "failure": "success"}
ENDINGS = {"they win": "won", "the game is lost": "lost", "the game ends": "over"}


@dataclass
class Chance:
    outline: Outline
    roll: Roll
    in_a_turn: bool
    """There is a mover, who has said their `deed`."""

    def __post_init__(self) -> None:
        self._scores = Scores(self.outline)

    @property
    def fields(self) -> Data:
        """What must be settled first, by the GM or else by the player."""
        roll, hints = self.roll, self.outline.stats.hints if self.outline.stats else {}
        fields: Data = {}
        for name, label, options in (("stat", "What it calls on", roll.scores), ("way", "The kind of deed", roll.ways)):
            if len(options) > 1:
                examples = {each: [{"text": literal(f"{each} {hints.get(each, '')}".strip())}] for each in options}
                fields[name] = {"choice": label, "options": options, "weights": {}}
                fields[name] |= {"likeness": {"deed": "{deed}", "examples": examples}} if self._is_ruled else {}
        for name, label, ruled in (
            ("extra_dice", "Extra dice" if roll.count != 0 else "Dice", roll.extra_dice),
            ("bonus", "Added to the roll", roll.bonus),
            ("target", "The target", roll.target),
        ):
            if ruled:
                fields[name] = self._number(label, ruled)
        return fields

    @property
    def guide(self) -> str:
        ruled = (self.roll.extra_dice, self.roll.bonus, self.roll.target)
        return literal(" ".join(dict.fromkeys(each.guide for each in ruled if each)))

    @property
    def _is_ruled(self) -> bool:
        return self.in_a_turn and self.outline.seats.has_gm

    def _number(self, label: str, ruled: Ruled) -> Data:
        if ruled.named:
            return {
                "choice": label,
                "options": {str(number): f"{name} ({number})" for name, number in ruled.named.items()},
            }
        field: Data = {"number": label, "least": ruled.least, "most": ruled.most}
        modest = max(ruled.least, 0) if ruled is not self.roll.target else (ruled.least + ruled.most) // 2
        return field if self._is_ruled else field | {"likely": [modest]}

    @property
    def steps(self) -> list[Data]:
        roll = self.roll
        counts_under = roll.keep == "hits" and roll.test is not None
        if roll.source == "dice" and not counts_under and not roll.ways:
            steps = [self._throw() | ({"results": self._results()} if roll.bands else {})]
        else:
            steps = self._count() if roll.source == "dice" else self._toss() if roll.source == "coins" else self._draw()
            steps += self._cases()
        if roll.discards:
            place, faces = self._scores.place(roll.scores[0]), roll.discards
            steps.append({"take": {place: f"size(dice.filter(die, die >= {faces.low} && die <= {faces.high}))"}})
        return [*steps, *self._triggered("every roll")] if roll.bands and self.in_a_turn else steps

    @property
    def _score(self) -> str:
        *others, last = self.roll.scores
        if others and self.outline.stats and set(self.roll.scores) <= set(self.outline.stats.names):
            return "stats[seat][stat]"
        return "".join(
            f"stat == {quoted(each)} ? {self._scores.place(each)} : " for each in others
        ) + self._scores.place(last)

    @property
    def _target(self) -> str:
        return self._score if self.roll.score_is == "the target" else "int(target)"

    def _throw(self) -> Data:
        roll = self.roll
        counts = [self._score if roll.score_is == "the number of dice" else str(roll.count or "")]
        count = " + ".join(filter(None, [*counts, "extra_dice" * bool(roll.extra_dice)]))
        count = (
            count
            if count.isdecimal()
            else f"{{max({count}, 0)}}"
            if roll.extra_dice and roll.extra_dice.least < 0
            else f"{{{count}}}"
        )
        step: Data = {
            "roll": f"{count}d" + (f"{{{self._score}}}" if roll.score_is == "the size of the die" else str(roll.sides))
        }
        added = [self._score] if roll.score_is == "added" else []
        added += [str(roll.plus)] * bool(roll.plus) + ["bonus"] * bool(roll.bonus)
        step |= {"keep": roll.keep} if roll.keep in ("highest", "lowest") else {}
        step |= {"hits": roll.hits_from} if roll.keep == "hits" and roll.hits_from else {}
        step |= {"plus": " + ".join(f"({each})" if "?" in each else each for each in added)} if added else {}
        if roll.by_margin and not roll.ways:
            step |= {"against": roll.opposed_by} if roll.opposed_by else {"needs": self._target}
        if len(roll.scores) > 1:
            return step | {"label": "{names[seat]}: {stat}"}
        return step | ({"label": literal(roll.label)} if roll.label else {})

    def _count(self) -> list[Data]:
        """Each die, or the total, is held against a target that may lie on either side."""
        roll, sign = self.roll, _SIGNS[self.roll.test or "at least"]
        value = "die" if roll.keep == "hits" else "total"
        test = f"{value} {sign} {self._target}"
        if roll.ways:
            test = f"way == {quoted(roll.ways[0])} ? {test} : {value} {_REVERSED[sign]} {self._target}"
        if roll.keep == "hits":
            hits = f"size(dice.filter(die, {test}))"
            return [self._throw() | {"result": f"{{counted({hits}, 'hit')}}"}, {"let": {"hits": hits}}]
        margin = f"way == {quoted(roll.ways[0])} ? total - {self._target} : {self._target} - total"
        return [self._throw(), {"let": {"hits": margin}}]

    def _toss(self) -> list[Data]:
        result = "{counted(heads, 'head')}" if self.roll.count != 1 else {"heads == 1": "heads", "else": "tails"}
        return [{"toss": self.roll.count}, {"show": literal(self.roll.title), "coins": "coins", "result": result}]

    def _draw(self) -> list[Data]:
        roll, hand = self.roll, self.outline.hand
        if roll.source == "card":
            steps: list[Data] = [{"draw": "deck"}, {"let": {"played": "card"}}]
        else:
            steps = [{"take": {"hand[seat]": "played"}}]
        steps.append({"show": literal(roll.title), "cards": "[played]", "result": "{card_name(played)}"})
        if roll.opposed_by:
            steps += [{"draw": "deck"}, {"show": "Against", "cards": "[card]", "result": "{card_name(card)}"}]
            steps += [{"let": {"lead": "rank(played) - rank(card)"}}, {"discard": {"deck": "card"}}]
        steps.append({"discard": {"deck": "played"}})
        if roll.source == "card in hand" and hand and hand.refilled:
            steps += [{"draw": "deck"}, {"add": {"hand[seat]": "card"}}]
        return steps

    def _bands(self) -> list[Band]:
        """The narrowest first, and the rest last, with its outcome if that is implied."""
        bands = [each for each in self.roll.bands if not each.is_the_rest]
        if not self.roll.by_margin:
            inner = [each for each in bands if any(_lies_within(each, other) for other in bands)]
            bands = [*inner, *(each for each in bands if each not in inner)]
        rest = next((each for each in self.roll.bands if each.is_the_rest), Band())
        outcomes = {"success" if each.outcome == "partial success" else each.outcome for each in bands}
        if rest.outcome == "neither" and len(outcomes) == 1:
            rest = rest.model_copy(update={"outcome": _OPPOSITE.get(outcomes.pop(), "neither")})
        return [*bands, rest]

    def _results(self) -> Data:
        """Every total falls in one band. Where something is added, the outermost bands stretch to take it."""
        roll, (*bands, rest) = self.roll, self._bands()
        is_fixed = not (roll.score_is or roll.bonus or roll.extra_dice or roll.by_margin)
        low, high = self._reach()
        totals = range(low, high + 1)
        owners = [next((band for band in bands if band.covers(total)), rest) for total in totals]
        runs = [
            (band, [total for total, _ in run])
            for band, run in groupby(zip(totals, owners, strict=True), lambda pair: pair[1])
        ]
        results: Data = {}
        for at, (band, run) in enumerate(runs):
            down = not at and (band.low is None or (not is_fixed and roll.keep != "hits"))
            up = at == len(runs) - 1 and (band.high is None or not is_fixed)
            key = (
                "else"
                if up and down
                else f"{run[0]}+"
                if up
                else f"{run[-1]}-"
                if down
                else f"{run[0]}-{run[-1]}"
                if len(run) > 1
                else str(run[0])
            )
            results[key] = self._result(band)
        return results

    def _reach(self) -> tuple[int, int]:
        """The totals, or margins, that the bands must account for."""
        roll, plus = self.roll, self.roll.plus or 0
        bounds = [bound for band in roll.bands for bound in (band.low, band.high) if bound is not None]
        if roll.by_margin:
            return -1, 1
        count, sides = roll.count or 1, roll.sides or 20
        low, high = (
            (0, count) if roll.keep == "hits" else (count, count * sides) if roll.keep in ("sum", None) else (1, sides)
        )
        more_dice = (roll.score_is or roll.extra_dice) and roll.keep not in ("highest", "lowest")
        grows = more_dice or roll.score_is == "added" or roll.bonus
        return (min([low + plus, *bounds]), max([high + plus, *bounds])) if grows else (low + plus, high + plus)

    def _result(self, band: Band) -> Data:
        outcome = {"partial success": "success", "neither": None}.get(band.outcome, band.outcome)
        name = f"a {band.outcome}" if outcome else literal(band.meaning) if len(band.meaning) <= 120 else ""
        result = {"is": name, "outcome": outcome, "do": self._follows(band, is_shown=bool(name) and not outcome)}
        return {key: value for key, value in result.items() if value}

    def _cases(self) -> list[Data]:
        roll, (*bands, rest) = self.roll, self._bands()
        value = {"dice": "hits", "coins": "heads"}.get(roll.source, "lead" if roll.opposed_by else "rank(played)")
        tests = [_test(band, value) for band in bands]
        cases = []
        for at, band in enumerate(bands):
            inner = [f"!({tests[other]})" for other in range(at) if _lies_within(bands[other], band)]
            cases.append({"if": " && ".join([tests[at], *inner]), "then": self._noted(band)})
        possible = (
            range(1, 14)
            if value == "rank(played)"
            else range((roll.count or 1) + 1)
            if value == "heads"
            else range(-1 if roll.by_margin else 0, 9)
        )
        suits = {suit for band in bands for suit in band.suits}
        left = (
            set(_SUITS) - suits
            if suits
            else [each for each in possible if not any(band.covers(each) for band in bands)]
        )
        if bands and left and (steps := self._noted(rest)):
            cases.append({"if": " && ".join(f"!({test})" for test in tests), "then": steps})
        return [case for case in cases if case["then"]]

    def _noted(self, band: Band) -> list[Data]:
        named = [{"note": f"It is a {band.outcome}."}] if band.outcome != "neither" else []
        return named + self._follows(band, is_shown=False)

    def _follows(self, band: Band, *, is_shown: bool) -> list[Data]:
        meaning, steps = literal(band.meaning), list[Data]()
        if meaning and not is_shown and band.outcome == "neither":
            steps.append({"note": meaning})
        steps += [step for change in band.changes for step in self._changed(change)]
        if band.outcome != "neither" and self.in_a_turn:
            steps += self._triggered(f"a {band.outcome}")
        if self.roll.occasion.startswith("once"):
            whose = "{names[seat]}: " * (self.roll.occasion == "once for each player")
            steps += [{"fact": f"{whose}{literal(self.roll.title)}: {meaning}"}] * bool(meaning)
        elif meaning or band.outcome != "neither":
            steps.append(self._told(band))
        if band.ends == "that player is out":
            steps += [{"add": {"fallen": "seat"}}] * (self.roll.occasion != "as each round begins")
        elif band.ends:
            steps.append(
                {"end": ENDINGS[band.ends]}
                | ({"winners": "seat"} if band.ends == "they win" and self.in_a_turn else {})
            )
        return steps

    def _changed(self, change: Change) -> list[Data]:
        has_no_mover = self.roll.occasion in ("as each round begins", "once for all")
        return self._scores.steps(change.model_copy(update={"everyone": True}) if has_no_mover else change)

    def _triggered(self, when: str) -> list[Data]:
        return [step for each in self.outline.triggers if each.when == when for step in self._scores.steps(each.change)]

    def _told(self, band: Band) -> Data:
        verdict = {"success": "It works.", "partial success": "It works, but at a cost.", "failure": "It goes wrong."}
        said = verdict.get(band.outcome, "")
        rule = f" The rules say: {literal(band.meaning)}" * bool(band.meaning)
        deed = "{names[seat]} tries this: {deed} " * self.in_a_turn
        step: Data = {"tell": f"{deed}{said}{rule}".strip(), "plain": said or literal(band.meaning), "sentences": 2}
        step |= {"topic": "{deed}"} if self.in_a_turn else {}
        return step | ({"outcome": "failure" if band.outcome == "failure" else "success"} if said else {})


def as_conditions(step: Data) -> None:
    """Rewrite a roll so that each of its `results` is an `if`."""
    roll = {key: step.pop(key) for key in [*step]}
    tests: Data = {}
    for band, result in roll.pop("results").items():
        low, high = (None if isinf(bound) else int(bound) for bound in span(band))
        tests[_test(Band(low=low, high=high), "margin") or "true"] = result
    roll["result"] = {test: f"{{total}}: {each['is']}" for test, each in tests.items() if "is" in each} | {
        "else": "{total}"
    }
    if any("outcome" in each for each in tests.values()):
        roll["good"] = " || ".join(test for test, each in tests.items() if each.get("outcome") == "success") or False
    step["then"] = [roll, *({"if": test, "then": each["do"]} for test, each in tests.items() if "do" in each)]


def _lies_within(inner: Band, outer: Band) -> bool:
    if inner is outer or inner.suits or outer.suits:
        return inner is not outer and set() < set(inner.suits) < set(outer.suits)
    low = outer.low is None or (inner.low is not None and inner.low >= outer.low)
    return low and (outer.high is None or (inner.high is not None and inner.high <= outer.high))


def _test(band: Band, value: str) -> str:
    if band.suits:
        return f"suit(played) in [{', '.join(map(quoted, band.suits))}]"
    if band.low == band.high and band.low is not None:
        return f"{value} == {band.low}"
    return " && ".join(
        f"{value} {sign} {bound}" for sign, bound in ((">=", band.low), ("<=", band.high)) if bound is not None
    )
