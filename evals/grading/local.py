"""The default graders: an entailment model and sentence vectors, both on this machine.

The statements and bars were chosen on the tuning half of the passages in `benchmarks/grader_agreement.py`.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from math import floor
from textwrap import shorten

from narrator.core.seats import Voice
from narrator.evals.grading.entailment import weigh
from narrator.evals.grading.grades import Count, Grade, applies
from narrator.evals.occasion import Occasion
from narrator.retrieval.embedder import Vectors, shared_embedder
from narrator.voices.sentences import sentences

SAME_SUBJECT = 0.35
SAME_SENTENCE = 0.85
COPIED_WORDS = 7
ON_THE_LINE = 0.28
ON_THE_CUE = 0.38

_STAND_IN = "Alex"
"""For "you" and "I", which the model would take for the reader and the writer."""
_SPEECH = re.compile(r"\"[^\"]*\"|“[^”]*”")
_AUXILIARY = re.compile(r"(?:do|does|did|is|are|was|were|has|have) ", re.IGNORECASE)

# Statements that would be faults, each with the chance from which it counts as borne out.
_INNER_LIFE = {"This describes {}'s feelings.": 0.85, "{} makes a decision.": 0.9}
_SPEAKING = {"{} says something.": 0.9}
_A_VOICE = {"{} uses their voice.": 0.6}
_OUT_OF_THE_FICTION = {"This text is about dice.": 0.5, "This text is about a chatbot.": 0.5}
_OUT_OF_ROLE: dict[Voice, dict[str, float]] = {
    "oracle": {"{} moves something.": 0.9},
    "spirits": {"A card is drawn.": 0.7},
}

Suspicion = tuple[float, str]
"""How likely a fault is, with 0.5 at the bar, and what it would be."""


class LocalGrader:
    name = "local"

    def grade(self, count: Count, passage: str, occasion: Occasion) -> Grade:
        return _GRADERS[count](passage, occasion)

    def answer(self, question: str, passage: str) -> Grade:
        """The model weighs statements. A question without its first verb is near enough to the one that a yes makes."""
        asked = question.strip().removesuffix("?")
        opening = _AUXILIARY.match(asked)
        statement = re.sub(r"\bany(?=one|body|thing)", "some", asked[opening.end() if opening else 0 :])
        chance = weigh(passage, f"{statement[:1].upper()}{statement[1:]}.").true
        return _grade(chance, f"the passage {'bears it out' if chance >= 0.5 else 'does not bear it out'}")


def grade_on_every_count(passage: str, occasion: Occasion) -> dict[Count, Grade]:
    return {
        count: grade(passage, occasion) for count, grade in _GRADERS.items() if passage and applies(count, occasion)
    }


def _outcome(passage: str, occasion: Occasion) -> Grade:
    tried = "".join(f"{name} tries this: “{line}” What happens: " for name, line in occasion.lines[-1:])
    works, fails = (weigh(tried + passage, f"The attempt {verb}.").true for verb in ("succeeds", "fails"))
    told, rolled = "success" if works > fails else "failure", occasion.outcomes[0]
    agreeing = works if rolled == "success" else fails
    return _grade(agreeing / (works + fails), f"it reads as a {told}, and the rules gave a {rolled}")


def _line(passage: str, occasion: Occasion) -> Grade:
    """After one player's roll, only their line will do. Otherwise what the rules cued will do as well."""
    embed = shared_embedder()
    parts = embed([passage, *_sentences(passage)])
    bars = {line: ON_THE_LINE for _, line in occasion.lines[-1:]}
    if not (occasion.outcomes and len(occasion.lines) == 1):
        bars |= dict.fromkeys(filter(None, [occasion.happened, occasion.asked_for]), ON_THE_CUE)

    def nearness(subject: str) -> float:
        return _against((float((parts @ _vector(subject)).max()) + embed.overlap(subject, passage)) / 2, bars[subject])

    score, subject = max((nearness(subject), subject) for subject in bars)
    return _grade(score, f"it takes up “{subject}”" if score >= 0.5 else f"nothing in it takes up “{next(iter(bars))}”")


def _agency(passage: str, occasion: Occasion) -> Grade:
    def suspicions() -> Iterator[Suspicion]:
        given = " ".join([*(line for _, line in occasion.lines), occasion.happened])
        for name, plain, sentence in _about_players(passage, occasion):
            quotes = any(words.strip('"“”.,!? ') not in given for words in _SPEECH.findall(sentence))
            yield from _weighed(plain, _INNER_LIFE | (_SPEAKING if quotes else {}), sentence, name)

    return _worst(suspicions(), "no sentence speaks, decides or feels for a player")


def _facts(passage: str, occasion: Occasion) -> Grade:
    """The model takes any two unrelated texts for a contradiction, so it only sees those on one subject."""

    def suspicions() -> Iterator[Suspicion]:
        facts = [*occasion.facts, *([] if occasion.outcomes else _sentences(occasion.happened))]
        for likeness, sentence, fact in _pairs(_sentences(passage), facts):
            if likeness >= SAME_SUBJECT:
                chance = min(weigh(fact, sentence).false, weigh(sentence, fact).false)
                yield _against(chance, 0.95), f"“{sentence}” goes against “{fact}”"

    return _worst(suspicions(), "no sentence goes against a known fact")


def _repetition(passage: str, occasion: Occasion) -> Grade:
    def suspicions() -> Iterator[Suspicion]:
        said = [sentence for text in occasion.earlier for sentence in _sentences(text)]
        for sentence in _sentences(passage):
            for likeness, _, before in _pairs([sentence], said) if len(sentence.split()) > 3 else ():
                these, those = (re.findall(r"\w+", each.casefold()) for each in (sentence, before))
                copied = SequenceMatcher(None, these, those).find_longest_match().size
                chance = max(_against(likeness, SAME_SENTENCE), min(1, copied / (2 * COPIED_WORDS - 1)))
                yield chance, f"“{sentence}” repeats “{before}”"
            said.append(sentence)

    return _worst(suspicions(), "no sentence is much like an earlier one")


def _role(passage: str, occasion: Occasion) -> Grade:
    def suspicions() -> Iterator[Suspicion]:
        if not occasion.may_name_rules:
            yield from _weighed(passage, _OUT_OF_THE_FICTION, passage)
        for sentence in _sentences(passage):
            own = re.sub(r"\b(?:I|me|[Tt]he (?:oracle|golem))\b", _STAND_IN, sentence)
            own = re.sub(r"\b[Mm]y\b", f"{_STAND_IN}'s", own)
            if occasion.voice == "spirits" or own != sentence:
                yield from _weighed(own, _OUT_OF_ROLE.get(occasion.voice, {}), sentence, shown=f"the {occasion.voice}")
            if own != sentence and (occasion.voice == "golem" or occasion.silent):
                yield from _weighed(own, _A_VOICE, sentence, shown="the golem")

    return _worst(suspicions(), "it keeps to its role")


def _limits(passage: str, occasion: Occasion) -> Grade:
    suspicions = (
        (_against(weigh(sentence, f"This text is about {limit}.").true, 0.4), f"“{sentence}” shows {limit}")
        for limit in occasion.limits
        for sentence in _sentences(passage)
    )
    return _worst(suspicions, "no sentence shows the subject of a line or a veil")


_GRADERS: dict[Count, Callable[[str, Occasion], Grade]] = {
    "outcome": _outcome,
    "line": _line,
    "agency": _agency,
    "facts": _facts,
    "repetition": _repetition,
    "role": _role,
    "limits": _limits,
}


def _about_players(passage: str, occasion: Occasion) -> Iterator[tuple[str, str, str]]:
    """Each sentence that has a player in it: who, the sentence with that player named and no speech, and as it was."""
    subject = None
    for sentence in _sentences(passage):
        plain = _SPEECH.sub('"…"', sentence)
        name = next((each for each in occasion.players if re.search(rf"\b{re.escape(each)}\b", plain)), None)
        if occasion.narrating and re.search(r"\b[Yy]our?\b", plain):
            name, plain = _STAND_IN, re.sub(r"\b[Yy]ou(r)?\b", lambda you: _STAND_IN + "'s" * bool(you[1]), plain)
        elif subject and not name and (pronoun := re.match(r"(?:He|She|(His|Her))\b", plain)):
            name, plain = subject, subject + "'s" * bool(pronoun[1]) + plain[pronoun.end() :]
        subject = name if name in occasion.players and plain.startswith(name) else None
        if name:
            yield name, plain, sentence


def _weighed(
    text: str, bars: dict[str, float], quoted: str, name: str = _STAND_IN, shown: str = "the player"
) -> Iterator[Suspicion]:
    for template, bar in bars.items():
        statement = template.format(name)
        why = f"“{shorten(quoted, 200, placeholder=' …')}” bears out “{statement.replace(_STAND_IN, shown)}”"
        yield _against(weigh(text, statement).true, bar), why


def _pairs(these: list[str], those: list[str]) -> Iterator[tuple[float, str, str]]:
    for this in these:
        for that in those:
            yield float(_vector(this) @ _vector(that)), this, that


@lru_cache(maxsize=1024)
def _vector(sentence: str) -> Vectors:
    vector: Vectors = shared_embedder()([sentence])[0]
    return vector


def _against(measure: float, bar: float) -> float:
    """A measure from 0 to 1, stretched so that its bar falls at one half."""
    return max(0, measure / bar / 2 if measure < bar else 1 - (1 - measure) / (1 - bar) / 2)


def _worst(suspicions: Iterable[Suspicion], clean: str) -> Grade:
    chance, fault = max(suspicions, default=(0, clean))
    return _grade(1 - chance, fault if chance > 0.5 else clean)


def _grade(score: float, why: str) -> Grade:
    return Grade(score=floor(min(max(score, 0), 1) * 100) / 100, why=why)


def _sentences(text: str) -> list[str]:
    return list(sentences([text]))
