"""Which of the results near a roll of dice are its own, and whether they can be trusted."""

import re
from dataclasses import replace

from narrator.learning.outline import Band, Roll, Ruled
from narrator.learning.parsers.bands import Clause, clauses_in, filled, of_hits, outcome_of
from narrator.learning.parsers.counters import score_named
from narrator.learning.parsers.reading import first_in, has, numbers_of
from narrator.learning.parsers.throw import Throw
from narrator.learning.text import Sentence

_IS_A_TARGET = r"\bneed|\bbeat|\btarget|\bagainst|\bvs\b|d\d+ ?(?:\+ ?\w+)? \d+[+-]\W*$"


def read_results(throw: Throw, roll: Roll, hits: list[Sentence]) -> None:
    """`hits` say what a hit is. Results that do not add up are dropped, and the roll is left to be judged."""
    clauses = _own_clauses(throw, roll, hits)
    roll.bands = [filled(each, throw.reading.outline) for each in clauses]
    if roll.keep == "hits":
        _complete_hits(throw, roll)
    elif len(roll.bands) == 1 and _is_a_floor(roll, clauses[0]):
        roll.bands[0].high = None
    elif len(roll.bands) == 1 and roll.bands[0].outcome == "neither":
        if first_in(clauses[0].sentences, _IS_A_TARGET):
            roll.bands[0].outcome = "success"
        elif not roll.bands[0].changes and not clauses[0].sentences[0].find(r"\b(?:on|if) "):
            roll.bands = []
    if all(band.is_the_rest for band in roll.bands) or not _can_be_reached(throw, roll):
        roll.bands = []
    else:
        roll.cites += numbers_of(*(sentence for each in clauses for sentence in each.sentences))
    _settle_keeping(throw, roll)


def _varies(roll: Roll) -> bool:
    return bool(roll.score_is or roll.bonus or roll.extra_dice or roll.plus)


def _is_a_floor(roll: Roll, clause: Clause) -> bool:
    """“The mark for success is 13” does not mean 13 alone."""
    band = roll.bands[0]
    is_lone = band.outcome == "success" and band.low == band.high and 1 < (band.low or 0) < _top(roll)
    return is_lone and not has(r"\bon an? \d|\bexactly\b", clause.words)


def _top(roll: Roll) -> int:
    return (roll.sides or 20) * (1 if roll.keep in ("highest", "lowest") else roll.count or 1)


def _own_clauses(throw: Throw, roll: Roll, hits: list[Sentence]) -> list[Clause]:
    discarding = roll.cites[-1] if roll.discards else None
    scope = [
        each
        for each in throw.scope
        if each not in hits and (each is throw.sentence or throw.sentence.number < each.number != discarding)
    ]
    faces = 0 if _varies(roll) or _top(roll) > 20 else _top(roll)
    found = clauses_in(scope, "dice", counting=roll.keep == "hits")
    if not found:  # They may be given first.
        above = [each for each in throw.reading.sentences if 0 < throw.sentence.number - each.number <= 4]
        found = clauses_in([each for each in above if each.number not in throw.reading.cited], "dice")
        found = found if {"success", "failure"} <= {outcome_of(each.words) for each in found} else []
    clauses = [each for clause in found if not _is_of_a_counter(throw, clause) for each in _by_parity(clause, faces)]
    own: dict[tuple[int | None, int | None], Clause] = {}
    for clause in clauses:
        low, high = clause.band.low, clause.band.high
        wider = [each.band for each in clauses if each is not clause and not each.band.is_the_rest]
        # A lone number within a wider band speaks of the die, and the total is not the die once something is added.
        is_natural = low is not None and low == high and any(band.covers(low) for band in wider)
        if not (is_natural and (roll.score_is == "added" or roll.bonus)):
            own.setdefault((low, high), clause)
    return [*own.values()]


def _complete_hits(throw: Throw, roll: Roll) -> None:
    roll.bands = [*map(of_hits, roll.bands)]
    least = min((band.low for band in roll.bands if band.low), default=0)
    if least > 1 and any(band.high == 0 for band in roll.bands):
        roll.bands.append(Band(low=1, high=least - 1, outcome="success"))
    elif not least:
        roll.bands.append(Band(low=1, outcome="success"))
        roll.ours += ["One hit is enough to succeed."] * (not first_in(throw.near, r"\bany\b|\b1\+"))


def _can_be_reached(throw: Throw, roll: Roll) -> bool:
    """A result beyond the dice means that something is added to them, or that we have misread."""
    highest = max(band.low or 0 for band in roll.bands)
    if _varies(roll) or highest <= _top(roll):
        return True
    if highest > 2 * _top(roll) or not (adding := first_in(throw.near, r"\badd|\bplus\b")):
        return False
    roll.bonus = Ruled(least=0, most=highest - 1, guide=f"{throw.sentence.text} {adding.text}")
    roll.ours.append(f"What is added to the roll is from 0 to {highest - 1}, as the table judges.")
    return True


def _by_parity(clause: Clause, top: int) -> list[Clause]:
    """“Odds” and “evens”, as each of their totals."""
    if not clause.band.suits:
        return [clause]
    totals = range(1 + (clause.band.suits == ["even"]), top + 1, 2)
    return [replace(clause, band=Band(low=total, high=total)) for total in totals]


def _is_of_a_counter(throw: Throw, clause: Clause) -> bool:
    """“If Hope is 0, …” is no result of a roll."""
    found = has(r"\b(\w+) (?:is|are|reach\w*|hits?|gets? to) \d", clause.words)
    if clause.is_a_row:
        return re.match(r"\d+ [A-Z]\w* ?=", clause.words) is not None or (
            (named := has(r"^\d+ (\w+):", clause.words)) is not None
            and bool(score_named(throw.reading.outline, named[1]))
        )
    return bool(found and score_named(throw.reading.outline, found[1]))


def _settle_keeping(throw: Throw, roll: Roll) -> None:
    """Several dice, with results that one die could give, are seldom summed."""
    if roll.keep == "sum" and first_in(throw.near, r"\b(?:any|either) (?:die|of the dice)\b"):
        roll.keep = "highest"
    bounds = [bound for band in roll.bands for bound in (band.low, band.high) if bound is not None]
    if roll.keep != "sum" or not bounds or max(bounds) > (roll.sides or 0):
        return
    if roll.count and not roll.extra_dice and min(bounds) >= roll.count:
        return
    if not any(each.find(r"\b(?:sum|total|add (?:them|the dice|up))") for each in throw.near):
        roll.keep = "highest"
        roll.ours.append("The highest die is the one that counts.")
