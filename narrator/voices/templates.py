"""The template files in `prompts`, any of which a designer's folder can replace."""

from pathlib import Path

from jinja2 import FileSystemLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from narrator import prompts
from narrator.errors import NarratorError
from narrator.library.files import FileMistake, did_you_mean

BUNDLED = Path(prompts.__file__).parent


class Templates:
    def __init__(self, overrides: Path | None = None) -> None:
        self._jinja = SandboxedEnvironment(
            loader=FileSystemLoader([*filter(None, [overrides]), BUNDLED], encoding="utf-8-sig"),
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

    def _check(self, overrides: Path) -> None:
        """A misnamed or broken override would otherwise go unnoticed until its moment in a game."""
        if not overrides.is_dir():
            raise NarratorError(f"There is no prompts folder at {overrides}.")
        known = [path.relative_to(BUNDLED).as_posix() for path in BUNDLED.rglob("*.md")]
        for path in overrides.rglob("[!.]*.md"):
            name = path.relative_to(overrides).as_posix()
            if name not in known and name != "README.md":
                raise FileMistake(path, None, "no prompt has this name", did_you_mean(name, known))
            try:
                self._jinja.get_template(name)
            except TemplateSyntaxError as error:
                raise FileMistake(path, error.lineno, error.message or "this is not a valid template") from error
            except UnicodeDecodeError as error:
                raise FileMistake(path, None, "this is not UTF-8 text", "save the file as UTF-8") from error
