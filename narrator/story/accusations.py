"""Whom a player's line accuses, as far as its English wording shows."""

import re

from narrator.story import clauses
from narrator.story.vocabulary import any_of

_ACCUSING = re.compile(
    r"\b(?:accuse|denounce|unmask|expose) (?P<who>(?:(?!of |and )[\w.'’-]+ ?){1,3})"
    r"|\bname (?P<named>(?:[\w.'’-]+ ){1,3})as\b"
    r"|\buntil (?P<pressed>(?:[\w.'’-]+ ){1,3}?)(?:breaks down and )?(?:confesses|admits|owns up)\b"
    r"|\bprove (?:\w+ ){0,2}?that (?P<proved>(?:[\w.'’-]+ ){1,3}?)(?:is the|did it|[a-z]+ed)\b"
)
_NAMING_THE_CULPRIT = re.compile(
    rf"\bthe {any_of('culprit')}(?: is|[^.:]*:) ((?:[A-Z][\w.]+ ?)+)|((?:[A-Z][\w.]+ )+)is the {any_of('culprit')}\b"
    rf"|\bconfront ((?:[\w.]+ ){{1,3}})as the {any_of('culprit')}\b"
)
_TO_THEIR_FACE = re.compile(
    r"(?:[\"“.!,] ?|know )(?i:you (?:took|stole|killed|poisoned|murdered|did it)|it was you)\b[^?]*$"
)


def accused_in(line: str) -> str:
    """The words for whom it accuses, if anyone."""
    named = (found for found in _NAMING_THE_CULPRIT.finditer(line) if not re.search(r"\?|\b(?:if|whether)\b", line))
    whom = (found[found.lastindex or 0] for found in (*clauses.done_in(line, _ACCUSING), *named))
    return next(whom, "him" if any(map(_TO_THEIR_FACE.search, clauses.speeches_in(line))) else "")
