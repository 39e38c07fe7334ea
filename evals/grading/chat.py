"""A chat model of the designer's choice, as the grader."""

from dataclasses import dataclass

from narrator.evals.consult import judge_rubric, prompt, read_judgement
from narrator.evals.grading.grades import Count, Grade
from narrator.evals.occasion import Occasion
from narrator.llm import Model, ModelError


@dataclass(frozen=True)
class ChatGrader:
    model: Model
    name: str

    def grade(self, count: Count, passage: str, occasion: Occasion) -> Grade:
        return self._judge(prompt("grade", count=count, **dict(occasion)), passage)

    def answer(self, question: str, passage: str) -> Grade:
        return self._judge(f"The answer to this question about the passage is yes: {question}", passage)

    def _judge(self, statement: str, passage: str) -> Grade:
        self.model.wait()
        _, call = judge_rubric(self.model, statement, passage)
        if (judgement := read_judgement(call.reply)) is None:
            raise ModelError(f"{self.name} did not reply with the JSON that it was asked for.")
        return Grade(score=judgement.holds, why=judgement.reason)
