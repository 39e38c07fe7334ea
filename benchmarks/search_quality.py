"""How often search puts the answering passage, or the wished-for game, first and among the top three.

python benchmarks/search_quality.py [--tuning] [--kinds KIND ...] [--data-dir FOLDER]
"""

import argparse
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from narrator.retrieval import RulesIndex
from narrator.settings import Settings
from support.search_cases import HALVES, KINDS, cases


def measure(index, kind, half):
    """Print the figures, and return the cases that were missed."""
    places = {case: case.place(index) for case in cases(kind, half)}
    missed = [case for case, place in places.items() if place is None]
    found, first = len(places) - len(missed), [*places.values()].count(1)
    print(f"{kind}, {half}: top three {found} of {len(places)} ({found / len(places):.0%}), first {first}", flush=True)
    return missed


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tuning", action="store_true", help="run only the tuning half, and list its misses")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--data-dir", type=Path, help="keep the index here between runs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        index = RulesIndex(Settings(data_dir=arguments.data_dir or Path(folder), games_dir=None))
        for kind in arguments.kinds:
            if arguments.tuning:
                for case in measure(index, kind, "tuning"):
                    print(f"    {case.game}: {case.query}")
            else:
                for half in HALVES:
                    measure(index, kind, half)


if __name__ == "__main__":
    main()
