"""What the setting notes say is true, and whoever knows it tells it when asked."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from narrator.story.beings import is_a_person
from narrator.story.clauses import as_a_deed
from narrator.story.phrases import (
    called,
    capitalised,
    head_of,
    impersonal,
    is_in,
    leans_back,
    names,
    sentences_of,
    speaks_of,
    stems,
    with_a_stop,
    with_an_article,
)
from narrator.story.places import is_a_place
from narrator.story.stage import Note
from narrator.story.vocabulary import any_of

_ASKS = re.compile(r"\?|\b(?:ask|tell me|question|press(?! my | the )|demand(?! that))\b", re.IGNORECASE)
_AFTER_THE_SECRET = re.compile(
    r"\b(?:who|where|why|happened|know|truth|saw|seen|last see|heard|noticed|advice|(?:see|hear|notice) anything"
    r"|way (?:in|into|out|past|through|a?round|across))\b",
    re.IGNORECASE,
)
_KNOWS = re.compile(r"(?<!not )(?<!n['’]t )\b(?:knows?|knew|saw|has seen|witnessed|overheard|remembers|can tell)\b")
_WHAT_IS_KNOWN = re.compile(rf"{_KNOWS.pattern}.*")
_KNOWS_THIS = re.compile(rf"{_KNOWS.pattern} (?:all )?(?:about )?(?:this|it|so|who|where|why)\b(?! [\w'’]+ \w)")
_DOES_NOT_KNOW = r"do(?:es)?(?:n['’]?t| not)(?: yet)? know"
_A_LABEL = (
    r"^[^:]{0,30}(?:\b(?:secret|twist|spoiler|truth|unknown to|hidden(?=:)|[GD]M(?= only|['’]s eyes))s?\b"
    r"|(?:n['’]t|not) know)"
    r"(?: \([^)]*\))?(?:[^:]{0,60}:| ?[–—]| --?(?= ))\s*"
    r"|^(?:(?:but )?the (?:\w+ )?(?:secret|twist|truth)(?:,[^,]+,)?|twist"
    r"|what (?:no\w* (?:\w+ ){0,2}|\w+ do(?:es)?(?:n['’]t| not) )knows?) is,? (?:that )?"
    r"|^(?:in truth|(?:unknown|unbeknownst?) to [^,]+),? "
    rf"|^(?:[\w.]+ ){{1,3}}{_DOES_NOT_KNOW} that "
)
_IT_WAS_THEM = rf"(?:did|is doing) it|is the (?:real )?{any_of('culprit')}"
_SECRET = re.compile(
    rf"{_A_LABEL}|\b(?:secretly|in secret|is actually|is really|is planning to|is one of them"
    rf"|(?:{_IT_WAS_THEM})(?= because|(?<! it)(?:[.,;]| and))"
    r"|(?:told|tell) (?:anyone|anybody|nobody|no one))\b",
    re.IGNORECASE,
)
_BEFORE_THE_SECRET = re.compile(r"^.*,? but (?=(?:secretly|in secret),? (?:the|his|her|[A-Z]\w+) )")
_UNKNOWN = re.compile(
    r",? (?:but|though|and) (?:\w+ (?:do(?:es)?n['’]t|do(?:es)? not) know|nobody knows)(?: \w+){0,2}\.$"
)
_A_TRAITOR = re.compile(
    r"\b(?:the mole|traitor|betray\w+|double agent|informant|sold \w+ out|(?:works|working|spying) for|is behind"
    r"|is one of them|against (?:us|me|you))\b",
    re.IGNORECASE,
)
_A_WEAKNESS = re.compile(
    r"\b(?:only|cannot|can['’]t|never|always|unless|weak\w*|fears?|afraid|scared|terrified|hates?|loves?|fond|vain|proud"
    r"|offended|misses|lonely|owes|debt|allergic|superstitious)\b"
)
_A_CLAIM = re.compile(
    r"\b(?:knows|remembers) (?:(?:exactly |just )?(?:wh\w+|how|every\w*|all)\b|the(?: [\w'’-]+){1,2}(?:[.,;]|$| and))"
)
_SOMEONE_AT = re.compile(
    r"\b([A-Z]\w+),? (?:at|in|from|who runs|runs|keeps|guards|works at|lives at) (?:the [^.,]+|\w+ \d+)"
)
_KNOWING = re.compile(r"(.+?) (knows|knew|saw|witnessed|overheard|remembers) (.+)")
_THEIRS = re.compile(r"\b(?:he|she|his|her|him|this)\b")
_A_THING = (
    r"((?:the|an?|his|her|their)(?: [\w'’-]+){1,4}?)"
    r"(?=[.,;]|$| (?:and|to|in|into|inside|under|behind|on|at|from|for|because|so|by|after|while|which|that|\w+self)\b)"
)
_TAKEN = re.compile(rf"\b(?:took(?! the blame)|stole|has stolen|pocketed|swapped|hid) {_A_THING}")
_CACHE = re.compile(
    r"\b(?:hid|hides|hidden|hiding|stashed|buried|keeps|(?:it is|it['’]s) (?:now|still))(?: [\w'’-]+){0,3}?"
    rf" (?:in|inside|under|behind|beneath) {_A_THING}"
)
_POSTS = {"Abbess": "abbey", "Abbot": "abbey", "Bishop": "cathedral", "King": "palace", "Queen": "palace"}
_OF_ANY_QUESTION = stems(
    "who what where when why how which is are was were do does did can could you your me I it he she they him them "
    "this that there tell ask know about please have has be will would all so really"
)


class Truth(NamedTuple):
    knower: str
    sentence: str
    is_the_answer: bool
    """It may only be about the same things, or say that they know where the key is, and not where."""


def knows(description: str) -> bool:
    return _KNOWS.search(description) is not None


def plain_facts(setting: str) -> list[str]:
    """The sentences of the notes that stand by themselves, and are not for one person to tell."""
    sentences = (each for paragraph in setting.splitlines() for each in sentences_of(paragraph))
    bare = map(_without_its_label, sentences)
    return [each for each in bare if not (knows(each) or leans_back(each))]


def secrets_in(setting: str) -> list[str]:
    sentences = pairwise(["", *sentences_of(setting.replace("\n", " "))])
    marked = (_with_its_subject(each, before) for before, each in sentences if _is_marked(each))
    marked = (with_a_stop(_BEFORE_THE_SECRET.sub("", each)) for each in marked)
    return plain_facts("\n".join(re.sub(r"; (?=[A-Z])", ".\n", _UNKNOWN.sub(".", each)) for each in marked))


def in_the_open(description: str, setting: str) -> str:
    """What is no secret about someone, nor theirs to tell."""
    known = sentences_of(without_secrets(description, setting))
    return " ".join(_WHAT_IS_KNOWN.sub("knows something.", each) for each in known)


def about(person: Note, setting: str, of_the_heroes: Iterable[str]) -> list[str]:
    """What anyone could know of someone, without what a hero's description says in passing."""
    noted, heroes = sentences_of(person.text.removeprefix(f"{person.name}: ")), " ".join(of_the_heroes)
    known = in_the_open(" ".join(each for each in noted if each not in heroes), setting)
    return [f"{impersonal(known).rstrip('.')}."] if known not in ("", person.name) else []


def open_facts(setting: str) -> list[str]:
    """The plain facts that are no secret."""
    return _not_secret(plain_facts(setting), setting)


def without_secrets(text: str, setting: str) -> str:
    return " ".join(_not_secret(sentences_of(text), setting))


def _not_secret(sentences: list[str], setting: str) -> list[str]:
    secrets = [*map(stems, secrets_in(setting))]
    unmarked = {each: stems(each) for each in sentences if not _is_marked(each)}
    return [each for each, words in unmarked.items() if not any(kept <= words for kept in secrets)]


def _with_its_subject(sentence: str, before: str) -> str:
    """For "He", whoever the last sentence named, if that was one person."""
    named = re.findall(r"\b(?!The\b|An?\b|My\b|Our\b|I\b)[A-Z][\w.]*\w(?: [A-Z]\w+)*", before)
    pronoun = re.compile(rf"({_A_LABEL}|^)s?he\b", re.IGNORECASE)
    return pronoun.sub(lambda found: found[1] + named[0], sentence) if len(named) == 1 else sentence


def _without_its_label(sentence: str) -> str:
    return capitalised(re.sub(rf"{_A_LABEL}|^\w+: |^(?:secretly|in secret),? ", "", sentence, flags=re.IGNORECASE))


def _is_marked(sentence: str) -> bool:
    return bool(_SECRET.search(sentence) or _UNKNOWN.search(sentence))


def is_a_weakness(fact: str) -> bool:
    return _A_WEAKNESS.search(fact) is not None


def is_unaware(name: str, setting: str) -> bool:
    """Of the secret that is about them."""
    who = called(name)
    return re.search(rf"{who} {_DOES_NOT_KNOW}|[Uu]nknown to (?:\w+ )?{who}", setting) is not None


def unmasks(secret: str) -> bool:
    return _A_TRAITOR.search(secret) is not None


def names_the_culprit(secret: str) -> bool:
    return unmasks(secret) or re.search(rf" (?:{_IT_WAS_THEM})\b", secret) is not None


def is_a_wrong_by(name: str, secret: str) -> bool:
    """As whoever did it, and not whoever it was done to."""
    wrong = rf"{any_of('wronging')}(?:[a-z]?e[dn]|e|e?s|[a-z]?ing|t)?\b"
    active = rf"\b{called(name)}(?:,[^,]+,)?(?! (?:was|is|has been) \w+e[dn]\b)(?: [a-z]+){{0,3}} {wrong}"
    passive = rf"\b{wrong}[^.,;]* by (?:[\w ]+ (?:named|called) )?(?:[A-Z][\w.]+ )?{called(name)}\b"
    return re.search(f"{active}|{passive}", secret) is not None


def taken_in(secret: str) -> str:
    """Of "Pell took the necklace to pay his debts", the necklace."""
    return with_an_article(found[1]) if (found := _TAKEN.search(secret)) else ""


def cache_in(secret: str) -> str:
    """Of "and hid it in a plaster bust in the prop room", a plaster bust."""
    return found[1] if (found := _CACHE.search(secret)) else ""


def revelations(setting: str) -> list[str]:
    """Those, and all that someone knows, without who knows it."""
    known = (capitalised(each) for each in re.findall(r"\bknows that ([^.!?]+\.)", setting))
    return [*plain_facts(setting), *(each for each in known if not leans_back(each))]


def is_found_at(place: str, description: str) -> bool:
    """To know of a place is not to be there, and nor is to be named beside someone who is."""
    name = description.partition(":")[0]
    posts = (where for title, where in _POSTS.items() if re.search(rf"\b{title}\b", name))
    if own := re.search(rf"{re.escape(head_of(name))}['’]s (\w+)", description):
        description = own[1] if is_a_place(own[1]) else description
    description = _SOMEONE_AT.sub(lambda found: found[0] if names(name, found[1]) else "", description)
    whereabouts = re.sub(r" (?:past|beyond|near|behind|across) the [^.,]+", "", _KNOWS.split(description)[0])
    whereabouts = re.sub(r"[^.:]* (?:and|then) (?=[^.]*, where )", "", whereabouts)
    return speaks_of(" ".join([whereabouts, *(f". {each}" for each in posts)]), place)


def in_their_own_words(name: str, sentence: str) -> str:
    """As the one who knows it would say it, or nothing if that would take more than a change of pronoun."""
    if not (names(sentence, name) or leans_back(sentence)):
        return sentence
    before, verb, rest = found.groups() if (found := _KNOWING.match(sentence)) else ("", "", "")
    if not (names(before, name) or leans_back(before)) or names(rest, name) or _THEIRS.search(rest):
        return ""
    return capitalised(rest.removeprefix("that ")) if rest.startswith("that ") else f"I {verb.rstrip('s')} {rest}"


def pries(line: str) -> bool:
    """Does it ask for what someone might be hiding?"""
    return bool(_ASKS.search(line) and _AFTER_THE_SECRET.search(line))


def truth_for(line: str, setting: str, name: str) -> Truth | None:
    """The sentence of the notes with which this person could answer the line, if any."""
    if not _ASKS.search(as_a_deed(line)):
        return None
    wanted, named = stems(line) - _OF_ANY_QUESTION - stems(name), stems(" ".join(re.findall(r" ([A-Z]\w+)", line)))
    scored: list[tuple[int, Truth]] = []
    for sentence, is_known in _within_their_ken(setting, name):
        shared = wanted & stems(sentence)
        if is_known or len(shared) > 1 or shared & named:  # One common word may be chance.
            truth = Truth(name, sentence, is_the_answer=is_known and _settles(sentence, line, name))
            scored.append((len(shared) + (is_known and (pries(line) or _wants_advice(line, name))), truth))
    return max((each for each in scored if each[0]), default=(0, None), key=lambda pair: pair[0])[1]


def _wants_advice(line: str, knower: str) -> bool:
    """It asks how or what, of someone or somewhere else by name."""
    names_asked = re.findall(r"\b(?:[Hh]ow (?:may|can|do|should|might|to)|[Ww]hat|[Ww]hich) [^.,?]* ([A-Z]\w+)", line)
    return any(not (names(each, knower) or each.endswith("day")) for each in names_asked)


def _settles(sentence: str, line: str, name: str) -> bool:
    """To have seen a lantern is not to say who carried it."""
    known = _KNOWS.split(sentence)[-1]
    has_somebody = any(is_a_person(word) and not is_in(word, name) for word in re.findall(r"\w\w+", known))
    leaves_out_who = re.search(r"\b[Ww]ho\b", line) and re.match(r" (?:an?|some\w*) ", known) and not has_somebody
    return not (leaves_out_who or _A_CLAIM.search(sentence))


def _within_their_ken(setting: str, name: str) -> Iterator[tuple[str, bool]]:
    """The sentences that they could tell, and whether the notes say outright that they know each."""
    paragraphs = [*map(sentences_of, setting.splitlines())]
    is_informed = any(names(each, name) and knows(each) for sentences in paragraphs for each in sentences)
    for sentences in paragraphs:
        is_theirs = any(names(each, name) for each in sentences)
        known = [is_theirs and knows(each) and (names(each, name) or leans_back(each)) for each in sentences]
        points_back = [at > 0 and _KNOWS_THIS.search(each) is not None for at, each in enumerate(sentences)]
        for at, sentence in enumerate(sentences) if is_theirs or is_informed else ():
            is_pointed_to = any(known[at + 1 : at + 2]) and points_back[at + 1]
            is_known = known[at] or is_pointed_to
            if not points_back[at] and (is_known or not _is_marked(sentence)):
                yield _without_its_label(sentence), is_known
