"""The rules alone: no table, store or model."""

from random import Random
from statistics import median

from figures import Row, seconds

from narrator.core import Match
from narrator.core.autoplay import random_play, stand_ins
from narrator.library.catalogue import Catalogue

MOVES, AIM = 500, 2000


def rate(rules):
    """Random games are played first, and then only the making of their moves is timed."""
    steps, seed = [], 0
    while len(steps) < MOVES:
        match = Match.begin(rules, stand_ins(rules, rules.player_counts()[0]), seed=(seed := seed + 1))
        steps += [step for step in random_play(match, Random(seed)) if step.offer]

    def replay():
        for step in steps:
            step.before.apply(step.seat, step.offer.id, step.values)

    return len(steps) / seconds(replay)


def measure():
    catalogue = Catalogue()
    rates = [rate(catalogue.rules(slug)) for slug in catalogue.slugs]
    measured = f"{median(rates):,.0f} in the median game; {min(rates):,.0f} in the slowest"
    yield Row("The core alone, in moves a second", measured, f"{AIM:,}", median(rates) >= AIM)
