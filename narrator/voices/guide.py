"""The rules guide: answers a question from the passages found, and from nothing else."""

from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice, takewhile

from narrator.core.log import Telling
from narrator.errors import NarratorError
from narrator.library.pages import RulesPage
from narrator.voices.grounding import Grounds, denies
from narrator.voices.guard import Guard
from narrator.voices.sentences import is_whole, sentences
from narrator.voices.story import clipped
from narrator.voices.studio import Prompt, Studio

PASSAGES = 3
LEAST_SUPPORT = (0.7, 0.9, 0.9)
"""For each sentence of an answer in turn. A small model answers first, and then pads with guesses."""
SEE_PASSAGES = "These passages come closest."
NOT_COVERED = "The rules do not seem to cover that."


def answer(
    studio: Studio,
    page: RulesPage,
    question: str,
    role: str | None,
    on_text: Callable[[str], object] = lambda text: None,
) -> Telling:
    """Raises only if the search fails. Without a model, the passages are the answer."""
    sources = studio.sources(page.slug, question, PASSAGES, role)
    if studio.model.status.state == "off":
        return Telling(stand_in=SEE_PASSAGES, sources=sources)
    # The best passage goes last, nearest to the question.
    values = {"title": page.title, "question": clipped(question), "sources": sources[::-1]}
    prompt = Prompt("guide", "guide_question", values)
    text, problem = "", "The model gave no answer."
    try:
        with closing(studio.stream("rules", prompt, seed=0, max_tokens=120, temperature=0)) as stream:
            for part in grounded(takewhile(is_whole, sentences(stream)), Grounds(question, page.title, sources)):
                text = f"{text} {part}".strip()
                on_text(text)
    except NarratorError as error:
        problem = str(error)
    if text:
        return Telling(text=text, sources=sources)
    return Telling(stand_in=SEE_PASSAGES, problem=problem, sources=sources)


def grounded(draft: Iterator[str], grounds: Grounds) -> Iterator[str]:
    """As much of a draft as the passages bear out. If they do not bear out its start, they are quoted instead."""
    said: list[str] = []
    for sentence, least in zip(islice(draft, len(LEAST_SUPPORT)), LEAST_SUPPORT, strict=False):
        if Guard(narrating=False).objections(sentence, said):
            return
        plain = grounds.plain(sentence)
        if denies(sentence) or grounds.off_the_subject or grounds.support(plain) < least:
            if not said:
                yield _in_place_of(sentence, draft, grounds)
            return
        said.append(plain)
        yield plain


def _in_place_of(opening: str, rest: Iterator[str], grounds: Grounds) -> str:
    if not grounds.sources:
        return NOT_COVERED
    if not denies(opening):
        # A small model's first sentence is often a bare yes or no, and the rule comes after it.
        draft = [opening, *islice(rest, 2)]
        adrift = grounds.off_the_subject and not any(map(grounds.restates_a_rule, draft))
        lead = f"{NOT_COVERED} The nearest says" if adrift else "The nearest rule says"
        return f"{lead}: {grounds.quotation(*draft)}"
    if grounds.on_the_subject:
        return f"The nearest rule says: {grounds.quotation(opening)}"
    # A small model may deny that there is a rule, and give it in the next breath.
    afterthought = next(rest, "")
    if grounds.restates_a_rule(afterthought):
        return f"The nearest rule says: {grounds.quotation(afterthought)}"
    return NOT_COVERED
