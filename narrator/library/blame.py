"""Turning an exception in a game's code into its file and line."""

import sys
import sysconfig
from pathlib import Path
from traceback import extract_tb

import narrator
from narrator.core import Game, Refused, match
from narrator.errors import NarratorError
from narrator.library.files import FileMistake

_OURS = Path(narrator.__file__).parent
_BUNDLED_GAMES = _OURS / "games"
_NOT_GAMES = (_OURS, _OURS.parent / "evals", Path(sysconfig.get_path("stdlib")))
_INSTALLED = {"site-packages", "dist-packages"}


class Crashed(NarratorError):
    """A game failed in play. Anyone may read this, which only says where: the cause may quote a secret."""

    def __init__(self, mistake: FileMistake) -> None:
        self.mistake = mistake
        self.place = mistake.path.name + f":{mistake.line}" * bool(mistake.line)
        self.cause = "; ".join(filter(None, [mistake.problem, mistake.fix]))
        super().__init__(f"The game crashed at {self.place}. Nothing is lost.")


def crash_in(rules: type[Game], error: Exception) -> Crashed | None:
    """Unless the error is a refusal, or no fault of this game's."""
    if isinstance(error, FileMistake):
        return Crashed(error) if error.path.suffix.lower() in (".yaml", ".yml") else None
    ran = {Path(frame.filename) for frame in extract_tb(error.__traceback__)}
    source = Path(getattr(sys.modules.get(rules.__module__), "__file__", None) or rules.slug)
    if isinstance(error, Refused | Crashed) or ran.isdisjoint({source, Path(match.__file__)}):
        return None
    mistake = blame(error, source if _is_a_game(source) else Path(rules.slug))
    return Crashed(mistake) if mistake.line or not isinstance(error, NarratorError) else None


def blame(error: BaseException, otherwise: Path) -> FileMistake:
    """Point at the last line of a game that ran: the fault is rarely in the library that it called."""
    if isinstance(error, FileMistake):
        return error
    if isinstance(error, Crashed):
        return error.mistake
    if isinstance(error, SyntaxError) and error.filename:
        return FileMistake(Path(error.filename), error.lineno, f"{type(error).__name__}: {error.msg}")
    what = str(error) if isinstance(error, NarratorError) else f"{type(error).__name__}: {error}".removesuffix(": ")
    frames = [frame for frame in extract_tb(error.__traceback__) if _is_a_game(Path(frame.filename))]
    path, line = (Path(frames[-1].filename), frames[-1].lineno) if frames else (otherwise, None)
    return FileMistake(path, line, " ".join(what.split()))


def _is_a_game(path: Path) -> bool:
    is_a_library = _INSTALLED.intersection(path.parts) or any(map(path.is_relative_to, _NOT_GAMES))
    return path.is_relative_to(_BUNDLED_GAMES) or (path.is_file() and not is_a_library)
