"""What a player's line does, as far as its English wording shows: whom it deals with, and in what manner."""

import re
from typing import Literal

from narrator.story import clauses, inquiries
from narrator.story.accusations import accused_in
from narrator.story.beings import is_a_creature
from narrator.story.goings import destination
from narrator.story.phrases import impersonal, sentences_of, stems
from narrator.story.requests import request_in, without_the_request
from narrator.story.steps import steps_in
from narrator.story.vocabulary import any_of

Manner = Literal["force", "words", "stealth", "daring", "craft"]

WORDS_IN_AN_APPEAL = 6

_COURTESY = r"(?:thank|greet|nod|smile|bow|shrug|sigh)\b"
_IDLE = "ask|say|look|listen|wait|think|wonder|want|wish|hope|feel|am |are "
_CALLING_ON = re.compile(
    r"(?:^I|^We|\band|\bthen) (?:(?:go (?:and |to )?)?(?:find|look for|talk to|speak to)|go (?:and |to )?see"
    r"|go to|seek out|visit|call on|track down|corner|approach|ask)"
    r" ((?:the )?[\w.-]+(?: [A-Z][\w-]+)*)\b(?!['’]s)"
)
_PASSING = re.compile(r"\b(?:past|above|around|behind|between|over) (?:the (?:[a-z-]+ )?[a-z]+|[A-Z]\w+)")
_LOOKING_FOR = re.compile(
    r"\b(?:find|see|meet|visit|ask|(?:look\w*|ask) for|(?:talk|speak) (?:to|with)) ((?:[\w.-]+ ?){1,3})"
)
_SOMEBODY = re.compile(
    r"\bthe (?:(?!and |to |at |on |in |with |the )[a-z-]+ ){0,2}?[a-z]+"
    r"(?= *(?:[,.;!]|$)| (?:an?|the|my|and|to|with|at|in|on|into|off|over|up|down|away|aside|by|until|while)\b)"
)
_VOW = re.compile(
    r"\b(?:I|we) (?:promise|swear|vow)\b(?: \w+){0,3}? (?:to|(?:I|we) will|(?:I|we)['’]ll) "
    r"(?!(?:the|you|him|her|them)\b|[A-Z])(?P<deed>[^.,!?\"”]+)"
)
_A_SPEECH_TAG = re.compile(r"(?:(?:I|[Ww]e) (?:say|tell|whisper|call|shout|add|reply)(?: \w+){0,2})?[.,: ]*")
_A_FAVOUR = re.compile(r"[\"“.,!] ?(?i:please )?(?i:let|give|lend|help|hand|take|show) (?:me|us)\b")
_KILLS = re.compile(r"\b(?:kill|slay|murder|execute|behead) ((?:[\w'’-]+ ?){1,3})")
_AT_A_DISTANCE = re.compile(
    r"(?:\b(?:that|about|for|from|if|in case|whether|where|when|which|while|why|how|what|who|against|before|like|as"
    r"|so)\b|:"
    r"|(?<=[a-z] )(?:the \w+|[A-Z]\w+) (?:has|had|is|was|will|would|wants|sent)\b"
    r"|\bto (?:trap|lure|identify|expose|unmask)\b"
    r"|\b(?:call|phone|telephone|radio|ring up|text|wire|write|send|remember|find|finding|seek|search|track|follow)\b)"
    r"(?:(?:Mrs?|Dr)\.|[^.;])*"
    r"|\bof\b(?:(?! (?:in|at|to|on) )(?:(?:Mrs?|Dr)\.|[^.;]))*"
    r"|(?:[A-Z]\w+ )*\w+['’]s\b"
)
_FACING = re.compile(r"\b(?:in front of|across from|(?:stand|kneel|bow|appear) before)\b")
_LOOKING_UP = re.compile(r"(?:find|seek out|track(?: down)?|call on|visit|see|meet) (?!out )")
_PHONING = re.compile(rf"{any_of('phoning')} (?!on |at |out )(?:up )?((?:[\w.]+ ?){{1,3}})")
_IN_THE_MIND = re.compile(
    rf"(?:{any_of('phoning')}(?! on | at )|curse|imagine|pretend|rehearse|picture|pray|miss|avoid) "
)
_FROM_THEIR_HANDS = re.compile(rf"^({any_of('taking')} .*) from (?=[A-Z])")
_ON_THEIR_PERSON = re.compile(
    r"['’]s (?:own )?(?:ear|eye|face|head|neck|throat|shoulder|arm|hand|wrist|lap|leg|knee|foot|feet"
    r"|pocket|purse|belt|sleeve)s?\b"
)
_MANNERS: dict[Manner, set[str]] = {
    "force": stems(
        "attack fight punch kick knee headbutt hit stab slash shoot tackle wrestle shove knock trip pin grapple kill "
        "slay threaten intimidate disarm ambush zap stun tase club strangle choke throttle slap bash whack clobber "
        "bite subdue overpower frighten scare shoo"
    ),
    "words": stems(
        "offer persuade convince bribe promise beg plead bluff lie talk speak tell remind appeal ask explain argue "
        "flatter charm reassure soothe coax calm comfort apologise apologize swear warn say pretend claim insist "
        "bargain accuse confront demand denounce question interrogate order command mock taunt urge implore announce "
        "bellow proclaim"
    ),
    "stealth": stems("sneak creep tiptoe slip hide steal pickpocket eavesdrop"),
    "daring": stems(
        "climb leap jump swim dive run race sprint swing crawl wade charge dodge duck ride force break smash ram heave "
        "haul drag lift push pull cross balance scramble chase flee grab catch squeeze"
    ),
}
_A_NOUN = re.compile(r"(?:\b(?:the|an?|my|our|his|their|(?:for|with|of|on|in|at|from) her)|['’]s) \w+")
_TENDING = stems("rest sleep bandage bind tend heal treat splint recover")
_GOOD_TURNS = _TENDING | stems("help give hand bring feed share rescue save free mend fix play sing hug carry show pay")
_VERBS = re.compile(r"\b(?:I|[Ww]e|and|stop to|try to|down to) (\w+)")
_SOMEONE = frozenset(("him", "he", "she", "her", "them"))


def manner_of(line: str) -> Manner:
    """The first verb that shows one decides: "I tell him to jump" is only words, and "her pin" is no pinning."""
    words = _A_NOUN.sub("", clauses.acts_in(line)).split()
    found = (manner for word in words for manner, verbs in _MANNERS.items() if stems(word) & verbs)
    ends_in_a_deed = steps_in(re.split(r"[\"”]", line)[-1].strip()) and not _A_SPEECH_TAG.fullmatch(
        clauses.acts_in(line)
    )
    return next(found, "words" if clauses.speeches_in(line) and not ends_in_a_deed else "craft")


def is_only_words(line: str) -> bool:
    """By its first verb, so not "I find her ring, and ask for help"."""
    return manner_of(" ".join(line.split()[:3])) == "words"


def is_an_attempt(line: str, *, is_opposed: bool, is_in_doubt: bool) -> bool:
    """Something that could fail. Words can only when there is trouble, or when something hangs on them."""
    if accused_in(line):
        return True
    line = clauses.as_a_deed(clauses.acts_in(line) if line.startswith(('"', "“")) else line)
    has_to_be_granted = (is_opposed and line.startswith(("I ask", "We ask"))) or destination(line)
    is_a_request = has_to_be_granted and request_in(line, "")
    if is_a_request or inquiries.searches(line):
        return True
    if re.match(f"(?:I|We) {_COURTESY}", line):  # What counts is whatever they go on to do.
        line = "I " + " and ".join(str(step) for step in steps_in(line) if not re.match(_COURTESY, step.verb))
    if not re.match(rf"(?:I|We) (?!{_IDLE})\w", line) or re.fullmatch(r"[^:“\"]*\?", line):
        return False
    manner = manner_of(" ".join(line.split()[:3]))
    return is_opposed or (manner != "words" and (is_in_doubt or manner != "craft" or bool(destination(line))))


def is_an_appeal(line: str) -> bool:
    """All speech, and neither a mere greeting nor one that ends by asking something."""
    is_all_speech = clauses.speeches_in(line) and _A_SPEECH_TAG.fullmatch(clauses.acts_in(line))
    is_a_question = "?" in sentences_of(line)[-1]
    return bool(is_all_speech) and len(line.split()) >= WORDS_IN_AN_APPEAL and not is_a_question


def asks_a_favour(line: str) -> bool:
    return is_an_appeal(line) and _A_FAVOUR.search(line) is not None


def is_aimed_at_someone(line: str) -> bool:
    return not _SOMEONE.isdisjoint(re.findall(r"\w+", line))


def speaks_of_anyone(line: str) -> bool:
    """And so leaves it to the narrator to say who."""
    return re.search(r"\b(?:(?:any|some|every|no) ?(?:one|body)|unseen|unnoticed)\b", line) is not None


def abandons(line: str) -> bool:
    return re.search(r"\b(?:let (?:them|him|her) (?:take|have|go)|leave|abandon|ignore)\b", line) is not None


def follows_up(line: str) -> bool:
    """Would it make no sense without what was said last?"""
    return re.search(r"\b(?:that|it|them|those|there|why|else|so|more)\b", line, re.IGNORECASE) is not None


def in_reach(line: str) -> str:
    """The line, without whatever it only speaks of or looks for. To reach someone's pocket is to reach them."""
    acts = _FACING.sub("facing", without_the_request(clauses.acts_in(line)))
    return _AT_A_DISTANCE.sub(" ", _ON_THEIR_PERSON.sub("", acts))


def dealt_with(line: str) -> str:
    """The same, a step at a time. Whoever it looks up is found, if it says where, or does something else too."""
    steps = [str(step) for step in steps_in(without_the_request(line))]
    is_found = len(steps) > 1 or any(re.search(r" (?:at|in) ", step) for step in steps)
    met = (_LOOKING_UP.sub("meet ", step) if is_found else step for step in steps)
    near = (_FROM_THEIR_HANDS.sub(r"\1 off ", step) for step in met if not _IN_THE_MIND.match(step))
    return ". ".join(in_reach(step).strip() for step in near)


def titles_in(words: str) -> list[str]:
    """Words that may stand for one of the cast: "the widow"."""
    return re.findall(r"\bthe [a-z]+(?= (?:the|an?|my|that|to|and)\b|[.,]|$)", words)


def phoned(line: str) -> str:
    """The words for whoever it speaks to from afar, if anyone."""
    return " ".join(found[1] for step in steps_in(line) if (found := _PHONING.match(str(step))))


def without_those_passed(line: str) -> str:
    """To swing over the ants is not to deal with them."""
    return _PASSING.sub("", line)


def called_on(line: str) -> str:
    """Whoever it goes to for a word: "I find Vera, and ask about Tom"."""
    return " ".join(_CALLING_ON.findall(clauses.acts_in(clauses.as_a_deed(line))))


def looked_for(line: str) -> str:
    """The words for whom, if anyone."""
    return " ".join(_LOOKING_FOR.findall(clauses.acts_in(line)))


def creatures_in(line: str) -> list[str]:
    """Those that it does something to, and calls by what they are: "the doorman"."""
    near = re.sub(r"\b(?:eat|cook|pick up|buy|pocket) [^,.;]+", "", in_reach(line))
    before_a_pronoun = [*re.findall(r"^(.*) (?:him|her) (?:to|if|for|about|wh\w+|how)\b", clauses.acts_in(line)), ""][0]
    meant = [*filter(is_a_creature, _SOMEBODY.findall(before_a_pronoun))][-1:]
    return [*dict.fromkeys([*filter(is_a_creature, _SOMEBODY.findall(near)), *meant])]


def kills(line: str) -> str:
    """The words for whom, if anyone."""
    return found[1] if (found := _KILLS.search(in_reach(line))) and manner_of(line) != "words" else ""


def makes_known(line: str) -> bool:
    showing = r"\b(?:tell|show|reveal|expose|announce|accuse|confront|denounce|hold up|read out|in front of)\b"
    return re.search(showing, line) is not None and not inquiries.asks(line)


def tends(line: str) -> bool:
    """By its own verb, so not "while she sleeps"."""
    return any(stems(verb) & _TENDING for verb in _VERBS.findall(line))


def is_a_good_turn(line: str) -> bool:
    return bool(stems(" ".join(_VERBS.findall(line))) & _GOOD_TURNS)


def promise_in(line: str) -> str:
    return impersonal(found["deed"].strip()) if (found := _VOW.search(line)) else ""
