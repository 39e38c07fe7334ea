"""The parts of a player's line: what is said, what is done, and what is only spoken of."""

import re
from collections.abc import Iterator
from itertools import islice

from narrator.core import dictionary
from narrator.story.vocabulary import any_of

DOING = any_of("strolling", "hurrying", "conveying", "doing")
"""Any verb that is known to be a deed."""
MOST_REMARKS = 5
"""Before a deed."""

_SPEECH = re.compile(r"[\"“][^\"“”]*(?:[\"”]|$)")
_SAYING = f"(?:{any_of('bidding')}|told|plead|say|promise|threaten|pretend|plan|rehearse|let slip)"
_NOT_NOW = re.compile(
    r"\?|\b(?:not|never|should|would|could|might)\b|n['’]t\b|(?:^|[.:,] )(?:get|take|lead|show|bring) (?:me|us)\b"
    rf"|\b{_SAYING}\b.*\b(?:to (?!the |an? |my |his |her )|(?:I|we|you|they)\b)|^(?:\w+,? )?if\b"
    r"|\b(?:get|have) (?-i:[A-Z])\w+ to (?-i:(?!the |an? |my |safety)[a-z])",
    re.IGNORECASE,
)
_NOT_IN_THIS_CLAUSE = re.compile(rf"\b(?:{_SAYING}(?! goodbye)|if|in case)\b", re.IGNORECASE)
_ANOTHER_STEP = re.compile(rf"(?:\band|,) (?={DOING}\b)|, (?=\w+ing )")
_A_LATE_DEED = re.compile(r"[^\"“]{1,60}?(?<! and) (?P<who>I|[Ww]e) (?:\w+ly )?(?P<verb>[a-z]+)\b")
_TO_NOBODY = re.compile(r"\w+ (?!(?:me|us|is|was)\b)(?:(?!\b(?:your?|please)\b)[^.!?\"“])*(?:[.\"“]|$)")
_AFTER_A_VERB = re.compile(
    r"(?:the|an?|my|our|his|her|their|some|it|him|them|up|out|off|over|down|to|into|in|at|on|by|for|a?round|through)\b"
    r"|[A-Z]"
)
_NO_DEED = frozenset(
    "back be bet can damn do down fine guess have hope know like love mean mind need off out please reckon right screw "  # noqa: SIM905
    "suppose suspect thanks think time up want well will wish wonder".split()
)
_STATES = r"(?:live|know|own|belong|hate|love|understand)\b"
_A_REMARK = re.compile(
    rf"(?!(?:I|We) (?!{_STATES})|(?i:wh\w+|how) [^.!?]*\?)[^.!?\"“]{{1,60}}(?<![MDS][rst])(?<!Mrs)[.!?]+ "
    r"|(?:ok|okay|fine|right|ugh|screw it),? "
)
_AN_INTENT = re.compile(
    r"^(I|We)(?:['’]ll| will|(?:['’](?:m|re)| am| are) (?:going to|gonna)) "
    r"(?!not |never |be |have |the |an? |my |our |[A-Z]|.*\b(?:your?|if|when|later|tomorrow)\b)"
)
_A_FRESH_START = re.compile(r"[.;!]\s|,? (?:and )?then\b|,? and (?=I\b|we\b)|(?<!\bto )\b\w+, and ")


def speeches_in(line: str) -> list[str]:
    return _SPEECH.findall(line)


def as_a_deed(line: str) -> str:
    """Beginning with "I" or "We". Players leave that out, or come to it late: "Climb it", "Ugh, fine, I climb"."""
    endings = [*map(in_the_present, islice(_after_each_remark(line), MOST_REMARKS + 1))]
    if own := [each for each in endings if each.startswith(("I ", "We "))]:
        return own[-1]
    if bare := next((each for each in endings if is_a_command(each) and _TO_NOBODY.match(each)), ""):
        return f"I {bare[0].lower()}{bare[1:]}"
    late = _A_LATE_DEED.match(line)
    if late and is_a_verb(late["verb"]) and not is_only_spoken_of(line, late.start("who")):
        return f"{late['who'].capitalize()}{line[late.end('who') :]}"
    return line


def is_a_verb(word: str) -> bool:
    """As it would follow "I", and for something that is done."""
    word = word.lower()
    is_known = re.fullmatch(DOING, word) or dictionary.senses(word).get("verb") == word
    return bool(is_known) and word not in _NO_DEED


def is_a_command(words: str) -> bool:
    """Many a noun is a verb too, so one that is not known to be a deed must be followed as a verb would be."""
    verb, _, rest = words.partition(" ")
    is_known = re.fullmatch(DOING, verb.lower())
    return bool(is_known) or (verb.islower() and is_a_verb(verb) and _AFTER_A_VERB.match(rest) is not None)


def in_the_present(line: str) -> str:
    """For a deed such as "I'll climb it". A promise such as "I'll pay you" is left as it is."""
    return _AN_INTENT.sub(r"\1 ", line)


def as_a_verb(participle: str) -> str:
    """Of "handing", "hand". Nothing, if it is no deed."""
    verb = dictionary.senses(participle).get("verb", "") if participle.endswith("ing") else ""
    return verb if verb != participle and is_a_verb(verb) else ""


def begins_with_a_deed(line: str) -> bool:
    return re.match(rf"(?:I|We) (?:\w+ly )?{DOING}\b", line) is not None


def acts_in(line: str) -> str:
    """Without its speeches, and with no stop after a title, where it would seem to end a clause."""
    acts = re.sub(r"^[. ]+|(?<=[.!?]) \.| (?=\.)", "", _SPEECH.sub(".", line)).strip()
    return re.sub(r"\b(Mrs?|Ms|Dr|St)\. ", r"\1 ", acts)


def is_only_spoken_of(acts: str, at: int) -> bool:
    """Is what stands here asked for, supposed or denied? "I tell him to go" goes nowhere."""
    since = _A_FRESH_START.split(acts[:at])[-1]
    starts = [found.end() for found in _ANOTHER_STEP.finditer(acts, at - len(since)) if found.end() <= at]
    clause = acts[starts[-1] : at] if starts else since
    is_a_question = re.match(r"[^.!]*\?", acts[at:])
    return bool(is_a_question or _NOT_NOW.search(since) or _NOT_IN_THIS_CLAUSE.search(clause))


def done_in(line: str, doing: re.Pattern[str]) -> list[re.Match[str]]:
    """Wherever the hero does this, here and now."""
    acts = acts_in(line)
    return [found for found in doing.finditer(acts) if not is_only_spoken_of(acts, found.start())]


def _after_each_remark(line: str) -> Iterator[str]:
    """The whole line, and then what is left as each remark that it begins with is taken off."""
    yield line
    while remark := _A_REMARK.match(line):
        yield (line := line[remark.end() :])
