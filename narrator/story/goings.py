"""Where a player's line goes, and with whom, as far as its English wording shows."""

import re

from narrator.story import beings, clauses, places
from narrator.story.phrases import head_of, impersonal, speaks_of
from narrator.story.vocabulary import any_of, is_a

_LEAVES = r"leave(?! (?:the|my|him|her|them|it) | (?-i:[A-Z]))"
_STROLLS = rf"{any_of('strolling')}|set (?:off|out)|make (?:my|our) way|(?:carry|press) on|{_LEAVES}"
_HURRIES = rf"{any_of('hurrying')}|\w+ (?:my|our) way|\w+ (?:myself|ourselves)"
_BY_WAY_OF = r"across|through|along|upstream|downstream|upriver|downriver"
_PLACE = (
    r"(?P<place>\w+ \d+|(?:the|an?|my|our|his|her|their|(?-i:[A-Z][\w'’]*))(?: [\w'’-]+){0,4}?)"
    r"(?= *(?:[,.;:!?]|$)| (?:and|to|with|where|before|while|so|at|in|for|as|by|on"
    r"|looking|hoping|\w+ly|\w+sel(?:f|ves)|alone)\b)"
)
_TO_ANYWHERE = re.compile(
    rf"\b(?=(?:(?:{_STROLLS}|{_HURRIES}|{_BY_WAY_OF}) (?:[\w'’-]+ ){{0,5}}?(?:to|into|towards?|inside|aboard)"
    rf"|(?:head|make|leave|set off) for|enter|visit|board) {_PLACE})",
    re.IGNORECASE,
)
_TO_A_PLACE = re.compile(
    rf"\b(?=(?:{_STROLLS}|{_HURRIES}|{any_of('conveying')})"
    rf"(?:(?: (?!and (?-i:[a-z]))[\w'’-]+){{0,8}}? (?:to|into|towards?|onto)"
    rf"|(?: out| off| on| straight)? for) {_PLACE})",
    re.IGNORECASE,
)
"""A looser wording, which will do for what is plainly a place."""
_MOVING = re.compile(rf"\b(?:{_STROLLS}|{_HURRIES}|leave|enter|chase|escape|jump|leap)\b", re.IGNORECASE)
_FROM_AFAR = re.compile(
    r"\b(?:look|peer|gaze|glance|point|send|write|call|shout|signal|listen|wave|throw|toss|shoot|fire|aim)\b",
    re.IGNORECASE,
)
_CALM = re.compile(
    rf"(?:(?:I|we|let['’]s|then|just|simply|\w+ly) )*"
    rf"(?:{_STROLLS}|leave|ride|drive|enter|visit|let .* go|thank|nod|ignore|say goodbye)\b"
    r"(?!.*\b(?:past|through|across|over|under|without|despite|unseen|burning|guarded|locked)\b)",
    re.IGNORECASE,
)
_IN_COMPANY = re.compile(
    rf"\b(?:with|{any_of('conveying')}|follow|meet|join|pick up|fetch) ((?:[\w.'’-]+ ?){{1,4}})|\b(\w+) and I\b"
)


def destination(line: str) -> str:
    """Where a player says that they go, if anywhere."""
    plain = (found for found in clauses.done_in(line, _TO_A_PLACE) if _is_plainly_a_place(found["place"]))
    found = [each for each in (*clauses.done_in(line, _TO_ANYWHERE), *plain) if _could_be_gone_to(each)]
    return impersonal(max(found, key=lambda each: each.start("place"))["place"]) if found else ""


def goes_to(line: str, place: str) -> bool:
    """For a place that is known, any verb will do: "I pole a punt to the weir"."""
    towards = r"to|into|towards?|inside|onto|across|reach|storm|approach|climb|scale|search|at|through the \w+ of"
    way = re.compile(rf"\b(?:{towards}) (?:[\w'’-]+ ){{0,3}}{re.escape(head_of(place))}\b(?!['’]s)", re.IGNORECASE)
    return any(speaks_of(found[0], place) and _is_in_person(found) for found in clauses.done_in(line, way))


def is_on_the_move(line: str) -> bool:
    return _MOVING.search(clauses.acts_in(line)) is not None


def is_a_stroll(line: str) -> bool:
    """It goes somewhere, and does nothing on the way that could fail."""
    return gets_there_anyway(line) and not on_arriving(line, destination(line)).strip(" .!")


def only_moves(line: str) -> bool:
    """In one step, and with nothing else in mind: "I leap across the gap"."""
    going = re.match(rf"(?:I|We) (?:\w+ly )?(?:{_STROLLS}|{any_of('hurrying')}|jump|leap) ", clauses.as_a_deed(line))
    return bool(going) and not re.search(r",|\b(?:and|then|with|for|\w+ing|to (?!the |an? )[a-z]+)\b", line)


def gets_there_anyway(line: str) -> bool:
    """Whatever could fail comes after the going."""
    acts, place = re.sub(r"^[\w. ]{1,30} and (?=I )", "", clauses.acts_in(line)), destination(line)
    steps = filter(None, re.split(r"\s*(?:[,.;!]|\band\b)\s*", acts.removesuffix(on_arriving(acts, place))))
    return bool(place) and all(map(_CALM.match, steps))


def on_arriving(line: str, place: str) -> str:
    """What is left of a line once it has got there."""
    return [*re.split(rf"\b{re.escape(head_of(place))}\b", line, maxsplit=1, flags=re.IGNORECASE), ""][1]


def does_more_there(line: str, place: str) -> bool:
    return re.search(rf"\b(?:and|then) {clauses.DOING}\b", on_arriving(line, place)) is not None


def in_company(line: str) -> str:
    """The words for whoever it goes with, or goes to join."""
    return " ".join(map("".join, _IN_COMPANY.findall(clauses.acts_in(line))))


def together(line: str) -> bool:
    return re.search(rf"\b[Ww]e (?:{_STROLLS}|{_HURRIES})\b", clauses.acts_in(line)) is not None


def _is_plainly_a_place(phrase: str) -> bool:
    """By its noun, or by a name such as "the Blue Boar"."""
    return places.is_a_place(phrase) or re.fullmatch(r"the [A-Z]\w+ [A-Z]\w+", phrase) is not None


def _could_be_gone_to(found: re.Match[str]) -> bool:
    place = found["place"]
    is_something_else = head_of(place).islower() and is_a(place, "gear", "trait", "beast", "force")
    is_nowhere = (
        is_something_else
        or (place.islower() and beings.is_a_person(place))
        or is_a(place, "folk")
        or places.is_part_of_a_place(place)
    )
    return _is_in_person(found) and (places.is_a_place(place) or not is_nowhere)


def _is_in_person(found: re.Match[str]) -> bool:
    """A line that ends by asking the narrator something wants an answer, and not a new scene."""
    clause = re.split(r"[,.;]|\band\b", found.string[: found.start()])[-1]
    return not (_FROM_AFAR.search(clause) or found.string.endswith("?"))
