"""Putting the questions in `prompts/stage` to the model."""

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from narrator.core import Refused
from narrator.core.fields import record
from narrator.voices.prompting.prompter import Prompt, Prompter

SHORT_ANSWER = 24
"""In tokens."""
MOST_IN_A_LIST = 3
LONGEST_LISTS = {"people": 6, "hero_has": 6}

Form = TypeVar("Form", bound=BaseModel)


def filled_in(prompter: Prompter, question: str, form: type[Form], values: dict[str, Any], *, most_tokens: int) -> Form:
    prompt = question_for(prompter, question, values)
    options = {"max_tokens": most_tokens, "temperature": 0, "schema": _schema(form)}
    reply = "".join(prompter.stream("stage", prompt, seed=0, **options))
    try:
        return form.model_validate_json(reply[reply.find("{") : reply.rfind("}") + 1])
    except ValidationError as error:
        raise Refused("The model's reply was not the JSON that it was asked for.") from error


def answer_to(prompter: Prompter, question: str, values: dict[str, Any]) -> str:
    prompt = question_for(prompter, question, values)
    return "".join(prompter.stream("stage", prompt, seed=0, max_tokens=SHORT_ANSWER, temperature=0))


def question_for(prompter: Prompter, question: str, values: dict[str, Any]) -> Prompt:
    examples = prompter.templates.examples(f"stage/{question}_examples")
    return Prompt(f"stage/{question}", f"stage/{question}_case", values, examples)


def _schema(form: type[BaseModel]) -> dict[str, Any]:
    """Pydantic's own has titles, defaults and an open object, which some servers refuse."""
    kinds = {name: each["type"] for name, each in form.model_json_schema()["properties"].items()}
    return record({name: _list_for(name) if kind == "array" else {"type": kind} for name, kind in kinds.items()})


def _list_for(field: str) -> dict[str, Any]:
    return {"type": "array", "items": {"type": "string"}, "maxItems": LONGEST_LISTS.get(field, MOST_IN_A_LIST)}
