"""What a player's line does, as far as its English wording shows: giving, taking, promising and fighting."""

import re
from typing import Literal

from narrator.story import clauses
from narrator.story.beings import is_a_creature
from narrator.story.goings import destination
from narrator.story.heroes import is_an_object
from narrator.story.phrases import impersonal, is_in, stems, with_an_article
from narrator.story.requests import request_in, without_the_request

Manner = Literal["force", "words", "stealth", "daring", "craft"]

_CALLING_ON = re.compile(
    r"(?:^I|^We|\band|\bthen) (?:seek out|go (?:and see|to see|to)|find|visit|call on|track down|corner|approach|ask)"
    r" ((?:the )?[\w.-]+(?: [A-Z][\w-]+)*)\b(?!['’]s)"
)
_PARTING = re.compile(
    r"\b(?:(?:bribe|pay|buy) [^.,;]+? with|hand|give|offer|drop|pay|trade|sell|throw|toss|hurl|leave"
    r"|eat|drink|burn|spend|feed) "
    r"((?:(?!and |with |at )[\w'’-]+ ?){1,6})"
)
_ONLY_SOME = re.compile(r"\b(?:one|some|half|a \w+) of\b")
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
    r"|\b(?:call|phone|write|send|remember|find|finding|seek|search|track|follow)\b)[^.;]*"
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


def follows_up(line: str) -> bool:
    """Would it make no sense without what was said last?"""
    return re.search(r"\b(?:that|it|them|those|there|why|else|so|more)\b", line, re.IGNORECASE) is not None


def in_reach(line: str) -> str:
    """The line, without whatever it only speaks of or looks for. To reach someone's pocket is to reach them."""
    return _AT_A_DISTANCE.sub(" ", _ON_THEIR_PERSON.sub("", without_the_request(clauses.acts_in(line))))


def called_on(line: str) -> str:
    """Whoever it goes to for a word: "I find Vera, and ask about Tom"."""
    return " ".join(_CALLING_ON.findall(clauses.acts_in(line)))


def creatures_in(line: str) -> list[str]:
    """Those that it does something to, and calls by what they are: "the doorman"."""
    near = re.sub(r"\b(?:eat|cook|pick up|buy|pocket) [^,.;]+", "", in_reach(line))
    return [each for each in _SOMEBODY.findall(near) if is_a_creature(each)]


def kills(line: str) -> str:
    """The words for whom, if anyone."""
    return found[1] if (found := _KILLS.search(in_reach(line))) and manner_of(line) != "words" else ""


def accused_in(line: str) -> str:
    """The words for whom it accuses, if anyone."""
    return next((found["who"] or found["named"] for found in clauses.done_in(line, _ACCUSING)), "")


def tends(line: str) -> bool:
    """By its own verb, so not "while she sleeps"."""
    return any(stems(verb) & _TENDING for verb in re.findall(r"\b(?:I|[Ww]e|and|stop to|try to|down to) (\w+)", line))


def parted_with(line: str) -> str:
    """The words after each verb of giving or putting down."""
    parted = (found[1] for found in clauses.done_in(line, _PARTING))
    return " ".join(each for each in parted if not _ONLY_SOME.search(each))


def taken(line: str) -> str:
    return next(filter(is_an_object, _objects_of(line, _TAKING)), "")


def borne(line: str) -> str:
    """What it makes or takes along, which may be no thing at all."""
    return next(iter(_objects_of(line, _BEARING)), "")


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
    return " ".join(found[1] for found in clauses.done_in(line, _HANDLING))


def promise_in(line: str) -> str:
    return impersonal(found["deed"].strip()) if (found := _VOW.search(line)) else ""


def _objects_of(line: str, doing: re.Pattern[str]) -> list[str]:
    named = (found[1] for found in clauses.done_in(line, doing))
    return [with_an_article(each) for each in named if not stems(each) & stems(_NO_THING)]
