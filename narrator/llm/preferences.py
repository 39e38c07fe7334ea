"""What the host chooses on the page, and the two files in the data folder that keep it."""

import json
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, TypeAdapter, ValidationError, field_validator

from narrator.errors import NarratorError
from narrator.llm.remote import host_of
from narrator.nesting import nests_deeper
from narrator.settings import CONTEXT_BOUNDS, DEFAULT_CONTEXT

Kept = TypeVar("Kept")

LONGEST_KEY = 4000
LONGEST_EXTRA_FIELDS = 4000
DEEPEST_EXTRA_FIELDS = 8
RESERVED_FIELDS = frozenset(
    {
        *("messages", "model", "n", "seed", "stream", "stream_options", "temperature"),
        *("max_tokens", "max_completion_tokens", "response_format"),
        *("tools", "tool_choice", "functions", "function_call"),
    }
)
_RULES = {
    "model": "The model's name must be one line of at most 500 characters.",
    "base_url": "The server's address must be at most 500 characters.",
    "temperature": "The temperature must be a number from 0 to 2.",
    "context_size": "The context size must be a whole number from {:,} to {:,}.".format(*CONTEXT_BOUNDS),
    "extra_fields": 'The extra request fields must be a JSON object, such as {"top_p": 0.9}.',
}


class Preferences(BaseModel, frozen=True, extra="forbid", str_strip_whitespace=True):
    """Holds no key, so it may be shown."""

    model: str = Field(default="", max_length=500, pattern=r"^[^\p{Cc}]*$")
    """Blank for the server's first, or the default embedded one."""
    base_url: str = Field(default="", max_length=500)
    """Blank for the embedded model, or for none."""
    temperature: float | None = Field(default=None, ge=0, le=2)
    context_size: int = Field(default=DEFAULT_CONTEXT, ge=CONTEXT_BOUNDS[0], le=CONTEXT_BOUNDS[1])
    extra_fields: dict[str, Any] = {}

    @classmethod
    def from_form(cls, **values: object) -> Self:
        """Values as they were typed. One that is blank takes its default."""
        try:
            return cls.model_validate({name: value for name, value in values.items() if _is_given(value)})
        except ValidationError as error:
            name = str(error.errors()[0]["loc"][0])
            raise NarratorError(_RULES.get(name, f"There is no setting called {name!r}.")) from None

    @field_validator("temperature", mode="before")
    @classmethod
    def _takes_a_decimal_comma(cls, given: object) -> object:
        return given.replace(",", ".") if isinstance(given, str) else given

    @field_validator("context_size", mode="before")
    @classmethod
    def _takes_grouped_digits(cls, given: object) -> object:
        return re.sub(r"(?<=\d)[,.'’\s](?=\d{3}\b)", "", given) if isinstance(given, str) else given

    @field_validator("base_url")
    @classmethod
    def _is_a_plain_address(cls, url: str) -> str:
        if url:
            host_of(url)
            if url != without_secrets(url):
                raise NarratorError("The server's address cannot hold a password or a query. Give a key as the key.")
        return url.rstrip("/")

    @field_validator("extra_fields", mode="before")
    @classmethod
    def _only_add_to_a_request(cls, given: object) -> object:
        text = given if isinstance(given, str) else json.dumps(given, ensure_ascii=False, separators=(",", ":"))
        if len(text) > LONGEST_EXTRA_FIELDS:
            raise NarratorError(f"The extra request fields may be at most {LONGEST_EXTRA_FIELDS:,} characters.")
        too_deep = f"The extra request fields may nest at most {DEEPEST_EXTRA_FIELDS} deep."
        try:
            fields = json.loads(text)
        except json.JSONDecodeError as error:
            raise NarratorError(f"The extra request fields are not JSON: {error}.") from None
        except RecursionError:
            raise NarratorError(too_deep) from None
        if nests_deeper(fields, DEEPEST_EXTRA_FIELDS):
            raise NarratorError(too_deep)
        json.dumps(fields, allow_nan=False, ensure_ascii=False).encode()  # Python reads more than can be sent.
        if isinstance(fields, dict) and (taken := sorted(RESERVED_FIELDS & {name.casefold() for name in fields})):
            raise NarratorError(f"The extra request fields cannot set {', '.join(taken)}: Narrator depends on its own.")
        return fields


@dataclass(frozen=True)
class Key:
    """A key belongs to one address, and goes to no other."""

    base_url: str
    secret: str = field(repr=False)


class Drawer:
    """The kept preferences and key. Each file is replaced whole, and only its owner can read it."""

    def __init__(self, data_dir: Path) -> None:
        self.preferences_path, self._key_path = data_dir / "settings.json", data_dir / "api-key.json"

    def preferences(self) -> Preferences | None:
        return _read(self.preferences_path, Preferences)

    def key(self) -> Key | None:
        return _read(self._key_path, Key)

    def keep(self, preferences: Preferences, key: Key | None) -> None:
        try:
            if key:
                _write(self._key_path, TypeAdapter(Key).dump_json(key))
            else:
                self._key_path.unlink(missing_ok=True)
            _write(self.preferences_path, preferences.model_dump_json(indent=2).encode())
        except OSError as error:
            folder = self.preferences_path.parent
            raise NarratorError(f"The settings could not be saved in {folder}: {error.strerror}.") from error


def without_secrets(url: str) -> str:
    parts = urlsplit(url)
    bare = parts._replace(netloc=parts.netloc.rpartition("@")[2], query="", fragment="")
    return url if bare == parts else bare.geturl()


def _is_given(value: object) -> bool:
    return bool(value.strip()) if isinstance(value, str) else value is not None


def _read(path: Path, kind: type[Kept]) -> Kept | None:
    if not path.exists():
        return None
    try:
        return TypeAdapter(kind).validate_python(json.loads(path.read_bytes()))
    except OSError as error:
        raise NarratorError(f"{path} cannot be read: {error.strerror}.") from error
    except (ValueError, RecursionError, NarratorError):  # The cause is dropped, as it quotes the file.
        raise NarratorError(f"{path} is damaged, or from a newer Narrator. Delete it, and choose again.") from None


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as file:  # Made with mode 600.
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    Path(file.name).replace(path)
