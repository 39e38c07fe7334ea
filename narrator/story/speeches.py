"""What can safely be kept of a speech that a small model has made up."""

import re
from collections.abc import Sequence
from itertools import takewhile

from narrator.story.phrases import as_a_beginning

_A_SUBJECT = re.compile(
    r"(?:^|, )(?:(?:[Aa]nd|[Bb]ut|[Ss]o) )?(?i:I|you|we|he|she|they|it|th(?:e|ere|at|is|ese|ose)|an?|my|your|our"
    r"|his|her|their|no(?:body| one)?|every\w+|some\w+)(?:['’]\w+)? \w|^\w+(?: \w+)? (?:is|are|was|were|has|had)\b"
)
_NO_CLAIM = re.compile(
    r"\?$|\b(?:I|we)(?: will| shall| won['’]t|['’]ll)\b|\b(?:must|had better|need to|have to|can do|sorry|thank)\b",
    re.IGNORECASE,
)
_NO_CONSENT = re.compile(
    r"^(?:All right, |Yes, )?I(?: will|['’]ll) (?:help|do it)(?: you)?\.$|\b(?:(?:take|lead) you|[Gg]o) to\b"
)
_LEANS_BACK = re.compile(r"\b(?:he|she|him|her|it|they|them|that|there)\b", re.IGNORECASE)


def without_claims(said: Sequence[str]) -> list[str]:
    """Only a statement can go against what the players wrote. A question, an order or a promise cannot."""
    kept = [each for each in said if _NO_CLAIM.search(each) or not _A_SUBJECT.search(each)]
    if kept and kept[0] != said[0] and _LEANS_BACK.search(kept[0]):
        return []
    return [*map(as_a_beginning, kept[:1]), *kept[1:]]


def as_a_consent(said: Sequence[str]) -> list[str]:
    """Nothing, if it is a bare yes, which the director words better, or names a way on, which the director chooses."""
    kept = ungrudging(said)
    return [] if _NO_CONSENT.search(" ".join(kept)) else kept


def ungrudging(said: Sequence[str]) -> list[str]:
    """Up to its first "but", after which it takes back what the dice gave."""
    kept = [*takewhile(lambda each: not each.startswith("But ") and ", but " not in each, said)]
    granted = next((each.partition(", but ")[0] for each in said[len(kept) :][:1] if ", but " in each), "")
    return [*kept, f"{granted}."] if granted else kept
