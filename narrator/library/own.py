"""A designer's own rules: a Python module, or a rulebook."""

import inspect
import re
import sys
from contextlib import redirect_stdout, suppress
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import get_args

from narrator.core import Game, Role, listed
from narrator.core.autoplay import STAND_INS
from narrator.core.seats import Voice
from narrator.library.blame import blame
from narrator.library.files import FileMistake, read_text
from narrator.library.folders import files_in
from narrator.library.pages import GAME_PLACES

_SLUG = re.compile(r"""^[ \t]+slug\b[^=\n]*=\s*["'](?P<slug>[\w-]+)["']""", re.MULTILINE)
_RULEBOOK = re.compile(r"^(?:mechanics|roles) *:", re.MULTILINE)
_MARKS = {".py": _SLUG, ".yaml": _RULEBOOK, ".yml": _RULEBOOK}


def module_name(slug: str) -> str:
    """A slug as Python can spell it: `21-pacts` is `pacts`."""
    return re.sub(r"^\d+-", "", slug).replace("-", "_")


def rules_beside(page: Path) -> list[Path]:
    names = (f"{module_name(page.stem)}.py", f"{page.stem}.py", f"{page.stem}.yaml", f"{page.stem}.yml")
    beside = files_in(page.parent, _MARKS)
    return [path for name in dict.fromkeys(names) for path in beside if path.stem + path.suffix.lower() == name]


def find_rules(games_dir: Path) -> dict[str, tuple[Path, int]]:
    """By slug, each file that says it is a game, and the line that says so. None of them is run."""
    found = {}
    for path in files_in(games_dir, _MARKS, GAME_PLACES):
        with suppress(FileMistake):
            if said := _MARKS[path.suffix.lower()].search(read_text(path)):
                found[said.groupdict().get("slug", path.stem)] = path, _line_of(said)
    return found


def load_module(path: Path, slug: str) -> type[Game]:
    """Run from the text, so that an edit is never hidden by cached bytecode."""
    source = read_text(path)
    module = ModuleType(f"narrator_game_{sha256(bytes(path.resolve())).hexdigest()[:12]}")
    module.__file__, module.__path__ = str(path), [str(path.parent)]  # As a package, it can import its neighbours.
    sys.modules[module.__name__] = module
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise blame(error, path) from error
    line = _line_of(said) if (said := _SLUG.search(source)) else 1
    rules = game_in(module, slug, line)
    if fault := _fault_in(rules):
        raise FileMistake(path, line, *fault)
    return rules


def game_in(module: ModuleType, slug: str, line: int | None = None) -> type[Game]:
    for member in vars(module).values():
        if isinstance(member, type) and issubclass(member, Game) and getattr(member, "slug", None) == slug:
            return member
    problem = f'no subclass of Game here has slug = "{slug}"'
    raise FileMistake(Path(str(module.__file__)), line, problem, "a game's slug is the name of its rules page")


def _fault_in(rules: type[Game]) -> tuple[str, str] | None:
    """What would otherwise fail only at a table, far from its cause."""
    name, roles, endings = rules.__name__, getattr(rules, "roles", None), getattr(rules, "endings", None)
    if inspect.isabstract(rules):
        return f"{name} is incomplete", f"define {listed(sorted(rules.__abstractmethods__))}"
    if not isinstance(roles, tuple | list) or not all(isinstance(role, Role) for role in roles):
        return f"{name} has no tuple of roles", 'write roles = (Role("player", "Player", 1, 4),), with the comma'
    if not isinstance(endings, dict) or not endings:
        return f"{name} has no endings", 'write endings = {"won": "You have won."}'
    if odd := [role.voice for role in roles if role.voice not in get_args(Voice)]:
        return f"there is no voice called '{odd[0]}'", f"use {listed(get_args(Voice), 'or')}"
    if sum(role.fewest != role.most for role in roles) > 1:
        return "more than one role varies in number", "give the others the same fewest and most"
    if not (counts := rules.player_counts()) or counts[0] < 1 or counts[-1] > len(STAND_INS):
        return f"a game takes from 1 to {len(STAND_INS)} players", "change the fewest and most of its roles"
    return None


def _line_of(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1
