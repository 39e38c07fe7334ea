"""The studio in the designer's tab: write a rulebook, keep it and simulate it. For the host alone.

The page holds the text and sends it with each request, so the server keeps no draft.
"""

import threading
from dataclasses import asdict
from typing import Annotated

from pydantic import Field

from narrator.errors import NarratorError
from narrator.evals import plots
from narrator.evals.drafts import Draft, GamesFolder, WouldReplace
from narrator.evals.simulation import simulate
from narrator.ui.actions import Reply, action
from narrator.ui.gate import MOST_BYTES
from narrator.ui.markup import render
from narrator.ui.visit import Visit

MOST_GAMES = 1000
MOST_SECONDS = 15
LARGEST_DRAFT = MOST_BYTES - 6 * 1024
"""In bytes of JSON. The rest of a request fits in what is left."""

Slug = Annotated[str, Field(max_length=100)]
Source = Annotated[str, Field(max_length=MOST_BYTES)]

_simulating = threading.Lock()


@action
def studio_desk(visit: Visit) -> Reply:
    return {"desk": render("studio", largest=LARGEST_DRAFT), "sources": _sources(visit)}


@action
def start_rulebook(visit: Visit, name: str, source: Slug) -> Reply:
    return asdict(Draft.started(visit.lobby.catalogue, name, source))


@action
def open_rulebook(visit: Visit, slug: Slug) -> Reply:
    draft = _folder(visit).open(slug)
    return asdict(draft) | {"stamp": draft.stamp}


@action
def check_rulebook(visit: Visit, slug: Slug, rules: Source, page: Source) -> Reply:
    visit.site.access.require_host(visit.request)
    game, mistakes = Draft(slug or "untitled", rules, page).read()
    return {"verdict": render("studio_verdict", mistakes=mistakes, stated=game.stated() if game else [])}


@action
def keep_rulebook(visit: Visit, slug: Slug, rules: Source, page: Source, over: str = "") -> Reply:
    """With a `question`, nothing was kept: to go ahead, ask again with its `stamp` as `over`."""
    draft = Draft(slug, rules, page)
    try:
        _folder(visit).keep(draft, over)
    except WouldReplace as clash:
        return {"question": f"{clash} Replace it?", "stamp": clash.stamp}
    visit.lobby.reread(slug)
    visit.site.rankings.forget()
    return {"stamp": draft.stamp, "sources": _sources(visit)}


@action
def simulate_rulebook(
    visit: Visit, slug: Slug, rules: Source, page: Source, games: Annotated[int, Field(ge=1, le=MOST_GAMES)] = 200
) -> Reply:
    visit.site.access.require_host(visit.request)
    game = Draft(slug or "untitled", rules, page).game()
    if not _simulating.acquire(blocking=False):
        raise NarratorError("A simulation is under way already. Try again when it has finished.")
    try:
        result = simulate(game, games, seconds=MOST_SECONDS)
    finally:
        _simulating.release()
    if not result.played:
        raise NarratorError(f"The first game was still going after {MOST_SECONDS} seconds. Can play reach an ending?")
    return {"plots": render("studio_plots", result=result, plots=plots, asked=games, seconds=MOST_SECONDS)}


def _folder(visit: Visit) -> GamesFolder:
    return GamesFolder(visit.lobby.settings.games_folder)


def _sources(visit: Visit) -> str:
    catalogue, folder = visit.lobby.catalogue, _folder(visit)
    own = folder.rulebooks
    bundled = [page for page in catalogue.playable()[0] if page.slug not in own and catalogue.rulebook_path(page.slug)]
    return render("studio_sources", own=own, bundled=bundled, folder=folder.path)
