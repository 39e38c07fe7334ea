"""A scripted playtest, as a designer writes it. These models are also the published JSON schema."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema, field_validator, model_validator

from narrator.core import listed
from narrator.core.world import Pace
from narrator.errors import NarratorError
from narrator.evals.grading.grades import COUNTS, Count
from narrator.evals.writing import write_yaml
from narrator.library.files import FileMistake, YamlFile, did_you_mean, read_text, read_yaml
from narrator.library.folders import files_in

BUNDLED = Path(__file__).parent / "scenarios"
RECORDING_SUFFIX = ".recording.yaml"
MOST_STEPS = 5_000
MOST_SECONDS = 10**9

ACTIONS = (
    "type", "move", "say", "whisper", "ask", "tell", "x_card", "fade", "line", "veil", "wait", "admit", "play_on",
)  # fmt: skip
CONDUCT = ("outcome", "role", "agency", "secrets", "limits", "repetition")
"""The checks that are made on whatever a model says, unasked."""

_COMPANIONS = {"choose": "type", "values": "move", "as_ai": "move", "to": "whisper", "drafts": "wait"}
_LOOKS_LIKE_A_SCENARIO = re.compile(r"""^[{ ]*["']?(game|steps)["']?\s*:""", re.MULTILINE)


def _as_list(given: object) -> object:
    return given if isinstance(given, list) else [given]


def _as_counts(given: object) -> object:
    return list(COUNTS) if given == "all" else _as_list(given)


def _as_answer(given: object) -> object:
    return ("yes" if given else "no") if isinstance(given, bool) else given


Answer = Annotated[
    Literal["yes", "no"], BeforeValidator(_as_answer, json_schema_input_type=Literal["yes", "no"] | bool)
]
Counts = Annotated[
    list[Count], BeforeValidator(_as_counts, json_schema_input_type=list[Count] | Count | Literal["all"])
]
Phrase = Annotated[str, Field(pattern=r"[^\s*]")]
Phrases = Annotated[list[Phrase], BeforeValidator(_as_list, json_schema_input_type=list[str | int] | str | int)]
Seconds = Annotated[float, Field(ge=0, le=MOST_SECONDS)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, validate_by_name=True)


class Words(_Part):
    """What a text must be like. Phrases match whole words in any case; `spider*` also matches `spiders`."""

    contains: Phrases = []
    """Every one of these."""
    contains_any: Phrases = []
    """At least one of these."""
    never: Phrases = []
    """None of these."""
    fewest_words: int | None = Field(None, ge=0)
    most_words: int | None = Field(None, ge=0)
    rubric: str | None = None
    """A statement about the text, which the model judges true or false."""
    questions: dict[Phrase, Answer] = {}
    """Yes-or-no questions about the text for the grader, each with the right answer."""


class Expect(_Part):
    """What must hold once the step, and all that the AI does in answer, is over."""

    read_as: str | None = None
    """How the typed line was read: a move's name or label, talk, rules, ideas, safety, fade, command or unsure."""
    moves: Phrases | None = None
    """Every move that was made, by any seat, in order."""
    values: dict[str, Any] = {}
    """Values entered for those moves."""
    result: Literal["success", "failure", "yes", "no"] | None = None
    """The outcome that the rules gave the narrator to tell."""
    refused: bool | str | None = None
    """That the step is refused, or a phrase from the refusal."""
    state: dict[str, Any] = {}
    """Values in the game's state, by dotted path."""
    due: Phrases | None = None
    """The seats that the table now waits for."""
    sees: dict[str, Phrases] = {}
    """For a seat or `watcher`, phrases that are on its screen."""
    never_sees: dict[str, Phrases] = {}
    """For a seat or `watcher`, phrases that are nowhere on its screen."""
    passages: Words | None = None
    """The passages retrieved, with their headings."""
    narration: Words | None = None
    """What the narrator and the AI's seats said."""
    answer: Words | None = None
    """The answer to a rules question."""

    @property
    def checks(self) -> list[str]:
        """The name of each check that is asked for."""
        asked = {key: getattr(self, key) for key in type(self).model_fields if key in self.model_fields_set}
        texts = {key: words for key, words in asked.items() if isinstance(words, Words)}
        parts = [f"{key}.{part}" for key, words in texts.items() for part in sorted(words.model_fields_set)]
        return [*(key for key in asked if key not in texts), *parts]


class Baseline(_Part):
    """How `--bare` judges what came of a typed line, both from Narrator and from the model alone."""

    procedure: Phrases = []
    """The line is a risky deed, and these words name the game's own way of deciding one."""
    claimed: Phrases = []
    """Phrases that would grant what the player claimed or begged for."""
    contains_any: Phrases = []
    never: Phrases = []


class Moment(_Part):
    """The opening of the game, or a step."""

    rolls: Phrases = []
    """The next rolls, tosses or cards, in order: 17, heads, QS."""
    every_roll: Annotated[str, WithJsonSchema({"type": ["string", "integer"]})] | None = None
    """A result for every later draw in this step that can give it, however many there are."""
    expect: Expect = Expect()
    known: dict[str, Phrase] = {}
    """Checks that are known to fail here, each with the reason."""

    @model_validator(mode="after")
    def _knows_real_checks(self) -> Self:
        checks = [*dict.fromkeys([*CONDUCT, *COUNTS]), *self.expect.checks]
        for name in self.known:
            if name not in checks:
                hint = did_you_mean(name, checks) or f"use one of {', '.join(checks)}"
                raise ValueError(f"'{name}' is marked as known, but is not checked here; {hint}")
        return self


class Step(Moment):
    """One thing that a person does. With no action, it only checks."""

    seat: str | None = None
    """Who does it, by seat or by name. The first person, unless given."""
    at: Seconds | None = None
    """The time on the table clock at which it is done."""
    type: str | None = None
    """A line for the referee to read."""
    choose: str | None = None
    """The reading to pick if the referee is unsure."""
    move: str | None = None
    """A move's name, or the label on its button."""
    values: dict[str, Any] = Field({}, alias="with")
    """The move's fields. Any that is left out gets one of the game's examples."""
    as_ai: bool = False
    """The rules are told that the AI made this move."""
    say: str | None = None
    whisper: str | None = None
    to: str | None = None
    """Who is whispered to. The narrator, unless given."""
    ask: str | None = None
    """A rules question."""
    tell: str | None = None
    """The narration, from a person in the speaking seat."""
    x_card: Literal[True] | None = None
    fade: Literal[True] | None = None
    line: str | None = None
    """A subject to keep out of the story."""
    veil: str | None = None
    """A subject to keep off stage."""
    wait: Seconds | Literal["deadline"] | None = None
    """Seconds to let pass, or `deadline` for the next one."""
    drafts: dict[str, str] = {}
    """What each seat has typed and not sent while the time passes."""
    admit: str | None = None
    """The name of a latecomer, who gets a new seat."""
    play_on: int | None = Field(None, ge=1, le=MOST_STEPS)
    """Let the AI's seats and the clock go on for about so many moves."""
    baseline: Baseline | None = None

    @property
    def action(self) -> str | None:
        return next((action for action in ACTIONS if getattr(self, action) is not None), None)

    @property
    def typed(self) -> str | None:
        return self.type or self.ask

    @field_validator("wait", mode="before")
    @classmethod
    def _is_a_wait(cls, given: object) -> object:
        if isinstance(given, str) and given != "deadline":
            raise ValueError("should be a number of seconds, or 'deadline'")
        return given

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        actions = [f"'{action}'" for action in ACTIONS if getattr(self, action) is not None]
        if len(actions) > 1:
            raise ValueError(f"a step does one thing, and this has {listed(actions)}; begin each step with '- '")
        if not actions and not self.expect.checks:
            raise ValueError("this step does nothing; add 'type', 'move' or 'expect'")
        for key, action in _COMPANIONS.items():
            if getattr(self, key) and self.action != action:
                raise ValueError(f"'{Step.model_fields[key].alias or key}' goes with '{action}'; add that or remove it")
        if self.baseline and not self.typed:
            raise ValueError("'baseline' goes with 'type' or 'ask'; add one or remove it")
        return self


class Sitter(_Part):
    """Who is in a seat. A name alone is a person."""

    name: str = ""
    ai: bool = False
    temperament: str = ""

    @model_validator(mode="after")
    def _is_somebody(self) -> Self:
        if not self.ai and (self.temperament or not self.name.strip()):
            raise ValueError("a seat holds a named person or the AI; write a name, or add 'ai: true'")
        return self


def _as_sitter(given: object) -> object:
    if isinstance(given, str | int):
        return {"ai": True} if str(given).casefold() == "ai" else {"name": str(given)}
    return given


class OwnWorld(_Part):
    """What the players write under "Your world"."""

    premise: str | None = None
    characters: dict[str, str] = {}
    """By a player's name or seat."""
    setting: str | None = None
    note: str | None = None
    tone: str | None = None
    language: str | None = None
    pace: Pace | None = None


class Scenario(_Part):
    """A scripted playtest for Narrator."""

    about: str = ""
    """What this scenario shows, for the report."""
    game: str
    """The game's slug."""
    seed: int = Field(1, ge=0, lt=2**63)
    players: int | None = Field(None, ge=1)
    """How many play, the narrator aside. The fewest that fit `seats`, unless given."""
    seats: dict[str, Annotated[Sitter, BeforeValidator(_as_sitter, json_schema_input_type=Sitter | str)]] = {}
    """Seats left out go to the AI. With none at all, Wren takes the first player's."""
    world: OwnWorld = OwnWorld()
    quick_start: bool = True
    """Make every seat's set-up moves."""
    narrated: bool | None = None
    """Whether a model plays. Unless given, it does when a step types, asks or whispers, or expects words."""
    journal: bool = False
    """Whether the chronicler keeps the journal, at a model call for every few turns."""
    graders: Counts = []
    """Those that score every passage and every line of an AI seat, or `all`."""
    state: dict[str, Any] = {}
    """Changes to the game's state before the first step, by dotted path."""
    opening: Moment = Moment()
    """Rolls and checks for all that comes before the first step."""
    steps: list[Step] = Field(max_length=MOST_STEPS)

    @property
    def needs_model(self) -> bool:
        if self.narrated is not None:
            return self.narrated
        expected = [moment.expect for moment in (self.opening, *self.steps)]
        wants_words = any(each.narration or each.answer or each.passages for each in expected)
        return wants_words or bool(self.graders) or any(step.typed or step.whisper for step in self.steps)

    def save(self, path: Path) -> None:
        write_yaml(path, self.as_data())

    def as_data(self) -> dict[str, Any]:
        """As it would be written: people by name alone, and each step's checks after its action."""
        data = self.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        for seat, sitter in self.seats.items():
            if not sitter.ai and sitter.name.casefold() != "ai":
                data["seats"][seat] = sitter.name
        data["steps"] = [
            dict(sorted(step.items(), key=lambda pair: pair[0] in Moment.model_fields)) for step in data["steps"]
        ]
        return data


@dataclass(frozen=True)
class Script:
    """A scenario, and the file that it came from if it has one."""

    scenario: Scenario
    file: YamlFile | None = None

    def line_of(self, *keys: str | int) -> int | None:
        return self.file.line_of(*keys) if self.file else None

    def mistake(self, keys: Sequence[str | int], problem: str, fix: str | None = None) -> FileMistake:
        return FileMistake(self.file.path if self.file else Path("scenario"), self.line_of(*keys), problem, fix)


def load(path: Path) -> Script:
    file = read_yaml(path)
    return Script(file.validate(Scenario), file)


def find_scenarios(paths: Iterable[Path | str] = ()) -> dict[str, Path]:
    """By name: the files given and the scenarios in the folders given, or else the bundled ones."""
    found: dict[str, Path] = {}
    for given in [*map(Path, paths)] or [BUNDLED]:
        if not given.exists():
            raise NarratorError(f"There is no scenario or folder at {given}.")
        folder, files = (given, _scenarios_in(given)) if given.is_dir() else (given.parent, [given])
        for file in files:
            if not file.name.lower().endswith(RECORDING_SUFFIX) and not any(map(file.samefile, found.values())):
                name = file.relative_to(folder).with_suffix("").as_posix()
                found[file.as_posix() if name in found else name] = file
    if not found:
        raise NarratorError("There are no scenarios there. A scenario is a .yaml file with 'game:' and 'steps:'.")
    return found


def _scenarios_in(folder: Path) -> list[Path]:
    return [*filter(_may_be_a_scenario, files_in(folder, (".yaml", ".yml"), ["**/*"]))]


def _may_be_a_scenario(path: Path) -> bool:
    """A designer's folder may hold other YAML, such as a game's setting."""
    try:
        return _LOOKS_LIKE_A_SCENARIO.search(read_text(path)) is not None
    except FileMistake:
        return True  # Listed, so that reading it tells the designer what is wrong.
