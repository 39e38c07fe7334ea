"""The template files in `prompts`, any of which a designer's folder can replace."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

from jinja2 import ChoiceLoader, FileSystemLoader, FunctionLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from narrator import prompts
from narrator.errors import NarratorError
from narrator.library.files import FileMistake, did_you_mean, read_text
from narrator.library.folders import files_in

BUNDLED = Path(prompts.__file__).parent


class Templates:
    def __init__(self, overrides: Path | None = None) -> None:
        self._jinja = SandboxedEnvironment(
            loader=ChoiceLoader([FunctionLoader(partial(_override, overrides)), FileSystemLoader(BUNDLED)]),
            undefined=StrictUndefined,
            trim_blocks=True,
            keep_trailing_newline=True,
        )
        if overrides:
            self._check(overrides)

    def render(self, template: str, /, **values: object) -> str:
        try:
            return self._jinja.get_template(f"{template}.md").render(values).strip()
        except TemplateError as error:
            raise NarratorError(f"The prompt {template}.md cannot be filled in: {error}.") from error

    def examples(self, template: str, /, **values: object) -> list[tuple[Literal["user", "assistant"], str]]:
        """As turns of a conversation. Each paragraph of the file is a case, and its last line is the answer."""
        turns: list[tuple[Literal["user", "assistant"], str]] = []
        for paragraph in self.render(template, **values).split("\n\n"):
            case, _, answer = paragraph.rpartition("\n")
            turns += [("user", case), ("assistant", answer)]
        return turns

    def _check(self, overrides: Path) -> None:
        """A misnamed or broken override would otherwise go unnoticed until its moment in a game."""
        if not overrides.is_dir():
            raise NarratorError(f"There is no prompts folder at {overrides}.")
        known = [path.relative_to(BUNDLED).as_posix() for path in BUNDLED.rglob("*.md")]
        for name, path in _by_name(overrides).items():
            if name not in known and name != "README.md":
                raise FileMistake(path, None, "no prompt has this name", did_you_mean(name, known))
            try:
                self._jinja.get_template(name)
            except TemplateSyntaxError as error:
                raise FileMistake(path, error.lineno, error.message or "this is not a valid template") from error


def _by_name(folder: Path) -> dict[str, Path]:
    paths = files_in(folder, [".md"], ["**/*"])
    return {path.relative_to(folder).with_suffix(".md").as_posix(): path for path in paths}


def _override(folder: Path | None, name: str) -> tuple[str, str, Callable[[], bool]] | None:
    """As Jinja wants it: the source, its file, and whether it is still up to date."""
    if folder is None or (path := _by_name(folder).get(name)) is None:
        return None
    source = read_text(path)
    return source, str(path), lambda: path.is_file() and read_text(path) == source
