"""What the readers share."""

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from pydantic import BaseModel, ValidationError, ValidatorFunctionWrapHandler, model_validator
from pydantic_core import PydanticUseDefault

from narrator.core.fields import tidy
from narrator.core.roll_tables import LONGEST_ROW
from narrator.errors import NarratorError
from narrator.nesting import nests_deeper

LARGEST_JSON = 20_000_000
DEEPEST = 64

_INLINE = MarkdownIt("commonmark", {"maxNesting": 3}).enable("strikethrough")
_MARKED = re.compile(r"[*_`~<&\\]|\]\(")

_BREAK = re.compile(r"</?(?:br|p|div|li|tr|td|h\d)\b[^<>]{0,500}>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]{0,500}>|<!--[^<>]{0,2000}-->", re.IGNORECASE)
_CREATIVE_COMMONS = re.compile(r"https?://creativecommons\.org/licenses/([a-z-]+)/(\d\.\d)\S*")


@dataclass
class Source:
    """The file that is being read."""

    name: str
    """For what has none of its own."""
    notes: list[str] = field(default_factory=list)
    """What was left out or guessed."""


class Loose(BaseModel, coerce_numbers_to_str=True):
    """As such files really come: with keys that we do not know, and with null or "" for what is not set."""

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        return {key: each for key, each in data.items() if each not in (None, "")} if isinstance(data, dict) else data


def or_the_default(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    """For a field that programs write in many ways, and that is not worth refusing a file for."""
    try:
        return validate(value)
    except ValidationError as error:
        raise PydanticUseDefault from error


def parsed(text: str | bytes) -> Any:
    """JSON, with every string tidied."""
    too_deep = NarratorError(f"it nests more than {DEEPEST} deep")
    if len(text) > LARGEST_JSON:
        raise NarratorError(f"it holds more than {LARGEST_JSON // 10**6} MB of JSON")
    try:
        data = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise NarratorError(f"its JSON is broken at line {error.lineno}, column {error.colno}") from error
    except ValueError as error:
        raise NarratorError("its JSON cannot be read") from error
    except RecursionError as error:
        raise too_deep from error
    if nests_deeper(data, DEEPEST):
        raise too_deep
    return _tidied(data)


def without_html(text: str) -> str:
    return tidy(html.unescape(_TAG.sub("", _BREAK.sub(" ", text))))


def without_markdown(text: str) -> str:
    if len(text) > LONGEST_ROW:
        raise NarratorError(f"a row or a heading may have {LONGEST_ROW:,} characters")
    return tidy("".join(_words(_INLINE.parseInline(text)[0])) if _MARKED.search(text) else text)


def licence_name(licence: str) -> str:
    found = _CREATIVE_COMMONS.fullmatch(licence)
    return f"CC {found[1].upper()} {found[2]}" if found else licence


def _words(inline: Token) -> Iterator[str]:
    for token in inline.children or ():
        if token.type in ("text", "text_special", "code_inline"):
            yield token.content
        elif token.type.endswith("break") or _BREAK.match(token.content):
            yield " "


def _tidied(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _tidied(each) for key, each in data.items()}
    if isinstance(data, list):
        return [*map(_tidied, data)]
    return tidy(data, lines=True) if isinstance(data, str) else data
