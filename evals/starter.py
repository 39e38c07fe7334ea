"""A new game for a designer to make their own, written from the templates in `starters`."""

import json
import keyword
import re
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from narrator import core, prompts
from narrator.core import Line, words
from narrator.errors import NarratorError
from narrator.library.catalogue import Catalogue
from narrator.library.own import module_name

STARTERS = Path(__file__).parent / "starters"
TITLE = Line("The game's name", (), most=60)
_RESERVED = re.compile(r"all|con|prn|aux|nul|(com|lpt)\d")
"""`all` means every game, and Windows keeps the rest for devices."""


@dataclass(frozen=True)
class NewGame:
    slug: str
    files: list[Path]


def slug_of(title: str) -> str:
    """“Zoë's Café Game” is `zoes-cafe-game`."""
    return "-".join(words.folded(re.sub(r"[-_]", " ", title)))


def write_game(name: str, games_dir: Path, mechanics: str | None = None) -> NewGame:
    """Into a folder of its own, which must not exist yet."""
    title = TITLE.parse(name)
    slug = slug_of(title)
    if not slug or _RESERVED.fullmatch(slug):
        raise NarratorError(f"A game cannot be called “{title}”. Choose another name, with letters in it.")
    folder = games_dir / slug
    if folder.exists():
        raise NarratorError(f"{folder} is there already, so nothing was written. Choose another name.")
    if slug in Catalogue(games_dir if games_dir.exists() else None).slugs:
        raise NarratorError(f"There is a game called {slug} already, so nothing was written. Choose another name.")
    if title == slug:
        title = slug.replace("-", " ").title()
    jinja = Environment(
        loader=FileSystemLoader(STARTERS / (mechanics or "python")),
        undefined=StrictUndefined,
        keep_trailing_newline=True,
    )
    values = {"slug": slug, "title": json.dumps(title, ensure_ascii=False), "class_name": _class_name(slug)}
    templates = {
        f"{slug}.md": "page.md",
        **({f"{slug}.yaml": "rules.yaml"} if mechanics else {f"{module_name(slug)}.py": "rules.py"}),
        f"{slug}-opening.yaml": "opening.yaml",
    }
    folder.mkdir(parents=True)
    for file, template in templates.items():
        (folder / file).write_text(jinja.get_template(f"{template}.jinja").render(values), encoding="utf-8")
    return NewGame(slug, [folder / file for file in templates])


def copy_prompts(folder: Path) -> list[Path]:
    """The bundled prompts that the folder lacks. Any that it has are left as they are."""
    bundled = Path(prompts.__file__).parent
    originals = sorted([*bundled.rglob("*.md"), *bundled.rglob("*.txt")])
    wanted = {copy: path for path in originals if not (copy := folder / path.relative_to(bundled)).exists()}
    for copy, path in wanted.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(path.read_bytes())
    return list(wanted)


def _class_name(slug: str) -> str:
    name = slug.title().replace("-", "")
    return name if name.isidentifier() and not keyword.iskeyword(name) and name not in core.__all__ else "OwnGame"
