"""Each bundled rulebook against the Python that it replaced, which is taken from the repository's history."""

import gc
import subprocess
import sys
import tarfile
from importlib import import_module
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from figures import Row

from narrator import games
from narrator.core import Match
from narrator.core.autoplay import random_play, stand_ins
from narrator.library.catalogue import Catalogue
from narrator.library.own import game_in, module_name

ROOT = Path(__file__).parents[2]
GAMES, AIM = 24, 3


def git(*arguments):
    return subprocess.run(["git", "-C", ROOT, *arguments], capture_output=True, check=True).stdout


def replaced(slug, folder):
    """The game as it was just before its Python was deleted, if it ever had any."""
    paths = [f"narrator/games/{module_name(slug)}{end}" for end in (".py", "/__init__.py")]
    if not (found := git("log", "-1", "--diff-filter=D", "--name-only", "--format=%H", "--", *paths).decode().split()):
        return None
    commit, path = found[:2]
    with tarfile.open(fileobj=BytesIO(git("archive", f"{commit}~", path.removesuffix("/__init__.py")))) as archive:
        archive.extractall(folder, filter="data")
    sys.path_importer_cache.clear()
    return game_in(import_module(f"narrator.games.{module_name(slug)}"), slug)


def times_as_long(rulebook, python):
    """The two take turns, with new names and a new seed each time. All of a move counts, its new offers too."""
    counts, spent, moves = python.player_counts(), {rulebook: 0, python: 0}, {rulebook: 0, python: 0}
    for seed in range(GAMES):
        for rules in spent:
            names = {seat: f"{name} {seed}" for seat, name in stand_ins(rules, counts[seed % len(counts)]).items()}
            started = process_time()
            moves[rules] += len(list(random_play(Match.begin(rules, names, seed), Random(seed))))
            spent[rules] += process_time() - started
    return (spent[rulebook] / moves[rulebook]) / (spent[python] / moves[python])


def measure():
    catalogue = Catalogue()
    gc.disable()  # As `timeit` does: one full collection outweighs a whole game.
    with TemporaryDirectory() as folder:
        games.__path__.insert(0, str(Path(folder, "narrator", "games")))
        ported = {slug: replaced(slug, folder) for slug in catalogue.slugs if catalogue.rulebook_path(slug)}
        ratios = {slug: times_as_long(catalogue.rules(slug), python) for slug, python in ported.items() if python}
    gc.enable()
    print(*(f"{slug} {ratio:.1f}×" for slug, ratio in ratios.items()), sep="; ", file=sys.stderr)
    within = sum(ratio <= AIM for ratio in ratios.values())
    measured = (
        f"{median(ratios.values()):.1f}× in the median game; {max(ratios.values()):.1f}× in the slowest; "
        f"{within} of {len(ratios)} within the aim"
    )
    yield Row("A rulebook's move, against the Python that it replaced", measured, f"{AIM}×", within == len(ratios))
