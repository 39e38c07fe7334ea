"""Asking the model what a sentence means: one short question, and one word of reply."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from narrator.voices.persons import ANYONE
from narrator.voices.prompting.prompter import Prompt, Prompter, Purpose

ANSWERS = ("yes", "no", "unclear")
REPLY_TOKENS = 3
BEYOND_DOUBT = 0.96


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

    def achieves(self, goal: str, deed: str) -> bool:
        """If it works. A small model leans to yes, so it has to be all but sure."""
        return (answer := self._ask("goal", goal=goal, deed=deed)) is not None and answer.yes > BEYOND_DOUBT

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
