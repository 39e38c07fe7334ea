"""What a player's line does, as far as its English wording shows: going, giving, taking, promising and fighting."""

import re
from typing import Literal

from narrator.story.beings import is_a_creature
from narrator.story.heroes import is_an_object
from narrator.story.phrases import head_of, impersonal, is_in, speaks_of, stems, with_an_article
from narrator.story.places import is_part_of_a_place
from narrator.story.requests import request_in, without_the_request

Manner = Literal["force", "words", "stealth", "daring", "craft"]

_STROLLS = r"walk|go|head|return|stroll|wander|travel|set off|set out|make (?:my|our) way|leave|move|step|come"
_STROLLS += r"|trudge|plod|hike|trek|amble|waddle|trot|scurry|continue|carry on|press on"
_HURRIES = r"run|ride|sail|row|fly|drive|hurry|rush|race|sneak|creep|slip|climb|swim|dive|crawl|flee|follow|descend"
_HURRIES += r"|hop|break|burst|barge|charge|march|\w+ (?:my|our) way|\w+ (?:myself|ourselves)"
_BY_WAY_OF = r"across|through|along|upstream|downstream|upriver|downriver"
_ON_THE_WAY = r"(?:[\w'’-]+ ){0,5}?"
_PLACE = r"(?P<place>\w+ \d+|(?:the|an?|my|our|his|her|their|(?-i:[A-Z][\w'’]*))(?: [\w'’-]+){0,4}?)"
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
_NOT_NOW = re.compile(
    r"\?|\b(?:not|never|if|should|would|could|might|tell|ask|told)\b|n['’]t\b"
    r"|(?:^|[.:,] )(?:get|take|lead|show|bring) (?:me|us)\b",
    re.IGNORECASE,
)
_CALLING_ON = re.compile(
    r"(?:^I|^We|\band|\bthen) (?:seek out|go (?:and see|to see|to)|find|visit|call on|track down|corner|approach|ask)"
    r" ((?:the )?[\w.-]+(?: [A-Z][\w-]+)*)\b(?!['’]s)"
)
_CALM = re.compile(
    rf"(?:(?:I|we|let['’]s|then|just|simply|\w+ly) )*"
    rf"(?:{_STROLLS}|ride|drive|enter|visit|let .* go|thank|nod|ignore|say goodbye)\b"
    r"(?!.*\b(?:past|through|across|over|under|without|despite|unseen|burning|guarded|locked)\b)",
    re.IGNORECASE,
)
_PARTING = re.compile(
    r"\b(?:(?:bribe|pay|buy) [^.,;]+? with|hand|give|offer|drop|pay|trade|sell|throw|toss|hurl|leave"
    r"|eat|drink|burn|spend|feed) "
    r"((?:(?!and |with |at )[\w'’-]+ ?){1,6})"
)
_TAKING = re.compile(
    r"\b(?:take|grab|pick up|scoop up|fish out|retrieve|pocket|steal|snatch|seize|swipe|palm|borrow|buy"
    r"|lift(?=.* from ))(?: back)? "
    r"((?:the|an?|his|her|their)(?: [\w'’-]+){1,3}?)"
    r"(?= *(?:[,.;!]|$)| (?:and|from|off|out|with|before|while|to|for|as|by|in)\b)"
)
_BEARING = re.compile(
    r"\b(?:carry|drag|haul|tuck|stow|(?:carve|fashion|sketch|whittle|bake|knit)(?= an? )) "
    r"((?:the|an?)(?: [\w'’-]+){1,4}?)(?= *(?:[,.;!]|$)| (?:and|from|off|out|with|before|to|for|as|in|into|on|onto"
    r"|under|up|down|across|over|back|away|past|through|along|\w+ly)\b)"
)
_SOMEBODY = re.compile(
    r"\bthe (?:(?!and |to |at |on |in |with |the )[a-z-]+ ){0,2}?[a-z]+"
    r"(?= *(?:[,.;!]|$)| (?:an?|the|my|and|to|with|at|in|on|into|off|over|up|down|away|aside|by|until|while)\b)"
)
_DRESSING = re.compile(r"\b(?:(?:pull|put|slip|tie|strap) on|wear(?:ing)?|don) (?:[\w'’-]+ ?){1,4}")
_HANDLING = re.compile(
    r"\b(?:take|grab|pick|scoop|fish|pocket|steal|snatch|seize|lift|carry|drag|roll|haul|hook|pull|tug|wrap|tuck|prise|pry)"
    r" ((?:(?!and |with |to |from |at )[\w'’-]+ ?){1,5})"
)
_NO_THING = (
    "look chance shot swing step moment breath rest seat risk lead stairs path road route way turn peek wheel helm "
    "controls reins myself"
)
_VOW = re.compile(
    r"\b(?:I|we) (?:promise|swear|vow)\b(?: \w+){0,3}? (?:to|(?:I|we) will|(?:I|we)['’]ll) "
    r"(?!(?:the|you|him|her|them)\b|[A-Z])(?P<deed>[^.,!?\"”]+)"
)
_KILLS = re.compile(r"\b(?:kill|slay|murder|execute|behead) ((?:[\w'’-]+ ?){1,3})")
_ACCUSING = re.compile(
    r"\b(?:accuse|denounce|unmask|expose) (?P<who>(?:(?!of |and )[\w.'’-]+ ?){1,3})"
    r"|\bname (?P<named>(?:[\w.'’-]+ ){1,3})as\b"
)
_AT_A_DISTANCE = re.compile(
    r"(?:\b(?:that|about|for|of|from|if|whether|where|why|how|what|who|against|before|like|as|so)\b"
    r"|[\"“]|\b(?:call|phone|write|send|remember|find|finding|seek|search|track|follow)\b)[^.;]*"
    r"|(?:[A-Z]\w+ )*\w+['’]s\b"
)
_ON_THEIR_PERSON = re.compile(
    r"['’]s (?:ear|eye|face|head|neck|throat|shoulder|arm|hand|wrist|lap|leg|knee|foot|feet"
    r"|pocket|purse|belt|sleeve)s?\b"
)
_MANNERS: dict[Manner, set[str]] = {
    "force": stems(
        "attack fight punch kick knee headbutt hit stab slash shoot tackle wrestle shove knock trip pin grapple kill "
        "slay threaten intimidate disarm ambush"
    ),
    "words": stems(
        "offer persuade convince bribe promise beg plead bluff lie talk tell remind appeal ask explain argue flatter "
        "charm reassure coax calm comfort apologise apologize swear warn say pretend claim insist bargain "
        "accuse confront demand denounce question interrogate order command mock taunt"
    ),
    "stealth": stems("sneak creep tiptoe slip hide steal pickpocket eavesdrop"),
    "daring": stems(
        "climb leap jump swim dive run race sprint swing crawl wade charge dodge duck ride force break smash ram heave "
        "haul drag lift push pull cross balance scramble chase flee grab catch squeeze"
    ),
}
_TENDING = stems("rest sleep bandage bind tend heal treat splint recover")
_SOMEONE = frozenset(("him", "he", "she", "her", "them"))


def manner_of(line: str) -> Manner:
    """The first word that shows one decides: "I tell him to jump" is only words."""
    words = re.sub(r"\b(?:the|an?|my|our|his|their) \w+", "", line).split()  # "The race" is no running.
    found = (manner for word in words for manner, verbs in _MANNERS.items() if stems(word) & verbs)
    return "words" if line.startswith(('"', "“")) else next(found, "craft")


def is_only_words(line: str) -> bool:
    """By its first verb, so not "I find her ring, and ask for help"."""
    return manner_of(" ".join(line.split()[:3])) == "words"


def is_an_attempt(line: str, *, is_opposed: bool, is_in_doubt: bool) -> bool:
    """Something that could fail. Words can only when there is trouble."""
    if is_opposed and line.startswith(("I ask", "We ask")) and request_in(line, ""):
        return True
    if not re.match(
        r"(?:I|We) (?!ask|say|look|listen|wait|thank|greet|nod|smile|think|wonder|want|wish|hope|feel|am |are )", line
    ) or re.fullmatch(r"[^:“\"]*\?", line):
        return False
    manner = manner_of(" ".join(line.split()[:3]))
    return is_opposed or (manner != "words" and (is_in_doubt or manner != "craft" or bool(destination(line))))


def is_aimed_at_someone(line: str) -> bool:
    return not _SOMEONE.isdisjoint(re.findall(r"\w+", line))


def abandons(line: str) -> bool:
    return re.search(r"\b(?:let (?:them|him|her) (?:take|have|go)|leave|abandon|ignore)\b", line) is not None


def in_company(line: str) -> str:
    """The words for whoever it goes with, or goes to join."""
    return " ".join(
        re.findall(r"\b(?:with|take|bring|lead|follow|meet|join|pick up|fetch) ((?:[\w.'’-]+ ?){1,4})", line)
    )


def follows_up(line: str) -> bool:
    """Would it make no sense without what was said last?"""
    return re.search(r"\b(?:that|it|them|those|there|why|else|so|more)\b", line, re.IGNORECASE) is not None


def in_reach(line: str) -> str:
    """The line, without whatever it only speaks of or looks for. To reach someone's pocket is to reach them."""
    return _AT_A_DISTANCE.sub(" ", _ON_THEIR_PERSON.sub("", without_the_request(line)))


def called_on(line: str) -> str:
    """Whoever it goes to for a word: "I find Vera, and ask about Tom"."""
    return "" if line.startswith(('"', "“")) else " ".join(_CALLING_ON.findall(line))


def creatures_in(line: str) -> list[str]:
    """Those that it does something to, and calls by what they are: "the doorman"."""
    near = re.sub(r"\b(?:eat|cook|pick up|buy|pocket) [^,.;]+", "", in_reach(line))
    return [each for each in _SOMEBODY.findall(near) if is_a_creature(each)]


def kills(line: str) -> str:
    """The words for whom, if anyone."""
    return found[1] if (found := _KILLS.search(in_reach(line))) and manner_of(line) != "words" else ""


def accused_in(line: str) -> str:
    """The words for whom it accuses, if anyone."""
    found = _ACCUSING.search(line)
    return "" if found is None or _NOT_NOW.search(line[: found.start()]) else found["who"] or found["named"]


def tends(line: str) -> bool:
    """By its own verb, so not "while she sleeps"."""
    return any(stems(verb) & _TENDING for verb in re.findall(r"\b(?:I|[Ww]e|and|stop to|try to|down to) (\w+)", line))


def destination(line: str) -> str:
    """Where a player says that they go, if anywhere."""
    found = [*_GOING.finditer(line)]
    place = impersonal(found[-1]["place"]) if found and _is_done_in_person(line, found[-1].start()) else ""
    return "" if is_part_of_a_place(place) or _ON_THEIR_PERSON.search(place) else place


def goes_to(line: str, place: str) -> bool:
    """For a place that is known, any verb will do: "I pole a punt to the weir"."""
    towards = r"to|into|towards?|inside|onto|across|reach|at|through the \w+ of"
    way = rf"\b(?:{towards}) (?:[\w'’-]+ ){{0,3}}{re.escape(head_of(place))}\b(?!['’]s)"
    found = re.search(way, line, re.IGNORECASE)
    if found is None or line.startswith(('"', "“")):
        return False
    return speaks_of(found[0], place) and _is_done_in_person(line, found.start())


def _is_done_in_person(line: str, up_to: int) -> bool:
    clause = re.split(r"[,.;]|\band\b", line[:up_to])[-1]
    return not ("?" in line or _NOT_NOW.search(line[:up_to]) or _FROM_AFAR.search(clause))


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
    return "" if _NOT_NOW.search(re.split(" and | if ", line)[0]) else " ".join(_PARTING.findall(line))


def taken(line: str) -> str:
    found = None if _NOT_NOW.search(line) else _TAKING.search(line)
    return (
        with_an_article(found[1]) if found and is_an_object(found[1]) and not stems(found[1]) & stems(_NO_THING) else ""
    )


def borne(line: str) -> str:
    """What it makes or takes along, which may be no thing at all."""
    found = None if _NOT_NOW.search(line.partition(", ")[0]) else _BEARING.search(line)
    return with_an_article(found[1]) if found and not stems(found[1]) & stems(_NO_THING) else ""


def own_things(line: str, description: str) -> list[str]:
    """What it calls "my", and the hero was described as having."""
    had = re.findall(r"\b(?:his|her|my) ((?:[\w-]+ ){0,2}[\w-]+)(?=[.,;]|$| and )", description)
    kept = re.findall(r"\bmy (?:[\w-]+ ?){1,3}", _PARTING.sub("", line))
    return [f"the {each}" for each in had if is_in(each, " ".join(kept))]


def without_dressing(line: str) -> str:
    """To put a thing on is not to risk it."""
    return _DRESSING.sub("", line)


def handled(line: str) -> str:
    """The words after each verb of picking up or moving."""
    return "" if _NOT_NOW.search(line) else " ".join(_HANDLING.findall(line))


def promise_in(line: str) -> str:
    return impersonal(found["deed"].strip()) if (found := _VOW.search(line)) else ""
