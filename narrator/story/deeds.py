"""What a player's line does, as far as its English wording shows: going, giving, taking and promising."""

import re

from narrator.story.descriptions import is_of_the_body, is_part_of_a_place
from narrator.story.phrases import head_of, impersonal, speaks_of, stems

_STROLLS = r"walk|go|head|return|stroll|wander|travel|set off|set out|make (?:my|our) way|leave|move|step|come"
_HURRIES = r"run|ride|sail|row|fly|drive|hurry|rush|race|sneak|creep|slip|climb|swim|dive|crawl|flee|follow|descend"
_HURRIES += r"|break|burst|barge|charge|march|\w+ (?:my|our) way"
_BY_WAY_OF = r"across|through|along|upstream|downstream|upriver|downriver"
_ON_THE_WAY = r"(?:[\w'’-]+ ){0,5}?"
_PLACE = r"(?P<place>(?:the|an?|my|our|his|her|their|(?-i:[A-Z][\w'’]*))(?: [\w'’-]+){0,4}?)"
_THEN = r"(?= *(?:[,.;!?]|$)| (?:and|to|with|where|before|while|so|at|in|for|as|by|on|looking|hoping|\w+ly)\b)"
_GOING = re.compile(
    rf"\b(?:(?:{_STROLLS}|{_HURRIES}|{_BY_WAY_OF}) {_ON_THE_WAY}(?:to|into|towards?|inside|aboard)"
    rf"|(?:head|make|leave|set off) for|enter|visit|board) {_PLACE}{_THEN}",
    re.IGNORECASE,
)
_MOVING = re.compile(rf"\b(?:{_STROLLS}|{_HURRIES}|enter|chase|escape|jump|leap)\b", re.IGNORECASE)
_FROM_AFAR = re.compile(
    r"\b(?:look|peer|gaze|glance|point|send|write|call|shout|signal|listen|wave|throw|toss|shoot|fire|aim)\b",
    re.IGNORECASE,
)
_NOT_NOW = re.compile(r"\?|\b(?:not|never|if|should|would|could|might|tell|ask|told)\b|n['’]t\b", re.IGNORECASE)
_CALM = re.compile(
    rf"(?:(?:I|we|let['’]s|then|just|simply|\w+ly) )*"
    rf"(?:{_STROLLS}|enter|visit|let .* go|thank|nod|ignore|say goodbye)\b"
    r"(?!.*\b(?:past|through|across|over|under|without|despite|unseen|burning|guarded|locked)\b)",
    re.IGNORECASE,
)
_PARTING = re.compile(
    r"\b(?:(?:bribe|pay|buy) [^.,;]+? with|hand|give|offer|drop|pay|trade|sell|throw|toss|hurl|leave) "
    r"((?:(?!and |with |at )[\w'’-]+ ?){1,6})"
)
_TAKING = re.compile(
    r"\b(?:take|grab|pick up|pocket|steal|snatch|borrow|buy) ((?:the|an?|his|her|their)(?: [\w'’-]+){1,3}?)"
    r"(?= *(?:[,.;!]|$)| (?:and|from|off|out|with|before|while|to|for|as|by|in)\b)"
)
_NO_THING = (
    "look chance shot swing step moment breath rest seat risk lead stairs path road route way turn peek wheel helm"
)
_VOW = re.compile(r"\b(?:I|we) (?:promise|swear|vow)\b(?: \w+){0,3}? (?:to|will|(?:I|we)['’]ll) (?P<deed>[^.!?\"”]+)")


def destination(line: str) -> str:
    """Where a player says that they go, if anywhere."""
    found = [*_GOING.finditer(line)]
    place = impersonal(found[-1]["place"]) if found and _is_done_in_person(line, found[-1].start()) else ""
    return "" if is_part_of_a_place(place) else place


def goes_to(line: str, place: str) -> bool:
    """For a place that is known, any verb will do: "I pole a punt to the weir"."""
    way = rf"\b(?:to|into|towards?|inside|reach|at) (?:[\w'’-]+ ){{0,3}}{re.escape(head_of(place))}\b"
    found = re.search(way, line, re.IGNORECASE)
    if found is None or line.startswith(('"', "“")):
        return False
    return speaks_of(found[0], place) and _is_done_in_person(line, found.start())


def _is_done_in_person(line: str, up_to: int) -> bool:
    clause = re.split(r"[,.;]|\band\b", line[:up_to])[-1]
    return not (_NOT_NOW.search(line) or _FROM_AFAR.search(clause))


def is_on_the_move(line: str) -> bool:
    return _MOVING.search(line) is not None


def is_a_stroll(line: str) -> bool:
    """It goes somewhere, and does nothing on the way that could fail."""
    clauses = filter(None, re.split(r"\s*(?:[,.;!]|\band\b)\s*", line))
    return bool(found := destination(line)) and all(map(_CALM.match, clauses)) and not _has_a_purpose(line, found)


def _has_a_purpose(line: str, place: str) -> bool:
    return bool(line.rpartition(head_of(place))[2].strip(" .!"))


def parted_with(line: str) -> str:
    """The words after each verb of giving or putting down."""
    return "" if _NOT_NOW.search(line.partition(" and ")[0]) else " ".join(_PARTING.findall(line))


def taken(line: str) -> str:
    found = None if _NOT_NOW.search(line) else _TAKING.search(line)
    return (
        impersonal(found[1])
        if found and not is_of_the_body(found[1]) and not stems(found[1]) & stems(_NO_THING)
        else ""
    )


def promise_in(line: str) -> str:
    return impersonal(found["deed"].strip()) if (found := _VOW.search(line)) else ""
