"""How many lines of an untitled anthology go to the right game.

    python benchmarks/placing.py ANTHOLOGY INDEX [--unrelated FILE ...] [--seeds N ...]

INDEX is tab-separated, with a `slug` and its `anthology_lines` (such as 4-16) in each row. After the anthology as it
stands come harder trials, each with the games in a new order, a quarter of their pages taken out of the library, and
stretches of the unrelated files in between. Blank lines are not counted.
"""

import argparse
import csv
from collections import Counter
from pathlib import Path
from random import Random

from narrator.library.pages import find_pages, read_page
from narrator.retrieval import shared_embedder
from narrator.retrieval.placing import Placer

UNRELATED_LINES = 15


def read_games(anthology, index):
    lines = anthology.read_text(encoding="utf-8").split("\n")
    rows = csv.DictReader(index.read_text(encoding="utf-8").splitlines(), delimiter="\t")
    spans = {row["slug"]: row["anthology_lines"].split("-") for row in rows if row["anthology_lines"]}
    return {slug: lines[int(first) - 1 : int(last)] for slug, (first, last) in spans.items()}


def tally(blocks, pages):
    """`blocks` are lists of lines, each with its kind and the game that it should go to."""
    truth = [(kind, game, line) for kind, game, lines in blocks for line in lines if line.strip()]
    text = "\n".join(line for _, _, line in truth)
    placed = {}
    for stretch in Placer(pages, shared_embedder()).place(text):
        for number in range(text.count("\n", 0, stretch.start), text.count("\n", 0, stretch.end) + 1):
            # A line that is split between two games is right for neither.
            placed[number] = "(split)" if number in placed else stretch.game
    return Counter((kind, placed[number] == game) for number, (kind, game, _) in enumerate(truth))


def harder_trial(games, pages, unrelated, random):
    gone = set(random.sample(sorted(games), len(games) // 4))
    blocks = [("no page, left out", None, games[slug]) for slug in sorted(gone)]
    blocks += [("shuffled, placed", slug, lines) for slug, lines in games.items() if slug not in gone]
    for lines in unrelated:
        start = random.randrange(max(1, len(lines) - UNRELATED_LINES))
        blocks.append(("unrelated, left out", None, lines[start : start + UNRELATED_LINES]))
    random.shuffle(blocks)
    return tally(blocks, [page for page in pages if page.slug not in gone])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("anthology", type=Path)
    parser.add_argument("index", type=Path)
    parser.add_argument("--unrelated", type=Path, nargs="+", default=[], metavar="FILE")
    parser.add_argument("--seeds", type=int, nargs="+", default=[10, 11, 12, 13, 14])
    arguments = parser.parse_args()
    games = read_games(arguments.anthology, arguments.index)
    pages = [read_page(path) for path in find_pages().values()]
    unrelated = [path.read_text(encoding="utf-8").split("\n") for path in arguments.unrelated]
    counts = tally([("as it stands, placed", slug, lines) for slug, lines in games.items()], pages)
    for seed in arguments.seeds:
        counts += harder_trial(games, pages, unrelated, Random(seed))
    for kind in sorted({kind for kind, _ in counts}):
        right, lines = counts[kind, True], counts[kind, True] + counts[kind, False]
        print(f"{kind}: {right:,} of {lines:,} lines ({right / lines:.1%})")


if __name__ == "__main__":
    main()
