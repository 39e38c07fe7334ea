"""The two calls that only an eval makes: judging a rubric, and asking the model alone. Both are recorded."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pydantic import BaseModel, ValidationError

from narrator.core.fields import record
from narrator.evals.results import Exchange
from narrator.evals.witness import exchange
from narrator.llm import Model
from narrator.voices.prompting.prompter import Call, Message

_PROMPTS = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "prompts"), undefined=StrictUndefined, trim_blocks=True
)


class Judgement(BaseModel):
    reason: str
    holds: bool


def prompt(template: str, /, **values: object) -> str:
    return _PROMPTS.get_template(f"{template}.md").render(values).strip()


def consult(model: Model, purpose: str, messages: Sequence[Message], **options: Any) -> Exchange:
    call = Call("ruling", [*messages])
    call.take_in(model.chat(**options).invoke([*messages]))
    return exchange(call, purpose)


def judge_rubric(model: Model, rubric: str, text: str) -> tuple[Judgement, Exchange]:
    messages: list[Message] = [("system", prompt("judge")), ("user", prompt("judge_text", rubric=rubric, text=text))]
    schema = record({"reason": {"type": "string"}, "holds": {"type": "boolean"}})
    call = consult(model, "judge", messages, max_tokens=120, temperature=0, seed=0, schema=schema)
    unread = Judgement(reason="the judge's reply was not the JSON that it was asked for", holds=False)
    return read_judgement(call.reply) or unread, call


def read_judgement(reply: str) -> Judgement | None:
    with suppress(ValidationError):
        return Judgement.model_validate_json(reply[reply.find("{") : reply.rfind("}") + 1])
    return None
