"""Whether two English phrases mean one thing, and fitting a phrase into a sentence."""

import re
from collections.abc import Iterable

from narrator.core.fields import tidy
from narrator.core.words import folded

LONGEST_NAME, LONGEST_PHRASE = 6, 14
"""In words."""

_SMALL = frozenset("a an the my our your his her their its some of to in on at and with for from".split())  # noqa: SIM905
_KIN = (
    "friend|sister|brother|son|daughter|mother|father|wife|husband|partner|cousin|twin"
    "|niece|nephew|mentor|neighbou?r|boss"
)
_ELDERS = "aunt|uncle|pa|ma|dad|mum|mom|gran|granny|nan"
_AFTER_THE_HEAD = re.compile(
    r"[,:(]| (?:of|on|in|with|from|for|to|at|that|who|which|where) |(?<!\b[Tt]he)(?<!\ba) \w+ing (?:into|over|through) "
)
_BEFORE_A_NAME = "old|young|little|big|fat|mad|lower|upper|downtown|rural|ancient"
_BEFORE_A_NAME += "|medieval|feudal|wartime|occupied|flooded|modern"
_UNCOUNTED = "(?:deep |outer |low )?(?:space|orbit|hyperspace)"
_NO_NAME = ("The", "Old", "Young", "Little", "Mr", "Mrs", "Ms", "Miss", "Dr")
_A_NAME_WITHIN = re.compile(
    r"(?:(?<=[\w,] )|(?<=\b[MD][rs]\. )|(?<=Mrs\. ))"
    r"(?!(?:God|Lord|Heaven|Sir|Madam|Miss|Mrs?|Ms|Your|Majesty|\w+day)\b)[A-Z][a-z]+"
)


def sentences_of(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])(?<!\b[MD][rs]\.)(?<!\bMrs\.)(?<!\bSt\.)\s+|(?<=[.!?][\"”])\s+(?=[A-Z])", text)


def leans_back(sentence: str) -> bool:
    """Is it about whoever the last one was? Not if it begins "Her dispatcher Joost"."""
    return re.match(r"(?:He|She|They|It|Its|(?:His|Her|Their)(?!(?: [a-z-]+){1,2},? [A-Z]))\b", sentence) is not None


def stems(text: str) -> set[str]:
    words = folded(re.sub(r"['’]s\b", "", text).replace("-", " "))
    return {re.sub(r"(?<=\w{3})(?:ing|ed|es|e|s)$", "", word) for word in words if word not in _SMALL}


def is_in(phrase: str, text: str) -> bool:
    """Are all of its words there, in any order?"""
    return bool(wanted := stems(phrase)) and wanted <= stems(text)


def found_in(text: str, read: Iterable[str]) -> list[str]:
    """Those of a model's phrases that the text bears out."""
    short = (each for each in map(tidy, read) if len(each.split()) <= LONGEST_PHRASE)
    return [with_an_article(each) for each in short if is_in(each, text)]


def is_a_name(phrase: str) -> bool:
    return 0 < len(phrase.split()) <= LONGEST_NAME


def head_of(phrase: str) -> str:
    """The word that it would be called by: "key", of "a brass key on a chain"."""
    before = _AFTER_THE_HEAD.split(phrase)[0]
    return (before.split() or [""])[-1]


def without_its_owner(phrase: str) -> str:
    """Mei's contract is not Mei."""
    return re.sub(r"^.*?\w['’]s (?=[a-z])", "the ", phrase)


def without_their_people(phrase: str) -> str:
    """Of "Rook and his raiders", Rook."""
    return re.sub(r" and (?:his|her|their|its) .*", "", phrase)


def any_word_of(name: str) -> str:
    """A pattern for whichever part of a name someone is called by."""
    return f"(?:{'|'.join(re.escape(word) for word in name.split() if stems(word))})"


def called(name: str) -> str:
    """A pattern for the words that someone could be called by alone: "Angus" or "Rae", of "the keeper Angus Rae"."""
    return f"(?:{'|'.join(map(re.escape, [*_proper(name), head_of(name)]))})"


def new_names(text: str, given: str) -> list[str]:
    return [name for name in _A_NAME_WITHIN.findall(text) if not is_in(name, given)]


def names(text: str, name: str) -> bool:
    """Does the text speak of this, if only by a part of its name?"""
    text = _without_namesakes(text, name)
    return any(is_in(word, text) for word in (*_proper(name), head_of(name)))


def mentions(text: str, name: str) -> bool:
    """Like `names`, but a proper name must have its capital: the tide is not the Tide Guild."""
    proper = [word for word in re.findall(r"\b[A-Z][\w-]+(?![\w'’])", name) if word not in _NO_NAME]
    text = _without_namesakes(text, name)
    return any(re.search(rf"\b{word}\b", text) for word in proper) if proper else is_in(head_of(name), text)


def speaks_of(text: str, place: str) -> bool:
    """The belfry is the empty belfry, but the dining car is not the baggage car."""
    head = head_of(place)
    own = stems(place) - stems(head)
    kinds = (
        stems(word) for word in re.findall(rf"(?:([\w'’-]+) )?\b{re.escape(head)}\b(?!['’]s)", text, re.IGNORECASE)
    )
    return any(not own or kind <= own for kind in kinds)


def impersonal(phrase: str) -> str:
    """It will be read by several people, and by a model, to each of whom "my" is someone else's."""
    phrase = re.sub(rf"\b(?:[Mm]y|[Oo]ur|[Tt]he|[Hh]is|[Hh]er) (?:\w+ )?(?:{_KIN}|{_ELDERS}),? (?=[A-Z])", "", phrase)
    return re.sub(r"\b(?:[Mm]y|[Oo]ur|[Yy]our)\b(?: own\b)?", "the", phrase)


def with_its_kin_defined(phrase: str) -> str:
    """A model drops the "my" of "my brother's fiddle"."""
    return re.sub(rf"(^|\b(?:in|to|from|for) )(?=(?:grand)?(?:{_KIN}|{_ELDERS})\b)", r"\1the ", phrase)


def is_a_relative(name: str, premise: str) -> bool:
    """Of whoever wrote the premise, and known by nothing else."""
    kin = re.fullmatch(rf"the ((?:grand)?(?:{_KIN}|{_ELDERS}))", name)
    return bool(kin and re.search(rf"\b(?:my|our) (?:\w+ )?{kin[1]}", premise, re.IGNORECASE))


def with_an_article(phrase: str) -> str:
    """Fit to stand in the middle of a sentence."""
    phrase = re.sub(
        rf"(?<!dead )(?<!late )\b(?:grand)?(?:{_KIN}|{_ELDERS})['’]s (?=\w+ \w)| \(.*| itself$"
        r"|\b(?:[Tt]o(?:morrow|night)|\w+day)['’]s ",
        "",
        impersonal(phrase.strip(" .,")),
    )
    first, _, rest = phrase.partition(" ")
    if first.casefold() in _SMALL and re.match(r"(?:the|an?) ", rest):
        return rest
    if first.casefold() in _SMALL:
        return f"{first.lower() if first.casefold() in ('a', 'an', 'some') else 'the'} {rest}"
    is_counted = first in ("half", "one", "two", "three", "four", "five", "six") or first.isdigit() or rest.isdigit()
    is_a_name = (first[:1].isupper() and not (first.isupper() and rest.islower())) or (
        re.fullmatch(_BEFORE_A_NAME, first) is not None and rest.istitle()
    )
    needs_none = is_counted or is_a_name or not first.isascii() or re.fullmatch(_UNCOUNTED, phrase)
    return phrase if needs_none else f"the {phrase}"


def has_an_article(phrase: str) -> bool:
    """Or a word that does for one, other than "my"."""
    return re.match(r"(?:the|an?|some|his|her|their) ", phrase) is not None


def definite(phrase: str) -> str:
    return re.sub(r"^(?:an?|some|(?:the )?one) ", "the ", phrase)


def sentence_cased(text: str) -> str:
    """Any sentence of a beat may begin with a slot."""
    return re.sub(
        r"(^|(?<!\b[MD][rs])(?<!\bMrs)(?<!\bSt)[.!?] |“)(\w)", lambda found: found[1] + found[2].upper(), text
    )


def with_a_stop(sentence: str) -> str:
    return f"{sentence}." if sentence[-1:].isalnum() else sentence


def as_a_beginning(sentence: str) -> str:
    """For one that has nothing before it."""
    return capitalised(re.sub(r"^(?:But|And),? ", "", sentence))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _without_namesakes(text: str, name: str) -> str:
    """Brother Tam is not Brother Wick."""
    first, _, rest = name.partition(" ")
    return re.sub(rf"\b{re.escape(first)} (?=[A-Z][a-z])", "", text) if rest.istitle() and first.istitle() else text


def _proper(name: str) -> list[str]:
    return [word for word in name.split() if word[0].isupper() and word.rstrip(".") not in _NO_NAME]
