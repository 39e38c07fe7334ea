"""Asking the model what a sentence means: one short question, and one word of reply."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from narrator.story.moments import Doubt, Question
from narrator.story.phrases import definite
from narrator.voices.persons import ANYONE
from narrator.voices.prompting.prompter import Prompt, Prompter, Purpose

ANSWERS = ("yes", "no", "unclear")
REPLY_TOKENS = 3
BEYOND_DOUBT: dict[Question, float] = {"goal": 0.96, "arrival": 0.88, "meeting": 0.6, "parting": 0.87, "taking": 0.85}
"""A small model leans to yes, and more so for some questions. These come from the development lines."""


@dataclass(frozen=True, slots=True)
class Answer:
    """How likely each reply is. From a server that gives no probabilities, the one that it wrote has them all."""

    yes: float
    no: float
    weighed: bool = True


@dataclass(frozen=True)
class Judge:
    """It is asked about the fiction alone, and never told the dice. An answer is None if it could not be read."""

    prompter: Prompter
    purpose: Purpose = "judge"

    def worked(self, attempt: str, told: str) -> Answer | None:
        return self._ask("outcome", attempt=attempt, told=told)

    def contradicts(self, decided: str, told: str) -> Answer | None:
        return self._ask("agreement", decided=decided, told=told)

    def acts_for_a_player(self, sentence: str) -> Answer | None:
        """In the sentence, the player is "you" or `ANYONE`."""
        return self._ask("agency", sentence=sentence, by_name=ANYONE in sentence)

    def upholds(self, doubt: Doubt, deed: str) -> bool:
        """If the deed works. All but the goal is the stage's business, and is counted with its upkeep."""
        judge = self if doubt.question == "goal" else replace(self, purpose="stage")
        answer = judge._ask(doubt.question, about=definite(doubt.about), deed=deed)
        return answer is not None and answer.yes > BEYOND_DOUBT[doubt.question]

    def touches(self, subjects: Sequence[str], sentence: str) -> Answer | None:
        return self._ask("limits", subjects=subjects, sentence=sentence)

    def _ask(self, question: str, **values: object) -> Answer | None:
        """Each question has a prompt of its own, whose start never changes and so stays in the server's cache."""
        examples = self.prompter.templates.examples(f"judge/{question}_examples", **values)
        prompt = Prompt(f"judge/{question}", f"judge/{question}_case", values, examples)
        return weighed(self.prompter, self.purpose, prompt)


def weighed(prompter: Prompter, purpose: Purpose, prompt: Prompt) -> Answer | None:
    """For a question that takes a yes or a no."""
    call = prompter.weigh(purpose, prompt, max_tokens=REPLY_TOKENS)
    written = _first_word(call.reply)
    if written not in ANSWERS:
        return None
    yes, no = (sum(odds for token, odds in call.odds.items() if _first_word(token) == word) for word in ANSWERS[:2])
    # The odds are those of the first token, which on some servers is markup or the start of a thought.
    return Answer(yes, no) if yes + no > 0.1 else Answer(written == "yes", written == "no", weighed=False)


def _first_word(text: str) -> str:
    return found[0].casefold() if (found := re.search(r"[^\W_]+", text)) else ""
