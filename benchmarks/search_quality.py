"""How often search puts the answering passage, or the wished-for game, first and among the top three.

python benchmarks/search_quality.py [--misses]
"""

import argparse
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from narrator.retrieval import RulesIndex
from narrator.settings import Settings
from support.search_cases import HALVES, KINDS, cases


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--misses", action="store_true", help="list the misses of the tuning half")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        index = RulesIndex(Settings(data_dir=Path(folder), games_dir=None))
        for kind in KINDS:
            for half in HALVES:
                places = {case: case.place(index) for case in cases(kind, half)}
                missed = [case for case, place in places.items() if place is None]
                found, first = len(places) - len(missed), [*places.values()].count(1)
                print(f"{kind}, {half}: top three {found} of {len(places)} ({found / len(places):.0%}), first {first}")
                for case in missed if arguments.misses and half == "tuning" else []:
                    print(f"    {case.game}: {case.query}")


if __name__ == "__main__":
    main()
