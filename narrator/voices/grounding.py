"""Holding a rules answer to its passages, by the words and numbers that they share."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import fsum
from typing import NamedTuple

from narrator.core.log import Source
from narrator.voices.sentences import sentences

MOST_QUOTED_WORDS = 60
DRAFT_WEIGHT = 0.5
"""Beside the question's own words. Even a garbled draft mostly points to the right rule, its start most of all."""

_COMMON = frozenset(
    re.findall(
        r"\w+",
        """a about according actually after all already also am an and another any anything are as at be because
        been before being both but by can cannot could did do does each else even every for from game get gets
        getting go goes got had happen happened happens has have he her him his how i if im in into is it its just
        like many may me mean means might much must my need needs no not now of on once only or other our out player
        players rule rules s say says she should so some state states still such t than that the their them then
        there these they this those to too u up us was we were what whats when where whether which while who why
        will with would yes you your""",
    )
)
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
_NUMBERS = {word: str(number) for number, word in enumerate(_NUMBER_WORDS)} | {
    "twelve": "12", "twenty": "20", "second": "2", "twice": "2", "third": "3",
    "fourth": "4", "fifth": "5", "sixth": "6",
}  # fmt: skip
_SOURCE = r"(?:the )?(?:\w+ )?(?:passages?|text|rules?|information|description)(?: provided| given)?"
_ASIDES = re.compile(
    rf"^(?:(?:according to|from|based on|in) {_SOURCE},|{_SOURCE} (?:states?|says?) that|in the \"[^\"]+\" section,"
    rf"(?: it states that)?) |,? (?:as (?:stated|described|mentioned) in|according to|as per) {_SOURCE}(?::.*|(?=\.))"
    r"|\bin the game \"[^\"]+\",? (?=\w)",
    re.IGNORECASE,
)
_DENIAL = re.compile(
    r"\b(?:passages?|text|rules?|information)\b.*(?:\bnot|n't) (?:\w+ly )?(?:cover|mention|specify|address|say|provide"
    r"|state|detail|include)|\bnot (?:\w+ly )?(?:covered|mentioned|specified|addressed|detailed|stated|provided)"
    r"|\bdo(?:es)?(?: not|n't) (?:specify|mention)\b"
    r"|\bno (?:mention|information)\b|\bnot\b.*\b(?:provided (?:rules|text|passages?)|rules provided)",
    re.IGNORECASE,
)


def denies(sentence: str) -> bool:
    """Does it say that the rules have no answer?"""
    return _DENIAL.search(sentence) is not None


class _Rule(NamedTuple):
    """One sentence of a passage."""

    passage: int
    heading: str
    text: str

    @property
    def terms(self) -> set[str]:
        return _terms(f"{self.heading} {self.text}")


@dataclass(frozen=True)
class Grounds:
    question: str
    title: str
    sources: Sequence[Source]
    """Best first."""

    def plain(self, sentence: str) -> str:
        """Without its asides on where it was found, which the asker can see."""
        rest = _ASIDES.sub("", sentence)
        rest += "." if rest[-1:].isalnum() else ""
        return rest[:1].upper() + rest[1:]

    def support(self, sentence: str) -> float:
        """The most of its words that any one rule has. A wrong answer is usually two rules spliced together."""
        claimed = _terms(sentence) - _terms(self.title)
        numbers = {term for term in claimed if term.isdigit()}
        clauses = (_terms(f"{rule.heading} {clause}") for rule in self._rules for clause in rule.text.split(";"))
        shared = max((len(claimed & clause) for clause in clauses if numbers <= clause), default=0)
        return shared / len(claimed) if claimed else 1

    @property
    def off_the_subject(self) -> bool:
        """Is so little of the question in the passages that an answer from them is likely to be made up?"""
        strange = self._asked - self._known
        return len(strange) >= 3 and len(strange) > 2 * len(self._asked & self._known)

    @property
    def on_the_subject(self) -> bool:
        """Does one passage have every word of the question?"""
        return len(self._asked) >= 2 and any(self._asked <= _terms_of(source) for source in self.sources)

    def restates_a_rule(self, sentence: str) -> bool:
        terms = _terms(sentence)
        return len(terms) >= 3 and any(len(terms & _terms(rule.text)) >= 0.6 * len(terms) for rule in self._rules)

    def quotation(self, *draft: str) -> str:
        """The passage of the rule that is nearest to the question and the draft. A long one is cut to that rule."""
        drafted = [_terms(sentence) - self._asked for sentence in draft]

        def nearness(terms: set[str]) -> float:
            echoes = (self._weight(terms & each) / place for place, each in enumerate(drafted, 1))
            return self._weight(terms & self._asked) + DRAFT_WEIGHT * fsum(echoes)

        passages = [nearness(_terms_of(source)) for source in self.sources]
        best = max(self._rules, key=lambda rule: nearness(rule.terms) + passages[rule.passage])
        quoted = [rule for rule in self._rules if rule.passage == best.passage]
        if sum(len(rule.text.split()) for rule in quoted) > MOST_QUOTED_WORDS:
            quoted = quoted[quoted.index(best) :][:2]
        return f"“{' '.join(rule.text for rule in quoted)}”"

    def _weight(self, terms: set[str]) -> float:
        """A word that is in many rules does little to tell them apart. An exact sum ignores a set's order."""
        return fsum(sum(term in rule.terms for rule in self._rules) ** -0.5 for term in terms)

    @cached_property
    def _rules(self) -> list[_Rule]:
        return [
            _Rule(place, source.heading, text)
            for place, source in enumerate(self.sources)
            for text in sentences([source.text])
        ]

    @cached_property
    def _asked(self) -> set[str]:
        return _terms(self.question)

    @cached_property
    def _known(self) -> set[str]:
        return {term for source in self.sources for term in _terms_of(source)}


def _terms_of(source: Source) -> set[str]:
    return _terms(f"{source.heading} {source.text}")


def _terms(text: str) -> set[str]:
    """Numbers as digits, and the other telling words cut short enough that their forms fall together."""
    words = (_NUMBERS.get(word, word) for word in re.findall(r"\w+", text.casefold()) if word not in _COMMON)
    return {word if word.isdigit() else re.sub(r"(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)$", "", word)[:5] for word in words}
