"""Every speed and memory aim, measured in one run. Each part's module gives its method.

    python benchmarks/speed [PART ...]

`model`, `company` and `ahead` play on the embedded model, and take most of the time. Leave the machine otherwise idle.
"""

import argparse
import os
import sys
from importlib import import_module
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "tests"))
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the `narrator` command does.

PARTS = (
    "launch",
    "core",
    "rulebooks",
    "overhead",
    "lore",
    "growth",
    "crowd",
    "footprint",
    "model",
    "company",
    "stage",
    "ahead",
)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default, all")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    print("| What | Aim | Measured | Met |\n|---|---|---|---|")
    for part in parts:
        for row in import_module(part).measure():
            print(row, flush=True)


if __name__ == "__main__":
    main()
