"""Reading the limits out of a wish. An embedding hears "not scary" as "scary", and "for two" as nothing at all."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from narrator.library.finding import limits
from narrator.library.finding.limits import TONES, Limit

QUICK, SHORT, NOT_LONG, LONG = 20, 30, 45, 60
"""Minutes."""
A_CROWD = 6

_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: value for value, word in enumerate(f"{_UNITS} eighteen nineteen".split(), 1)} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
_NUMBER_IN_WORDS = re.compile(rf"\b(?:({'|'.join(_TENS.split())})[ -](?=[a-z]))?({'|'.join(_NUMBERS)})\b")
_SPANS_IN_WORDS = {
    r"\b(?:3 quarters|3/4) of an hour": "45 minutes",
    r"\b(?:a )?quarter[ -](?:of an )?hour": "15 minutes",
    r"\b(?:an? |1 )?hour and a half": "90 minutes",
    r"\b(\d+) (?:and a half|1/2) hours": r"\1.5 hours",
    r"\b(?:a )?(?:half|1/2)[ -](?:an )?(?:hour|hr)": "30 minutes",
    r"\b(?:a )?couple (?:of )?hours": "2 hours",
    r"\ba few hours": "3 hours",
    r"\ban (?:hour|hr)\b": "1 hour",
    r"\bbetween (\d+(?: \w+)?) and (?=\d)": r"\1 to ",
}

_N = r"(?<![\d.])\d{1,4}(?:\.\d+)?"
_TO = r" ?(?:-|to|or) ?"
_MORE = r"more than|longer than|over|above"
_LESS = r"less than|fewer than|shorter than|under|below"
_BOUND = (
    rf"(?:(?P<at_most>(?:no|not|nothing) (?:{_MORE})|at most|up to|max(?:imum)?(?: of)?|within)"
    rf"|(?P<at_least>(?:no|not|nothing) (?:{_LESS})|at least|min(?:imum)?(?: of)?)"
    rf"|(?P<more>{_MORE}|>)|(?P<less>{_LESS}|<)|about|around|roughly|exactly|only|just) ?"
)
_ONWARDS = r"(?P<onwards>\+| plus| or (?:more|longer|over))"
_AT_MOST = r"(?P<tops> or (?:less|fewer|under|so)| max(?:imum)?| tops| at most)"
_HOUR, _MINUTE = r"(?:hours?|hrs?|h)", r"(?:minutes?|mins?|m)"
_PEOPLE = r"(?:players?|people|persons?|ppl|adults|friends|of us|p)\b"
_COMPANION = (
    r"(?:wife|husband|partner|spouse|(?:girl|boy|best )?friend|gf|bf|mate|buddy|roommate|date|son|daughter|kid|child"
    r"|m[uo]m|dad|mother|father|brother|sister|grand\w+[^s\W])\b"
)
_NOT_PEOPLE = r"(?![\d.]\d|\w|[ -]?(?:years?|yo|shots?|evening|night|days?|weeks?|sessions?|sitting|rounds?|hand)\b)"
_REFUSAL = (
    r"no|without|nothing|never|avoid(?:ing)?|except|minus|zero|neither|hates?|dislikes?|anything but|free (?:of|from)"
    r"|(?:dont|do not|doesnt|does not) (?:want|like|do|need|have|involve|use)|cant stand|(?:tired|sick) of|skip"
    r"|not (?:into|about|keen on|a fan of)"
)
_FILLER = (
    "1 a about all also an and any anything anyone are at be bit but can could do for fun game games get give got good "
    "great has have i id im in involving is it its ive just kind kinda like little looking lasts me more much my "
    "need needs new nice of on one only or our overly play playable played playing please quite really rpg rpgs said "
    "scenes should show so some something sort stories story stuff super surprise take takes than thanks that thats "
    "the themes there thing things time to too tonight us very want wanna we weve what where which with would elements"
)
FILLER = frozenset(_FILLER.split())

Reader = Callable[[re.Match[str]], Iterator[Limit | str]]
"""Gives the limits in a phrase, and any of its words that were no part of them."""


@dataclass(frozen=True)
class Wish:
    limits: tuple[Limit, ...]
    about: str
    """What is left to be matched by meaning. It is empty if the limits say it all."""


def read_wish(text: str) -> Wish:
    found: list[Limit] = []
    rest = _in_figures(plain(text))
    for pattern, reader in _READERS:
        for match in reversed([*re.finditer(pattern, rest)]):
            read = [*reader(match)]
            if meant := [each for each in read if isinstance(each, Limit)]:
                found += meant
                left = " ".join(each for each in read if isinstance(each, str))
                rest = f"{rest[: match.start()]},{left}{rest[match.end() :]}"
    if not any(limit.label.endswith("minutes") for limit in found):
        found += [limit for pattern, limit in _VAGUE_LENGTHS.items() if re.search(pattern, rest)]
    rest = re.sub("|".join(_VAGUE_LENGTHS), "", rest)
    tones = {name: tone for name, tone in TONES.items() if limits.shows(tone.said, [rest])}
    if len(tones) > 1 and re.search(r"\bor\b", rest):
        found.append(limits.toned(" or ".join(tones).capitalize(), "|".join(each.signs for each in tones.values())))
    else:
        found += [limits.toned(name, tone.signs) for name, tone in tones.items()]
    telling = [word for word in words(rest) if word not in FILLER]
    said_by_tones = all(any(re.match(tone.said, word) for tone in tones.values()) for word in telling)
    about = re.sub(r" ?,[ ,]*", ", ", rest).strip(" ,") if found else text.strip()
    return Wish(tuple(dict.fromkeys(found)), "" if said_by_tones and (found or words(rest)) else about)


def plain(text: str) -> str:
    """In lower case, with no accents or apostrophes, and one kind of dash and of space."""
    bare = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return " ".join(bare.casefold().translate(str.maketrans("–—‑⁄", "---/", "'’")).split())


def words(text: str) -> list[str]:
    return re.findall(r"\w+", plain(text))


def _in_figures(text: str) -> str:
    text = _NUMBER_IN_WORDS.sub(lambda match: str(sum(_NUMBERS[word] for word in match.groups() if word)), text)
    for phrase, figures in _SPANS_IN_WORDS.items():
        text = re.sub(phrase, figures, text)
    return text


def _length(match: re.Match[str]) -> Iterator[Limit]:
    unit = 60 if match["hours"] else 1
    minutes = round(float(match["high"]) * unit) + int(match["odd"] or 0)
    if match["at_least"] or match["onwards"] or match["plus"] or match["more"]:
        yield limits.no_shorter_than(minutes + bool(match["more"]))
        return
    if match["low"]:
        yield limits.no_shorter_than(round(float(match["low"]) * (1 if match["low_minutes"] else unit)))
    yield limits.shorter_than(minutes) if match["less"] else limits.no_longer_than(minutes)


def _count(match: re.Match[str]) -> Iterator[Limit]:
    if not (match["lead"] or match["people"]):
        return
    count = int(match["high"])
    if match["at_least"] or match["onwards"] or match["later"] or match["more"]:
        yield limits.players(count + bool(match["more"]), None)
    elif match["at_most"] or match["less"] or (match["tops"] and match["tops"] != " or so"):
        yield limits.players(None, count - bool(match["less"]))
    else:
        yield limits.players(*sorted([int(match["low"] or count), count]))


def _company(match: re.Match[str]) -> Iterator[Limit]:
    count = 1 + sum(int(re.sub(r"\D", "", some) or 1) for some in match["who"].split(" and "))
    yield limits.players(count, count)


def _refused(match: re.Match[str]) -> Iterator[Limit | str]:
    """A plain "not" may be the story's ("a golem who does not speak"), so in mid-clause it needs a known word."""
    is_sure = not match["doubtful"] or _CLAUSE_BEGINS.search(match.string[: match.start()])
    for item in re.split(r",|/|\b(?:n?or|and)\b", match["things"]):
        telling = [word for word in words(item) if word not in FILLER and not re.fullmatch(_REFUSAL, word)]
        read = [limits.without_known(word) or word for word in telling]
        if read != telling:
            yield from read  # "A not scary mystery" is still a mystery.
        elif is_sure:
            yield from map(limits.without_word, telling)


def _lacking(match: re.Match[str]) -> Iterator[Limit]:
    if limit := limits.without_known(match["thing"] or match["prefixed"]):
        yield limit


def _always(limit: Limit) -> Reader:
    return lambda _: iter([limit])


_CLAUSE_BEGINS = re.compile(r"(^|[,;.] ?|\b(?:but|and|thats|that is|something) )$")
_SOME_OTHERS = rf"(?:(?:my|a|1) {_COMPANION}|(?:my )?\d\d? (?:other )?(?:friends?|mates|others?|kids|people)\b)"
_THING = r"(?:(?!(?:for|but|with|about|that|where|which|who|n?or|and|just|in|set|please|not?)\b)[a-z-]+ ?){1,4}+"
_NEVER_WISHED_FOR = r"(?:death|violence|gore|blood|murder|killing|fighting|combat|abuse|cruelty|torture)\b ?"
_STOCK_PHRASES = {
    r"\b(?:not?|non)[ -](?:solo|alone)\b|\bmultiplayer\b": limits.players(2, None),
    r"\b(?:solo|solitaire|single[ -]?player|(?:by|for|just) myself|on my own|just (?:for )?me)\b": limits.players(1, 1),
    r"(?:^|, ?|\b(?:play(?:ed|ing|able)?|im|am|something|game) )alone\b": limits.players(1, 1),
    r"\b(?:duet|duo|(?:couples|a couple|a pair)(?! of)|date night|1[ -]on[ -]1)\b": limits.players(2, 2),
    r"\btrio\b": limits.players(3, 3),
    r"\b(?:(?:big|large) (?:group|party)s?|a crowd|lots of (?:people|players))\b": limits.players(A_CROWD, None),
    r"\b(?:not|nothing|isnt|(?:doesnt|wont) take) (?:too |very |that )?long\b": limits.no_longer_than(NOT_LONG),
    r"\b(?:not|nothing|isnt) (?:too |very |that )?(?:short|quick)\b": limits.no_shorter_than(NOT_LONG),
    r"\b(?:nobody|no[ -]?1|noone) (?:dies|gets killed)\b": limits.without_theme("Death and grief"),
}
_READERS: tuple[tuple[str, Reader], ...] = (
    (
        rf"(?:\b(?:for|in) )?(?:{_BOUND})?(?:(?P<low>{_N})(?P<low_minutes> ?{_MINUTE})?{_TO})?(?P<high>{_N})"
        rf"(?:(?P<plus>\+)|-?ish)?[ -]?(?:(?P<hours>{_HOUR})(?: ?(?:and )?(?P<odd>\d\d)(?: ?{_MINUTE})?"
        rf"(?! ?{_PEOPLE}))?|{_MINUTE})\b(?:{_ONWARDS}|{_AT_MOST})?",
        _length,
    ),
    (
        r"(?<!not )\b(?:(?:for|with) (?:my |our |the )?(?:little |young |small )?(?:kids?|child(?:ren)?|toddlers?)"
        r"|(?:family|kid|child)[ -](?:friendly|safe)|all ages|(?:1[0-2]|[1-9])[ -]?(?:years?[ -]olds?|yo))\b",
        _always(limits.for_children()),
    ),
    (rf"\b(?:with|(?:for )?(?:me|myself) (?:and|plus|\+|&)) (?P<who>{_SOME_OTHERS}(?: and {_SOME_OTHERS})*)", _company),
    (rf"\b(?P<who>{_SOME_OTHERS}) and (?:me|i|myself)\b", _company),
    (
        rf"(?P<lead>\b(?:for(?: the)?|(?:group|party|table|family) of|we are|there are|players:?) )?(?:{_BOUND})?"
        rf"(?:\b(?P<low>\d\d?){_TO})?(?<![\w.])(?P<high>\d\d?){_ONWARDS}?(?:[ -]?(?P<people>{_PEOPLE})|{_NOT_PEOPLE})"
        rf"(?:(?P<later> or more)|{_AT_MOST})?",
        _count,
    ),
    *((phrase, _always(limit)) for phrase, limit in _STOCK_PHRASES.items()),
    (
        rf"\b(?:{_REFUSAL}|(?P<doubtful>not|isnt|arent|less)) (?!matter|way\b)(?:(?:with|about|that is|thats) )?"
        rf"(?P<things>{_THING}(?:(?:, ?{_THING})*,? ?\bn?or {_THING}|/ ?{_THING}|(?:,|and) ?{_NEVER_WISHED_FOR})*)",
        _refused,
    ),
    (r"\b(?P<thing>\w+?)[ -]?(?:free|less)\b|\b(?:non|un)[ -]?(?P<prefixed>\w+)", _lacking),
)
_VAGUE_LENGTHS = {
    r"\b(?:quick(?:est|ie|ly)?|fast(?![ -](?:food|paced))|very short|a few minutes)\b": limits.no_longer_than(QUICK),
    r"(?<!very )\b(?:short(?:er|est|ish)?|brief)\b": limits.no_longer_than(SHORT),
    r"\b(?:long(?:er)?(?= game| session| 1\b| and\b|,|$)|lengthy|all (?:evening|night))": limits.no_shorter_than(LONG),
}
"""They count only where no figure is given."""
