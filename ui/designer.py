"""The designer's tab, for the host alone: the studio, scenarios and their report, and games to save as one."""

import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import gradio as gr

from narrator.errors import NarratorError
from narrator.evals.capture import scenario_of_table
from narrator.evals.scenario import BUNDLED, find_scenarios, load
from narrator.evals.writing import as_yaml
from narrator.settings import Settings
from narrator.table.state.table import Table
from narrator.ui import studio  # noqa: F401 (it registers its actions)
from narrator.ui.actions import Reply, action
from narrator.ui.markup import render
from narrator.ui.visit import HostTab, Site, Visit

MOST_SECONDS = 600

_replaying = threading.Lock()


def _build(site: Site) -> gr.HTML:
    start = "import(new URL('ui/js/designer.js', document.baseURI)).then((designer) => designer.start(element))"
    return gr.HTML(elem_classes="region", html_template="", apply_default_css=False, js_on_load=start)


DESIGNER = HostTab("designer", "Designer", _build)


@action
def designer_desk(visit: Visit) -> Reply:
    lobby = visit.lobby
    scenarios = [(key, path.stem, _about(path)) for key, path in _scenarios(lobby.settings).items()]
    titles = {page.slug: page.title for page in lobby.catalogue.playable()[0]}
    saved = [table for table in lobby.saved() if table.moves and table.slug in titles]
    games_dir = lobby.settings.games_folder
    return {"desk": render("designer", scenarios=scenarios, saved=saved, titles=titles, games_dir=games_dir)}


@action
def replay_scenarios(visit: Visit, chosen: list[str]) -> Reply:
    settings = visit.lobby.settings
    listed = _scenarios(settings)
    if not chosen:
        raise NarratorError("Tick at least one scenario.")
    if not set(chosen) <= set(listed):
        raise NarratorError("One of those scenarios is no longer there. Reload the page.")
    if not _replaying.acquire(blocking=False):
        raise NarratorError("A run is under way already. Try again when it has finished.")
    try:
        return {"report": _replay([listed[key] for key in dict.fromkeys(chosen)], settings)}
    finally:
        _replaying.release()


@action
def save_as_scenario(visit: Visit, table: str) -> Reply:
    lobby = visit.lobby
    slug = next((each.slug for each in lobby.saved() if each.id == table), None)
    if slug is None:
        raise NarratorError("That game has been deleted.")
    # Read straight from the store: resuming the table would set its AI seats playing.
    played = Table(lobby.store, table, lobby.catalogue.rules(slug), lobby.catalogue.page(slug))
    return {"name": f"{slug}-{table[:6]}.yaml", "text": as_yaml(scenario_of_table(played, lobby.store).as_data())}


def _scenarios(settings: Settings) -> dict[str, Path]:
    """By the keys that the page knows them by, so that it never names a path."""
    found: dict[str, Path] = {}
    for whose, folder in (("own", settings.own_games), ("bundled", BUNDLED)):
        try:
            found |= {f"{whose}:{name}": path for name, path in find_scenarios([folder]).items()} if folder else {}
        except NarratorError:  # The folder has none.
            continue
    return found


def _about(path: Path) -> str:
    try:
        scenario = load(path).scenario
    except NarratorError as mistake:
        return str(mistake)
    return scenario.about or scenario.game


def _replay(paths: Sequence[Path], settings: Settings) -> str:
    """In a process of its own, since replay takes over all HTTP in its process, live tables' calls included."""
    with TemporaryDirectory(prefix="narrator-") as scratch:
        report = Path(scratch, "report.html")
        options = {
            "html": report,
            "data-dir": scratch,
            "games-dir": settings.own_games,
            "prompts-dir": settings.prompts_dir,
        }
        flags = [f"--{flag}={value}" for flag, value in options.items() if value]
        command = [sys.executable, "-P", "-X", "utf8", "-m", "narrator", "eval", *flags, "--", *map(str, paths)]
        try:
            run = subprocess.run(
                command,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=MOST_SECONDS,
            )
        except subprocess.TimeoutExpired as error:
            raise NarratorError(f"The run was stopped after {MOST_SECONDS // 60} minutes. Tick fewer.") from error
        if not report.exists():
            raise NarratorError(run.stderr.strip().rpartition("\n")[2] or "The run ended with no report.")
        return report.read_text(encoding="utf-8")
