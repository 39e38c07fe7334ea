"""The JSON Schema of a rulebook, for editors."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from narrator.rulebook.book import Rulebook
from narrator.rulebook.fields import Asked
from narrator.rulebook.parts import FAMILY, kinds_of
from narrator.rulebook.sheet import Panel
from narrator.rulebook.steps import Step


def json_schema(*ready_made: type[BaseModel]) -> dict[str, Any]:
    """`ready_made` are the other forms that a file may take."""
    families = {family.__name__: [*kinds_of(family).values()] for family in (Step, Asked, Panel)}
    forms: list[type[BaseModel]] = [Rulebook, *ready_made]
    models: list[type[BaseModel]] = [*forms, *(kind for kinds in families.values() for kind in kinds)]
    refs, schema = models_json_schema([(model, "validation") for model in models])

    def any_of(kinds: list[Any]) -> dict[str, Any]:
        return {"anyOf": [refs[kind, "validation"] for kind in kinds]}

    def linked(part: Any) -> Any:
        if isinstance(part, list):
            return [linked(each) for each in part]
        if not isinstance(part, dict):
            return part
        return {"$ref": f"#/$defs/{part[FAMILY]}"} if FAMILY in part else {k: linked(v) for k, v in part.items()}

    definitions = linked(schema["$defs"]) | {name: any_of(kinds) for name, kinds in families.items()}
    about = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Narrator rulebook"}
    return about | any_of(forms) | {"$defs": definitions}
