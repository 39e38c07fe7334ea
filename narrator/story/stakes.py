"""What hangs on a goal, in the premise's own words: by when it must be done, what for, and what happens if not."""

import re

from narrator.story.phrases import sentences_of

LONGEST = 12
"""In words."""

_WORDS = r"((?:(?:Mrs?|Dr|St)\.|[^.,;:!?(])+?)"
_ITS_END = r" *(?:[.,;:!?(]|$)| (?:or|so|and|but|without|because)\b"
_BEFORE = re.compile(rf"\b(?<!day )(?<!night )before {_WORDS}(?={_ITS_END})")
_UNTIL = re.compile(rf"\bha(?:s|ve) (?:only )?until {_WORDS}(?={_ITS_END}| to )")
_BY_THEN = re.compile(r"\bby ((?:[A-Za-z]+day|morning|dawn|dusk|noon|midnight|sunrise|sunset|nightfall|winter))\b")
_PURPOSE = re.compile(r"\bso (?:that )?(?:[Ii]|we) can ([^.,;:!?(]+)")
_PENALTY = re.compile(
    r"(?:, or|\bor else|\b[Oo]therwise,?|\b[Ii]f (?:[Ii]|we) (?:fail|don't|do not),) "
    r"((?:the|my|our|I|we|every\w+|[A-Z]\w+) [^.,;:!?(]+)"
)
_HOW_SOON = re.compile(r" (?:in \w+ (?:minutes|hours|days|weeks)|tomorrow|tonight|lol)\b.*")
_LEANS_ON_ANOTHER = re.compile(
    r"\b(?:s?he|it|they|him|her|them|his|its|their|do|does|then|that|i|im)\b|^(?!morn|even|spr)\w+ing\b"
)
_IS_PAST = re.compile(r"\b(?:came|went|fell|left|got|began|was|were|had|could)\b|(?<! is )(?<! are )\b\w+[^e]ed\b")


def deadline_in(premise: str) -> str:
    """What follows "before": "the hull gives way"."""
    found = (_that_can_stand_alone(each, premise) for each in (_BEFORE, _UNTIL, _BY_THEN))
    return next((each for each in found if each and not _IS_PAST.search(each)), "")


def purpose_in(premise: str) -> str:
    """What follows "to": "pay off the ranch"."""
    return _that_can_stand_alone(_PURPOSE, premise)


def penalty_in(premise: str) -> str:
    """A whole clause: "the village starves"."""
    return _that_can_stand_alone(_PENALTY, premise)


def _that_can_stand_alone(saying: re.Pattern[str], premise: str) -> str:
    """It is told long afterwards, when nobody would know who "he" is, and tomorrow may have come."""
    found = (_HOW_SOON.sub("", each).strip() for sentence in sentences_of(premise) for each in saying.findall(sentence))
    return next((each for each in found if len(each.split()) <= LONGEST and not _LEANS_ON_ANOTHER.search(each)), "")
