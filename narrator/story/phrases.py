"""What can be told from English wording alone: where a line is going, and whether two phrases mean one thing."""

import re
from string import capwords

from narrator.core.words import folded

_SMALL = frozenset("a an the my our your his her their its some of to in on at and with for from".split())  # noqa: SIM905
_BODY = "knee leg arm hand eye back hair beard face scar limp voice temper memory heart past grudge secret smile breath"
_KIN = "friend|sister|brother|son|daughter|mother|father|wife|husband|partner|cousin|twin|niece|nephew|mentor"
_PARTS_OF_A_PLACE = "top bottom edge side end back front middle corner door window wall floor ground table counter"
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
_CALLING = re.compile(
    r"(?:^|(?<=[ ,]))(?:[Aa]n?|[Tt]he) ((?:[\w'’-]+,? ){0,3}?[\w-]+)"
    r"(?=[.;:]|,? (?:and|who|with|from|of|in|on|at|\w+ing)\b|,|$)"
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
_VOICELESS = re.compile(
    r"\b(?:never (?:speaks|talks|says)|(?:cannot|can['’]t|does not|doesn['’]t|will not|won['’]t) (?:speak|talk)"
    r"|(?:has|hasn['’]t|has not|has never) (?:no (?:voice|tongue)|spoken|said a word)|mute|voiceless|vow of silence)\b",
    re.IGNORECASE,
)
_SOMEBODY = re.compile(
    r"(?:^|(?<=[.!?] ))(?!(?:He|She|They|It|The|This|That|An?|No\w*|Some\w*|Every\w*|Any\w*|Only)\b)"
    r"([A-Z][\w'’-]*(?: [A-Z][\w'’-]*){0,2})"
    r"(?=, who |(?:,[^,.]+,)? (?:lives|knows|saw|wants|hates|loves|fears|owes|works)\b| [^.!?]+\. (?:He|She)\b)",
    re.MULTILINE,
)
_SOMEWHERE = re.compile(
    r"\b(?:lives|works|waits|hides|is|are|hidden|held|kept|locked|buried) (?:at|in|under|beneath|inside|aboard) "
    r"(the(?: [\w'’-]+){1,3}?)(?= *(?:[,.;]|$)| and )",
    re.MULTILINE,
)
_A_BEING = re.compile(
    r"[A-Z]|[^\x00-\x7f]|(?:[eo]r|m[ae]n|ist|ian|ard|[ae]nt|ess|folk|thief|child|boy|girl|cook|figure|dog|cat|wolf)s?$"
)
_OF_A_BEING = re.compile(r"[\"“]|\b(?:he|she|his|her|they|their|who|says?|asks?|eyes)\b", re.IGNORECASE)
_EQUIPPED = re.compile(r"\b(?:with|carries|carrying) ((?:an?|some) [^.;]+)")
_COMES_ALONG = re.compile(r"\b(?:follow|travel|companion|accompan|sidekick|comes? (?:along|with)|go(?:es)? \w* ?with)")
_FIXTURES = "compartment door trapdoor passage tunnel room chamber entrance path trail track footprint stain mark sound"
_OUT_OF_REACH = re.compile(
    r"\b(?:dead|died|drowned|killed|murdered|late|vanished|missing|disappeared|taken|kidnapped|stolen)\b"
)


def stems(text: str) -> set[str]:
    words = folded(re.sub(r"['’]s\b", "", text).replace("-", " "))
    return {re.sub(r"(?<=\w{3})(?:ing|ed|es|e|s)$", "", word) for word in words if word not in _SMALL}


def is_in(phrase: str, text: str) -> bool:
    """Are all of its words there, in any order?"""
    return bool(wanted := stems(phrase)) and wanted <= stems(text)


def head_of(phrase: str) -> str:
    """The word that it would be called by: "key", of "a brass key on a chain"."""
    before = re.split(r"[,:(]| (?:of|on|in|with|from|for|to|at|that|who|which) ", phrase)[0]
    return (before.split() or [""])[-1]


def names(text: str, name: str) -> bool:
    """Does the text speak of this, if only by a part of its name?"""
    proper = [word for word in name.split() if word[0].isupper() and word not in ("Old", "Young", "Little")]
    return any(is_in(word, text) for word in (*proper, head_of(name)))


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


def speaks_of(text: str, place: str) -> bool:
    """The belfry is the empty belfry, but the dining car is not the baggage car."""
    head = head_of(place)
    own = stems(place) - stems(head)
    kinds = (stems(word) for word in re.findall(rf"(?:([\w'’-]+) )?\b{re.escape(head)}\b", text, re.IGNORECASE))
    return any(not own or kind <= own for kind in kinds)


def _is_done_in_person(line: str, up_to: int) -> bool:
    clause = re.split(r"[,.;]|\band\b", line[:up_to])[-1]
    return not (_NOT_NOW.search(line) or _FROM_AFAR.search(clause))


def is_part_of_a_place(phrase: str) -> bool:
    return head_of(phrase) in _PARTS_OF_A_PLACE.split()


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


def people_in(notes: str) -> list[str]:
    """Those whose name begins a sentence that could only be about a person."""
    return [*dict.fromkeys(name for name in _SOMEBODY.findall(notes) if not re.search(r"['’]s\b", name))]


def places_in(notes: str) -> list[str]:
    """Where somebody or something is said to be."""
    return [*dict.fromkeys(_SOMEWHERE.findall(notes))]


def things_in(description: str) -> list[str]:
    """What a hero is said to have: "a sailor with a knife and a lamp"."""
    listed = (each for found in _EQUIPPED.findall(description) for each in re.split(r",? and |, ", found))
    return [
        each for each in listed if re.fullmatch(r"(?:an?|some)(?: (?!for |who |called |named )[\w'’-]+){1,4}", each)
    ]


def comes_along(description: str) -> bool:
    return _COMES_ALONG.search(description) is not None


def is_a_being(name: str, passage: str) -> bool:
    """By what it is called, or how it is spoken of. A small model meets carts and doors too."""
    sentences = (each for each in re.split(r"(?<=[.!?]) ", passage) if names(each, name))
    return bool(_A_BEING.search(name)) or any(map(_OF_A_BEING.search, sentences))


def can_be_carried(thing: str) -> bool:
    """Not "a hidden door", nor "scratches on the wall"."""
    return stems(head_of(thing)).isdisjoint(stems(_FIXTURES)) and not re.search(r" (?:in|on|at|under|near) the ", thing)


def calling_of(description: str) -> str:
    """What a hero is, in a few words: "Retired Diver", from "Ines, a retired diver with a bad knee"."""
    found = _CALLING.search(description)
    return capwords(found[1]) if found else ""


def impersonal(phrase: str) -> str:
    """It will be read by several people, and by a model, to each of whom "my" is someone else's."""
    phrase = re.sub(rf"\b(?:[Mm]y|[Oo]ur|[Tt]he) (?:\w+ )?(?:{_KIN}),? (?=[A-Z])", "", phrase)
    return re.sub(r"\b(?:[Mm]y|[Oo]ur|[Yy]our)\b(?: own\b)?", "the", phrase)


def with_an_article(phrase: str) -> str:
    """Fit to stand in the middle of a sentence."""
    first, _, rest = (phrase := impersonal(phrase.strip(" .,"))).partition(" ")
    if first.casefold() in _SMALL:
        return f"{first.lower() if first.casefold() in ('a', 'an', 'some') else 'the'} {rest}"
    is_counted = first in ("one", "two", "three", "four", "five", "six") or first.isdigit()
    return phrase if is_counted or first[:1].isupper() or not first.isascii() else f"the {phrase}"


def owned_by(owner: str, thing: str) -> str:
    first, _, rest = thing.partition(" ")
    return f"{owner}'s {rest if rest and first.casefold() in _SMALL else thing}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def is_of_the_body(phrase: str) -> bool:
    """A hero "with a bad knee and a lantern" carries only the lantern."""
    return not stems(head_of(phrase)).isdisjoint(stems(_BODY))


def is_voiceless(description: str) -> bool:
    return _VOICELESS.search(description) is not None


def is_out_of_reach(description: str) -> bool:
    return _OUT_OF_REACH.search(description) is not None
