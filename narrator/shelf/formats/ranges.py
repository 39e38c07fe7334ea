"""The numbers of a table: ranges as people write them, weights, and the dice that they imply."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from math import lcm

from narrator.core.dice import MOST_SIDES, READ_AS_DIGITS
from narrator.core.roll_tables import HIGHEST, Row, are_dice
from narrator.errors import NarratorError

Span = tuple[int, int]

DICE = re.compile(r"(?<![\w+])\d{0,2}[dw](?:\d{1,7}|%)(?: ?\+ ?\d{0,2}d\d{1,3}| ?[-+] ?\d{1,3})?(?!\w)", re.IGNORECASE)

_NUMBER = r"[-−]?\d{1,6}"
_SPAN = re.compile(
    rf"""(?P<low>{_NUMBER}) (?:\.0+)? (?: [ ]?(?:[-‐‑‒–—−~]{{1,2}}|to|\.\.)[ ]? (?P<high>{_NUMBER})
        | (?P<list>(?:[ ]?(?:,|/|or)[ ]?\d{{1,6}})+)
        | [ ]?(?P<up>\+|or[ ](?:more|higher|above))
        | [ ]?(?P<down>[-–−]|or[ ](?:less|lower|fewer|below)) )? [.):%]?
    | (?P<sign>[<>]=?|[≤≥])[ ]?(?P<bound>{_NUMBER})""",
    re.IGNORECASE | re.VERBOSE,
)
_WEIGHT = re.compile(r"[x×]?(\d{1,6}(?:[.,]\d{1,4})?|\.\d{1,4}) ?[%x×]?")
_ONE_DIE = re.compile(r"1?d(\d{1,7})")


def span_of(text: str, after: int = 0) -> Span | None:
    """On percentile dice, 00 is 100 unless it comes first, and likewise a d10's 0. An open end goes on for ever."""
    if not (found := _SPAN.fullmatch(text.replace("−", "-"))):
        return None
    if sign := found["sign"]:
        bound = int(found["bound"]) + {"<": -1, ">": 1}.get(sign, 0)
        return (-HIGHEST, bound) if sign[0] in "<≤" else (bound, HIGHEST)
    written = [found["low"], *([found["high"]] if found["high"] else re.findall(r"\d+", found["list"] or ""))]
    low = _number(written[0], after)
    numbers = [low, *(_number(each, low) for each in written[1:])]
    if numbers[-1] < low or (found["list"] and any(later != each + 1 for each, later in pairwise(numbers))):
        return None
    return -HIGHEST if found["down"] else low, HIGHEST if found["up"] else numbers[-1]


def weight_of(text: str) -> Fraction | None:
    found = _WEIGHT.fullmatch(text)
    return Fraction(found[1].replace(",", ".")) if found else None


def by_weight(weights: Sequence[Fraction]) -> list[Span]:
    """A weight of nothing gets a range that no roll is in."""
    scale = lcm(*(each.denominator for each in weights))
    ends = [*accumulate((int(each * scale) for each in weights), initial=0)]
    if not 0 < ends[-1] <= HIGHEST:
        raise NarratorError(f"its weights must come to more than 0, and to {HIGHEST:,} of the finest step at most")
    return [(before + 1, end) for before, end in pairwise(ends)]


def fitted(rows: Sequence[Row], named: str = "") -> tuple[str, list[Row]]:
    """The dice that are named if we can roll them, or else those that the rows imply, and the rows for those."""
    named = named.lower().replace("w", "d").replace("%", "100").replace(" ", "")
    numbers = [end for row in rows for end in (row.low, row.high) if abs(end) < HIGHEST] or [1]
    low, high = min(numbers), max(numbers)
    digits = low in (11, 111) and len(str(low)) == len(str(high)) and {*"".join(map(str, numbers))} <= {*"123456"}
    if digits and named in ("", "2d6", "3d6", "d66", "1d66", "d666", "1d666") and high > 16:
        return "d" + "6" * len(str(high)), [*rows]
    sides = int(one[1]) if (one := _ONE_DIE.fullmatch(named)) else 0
    if low == 0 and (not named or sides == high + 1) and are_dice(from_nought := f"d{high + 1}-1"):
        return from_nought, [*rows]
    if not named and low > 1 and high % low == 0 and high // low in (4, 6, 8, 10, 12, 20) and low <= 4:
        return f"{low}d{high // low}", [*rows]
    if are_dice(named) and sides not in READ_AS_DIGITS and (not sides or low <= sides <= MOST_SIDES):
        return named, [*rows]
    shift = 1 - low if low < 1 or low > high - low + 1 else 0
    ends = [(max(row.low, low) + shift, min(row.high, high) + shift) for row in rows]
    return "", [Row(**dict(row) | {"low": start, "high": end}) for row, (start, end) in zip(rows, ends, strict=True)]


def _number(written: str, after: int) -> int:
    return 10 ** len(written) if after > 0 and not written.strip("0") else int(written)
