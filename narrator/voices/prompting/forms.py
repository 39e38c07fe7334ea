"""Having the model fill in a move's fields."""

import json
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, zip_longest
from random import Random
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ValidationError, create_model
from pydantic import Field as Named

from narrator.core import Choice, Choices, Field, Line, Number, Refused
from narrator.core.fields import record
from narrator.voices.prompting.prompter import Message, Prompt, Prompter, Purpose


def described(fields: Mapping[str, Field], random: Random) -> dict[str, dict[str, object]]:
    """What `field.md` is filled with, for each field."""
    return {
        name: {
            "label": field.label,
            "example": field.sample(random) if isinstance(field, Line) else "",
            "options": list(field.labels.values()) if isinstance(field, Choice | Choices) else [],
            "bounds": (field.least, field.most) if isinstance(field, Number) else (),
        }
        for name, field in fields.items()
    }


def by_precedent(field: Field) -> Field:
    """A model tells a few far-apart options from each other more surely than it does a fine scale."""
    if isinstance(field, Choice) and field.precedents:
        usual = {option: label for option, label in field.labels.items() if option in field.precedents}
        return replace(field, options=usual or field.options)
    return field


def precedents(fields: Mapping[str, Field]) -> list[Message]:
    """Earlier rulings as turns of the conversation. The options take turns, and the first has the last word."""
    turns: list[Message] = []
    for name, field in fields.items():
        if isinstance(field := _terse(field), Choice) and (deeds := field.precedents):
            cases = [[(deed, label) for deed in deeds.get(option, ())] for option, label in field.labels.items()]
            for deed, label in reversed([*filter(None, chain(*zip_longest(*cases)))]):
                turns += [("user", f"Sam tries: {deed}"), ("assistant", json.dumps({name: label}))]
    return turns


def fill_in(
    prompter: Prompter,
    purpose: Purpose,
    prompt: Prompt,
    fields: Mapping[str, Field],
    *,
    seed: int,
    temperature: float,
) -> dict[str, Any]:
    """Ask under a schema. Servers do not always keep to one, so the reply is validated as a player's would be."""
    fields = {name: _terse(field) for name, field in fields.items()}
    schema = record({name: field.schema() for name, field in fields.items()})
    budget = 20 + sum(80 if isinstance(field, Line | Choices) else 40 for field in fields.values())
    reply = "".join(
        prompter.stream(purpose, prompt, seed=seed, max_tokens=budget, temperature=temperature, schema=schema)
    )
    validated: dict[str, Any] = {
        f"field_{number}": (Annotated[Any, AfterValidator(field.parse)], Named(alias=name))
        for number, (name, field) in enumerate(fields.items())
    }
    shape: type[BaseModel] = create_model("Form", **validated)
    try:
        form = shape.model_validate_json(reply[reply.find("{") : reply.rfind("}") + 1])
    except ValidationError as error:
        raise Refused("The model's reply was not the JSON that it was asked for.") from error
    return dict(zip(fields, vars(form).values(), strict=True))


def _terse(field: Field) -> Field:
    """The model reads "hard: nearly impossible", and need only write "hard"."""
    if not isinstance(field, Choice):
        return field
    short = {option: label.partition(":")[0] for option, label in field.labels.items()}
    return replace(field, options=short) if len(set(short.values())) == len(short) else field
