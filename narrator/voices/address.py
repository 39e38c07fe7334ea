"""Whom a line is spoken to, and whether it asks something of them."""

import re
from collections.abc import Mapping

from narrator.core import Seat
from narrator.voices.persons import naming
from narrator.voices.sentences import sentences

SHORTEST_NAME = 3
_STYLES = frozenset({"the", "old", "young", "little", "big", "mrs", "sir", "and", "von", "van"})
_LEAD_IN = r"(?:(?:hey|hi|hello|oi|oh|so|well|and|but|now|ok|okay|right|thanks|sorry|listen|please)\W+)*"
_ASKS = r"(?:who|what|when|where|why|how|which|whose)\b|(?:are|were|do|did|can|could|will|would|have) (?:you|u|we)\b"
_BIDS = r"(?:tell|show|give) (?:me|us)\b|(?:describe|explain)\b"
_SPEAKS = r"(?:ask|tell|beg|warn|thank|(?:say|turn|whisper|shout|call|talk|speak)s? to)s?"
_TO_ALL = re.compile(
    r"\b(?:you (?:all|both|two|three|lot|guys)|(?:any|all|each|one|either|which) of you)\b"
    r"|^\W*(?:everyone|everybody|friends|guys)[,!:]|, (?:anyone|everyone|friends|guys)\W*$",
    re.IGNORECASE,
)


def addressee(line: str, names: Mapping[Seat, str]) -> Seat | None:
    """The first who is spoken to, and not merely spoken of: "Otto, where are we?", but not "Where is Otto?"."""
    found = {seat: re.search(_to(_called(name, names)), line, re.IGNORECASE) for seat, name in names.items()}
    places = {seat: each.start() for seat, each in found.items() if each}
    return min(places, key=places.__getitem__, default=None)


def is_to_all(line: str) -> bool:
    return _TO_ALL.search(line) is not None


def is_to_you(line: str) -> bool:
    return re.search(r"\b(?:you|your|yours|yourself|u)\b", line, re.IGNORECASE) is not None


def asks_something(line: str) -> bool:
    """With its question mark or, as people type, without."""
    asking = re.compile(rf"(?:^\W*|, ){_LEAD_IN}(?:(?:{_ASKS})[^.!]*$|{_BIDS})|[?？؟]|^I ask\b", re.IGNORECASE)
    return any(map(asking.search, sentences([line])))


def without_address(sentence: str, names: Mapping[Seat, str]) -> str:
    """To call someone by name is not to act for them, though a small judge thinks so."""
    called = rf"{naming(names.values())}(?=[.!?]|, (?:I|we|my|you|your|it|that|this|there|the|let)\b)"
    return re.sub(called, "friend", sentence)


def _called(name: str, names: Mapping[Seat, str]) -> str:
    """A pattern for a name, or for a word of it that nobody else has."""
    taken = {word.casefold() for other in names.values() if other != name for word in other.split()} | _STYLES
    words = (word for word in name.split() if len(word) >= SHORTEST_NAME and not word.islower())
    return naming([name, *(word for word in words if word.casefold() not in taken)])


def _to(name: str) -> str:
    start = rf"(?:^|[.!?\"“]\s*)\W*{_LEAD_IN}"
    return "|".join(
        [
            rf"{start}{name}\s*(?:[,:!?，、—]|\s-|$|(?:and \w+,|{_ASKS}|{_BIDS}|you\b))",
            rf",\s*{name}\s*(?:[.!?？,\"”]|$)",
            rf"\b(?:you|u) (?:think|reckon|say|ok|okay|there|ready|hurt|coming) {name}\W*$",
            rf"(?:^|\bI (?:\w+ )?|\band ){_SPEAKS} {name}(?!['’]s)",
            rf"@{name}",
        ]
    )
