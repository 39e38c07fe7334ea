"""What can safely be kept of a speech that a small model has made up."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate, takewhile

from narrator.story.phrases import as_a_beginning
from narrator.story.vocabulary import any_of

WORDS_IN_A_CATCHPHRASE = 5
WORDS_IN_A_START = 2
BRIEF = 12
"""In words."""

_OF_ANOTHER = re.compile(
    r"(?:^|, )(?:(?:[Aa]nd|[Bb]ut|[Ss]o) )?(?i:he|she|they|th(?:e|ere|ese|ose)|my|his|her|their|our|no(?:body| one)"
    r"|every\w+|some\w+)(?:['’]\w+)? (?:\w+ ){1,}\w"
    r"|^(?!(?:Now,? )?(?:[Tt]hat|This|It|You|I|We|What|Wh\w+|How)\b)\w+(?: \w+)? (?:is|are|was|were|has|had|would)\b"
)
_OF_THEIR_PAST = re.compile(
    r"\b(?:I|[Ww]e)(?:['’]ve| have| had)? (?:just |once |already )?"
    r"(?:should(?: not|n['’]t)? have|seen|saw|found|met|lost|told|took|left|sent|been|was(?! \w+ing)|got|made"
    r"|thought you were|do(?: not|n['’]t) (?:work|have|own|serve)|(?!hoped|need|expected|wondered|doubted)\w+ed)\b"
)
_NO_CLAIM = re.compile(r"\?$|\b(?:had better|must|sorry)\b", re.IGNORECASE)
_A_SEX = r"(?:lad|lass|boy|girl|man|woman|sir|madam|ma['’]am|miss|brother|sister|son|fellow|lady|mister|king|queen)"
_A_KIND = f"hero|human|mortal|kid|{any_of('beast', 'folk')}"
_YOU_THERE = rf"you (?:\w+ ){{0,2}}{_A_SEX}"
_A_HABIT = re.compile(
    rf", (?:(?:my|young|old|dear|good|kind|little) )*(?:{_A_SEX}|{_A_KIND}|you say|{_YOU_THERE})(?=[.,!?])"
)
_CALLS_THEM = re.compile(
    rf"\b[Yy]ou(?:['’]re| are| were) (?:[\w-]+ ){{1,4}}{_A_SEX}\b|\b[Tt]he hero\b"
    r"|\bmortal\b|\b(?:ladies|gentlemen|lads|boys|girls)\b"
)
_HACKNEYED = re.compile(r"\bnot the (?:first|only)\b|\bbe swayed\b|Mission accomplished|\bAnother (?:fool|pair of)")
_TAKES_IT_BACK = re.compile(
    r"(?:^But|, but) .*\b(?:cannot|can['’]t|will not|won['’]t|only|first|must|have to|cost)\b"
    r"|\bI (?:will not|won['’]t) be\b"
)
_PROMISES_MORE = re.compile(r"\b(?:(?:take|lead) you|[Gg]o) to\b|(?:['’]ll|will|shall) tell you\b")
_WITHHOLDING = re.compile(
    r"\bI(?: (?:cannot|can['’]t|will not|won['’]t)|(?:['’]m| am) not (?:going|allowed) to) (?:tell|say)\b"
    r"|\bnone of your business\b",
    re.IGNORECASE,
)
_LEANS_BACK = re.compile(r"\b(?:he|she|him|her|it|they|them|that|there)\b", re.IGNORECASE)


def as_a_remark(said: Sequence[str]) -> list[str]:
    """Without what could go against the players' story: news of anyone, and guesses at what the hero is."""
    said = [_A_HABIT.sub("", each) for each in said]
    kept = [each for each in said if not (_is_a_claim(each) or _CALLS_THEM.search(each))]
    if kept and kept[0] != said[0] and _LEANS_BACK.search(kept[0]):
        return []
    return [*map(as_a_beginning, kept[:1]), *kept[1:]]


def in_brief(said: Sequence[str]) -> list[str]:
    """It is in running on that a small model talks nonsense."""
    lengths = accumulate(len(each.split()) for each in said)
    return [each for at, (each, words) in enumerate(zip(said, lengths, strict=True)) if not at or words <= BRIEF]


def as_a_consent(said: Sequence[str]) -> list[str]:
    """Up to any "but" that takes back what the dice gave. Nothing, if it names a way on or has news to come."""
    kept = [*takewhile(lambda each: not _TAKES_IT_BACK.search(each), said)]
    granted, but, _ = next(iter(said[len(kept) :]), "").partition(", but ")
    kept += [f"{granted}."] if but else []
    return [] if _PROMISES_MORE.search(" ".join(kept)) else kept


def withholds(answer: str) -> bool:
    """What the dice have said is told."""
    return _WITHHOLDING.search(answer) is not None


def is_stale(words: str, earlier: Iterable[str] = ()) -> bool:
    """A small model gives everybody the same few turns of phrase."""
    own = _catchphrases(words)
    return bool(_HACKNEYED.search(words)) or any(own & _catchphrases(each) for each in earlier)


def begins_as_before(words: str, earlier: Iterable[str]) -> bool:
    """Every failure would be met with "Why didn't you"."""
    start = " ".join(words.split()[:WORDS_IN_A_START])
    return any(f"“{start} " in each for each in earlier)


def _is_a_claim(sentence: str) -> bool:
    return bool(_OF_ANOTHER.search(sentence) or _OF_THEIR_PAST.search(sentence)) and not _NO_CLAIM.search(sentence)


def _catchphrases(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[\w'’]+", text.casefold())
    return {tuple(words[at : at + WORDS_IN_A_CATCHPHRASE]) for at in range(len(words) - WORDS_IN_A_CATCHPHRASE + 1)}
