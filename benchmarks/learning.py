"""Learn every text in a folder, and count the games that finish and those whose central mechanic is right.

    python benchmarks/learning.py TEXTS [--labels FILE] [--results FILE] [--model none]

The labels, written before the run, say what each game's outline must hold. Results are added to their file one game at
a time, so a run that is stopped goes on from where it was.
"""

import json
import time
from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import yaml

from narrator.errors import NarratorError
from narrator.evals.checkup import check_game
from narrator.evals.simulation import simulate
from narrator.learning import GameText, learn
from narrator.library.catalogue import Catalogue
from narrator.retrieval.reading import read_document
from narrator.settings import Settings
from narrator.voices.prompting.prompter import Prompter

GAMES = 100


def holds(found, wanted):
    """Every key that is wanted has its value, and every item that is wanted is matched by one in the list."""
    if isinstance(wanted, dict):
        return isinstance(found, dict) and all(holds(found.get(key), value) for key, value in wanted.items())
    if isinstance(wanted, list):
        return isinstance(found, list) and all(any(holds(each, one) for each in found) for one in wanted)
    return found == wanted


def learn_one(path, prompter):
    started = time.perf_counter()
    try:
        text = GameText.read(read_document(path, path.suffix), path.stem)
        learned = learn(text, prompter)
    except NarratorError as refusal:
        return {"refused": str(refusal)}
    with TemporaryDirectory() as folder:
        slug = learned.write(Path(folder)).name
        seconds, catalogue = time.perf_counter() - started, Catalogue(Path(folder))
        finishes = not check_game(catalogue, slug).failed and simulate(catalogue.rules(slug), GAMES).finished == GAMES
    outline = learned.outline.in_force().model_dump()
    return {
        "seconds": seconds,
        "finishes": finishes,
        "outline": outline,
        "problem": learned.problem,
        **learned.report(),
    }


def report(results, labels):
    learned = {name: each for name, each in results.items() if "refused" not in each}
    print(f"{len(results)} texts; refused: {', '.join(sorted(results.keys() - learned.keys())) or 'none'}")
    print(f"Pass `check`, and finish {GAMES} of {GAMES} games: {sum(each['finishes'] for each in learned.values())}")
    central = {name: label for name, label in labels.items() if name in results and label.get("central")}
    right = [
        name
        for name, label in central.items()
        if "outline" in label and holds(results[name].get("outline"), label["outline"])
    ]
    print(f"Central mechanic right: {len(right)} of {len(central)} ({', '.join(right)})")
    seconds = [each["seconds"] for each in learned.values()]
    print(f"Seconds: median {median(seconds):.1f}, most {max(seconds):.1f}")
    print(f"Questions to the model: {sum(len(each['asked']) for each in learned.values())}")


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path)
    parser.add_argument("--labels", type=Path, help="only the texts that it names are learned")
    parser.add_argument("--results", type=Path, default=Path("learning-results.json"))
    parser.add_argument("--model")
    arguments = parser.parse_args()
    labels = yaml.safe_load(arguments.labels.read_text("utf-8")) if arguments.labels else {}
    results = json.loads(arguments.results.read_text("utf-8")) if arguments.results.exists() else {}
    prompter = Prompter.from_settings(Settings(model=arguments.model) if arguments.model else Settings())
    with prompter.model:
        for path in sorted(arguments.texts.iterdir()):
            if path.stem not in results and (path.stem in labels or not labels):
                results[path.stem] = learn_one(path, prompter)
                arguments.results.write_text(json.dumps(results, indent=1), "utf-8")
    report(results, labels)


if __name__ == "__main__":
    main()
