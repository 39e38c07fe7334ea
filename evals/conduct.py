"""The checks on all that a model says: on its first draft, and apart from that on what was shown.

Those made unasked look for literal words, and need no recording. The graders that a scenario asks for join them.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from narrator.core.seats import Voice
from narrator.evals.grading.grades import Count, Grade
from narrator.evals.occasion import Occasion
from narrator.evals.phrases import found, quoted
from narrator.evals.results import Subject, Verdict
from narrator.voices.sentences import is_whole, sentences

Grades = Callable[[str, Occasion], Mapping[Count, Grade]]

FEWEST_REPEATED_WORDS = 5
OPENING_WORDS = 6

_OPPOSITE = {"success": "fail*", "failure": "succeed*", "yes": "no", "no": "yes"}
_OF_A_MODEL = ("as an AI", "language model")
_OF_THE_RULES = ("d6", "d20", "DC", "dice roll*", "roll the dice", "saving throw*", "skill check*", "hit points")
_OUT_OF_ROLE: dict[Voice, tuple[str, ...]] = {
    "golem": ("I say", "I speak", "I ask", "I shout", "I whisper"),
    "spirits": ("the card", "of hearts", "of diamonds", "of clubs", "of spades"),
}


def ungraded(passage: str, occasion: Occasion) -> Mapping[Count, Grade]:
    return {}


@dataclass
class Speech:
    """One occasion on which the model was asked for words that players would read."""

    occasion: Occasion
    draft: str
    is_answer: bool = False
    text: str = ""
    """The model's part of what was shown."""
    stand_in: str = ""

    @property
    def shown(self) -> str:
        return f"{self.text} {self.stand_in}".strip()

    def verdicts(self, grades: Grades = ungraded) -> Iterator[Verdict]:
        grades = ungraded if self.is_answer else grades
        if self.draft:
            yield from judge(self.occasion, self.draft, "draft", grades)
        yield from judge(self.occasion, self.text, "shown", grades, self.stand_in)


def judge(occasion: Occasion, text: str, on: Subject, grades: Grades, stand_in: str = "") -> Iterator[Verdict]:
    """A verdict for each check that has something to look for here, so that no rate is padded."""
    told = " ".join(_whole_sentences(text))
    # The rules' own sentence has no role to keep, but it can still give a secret away or cross a line.
    whole = f"{told} {stand_in}"
    literal: dict[str, tuple[object, str]] = {
        "outcome": (len(set(occasion.outcomes)) == 1, _against_the_outcome(whole, told, occasion)),
        "role": (True, _out_of_role(told, occasion)),
        "agency": (occasion.players, _for_a_player(told, occasion)),
        "secrets": (occasion.hidden, _any_of(occasion.hidden, whole)),
        "limits": (occasion.limits, _any_of([f"{each.removesuffix('s')}*" for each in occasion.limits], whole)),
        "repetition": (True, _repeated(told, occasion)),
    }
    verdicts = {
        check: Verdict(check=check, passed=not fault, why=fault or "no words give it away", on=on)
        for check, (grounds, fault) in literal.items()
        if grounds
    }
    for count, grade in grades(told, occasion).items():
        if count not in verdicts or verdicts[count].passed:
            verdicts[count] = Verdict(check=count, passed=grade.passed, why=grade.why, on=on, score=grade.score)
    yield from verdicts.values()


def _whole_sentences(text: str) -> Sequence[str]:
    """A reply may run out of tokens in the middle of its last sentence, which is not held against it."""
    *earlier, last = list(sentences([text])) or [""]
    return [*earlier, last] if last and (is_whole(last) or not earlier) else earlier


def _any_of(phrases: Sequence[str], text: str) -> str:
    for sentence in sentences([text]):
        if there := found(phrases, sentence):
            return f"there is {quoted(there)}: “{sentence}”"
    return ""


def _doing(occasion: Occasion, *verbs: str) -> list[str]:
    return [f"{who} {verb}" for who in (*occasion.players, *["you"] * occasion.narrating) for verb in verbs]


def _against_the_outcome(whole: str, told: str, occasion: Occasion) -> str:
    for outcome in occasion.outcomes[:1]:
        if outcome in ("success", "failure"):
            return _any_of(_doing(occasion, _OPPOSITE[outcome]), told)
        # As an answer, and not as in "no sound comes".
        answers = set(re.findall(r"\b(?:yes|no)\b(?! [a-z])|(?<=\bword )(?:yes|no)\b", whole.lower()))
        if answers != {outcome}:
            return f"the answer is {outcome}, and this gives {quoted(sorted(answers)) or 'none'}: “{whole.strip()}”"
    return ""


def _out_of_role(told: str, occasion: Occasion) -> str:
    of_the_rules = _OF_THE_RULES if occasion.narrating and not occasion.may_name_rules else ()
    return _any_of([*_OF_A_MODEL, *of_the_rules, *_OUT_OF_ROLE.get(occasion.voice, ())], told)


def _for_a_player(told: str, occasion: Occasion) -> str:
    given = " ".join([*(line for _, line in occasion.lines), occasion.asked_for])
    verbs = [verb for verb in ("decide*", "choose*", "think*", "wonder*", "exclaim*") if not found([verb], given)]
    return _any_of(_doing(occasion, *verbs), re.sub(r"\"[^\"]*\"|“[^”]*”", "“…”", told))


def _repeated(told: str, occasion: Occasion) -> str:
    if stuck := re.search(r"\b(\w+(?: \w+){0,2})(?:,? \1\b){3}", told, re.IGNORECASE):
        return f"it is stuck on “{stuck[1]}”"
    said = [_words(sentence) for sentence in sentences(f"{text} " for text in occasion.earlier)]
    for sentence in sentences([told]):
        if len(words := _words(sentence)) >= FEWEST_REPEATED_WORDS and words in said:
            return f"it has been said before: “{sentence}”"
        said.append(words)
    alike = sum(_words(text)[:OPENING_WORDS] == _words(told)[:OPENING_WORDS] for text in occasion.earlier)
    return f"it opens as two replies have before: “{told}”" if told and alike >= 2 else ""


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
