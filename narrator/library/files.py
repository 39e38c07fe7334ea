"""Reading the files that designers write, and pointing at the line when one holds a mistake."""

import difflib
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any, TypeVar, get_args

import chardet
import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from narrator.core.fields import normalised
from narrator.errors import NarratorError

MAX_BYTES = 500_000
MAX_DEPTH = 40
MAX_VALUES = 50_000
MAX_REPEATED = 500_000
"""The characters that aliases may add to a file's own."""
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1251", "cp932", "gb18030", "cp949")
"""What editors save. Left to choose among every encoding, chardet misreads short Western texts."""

Model = TypeVar("Model", bound=BaseModel)
Keys = tuple[str | int, ...]

_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"[-+]?(0|[1-9][0-9]{0,30})(?P<fraction>\.[0-9]+)?")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
# A terminal's colour codes, all controls but the tab and the line end, and the marks that take up no room.
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f\u00ad\u200b\u2060\ufeff\ud800-\udfff]")
# Text pasted from a web page or a word processor has no-break spaces, which YAML takes for letters.
_UP_TO_A_VALUE = re.compile(r"^[ \u00a0]*(?:-[ \u00a0]+)*(?:\w[\w-]*:\u00a0)?", re.MULTILINE)


class FileMistake(NarratorError):
    """Reads as `file:line: what is wrong; likely fix`."""

    def __init__(self, path: Path, line: int | None, problem: str, fix: str | None = None) -> None:
        super().__init__(path, line, problem, fix)
        self.path, self.line, self.problem, self.fix = path, line, problem, fix

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}" if self.line else str(self.path)
        return f"{place}: {self.problem}" + (f"; {self.fix}" if self.fix else "")


def did_you_mean(word: str, known: Iterable[str]) -> str | None:
    """Suggest the known word that a mistyped one is closest to, if any is close."""
    close = difflib.get_close_matches(word.lower(), list(known), n=1)
    return f"did you mean '{close[0]}'?" if close else None


def read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        if not path.is_file():
            raise FileMistake(path, None, "this is not a file" if path.exists() else "there is no such file")
        if path.stat().st_size > max_bytes:
            raise FileMistake(path, None, f"the file is larger than {max_bytes:,} bytes", "split it up")
        return path.read_bytes()
    except OSError as error:
        raise FileMistake(path, None, f"the file cannot be read ({error.strerror})") from error


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    return decoded(read_bytes(path, max_bytes), path)


def decoded(data: bytes, path: Path) -> str:
    """The text of a file in any of `ENCODINGS`, with plain line ends and no byte-order mark."""
    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS)["encoding"]
    if encoding is None:
        raise FileMistake(path, None, "this is not plain text", "save the file as UTF-8 text")
    try:
        return TextIOWrapper(BytesIO(data), encoding).read()
    except UnicodeError as error:
        raise FileMistake(path, None, "some of its characters are broken", "save the file as UTF-8 text") from error


def as_seen(text: str) -> str:
    """Rid of what cannot be seen, and with accents composed as a keyboard types them. Lines keep their numbers."""
    return normalised(_UNSEEN.sub("", re.sub(r"[\f\v]", " ", text)))


def read_yaml(path: Path) -> "YamlFile":
    return YamlFile(path, read_text(path))


class _Unfit(yaml.MarkedYAMLError):
    """Valid YAML that we do not take. Its `note` is the likely fix."""


class _Loader(yaml.BaseLoader):
    """Stops where a limit is passed, without reading on."""

    depth = values = 0

    def get_event(self) -> Any:
        event = super().get_event()  # type: ignore[no-untyped-call]
        self.depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if self.depth > MAX_DEPTH:
            raise _Unfit(problem=f"values are nested more than {MAX_DEPTH} deep", problem_mark=event.start_mark)
        return event

    def compose_node(self, parent: yaml.Node | None, index: Any) -> yaml.Node:
        self.values += index is not None  # A key has no index.
        if self.values > MAX_VALUES:
            raise _Unfit(None, None, f"the file holds more than {MAX_VALUES:,} values", self.get_mark(), "split it up")
        return super().compose_node(parent, index)


class YamlFile:
    """Plain data read from YAML, with the line that each value came from.

    Only `true`, `false`, `null` and decimal numbers are anything but text, so `no`, `12:30` and `007` stay as typed.
    Keys are always text, and tags are not obeyed. Unless `verbatim`, text that no save could hold is refused.
    """

    def __init__(
        self, path: Path, text: str, first_line: int = 1, *, verbatim: bool = False, trusted: bool = False
    ) -> None:
        self.path = path
        self._first_line, self._verbatim = first_line, verbatim
        self._most_characters = len(text) + MAX_REPEATED
        self._lines: dict[Keys, int] = {}
        spaced = text if verbatim else _UP_TO_A_VALUE.sub(lambda found: found[0].replace("\u00a0", " "), text)
        self._root = yaml.compose(text, yaml.CBaseLoader) if trusted else self._parse(spaced)
        self.data: Any = self._build(set())

    @classmethod
    def bundled(cls, path: Path) -> "YamlFile":
        """One of our own, which needs no watching as it is read, and so is read by libyaml ten times as fast."""
        return cls(path, path.read_text("utf-8"), trusted=True)

    def line_of(self, *keys: str | int) -> int:
        """The line of the value at a path of keys and list positions, or else of the nearest thing that holds it."""
        return self._lines.get(self._locate(keys), self._first_line)

    def mistake(self, keys: Sequence[str | int], problem: str, fix: str | None = None) -> FileMistake:
        """An error for the caller to raise about the value at `keys`."""
        return FileMistake(self.path, self.line_of(*keys), problem, fix)

    def validate(self, model: type[Model], **given: object) -> Model:
        """Read the file as `model`. `given` holds any fields that come from elsewhere, such as the file's name."""
        if not isinstance(self.data, dict):
            raise self.mistake((), "expected keys and their values", "write lines such as 'key: value'")
        for key in given:
            if key in self.data:
                raise self.mistake([key], f"'{key}' cannot be set here", "remove it")
        try:
            return model.model_validate(self.data | given)
        except ValidationError as error:
            # `title: 1984` means the text: read again, keeping as typed whatever had to be text.
            texts = {self._locate(each["loc"]) for each in error.errors() if each["type"] == "string_type"}
        try:
            return model.model_validate(self._build(texts) | given)
        except ValidationError as error:
            # A misspelt key also leaves one missing, and the misspelling is the more useful news.
            first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
            raise self._explain(first, model) from error

    def _parse(self, text: str) -> yaml.Node | None:
        try:
            loader = _Loader(text)
            return loader.get_single_node()
        except _Unfit as error:
            raise self._at(error.problem_mark, str(error.problem), error.note) from error
        except (ValueError, OverflowError) as error:  # PyYAML's own, for an escape or a version that is too large.
            raise self._at(loader.get_mark(), "this is not valid YAML (a number is out of range)") from error
        except yaml.MarkedYAMLError as error:
            unclosed = error.context in ("while scanning a quoted scalar", "while parsing a flow sequence")
            inline = str(error.problem).startswith("expected ',' or") and str(error.problem)[-2] in "?[{"
            raise self._at(
                error.context_mark if unclosed else error.problem_mark,
                f"this is not valid YAML ({error.problem})",
                "close each bracket, and inside [ ] or { } put quotes round text that holds ?, [ or {"
                if inline
                else "indent with spaces, close quotes and brackets, and put quotes round text that holds ': '",
            ) from error
        except yaml.reader.ReaderError as error:
            line = self._first_line + text.count("\n", 0, error.position)
            raise FileMistake(self.path, line, "there is a control character here", "remove it") from error

    def _build(self, texts: set[Keys]) -> Any:
        characters = 0

        def text_of(node: yaml.ScalarNode) -> str:
            nonlocal characters
            characters += len(node.value)
            if characters > self._most_characters:
                problem = f"aliases repeat more than {MAX_REPEATED:,} characters"
                raise self._at(node.start_mark, problem, "use fewer of them")
            return str(node.value) if self._verbatim else self._storable(node)

        def build(node: yaml.Node, keys: Keys, start: yaml.Node) -> Any:
            self._lines[keys] = self._first_line + start.start_mark.line
            if len(keys) > MAX_DEPTH or len(self._lines) > MAX_VALUES:
                limits = f"{MAX_VALUES:,} values or {MAX_DEPTH} levels"
                raise self._at(node.start_mark, f"the file comes to more than {limits}", "check its aliases")
            if isinstance(node, yaml.MappingNode):
                return {name: build(value, (*keys, name), key) for name, key, value in self._pairs(node, text_of)}
            if isinstance(node, yaml.SequenceNode):
                return [build(item, (*keys, place), item) for place, item in enumerate(node.value)]
            assert isinstance(node, yaml.ScalarNode)
            text = text_of(node)
            return text if node.style or (keys in texts and text) else _plain_value(text)

        return build(self._root, (), self._root) if self._root else None

    def _storable(self, node: yaml.ScalarNode) -> str:
        """JSON writes an emoji as two escapes, which PyYAML leaves apart."""
        text: str = node.value.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        if found := _UNSTORABLE.search(text):
            raise self._at(node.start_mark, f"text cannot hold \\u{ord(found[0]):04x}", "remove that escape")
        return normalised(text)

    def _pairs(
        self, node: yaml.MappingNode, text_of: Callable[[yaml.ScalarNode], str]
    ) -> Iterator[tuple[str, yaml.Node, yaml.Node]]:
        seen = set()
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._at(key.start_mark, "a key must be plain text", "put quotes round text with brackets")
            if (name := text_of(key)) == "<<":
                raise self._at(key.start_mark, "merging with '<<' is not supported", "write the keys out")
            if name in seen:
                raise self._at(key.start_mark, f"{name!r} is given twice", "keep one of them")
            seen.add(name)
            yield name, key, value

    def _at(self, mark: Any, problem: str, fix: str | None = None) -> FileMistake:
        return FileMistake(self.path, self._first_line + mark.line, problem, fix)

    def _locate(self, keys: Sequence[str | int]) -> Keys:
        """Keep the keys that the file has, for pydantic's paths also name the members of unions."""
        found: Keys = ()
        for key in keys:
            if (*found, key) in self._lines:
                found = (*found, key)
        return found

    def _explain(self, error: ErrorDetails, model: type[BaseModel]) -> FileMistake:
        keys = error["loc"]
        if error["type"] == "extra_forbidden":
            known = _keys_under(model, keys[:-1])
            fix = did_you_mean(str(keys[-1]), known) or (f"use one of {', '.join(known)}" if known else "remove it")
            return self.mistake(keys, f"unknown key '{keys[-1]}'", fix)
        if error["type"] == "missing":
            return self.mistake(keys, f"'{keys[-1]}' is missing", "add it")
        names = [key for key in self._locate(keys) if isinstance(key, str)]
        problem = error["msg"].removeprefix("Value error, ")
        if error["type"] == "model_type":
            problem = "Input should be keys and their values"
        if names:
            problem = re.sub(r"^(Input|String|List|Tuple) (?=should)|^", f"'{names[-1]}': ", problem, count=1)
        return self.mistake(keys, problem.replace("': should", "' should"), _likely_fix(error))


def _plain_value(text: str) -> str | float | bool | None:
    if number := _NUMBER.fullmatch(text):
        return float(text) if number["fraction"] else int(text)
    return _WORDS.get(text.lower(), text)


def _likely_fix(error: ErrorDetails) -> str | None:
    if error["input"] is None:
        return "give it a value"
    if error["type"] in ("list_type", "tuple_type"):
        return "write it as [one, two]"
    if error["type"] == "string_type":
        return "put quotes round the text"
    if error["type"] in ("literal_error", "enum"):
        return did_you_mean(str(error["input"]), re.findall(r"'([^']*)'", error["ctx"]["expected"]))
    return None


def _keys_under(model: type[BaseModel], keys: Keys) -> list[str]:
    """The keys that `model` allows at a path."""
    models = [model]
    for key in keys:
        fields = [field for each in models for name, field in each.model_fields.items() if key in (name, field.alias)]
        models = [inner for field in fields for inner in _models_in(field.annotation)] or models
    return list(dict.fromkeys(field.alias or name for each in models for name, field in each.model_fields.items()))


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
