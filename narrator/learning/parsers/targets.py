"""A target that is no fixed number: a score, other dice, or the GM's word."""

import re

from narrator.learning.outline import Band, Outcome, Roll, Ruled, Test
from narrator.learning.parsers.bands import FAILURE, SUCCESS, outcome_of
from narrator.learning.parsers.counters import changes_in
from narrator.learning.parsers.reading import capitalised, first_in, has, numbers_of
from narrator.learning.parsers.stats import STAT
from narrator.learning.parsers.throw import DICE, WHOSE, Throw
from narrator.learning.text import Sentence

_UNDER = r"(?:under|below|lower than|less than)"
_OVER = r"(?:over|above|higher than|greater than|more than|beats?|exceeds?)"
_TESTS: tuple[tuple[str, Test], ...] = (
    (rf"(?:equal(?: to)?|at) or {_UNDER}|{_UNDER} or equal(?: to)?|at most|no (?:higher|more) than|<=|≤", "at most"),
    (
        rf"(?:equals?(?: to)?|at|meets?|match(?:es)?)(?: or |/)(?:{_OVER}|betters?)|{_OVER} or equal(?: to)?"
        r"|at least|meets?|reach(?:es)?|>=|≥",
        "at least",
    ),
    (rf"{_UNDER}|<", "less than"),
    (rf"{_OVER}|>", "more than"),
)
_DIFFICULTY = r"(?:difficulty|target(?: number)?|(?-i:DC|TN)|challenge rating)"
_OPPOSED = (
    r"\b(?:opposed|both (?:[\w ]{1,20} )?roll|each roll|against|versus|vs)\b"
    r"|\b(?:GM|opponent|defender) (?:also |each )?rolls?"
)
_HIGHER_WINS = r"\bhigh(?:er|est)?\b.*\b(?:wins|succeed)|\b(?:beat|higher than)\b.*(?:theirs|GM|opponent)"
_IF_NOT = r"^(?:otherwise|if not|if (?:it's |you roll )?(?:over|higher|under|lower))\b"


def read_target(throw: Throw, roll: Roll) -> bool:
    """True if the roll has one."""
    tests = [(each, *found) for each in throw.near if (found := _comparison(throw, each, bool(roll.scores)))]
    if not tests:
        return _read_opposition(throw, roll)
    sentence, test, scores = tests[0]
    if not scores and not (target := _difficulty(throw, roll)):
        return False
    roll.test = test
    roll.cites.append(sentence.number)
    if scores:
        roll.scores, roll.score_is = scores, "the target"
    else:
        roll.target = target
    _read_ways(roll, tests)
    sentence = next((each for each, its, _ in tests if its == roll.test), sentence)
    if roll.keep == "sum" and first_in(throw.near, r"\b(?:each|every|any) die\b|\b\d+\+? dic?e succeed"):
        roll.keep = "hits"
    else:
        _read_either_side(throw, roll, sentence)
    return True


def read_difficulty(throw: Throw, roll: Roll) -> None:
    """For a roll with no results of its own, in a text that gives a scale of difficulties."""
    if throw.sentence.find(r"\b(?:checks?|tests?|tasks?|attempts?|actions?)\b") and throw.reading.first(
        rf"{_DIFFICULTY}.*\d.*\d"
    ):
        roll.target, roll.test = _difficulty(throw, roll), "at least"
        roll.bands = [Band(low=0, outcome="success"), Band(outcome="failure")]
        roll.ours.append("To reach the difficulty is to succeed.")


def margins(tie: Sentence | None) -> list[Band]:
    """For a contest that the higher wins."""
    level = Band(low=0, high=0, meaning=tie.text if tie else "A tie.")
    return [Band(low=1, outcome="success"), Band(high=-1, outcome="failure"), level]


def _read_opposition(throw: Throw, roll: Roll) -> bool:
    opposed, verdict = first_in(throw.near[:3], _OPPOSED), first_in(throw.near, _HIGHER_WINS)
    named = [found for each in (throw.sentence, opposed) if each for found in each.find_all(DICE)]
    both_add = roll.score_is and not throw.reading.outline.seats.has_gm
    if not opposed or not verdict or not named or both_add or roll.keep not in (None, "sum"):
        return False
    roll.opposed_by, roll.test = f"{named[-1]['count'] or 1}d{named[-1]['sides']}", "more than"
    roll.cites += numbers_of(opposed, verdict)
    roll.bands = margins(first_in(throw.near, r"\bties?\b"))
    return True


def _read_either_side(throw: Throw, roll: Roll, sentence: Sentence) -> None:
    """What follows when the test is met, and when it is not."""
    met, _, unmet = re.sub(r"\b(?:otherwise|if not)\b", "\n", sentence.plain, flags=re.IGNORECASE).partition("\n")
    if following := first_in(throw.reading.after(sentence)[:1], _IF_NOT):
        unmet = following.plain
        roll.cites.append(following.number)
    roll.bands = [Band.model_validate(roll.margin_to_pass), Band()]
    is_harm = outcome_of(met) == "neither" and has(r"\b(?:lose|suffer|die|take \d)", met)
    outcomes: list[Outcome] = (
        ["failure", "success"] if outcome_of(met) == "failure" or is_harm else ["success", "failure"]
    )
    for band, words, outcome in zip(roll.bands, (met, unmet), outcomes, strict=True):
        band.outcome = outcome
        if not (has(SUCCESS, words) and has(FAILURE, words)):
            band.changes = [change for change, certain in changes_in(throw.reading.outline, words) if certain]
    if not roll.bands[0].covers(0) and (exact := first_in(throw.near, r"\bexactly\b|\bequal\b|\bties?\b")):
        roll.bands.insert(1, Band(low=0, high=0, meaning=exact.text))


def _comparison(throw: Throw, sentence: Sentence, has_a_score: bool) -> tuple[Test, list[str]] | None:
    for pattern, test in _TESTS:
        for found in sentence.find_all(rf"(?<!\w)(?:{pattern}) "):
            rest = sentence.plain[found.end() :]
            if not has_a_score and (scores := throw.scores_in(rest)):
                return test, scores
            if has(rf"^{WHOSE}(?:{_DIFFICULTY}|{STAT}|(?<=s )(?:number|value|rank))", rest) or (
                has(r"^(?:it|that number)\b", rest) and throw.reading.first(_DIFFICULTY)
            ):
                return test, []
    if (
        not has_a_score
        and (named := sentence.find(r"\b(?:is|rolls?|get) (.+?) or (less|lower|under|more|higher|over)\b"))
        and (scores := throw.scores_in(named[1]))
    ):
        return "at most" if named[2] in ("less", "lower", "under") else "at least", scores
    return None


def _read_ways(roll: Roll, tests: list[tuple[Sentence, Test, list[str]]]) -> None:
    """Under one's number for one kind of deed, and over it for the other."""
    sides = {test in ("less than", "at most"): (sentence, test) for sentence, test, _ in reversed(tests)}
    if len(sides) < 2 or any(outcome_of(each.plain) == "failure" or each.find(_IF_NOT) for each, _ in sides.values()):
        return
    (under, roll.test), (over, _) = sides[True], sides[False]
    named = [
        each.find(r"(?:\b(?:using|use|for|with) |^(?!if|when|roll|to ))(?-i:([A-Z]\w+))") for each in (under, over)
    ]
    names = [found[1].capitalize() for found in named if found]
    roll.ways = names if len({*names}) == 2 else ["Rolling under", "Rolling over"]
    roll.cites += numbers_of(under, over)


def _difficulty(throw: Throw, roll: Roll) -> Ruled | None:
    reading = throw.reading
    for sentence, _ in reading.matching(_DIFFICULTY):
        words = " ".join(
            each.plain + ";" for each in [sentence, *(each for item in reading.list_after(sentence) for each in item)]
        )
        words += " ".join(each.plain for each in reading.after(sentence)[:1])
        level = (
            r"(?:very )?(?:trivial|easy|simple|routine|normal|average|medium|moderate|tricky|hard|difficult|tough"
            r"|heroic|extreme|impossible|deadly|desperate)"
        )
        named = [
            (name, number)
            for name, number in re.findall(rf"\b({level})(?: is|:| =| -)? \(?(\d+)", words, re.IGNORECASE)
        ]
        after = [
            (name, number)
            for number, name in re.findall(rf"\b(\d+)\+?(?: (?:for|if|is|=|-)|:)? \(?({level})", words, re.IGNORECASE)
        ]
        levels = {capitalised(name): int(number) for name, number in max(named, after, key=len) if int(number) <= 1000}
        span = sentence.find(r"\b(\d{1,3})(?:-| \([^)]*\) to )(\d{1,3})\b")
        if len(levels) > 1 or span:
            roll.cites.append(sentence.number)
            numbers = [*levels.values()] if len(levels) > 1 else [int(each) for each in span.groups()] if span else []
            return Ruled(
                least=min(numbers), most=max(numbers), named=levels if len(levels) > 1 else {}, guide=sentence.text
            )
    if roll.sides and roll.count:
        roll.ours.append(f"The target is from 2 to {roll.sides * roll.count}, as the table judges.")
        return Ruled(least=2, most=min(roll.sides * roll.count, 1000), guide=throw.sentence.text)
    return None
