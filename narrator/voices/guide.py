"""The rules guide: answers a question from the passages found, and from nothing else."""

from collections.abc import Callable
from contextlib import closing
from itertools import islice

from narrator.core.log import Telling
from narrator.errors import NarratorError
from narrator.library.pages import RulesPage
from narrator.voices.guard import Guard
from narrator.voices.sentences import is_whole, sentences
from narrator.voices.story import clipped
from narrator.voices.studio import Prompt, Studio

PASSAGES = 3
SENTENCES = 3
SEE_PASSAGES = "These passages come closest."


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
    said: list[str] = []
    problem = "The model gave no answer."
    try:
        with closing(studio.stream("rules", prompt, seed=0, max_tokens=120, temperature=0)) as stream:
            for sentence in islice(sentences(stream), SENTENCES):
                if not is_whole(sentence) or Guard(narrating=False).objections(sentence, said):
                    break
                said.append(sentence)
                on_text(" ".join(said))
    except NarratorError as error:
        problem = str(error)
    if said:
        return Telling(text=" ".join(said), sources=sources)
    return Telling(stand_in=SEE_PASSAGES, problem=problem, sources=sources)
