"""A player's deed told back in their own words, for when the narrator has passed it over."""

import re
from collections.abc import Sequence
from itertools import pairwise

from narrator.story.clauses import as_a_deed
from narrator.story.conjugation import as_if_by_them, in_the_third_person
from narrator.story.phrases import sentence_cased, sentences_of, stems, with_a_stop

WORDS_IN_A_TELLING = 5

_DEED = re.compile(
    r"(?:I|We) (?:(?:try|attempt) to )?"
    r"(?P<rest>(?!(?:am|are|was|were|have|had|can|could|will|would|should|do|did|\w+[^e]ed)\b)[a-z][^?]*?)[.!]*"
)
_BEFORE_THE_DEED = re.compile(r"^(?:[\"“][^\"”]*[.!?][\"”] |(?!I |We )[^.!?\"“]{1,60}[.!?]+ )+(?=I |We )")
_A_SPEECH_TO_END = re.compile(r"^([^\"“]+?)(?:(?:,? and \w+)?[:,] [\"“].*|(?:,? and \w+)? [\"“][^\"”]*)$")
_UNQUOTED_WORDS = re.compile(r"(\b(?:words|say|whisper|shout|write|sing)(?: \w+){0,2}): .*")
_OF_ONESELF = {
    "I am": ("you are", "they are"),
    "and am": ("and are", "and are"),
    "I was": ("you were", "they were"),
    "I'm": ("you're", "they're"),
    "I": ("you", "they"),
    "we": ("you", "they"),
    "me": ("you", "them"),
    "us": ("you", "them"),
    "my": ("your", "their"),
    "our": ("your", "their"),
    "mine": ("yours", "theirs"),
    "myself": ("yourself", "themselves"),
    "ourselves": ("yourselves", "themselves"),
}
_BY_SEX = {
    "she": {"me": "her", "my": "her", "mine": "hers", "myself": "herself"},
    "he": {"me": "him", "my": "his", "mine": "his", "myself": "himself"},
}
_PRONOUN = re.compile(rf"“[^”]*”|\"[^\"]*\"|(?<!the )\b(?:{'|'.join(_OF_ONESELF)})\b")
_A_BREAK = re.compile(r"[^\w\s'’]| (?:[ai]n?|at|to|on|with|the|of|for|from|his|her|its|their|your) ")
_IN_ANY_SENTENCE = stems(
    "I you me we us he she it they him them that this as if but so then up down out off into over by is are was will "
    "can not no all one while what who have has say says player try tries manages about or there here"
    " like just now back"
)


def echo_of(line: str, name: str = "", *, worked: bool = True, pronoun: str = "") -> str:
    """Addressed to a lone player, or told of the one who is named. Nothing, if the line is no plain English deed."""
    line = _BEFORE_THE_DEED.sub("", as_a_deed(line).replace("’", "'"))
    first = _A_SPEECH_TO_END.sub(r"\1", _UNQUOTED_WORDS.sub(r"\1", sentences_of(line)[0]))
    if (deed := _DEED.fullmatch(first)) is None:
        return ""
    steps = (
        deed["rest"] if worked else re.sub(r" and (?:I|we) (?=[a-z])", " and ", deed["rest"])
    )  # All were only tried.
    rest = turned(_of_a_hero(steps, pronoun if name else ""), to_the_third=bool(name))
    if name and worked:
        told = f"{name} {_conjugated(deed['rest'], pronoun) or f'manages to {rest}'}"
    else:
        told = f"{f'{name} tries to' if name else 'You' if worked else 'You try to'} {rest}"
    return told + "." * (rest[-1] not in '"”')


def closing_word(line: str, name: str, *, is_alone: bool, pronoun: str = "") -> str:
    """What a player says becomes of their hero. They may have told it as a narrator would."""
    if as_if_by_them(named := f"{name} {line}", name) != named and line[:1].islower() and not _PRONOUN.search(line):
        line = named  # It began with its verb: "sleeps for a week".
    if line.removeprefix("The ").partition(" ")[0] in name.split():
        told = sentence_cased(line)
    elif is_alone and _PRONOUN.search(line):
        told = sentence_cased(turned(line.replace("’", "'")))
    elif _PRONOUN.search(as_a_deed(line)) or len(line.split()) < WORDS_IN_A_TELLING:
        told = echo_of(line, "" if is_alone else name, pronoun=pronoun).replace(" manages to ", " goes on to ", 1)
    else:
        told = sentence_cased(line)
    return with_a_stop(told)


def fate_told(line: str, name: str, *, is_alone: bool, pronoun: str = "") -> str:
    """What a player was asked to say comes of their deed."""
    told = closing_word(line, name, is_alone=is_alone, pronoun=pronoun)
    return told if _PRONOUN.search(line) else sentence_cased(with_a_stop(line))


def turned(text: str, *, to_the_third: bool = False) -> str:
    """What a player wrote of themselves, as it is said to them or of them."""
    text = re.sub(r"^(?:My|Our|We)\b", lambda word: word[0].lower(), text)
    return _PRONOUN.sub(lambda word: _OF_ONESELF.get(word[0], (word[0], word[0]))[to_the_third], text)


def _conjugated(deed: str, pronoun: str) -> str:
    """Each "and I" begins a step with a verb of its own."""
    steps = re.split(r",? (?:and then|and|then) I ", deed)
    told = [in_the_third_person(turned(_of_a_hero(each, pronoun), to_the_third=True)) for each in steps]
    return " and ".join(told) if all(told) else ""


def _of_a_hero(deed: str, pronoun: str) -> str:
    """A second "I" stays "they", as its verb would have to agree."""
    theirs = {} if re.search(r"\bI\b", deed) else _BY_SEX.get(pronoun, {})
    return _PRONOUN.sub(lambda word: theirs.get(word[0], word[0]), deed)


def in_common(text: str, line: str, names: Sequence[str] = ()) -> int:
    """How many words of substance they share, other than these names."""
    return len(stems(text) & stems(line) - _IN_ANY_SENTENCE - stems(" ".join(names)))


def turns_of_phrase(text: str, given: str = "") -> set[tuple[str, str]]:
    """Each two words of substance that stand together, as in "the doors hiss" or "steel and glass", unless given."""
    known = stems(given)
    runs = ([stem for word in run.split() for stem in stems(word)] for run in _A_BREAK.split(text.replace("-", " ")))
    pairs = (pair for run in runs for pair in pairwise(run))
    return {pair for pair in pairs if _IN_ANY_SENTENCE.isdisjoint(pair) and not known.issuperset(pair)}
