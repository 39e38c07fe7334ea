"""The rules guide. The model only picks out the rule that answers a question, so no answer is ever made up."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import NamedTuple

from narrator.core.fields import record
from narrator.core.log import Source, Telling
from narrator.errors import NarratorError
from narrator.library.pages import RulesPage
from narrator.retrieval.passages import count_words, cut, sentences_of
from narrator.voices.prompting.prompter import Prompt, Prompter
from narrator.voices.prompting.story import clipped, tokens

PASSAGES = 3
WHOLE_PAGE_TOKENS = 1400
REPLY_TOKENS = 24
"""Enough of a quotation to tell which rule it is."""
TELLING_WORDS = 4
MOST_QUOTED_WORDS = 45

# Cosines, between a question and the nearest of a passage's sentences and listed questions.
ON_THE_SUBJECT = 0.35
WORTH_QUOTING = 0.45
PROBABLY_ASKED = 0.5
PLAINLY_ASKED = 0.6

SILENT = "The rules do not say."
SEE_PASSAGES = "These passages come closest."
NOT_COVERED = "The rules do not seem to cover that."

_POINTS_BACK = re.compile(
    r"(?:\w+ ){0,3}(?:it|its|they|their|that|this|these|those|so|otherwise|then)\b", re.IGNORECASE
)


@dataclass(frozen=True)
class _Rule:
    """One sentence of a passage."""

    source: Source
    place: int
    text: str

    @property
    def in_context(self) -> str:
        """A short passage whole. Of a long one, this sentence, the next, and the one before if it leans on that."""
        sentences = sentences_of(self.source.text)
        if count_words(self.source.text) > MOST_QUOTED_WORDS:
            sentences = sentences[max(0, self.place - bool(_POINTS_BACK.match(self.text))) : self.place + 2]
        return " ".join(sentences)


class _Lead(NamedTuple):
    """A passage that may hold the answer."""

    source: Source
    quotation: str
    nearness: float


def answer(prompter: Prompter, page: RulesPage, question: str, role: str | None) -> Telling:
    """Raises only if the search fails. Without a model, the passages are the answer."""
    found = prompter.sources(page.slug, question, PASSAGES, role)
    if prompter.model.status.state == "off":
        return Telling(stand_in=SEE_PASSAGES, sources=found)
    if not found:
        return Telling(text=NOT_COVERED)
    # A short page is given whole and first, so that the next question finds it in the server's cache.
    sources = [*dict.fromkeys([*_whole_if_short(page, role), *reversed(found)])]
    try:
        picked = _pick(prompter, page.title, question, sources)
    except NarratorError as error:
        return Telling(stand_in=SEE_PASSAGES, problem=str(error), sources=found)
    asked = {section.heading: section.asked for section in page.sections_for(role)}

    def lead(source: Source, quotation: str) -> _Lead:
        sentences = [f"{source.heading}. {text}" for text in sentences_of(source.text)]
        near = prompter.lookups.nearness(question, [*sentences, *asked.get(source.heading, ())])
        return _Lead(source, quotation, max(near))

    searched = lead(found[0], " ".join(found[0].text.split()))
    covered, leads = _weigh(lead(picked.source, picked.in_context) if picked else None, searched, found)
    quotations = " And: ".join(f"“{each.quotation}”" for each in leads)
    opening = "The rules say" if covered else f"{NOT_COVERED} The nearest says"
    return Telling(
        text=f"{opening}: {quotations}" if leads else NOT_COVERED,
        sources=(*dict.fromkeys([*(each.source for each in leads), *found]),)[:PASSAGES],
    )


def _weigh(picked: _Lead | None, searched: _Lead, found: Sequence[Source]) -> tuple[bool, list[_Lead]]:
    """Whether the rules cover the question, and what to quote, the nearest first.

    A small model may pick some rule for any question, or pass over the right one, so the search has a say too.
    """
    seconded = [searched] if searched.nearness >= WORTH_QUOTING else []
    if picked is None:
        return searched.nearness >= PLAINLY_ASKED, seconded
    if picked.nearness < ON_THE_SUBJECT or (picked.source not in found and searched.nearness >= PLAINLY_ASKED):
        return searched.nearness >= PROBABLY_ASKED, seconded or [picked]
    leads = [picked, *(each for each in seconded if each.source != picked.source)]
    return True, sorted(leads, key=lambda each: -each.nearness)


def _whole_if_short(page: RulesPage, role: str | None) -> list[Source]:
    parts = [part for section in page.sections_for(role) for part in cut(section)]
    if sum(tokens(f"{part.heading}: {part.text}") for part in parts) > WHOLE_PAGE_TOKENS:
        return []
    return [Source(heading=part.heading, text=part.text, source=f"{page.slug}.md") for part in parts]


def _rules(sources: Sequence[Source]) -> list[_Rule]:
    return [_Rule(source, *numbered) for source in sources for numbered in enumerate(sentences_of(source.text))]


def _pick(prompter: Prompter, title: str, question: str, sources: Sequence[Source]) -> _Rule | None:
    """The rule with the longest run of the reply's words, since a server may ignore the schema."""
    rules = _rules(sources)
    values = {"title": title, "question": clipped(question), "sources": sources, "silent": SILENT}
    schema = record({"quote": {"type": "string", "enum": [*dict.fromkeys(rule.text for rule in rules), SILENT]}})
    options = {"max_tokens": REPLY_TOKENS, "temperature": 0, "schema": schema}
    reply = _words("".join(prompter.stream("rules", Prompt("guide", "guide_question", values), seed=0, **options)))

    def shared(text: str) -> int:
        words = _words(text)
        run = SequenceMatcher(None, words, reply, autojunk=False).find_longest_match().size
        return run if run >= min(TELLING_WORDS, len(words)) else 0

    best = max(rules, key=lambda rule: shared(rule.text))
    return best if shared(best.text) > shared(SILENT) else None


def _words(text: str) -> list[str]:
    """Scripts that have no spaces are taken a character at a time."""
    return re.findall(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+", text.casefold())
