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
from narrator.evals.capture import scenario_of_steps
from narrator.evals.laws import playthrough
from narrator.evals.writing import as_yaml
from narrator.library.catalogue import Catalogue
from narrator.library.files import YamlFile, read_text
from narrator.library.own import module_name
from narrator.library.rulebooks import game_from
from narrator.rulebook import RulebookGame

STARTERS = Path(__file__).parent / "starters"
_STARTERS = (None, "blank", "binary-trinity")
OPENING_MOVES = 6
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


def slug_for(name: str) -> str:
    title = TITLE.parse(name)
    slug = slug_of(title)
    if not slug or _RESERVED.fullmatch(slug):
        raise NarratorError(f"A game cannot be called “{title}”. Choose another name, with letters in it.")
    return slug


def first_texts(catalogue: Catalogue, name: str, source: str | None) -> tuple[str, str]:
    """A new game's page and rules."""
    title = _quoted_title(name)
    return _started(source, slug_for(name), title) if source in _STARTERS else _copied(catalogue, str(source), title)


def write_game(name: str, games_dir: Path, source: str | None = None) -> NewGame:
    """Into a folder of its own, which must not exist yet. `source` is a starter, or a game that is a rulebook."""
    slug = slug_for(name)
    folder = games_dir / slug
    if folder.exists():
        raise NarratorError(f"{folder} is there already, so nothing was written. Choose another name.")
    if slug in (catalogue := Catalogue(games_dir if games_dir.exists() else None)).slugs:
        raise NarratorError(f"There is a game called {slug} already, so nothing was written. Choose another name.")
    page, rules = first_texts(catalogue, name, source)
    texts = {
        f"{slug}.md": page,
        f"{slug}.yaml" if source else f"{module_name(slug)}.py": rules,
        f"{slug}-opening.yaml": _opening(catalogue, source, slug, _quoted_title(name), rules),
    }
    folder.mkdir(parents=True)
    for file, text in texts.items():
        (folder / file).write_text(text, encoding="utf-8")
    return NewGame(slug, [folder / file for file in texts])


def _quoted_title(name: str) -> str:
    title = TITLE.parse(name)
    return json.dumps(title.replace("-", " ").title() if title == slug_of(title) else title, ensure_ascii=False)


def _render(source: str | None, template: str, slug: str, title: str) -> str:
    loader = FileSystemLoader(STARTERS / (source or "python"))
    jinja = Environment(loader=loader, undefined=StrictUndefined, keep_trailing_newline=True)
    return jinja.get_template(f"{template}.jinja").render(slug=slug, title=title, class_name=_class_name(slug))


def _started(source: str | None, slug: str, title: str) -> tuple[str, str]:
    return _render(source, "page.md", slug, title), _render(source, "rules.yaml" if source else "rules.py", slug, title)


def _copied(catalogue: Catalogue, source: str, title: str) -> tuple[str, str]:
    """The copy keeps the credit and the licence of the original."""
    original = catalogue.page(source)
    if (rulebook := catalogue.rulebook_path(source)) is None or not issubclass(catalogue.rules(source), RulebookGame):
        hint = "`narrator games --json` says which games are rulebooks"
        raise NarratorError(f"{original.title} has no rulebook to copy. Start from 'blank', or another game; {hint}.")
    author = json.dumps(f"Your name, after {original.title} by {original.author}", ensure_ascii=False)
    page = read_text(catalogue.page_path(source))
    for key, value in (("title", title), ("author", author)):
        found = re.search(rf"^{key} *:.*(?:\n[ \t]+.*)*", page, re.MULTILINE)
        page = f"{page[: found.start()]}{key}: {value}{page[found.end() :]}" if found else page
    return page, read_text(rulebook)


def _opening(catalogue: Catalogue, source: str | None, slug: str, title: str, rules: str) -> str:
    """A rulebook's first scenario is the start of a random game."""
    if source in (None, "binary-trinity"):
        return _render(source, "opening.yaml", slug, title)
    game = game_from(YamlFile(Path(f"{slug}.yaml"), rules), slug) if source == "blank" else catalogue.rules(str(source))
    steps = playthrough(game, game.player_counts()[0], seed=1)[:OPENING_MOVES]
    scenario = scenario_of_steps(steps[0].before, steps)
    scenario.game = slug
    scenario.about = "The first moves of one game. Change them to test what matters in yours."
    return as_yaml(scenario.as_data())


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
