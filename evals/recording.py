"""The file beside a scenario: what the model replied, what each look-up found, and each grade. It is plain data."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Json, NonNegativeInt, PositiveInt

from narrator.core.log import Source
from narrator.evals.scenario import RECORDING_SUFFIX
from narrator.evals.writing import write_yaml
from narrator.library.files import YamlFile, read_text

LARGEST_RECORDING = 10_000_000
NOTICE = "Written by `narrator eval --record`. Never edit a recording."

Role = Literal["system", "user", "assistant"]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Reply(_Part):
    text: str
    finish: str = "stop"
    prompt_tokens: int | None = None
    fresh_tokens: int | None = None
    written_tokens: int = 0
    odds: dict[str, float] = {}


class Search(_Part):
    question: str
    k: int
    role: str | None = None
    rules: str
    """A digest of the rules page that was searched."""
    found: tuple[Source, ...]


class Sorting(_Part):
    """How well a line fits each move, or each option of a ruling."""

    line: str
    among: tuple[str, ...]
    examples: str
    """A digest of the examples that it was compared with."""
    shares: dict[str, float]


class Graded(_Part):
    asked: str
    """A grader's name, or a designer's question."""
    of: str
    """A digest of the passage, and of all that the grader was told."""
    by: str
    score: float
    why: str


@dataclass(frozen=True)
class Request:
    """A request's body, without what only concerns its transport."""

    messages: tuple[tuple[Role, str], ...]
    options: str
    """As JSON. The order within a schema is kept, since a model fills the fields in that order."""

    @classmethod
    def of(cls, body: Mapping[str, Any]) -> Self:
        options = {key: body[key] for key in sorted(body.keys() - {"messages", "model", "stream", "stream_options"})}
        messages = tuple((message["role"], message["content"]) for message in body["messages"])
        return cls(messages, json.dumps(options, ensure_ascii=False))

    @property
    def body(self) -> dict[str, Any]:
        messages = [{"role": role, "content": content} for role, content in self.messages]
        return {"messages": messages, **json.loads(self.options)}

    @property
    def lines(self) -> list[str]:
        said = [line for role, content in self.messages for line in (f"[{role}]", *content.splitlines())]
        return [*said, *(f"[{key}] {json.dumps(value)}" for key, value in json.loads(self.options).items())]


class _Call(_Part):
    take: NonNegativeInt = 0
    follows: tuple[PositiveInt, PositiveInt] | None = None
    """An earlier call's number, and how many of its messages (its reply being the last) come before these."""
    messages: list[dict[Role, str]]
    options: Json[dict[str, Any]]
    reply: Reply


class _File(_Part):
    version: Literal[1]
    model: str
    calls: list[_Call] = []
    searches: list[Search] = []
    sortings: list[Sorting] = []
    grades: list[Graded] = []


@dataclass
class Recording:
    path: Path | None
    """With none, nothing is kept."""
    model: str = "none"
    replies: dict[Request, Reply] = field(default_factory=dict)
    takes: dict[Request, int] = field(default_factory=dict)
    searches: list[Search] = field(default_factory=list)
    sortings: list[Sorting] = field(default_factory=list)
    grades: list[Graded] = field(default_factory=list)
    used: list[Request | Search | Sorting | Graded] = field(default_factory=list)

    @classmethod
    def beside(cls, scenario: Path, *labels: str) -> Self:
        """`vault.yaml` has `vault.recording.yaml`, and with a label `vault.LABEL.recording.yaml`."""
        path = scenario.with_name(".".join(filter(None, [scenario.stem, *labels])) + RECORDING_SUFFIX)
        if not path.exists():
            return cls(path)
        file = YamlFile(path, read_text(path, LARGEST_RECORDING), verbatim=True)
        saved = file.validate(_File)
        recording = cls(path, saved.model, searches=saved.searches, sortings=saved.sortings, grades=saved.grades)
        talks: list[list[tuple[Role, str]]] = []
        for position, call in enumerate(saved.calls):
            number, count = call.follows or (0, 0)
            if number > position:
                raise file.mistake(["calls", position], "this follows a call that is not before it", "record again")
            earlier = talks[number - 1][:count] if number else []
            messages = [*earlier, *(pair for message in call.messages for pair in message.items())]
            request = Request(tuple(messages), json.dumps(call.options, ensure_ascii=False))
            recording.replies[request], recording.takes[request] = call.reply, call.take
            talks.append([*messages, ("assistant", call.reply.text)])
        return recording

    def prune(self, takes: int) -> None:
        """Drop whatever went unused, unless it may belong to a take beyond those that were just played."""
        held = self._size
        if all(take < takes for take in self.takes.values()):
            self.replies = {each: self.replies[each] for each in self.used if isinstance(each, Request)}
            self.searches = [each for each in self.searches if each in self.used]
            self.sortings = [each for each in self.sortings if each in self.used]
            self.grades = [each for each in self.grades if each in self.used]
        if held > self._size:
            self.save()

    def save(self) -> None:
        if self.path:
            parts = {"calls": self._calls()} | {
                name: [each.model_dump(mode="json", exclude_defaults=True) for each in part]
                for name, part in self._findings.items()
            }
            data = {"version": 1, "model": self.model} | {name: part for name, part in parts.items() if part}
            write_yaml(self.path, data, NOTICE)

    @property
    def _findings(self) -> Mapping[str, Sequence[_Part]]:
        return {"searches": self.searches, "sortings": self.sortings, "grades": self.grades}

    @property
    def _size(self) -> int:
        return len(self.replies) + sum(map(len, self._findings.values()))

    def _calls(self) -> list[dict[str, Any]]:
        calls: list[dict[str, Any]] = []
        talks: list[tuple[tuple[Role, str], ...]] = []
        for request, reply in self.replies.items():
            shared = [(_in_common(talk, request.messages), number) for number, talk in enumerate(talks, 1)]
            count, number = max(shared, default=(0, 0))
            place = {"take": self.takes[request], "follows": [number, count] if count else None}
            calls.append(
                {key: value for key, value in place.items() if value}
                | {
                    "messages": [{role: content} for role, content in request.messages[count:]],
                    "options": request.options,
                    "reply": reply.model_dump(exclude_defaults=True),
                }
            )
            talks.append((*request.messages, ("assistant", reply.text)))
        return calls


def _in_common(one: tuple[object, ...], other: tuple[object, ...]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
