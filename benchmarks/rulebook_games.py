"""Many random games of every bundled rulebook: each must end, and show no seat a secret or a sealed choice."""

import sys
from argparse import ArgumentParser
from itertools import chain
from random import Random

from narrator.core import Match
from narrator.core.autoplay import random_play, stand_ins
from narrator.evals.laws import it_ends, marked, sealed_choices_do_not_show, secrets_stay_secret
from narrator.library.catalogue import Catalogue


def faults(rules, seed):
    counts = rules.player_counts()
    start = Match.begin(rules, stand_ins(rules, counts[seed % len(counts)]), seed)
    steps = list(random_play(start, Random(seed), fill=marked))
    yield from chain(it_ends(steps), *map(sealed_choices_do_not_show, steps))
    if any(step.after.game.secrets() for step in steps):
        yield from secrets_stay_secret(steps)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*")
    parser.add_argument("--games", type=int, default=1000)
    options, catalogue, failed = parser.parse_args(), Catalogue(), False
    for slug in options.slugs or filter(catalogue.rulebook_path, catalogue.slugs):
        found = {seed: next(faults(catalogue.rules(slug), seed), None) for seed in range(options.games)}
        found = [f"seed {seed}: {fault}" for seed, fault in found.items() if fault]
        print(f"{slug}: {options.games - len(found):,} of {options.games:,} sound", *found[:3], sep="\n  ", flush=True)
        failed |= bool(found)
    return failed


if __name__ == "__main__":
    sys.exit(main())
