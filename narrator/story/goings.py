"""Where a player's line goes, and with whom, as far as its English wording shows."""

import re
from collections.abc import Iterator, Sequence

from narrator.story import beings, clauses, places
from narrator.story.phrases import head_of, impersonal, is_in, speaks_of, stems
from narrator.story.steps import Step, remarks_in, scene_of, steps_in
from narrator.story.vocabulary import any_of, is_a

_LEAVES = r"leave(?! (?:the|my|him|her|them|it) | (?-i:[A-Z]))"
_STROLLS = rf"{any_of('strolling')}|set (?:off|out)|make (?:my|our) way|(?:carry|press) on|{_LEAVES}"
_HURRIES = rf"{any_of('hurrying')}|\w+ (?:my|our) way|\w+ (?:myself|ourselves)"
_TARRIES = "(?:wait|stand|sit|hide|camp|lie in wait|take up position)"
_NOT_ITS = rf"(?!['’]s| {any_of('vehicle', 'gear')}\b)"
"""The laundry cart is not the laundry."""
_BY_WAY_OF = r"across|through|along|upstream|downstream|upriver|downriver"
_PLACE = (
    r"(?P<place>\w+ \d+|(?:the|an?|my|our|his|her|their|(?-i:[A-Z][\w'’]*))(?: [\w'’-]+){0,4}?)"
    r"(?= *(?:[,.;:!?]|$)| (?:and|to|towards?|with|where|before|while|so|at|in|for|as|by|on"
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
    r"\b(?:look|peer|gaze|peek|nod|gesture|glance|stare|watch|point|send|write|call|shout|signal|listen|wave"
    r"|throw|toss|shoot|fire|aim)\b",
    re.IGNORECASE,
)
_A_DISTANCE = re.compile(r"\b(?:[Ii]t['’]s|is|are) (?:[\w-]+ ){1,4}$")
_CALM = re.compile(
    rf"(?:(?:I|we|let['’]s|then|just|simply|\w+ly) )*"
    rf"(?:{_STROLLS}|leave|ride|drive|enter|visit|let .* go|thank|nod|ignore|say goodbye)\b"
    r"(?!.*\b(?:past|through|across|over|under|without|despite|unseen|burning|guarded|locked)\b)",
    re.IGNORECASE,
)
_IN_COMPANY = re.compile(
    rf"\b(?:with|{any_of('conveying')}|follow|meet|join|pick up|fetch) ((?:[\w.'’-]+ ?){{1,4}})|\b(\w+) and I\b"
)
_A_NAME = (
    r"((?:(?!(?:and|to|with|where|when|before|while|so|at|in|for|as|by|on|from|through|about|that|next"
    r"|up|down|over|across|along|past|back|out|into|inside)\b)[\w'’-]+ ?){1,4})"
)
_AT_A_PLACE = re.compile(rf"(?=(?:^|\b(?:at|in|into|inside|to|by|up|down|as far as) ){_A_NAME})")
_CALLING_AT = re.compile(rf"{any_of('strolling', 'hurrying', 'calling')} |call (?:at|on) |get to |reach |sleep ")
_HOMEWARD = re.compile(rf"\b(?:home|back) to {_A_NAME}")
_STRAIGHT_THERE = re.compile(r"(?:(?:it )?(?:(?:over|off|down|up|along|back|round|across) )?to|into) (?:the|[A-Z])")
_ON_THE_SPOT = re.compile(rf"(?= (?:in|(?:out|up|down) on|among|through) (?=the |[A-Z]|his |her ){_A_NAME})")
_BOUND_FOR = re.compile(rf"(?:(?:(?:off|over|back|down|up|out|on) )?to )?{_A_NAME}(?:next)?", re.IGNORECASE)
_AWAY = re.compile(
    rf"(?:(?:escape|flee|(?:get|{any_of('hurrying')}) (?:back )?(?:out|off|away|clear|home))"
    r"(?=$| (?:with|through|before|while|as|by|of (?:here|there))\b)"
    r"|(?:leg|run for) it\b|make (?:a (?:run|break|dash) for it|(?:my|our) (?:escape|getaway))\b)"
)
_SPOKEN_OF = re.compile(r" (?:about|that|if|whether|wh(?:o|at|ere|en|y|ich|ile)|how|from|for later)\b.*")


def destination(line: str) -> str:
    """Where a player says that they go, if anywhere."""
    plain = (found for found in clauses.done_in(line, _TO_A_PLACE) if _is_plainly_a_place(found["place"]))
    found = [each for each in (*clauses.done_in(line, _TO_ANYWHERE), *plain) if _could_be_gone_to(each)]
    called_at = (each for each in (*_called_at(line), *_bound_for(line)) if _is_named_as_a_place(each))
    return impersonal(max(found, key=lambda each: each.start("place"))["place"] if found else next(called_at, ""))


def among(known: Sequence[str], line: str) -> str:
    """The one of these places where the line ends up. It takes less to say so: "find Ida at the mill", "mill next"."""
    said = (scene_of(line), *_bound_for(line), *_called_at(line), *_done_at(line))
    meant = [place for words in said for place in known if _is_short_for(words.strip(), place)]
    return meant[-1] if meant else ""


def goes_to(line: str, place: str) -> bool:
    """For a place that is known, any verb will do: "I pole a punt to the weir"."""
    towards = rf"to(?! {clauses.DOING} )|into|towards?|inside|onto|across|reach|storm|approach|climb|scale|search|at"
    towards += (
        rf"|through the \w+ of|(?:{_STROLLS}|{_HURRIES}|make)(?: \w+)? for|{_TARRIES}(?: \w+)? (?:on|in|by|under)"
    )
    way = re.compile(rf"\b(?:{towards}) (?:[\w'’-]+ ){{0,3}}{re.escape(head_of(place))}\b{_NOT_ITS}", re.IGNORECASE)
    ways = (found for found in clauses.done_in(line, way) if not _A_DISTANCE.search(found.string, 0, found.start()))
    return any(speaks_of(found[0], place) and _is_in_person(found) for found in ways)


def is_on_the_move(line: str) -> bool:
    return _MOVING.search(clauses.acts_in(line)) is not None


def gets_away(line: str) -> bool:
    """From where the hero is, with no word of where to."""
    return any(_AWAY.match(str(step)) for step in steps_in(line))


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


def from_arriving(line: str, place: str) -> str:
    """The same as a line of its own, with whomever it goes there to see."""
    steps = steps_in(line)
    arrival = next((at for at, step in enumerate(steps) if stems(place) & stems(step.rest)), None)
    if arrival is None:
        return line
    there = re.sub(rf"(?:[A-Z][\w'’]* )*\b{re.escape(head_of(place))}\b", "there", str(steps[arrival]))
    rest = [there, *map(str, steps[arrival + 1 :])]
    return " ".join([f"I {' and '.join(rest)}.", *clauses.speeches_in(line)])


def does_more_there(line: str, place: str) -> bool:
    return re.search(rf"\b(?:and|then) {clauses.DOING}\b", on_arriving(line, place)) is not None


def in_company(line: str) -> str:
    """The words for whoever it goes with, or goes to join."""
    return " ".join(map("".join, _IN_COMPANY.findall(clauses.acts_in(line))))


def together(line: str) -> bool:
    return re.search(r"\b(?:[Ww]e|[Ll]et['’]s)\b", clauses.acts_in(line)) is not None


def _called_at(line: str) -> Iterator[str]:
    """The words for wherever a step goes, or looks someone up."""
    for step in steps_in(line):
        if _CALLING_AT.match(str(step)) or (_STRAIGHT_THERE.match(step.rest) and _is_on_the_spot(step)):
            yield from (each.strip() for each in _AT_A_PLACE.findall(_SPOKEN_OF.sub("", step.rest)))
        elif step.verb == "take" and _is_on_the_spot(step):
            yield from (each.strip() for each in _HOMEWARD.findall(step.rest))


def _bound_for(line: str) -> Iterator[str]:
    """With no verb: "off to the mill"."""
    return (found[1] for each in remarks_in(line) if (found := _BOUND_FOR.fullmatch(each.removesuffix(" time"))))


def _done_at(line: str) -> Iterator[str]:
    """The words for wherever a step is taken in person."""
    for step in steps_in(line):
        if _is_on_the_spot(step):
            ways = _ON_THE_SPOT.findall(_SPOKEN_OF.sub("", f" {step.rest}"))
            yield from (re.sub(r" (?:door|gate)s?$", "", each.strip()) for each in ways)


def _is_on_the_spot(step: Step) -> bool:
    return not (_FROM_AFAR.match(step.verb) or step.is_one_of("speaking", "phoning") or step.verb in ("turn", "talk"))


def _is_short_for(words: str, place: str) -> bool:
    """As "the embassy" is for the embassy dome. A name alone is whoever owns it."""
    is_its_owner = is_in(words, place.partition("'s ")[0]) and "'s " in place and words[:1].isupper()
    return is_in(words, place) and not is_its_owner


def _is_named_as_a_place(words: str) -> bool:
    is_a_name = re.match(r"(?:the|an?|my|our|his|her|their|[A-Z][\w'’]+) ", words) is not None
    return is_a_name and places.is_a_place(words) and not (words.startswith("my ") and is_a(words, "trait"))


def _is_plainly_a_place(phrase: str) -> bool:
    """By its noun, or by a name such as "the Blue Boar"."""
    return places.is_a_place(phrase) or re.fullmatch(r"the [A-Z]\w+ [A-Z]\w+", phrase) is not None


def _could_be_gone_to(found: re.Match[str]) -> bool:
    place = found["place"]
    is_something_else = head_of(place).islower() and is_a(place, "gear", "trait", "beast", "force")
    is_nowhere = (
        is_something_else
        or re.fullmatch(r"(?!building)[a-z]{3,}ing", head_of(place))
        or (place.islower() and beings.is_a_person(place))
        or is_a(place, "folk")
        or places.is_part_of_a_place(place)
    )
    is_put_there = re.match(r"(?:slip|slide|move|duck) (?:the|an?|my|it) ", found.string[found.start() :])
    return _is_in_person(found) and (places.is_a_place(place) or not (is_nowhere or is_put_there))


def _is_in_person(found: re.Match[str]) -> bool:
    """A line that ends by asking the narrator something wants an answer, and not a new scene."""
    clause = re.split(r"[,.;]|\band\b", found.string[: found.start()])[-1]
    return not (_FROM_AFAR.search(clause) or found.string.endswith("?"))
