"""What the parsers cannot settle, put to the model as a closed question. It picks an option, and writes nothing."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from narrator.core.fields import record
from narrator.learning.text import GameText, Sentence
from narrator.llm import ModelError
from narrator.voices.prompting.prompter import Prompt, Prompter

MOST_QUESTIONS = 12
PASSAGE_WORDS = 260
"""A text up to this long stands whole at the front of every prompt, where the server keeps it."""

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Asked:
    question: str
    answer: str


@dataclass
class Questioner:
    text: GameText
    prompter: Prompter | None = None
    progress: Callable[[str], object] = lambda news: None
    asked: list[Asked] = field(default_factory=list)
    problem: str = ""
    """Why the model stopped being asked."""

    def ask(self, about: Sentence, question: str, options: Mapping[str, Answer], otherwise: Answer) -> Answer:
        """`otherwise` is the cautious reading. It stands with no model, and for a reply that is not an option."""
        if not self.prompter or self.prompter.model.status.state == "off" or self.problem:
            return otherwise
        if len(self.asked) >= MOST_QUESTIONS:
            return otherwise
        values = {"passage": self._passage(about), "sentence": about.text, "question": question, "options": [*options]}
        schema = record({"answer": {"type": "string", "enum": [*options]}})
        try:
            self._wake(self.prompter)
            self.progress(f"Asking the model: {question}")
            prompt = Prompt("learner", "learner_question", values)
            reply = "".join(
                self.prompter.stream("learning", prompt, seed=0, max_tokens=40, temperature=0, schema=schema)
            )
        except ModelError as error:
            self.problem = str(error)
            return otherwise
        answer = next((option for option in options if json.dumps(option, ensure_ascii=False) in reply), "")
        self.asked.append(Asked(question, answer))
        return options.get(answer, otherwise)

    def _wake(self, prompter: Prompter) -> None:
        """A text that leaves no doubt never starts the model."""
        if not self.asked:
            prompter.model.start()
            if prompter.model.status.state in ("fetching", "starting"):
                self.progress(prompter.model.status.detail)
            prompter.model.wait()

    def _passage(self, about: Sentence) -> str:
        near, words = list[Sentence](), 0.0
        for each in sorted(self.text.rules, key=lambda each: abs(each.number - about.number)):
            if near and (words := words + len(each.text) / 6) > PASSAGE_WORDS:
                break
            near.append(each)
        lines: dict[int, list[str]] = {}
        for each in sorted(near, key=lambda each: each.number):
            lines.setdefault(each.line, []).append(each.text)
        return "\n".join(map(" ".join, lines.values()))
