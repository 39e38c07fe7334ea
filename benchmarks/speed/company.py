"""A round with three AI seats against a solo turn, in the same game on the embedded model."""

from statistics import mean

from figures import ratio, seconds
from model import on_the_model
from turns import GAME

ROUNDS = 2


def measure():
    with on_the_model(hears_out=False) as bench:
        [alone], [leader] = bench.begin(GAME, "Wren"), bench.begin(GAME, "Wren", ai=3)
        times = [seconds(player.type, player.next_risk()) for player in [alone, leader] * (1 + ROUNDS)]
    solo, rounds = times[2::2], times[3::2]  # The first pair reads its prompts from cold, which flatters the ratio.
    yield ratio("A round with three AI seats, against a solo turn", mean(rounds), mean(solo), 5)
