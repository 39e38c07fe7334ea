"""How an AI caster weighs its cards."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from narrator.games.pacts.spell import FACE_VALUE, Result, result_of

TASTE: Mapping[Result, float] = {"failure": 0.3, "overflow": 0.6, "success, but": 0.8, "success, and": 1}
"""How much a sensible caster likes each result."""
SHREWDNESS = 24
"""An AI caster likes an option by its share of the best one's worth, to this power: it seldom blunders."""
THRIFT = 0.93
"""A card from the hand costs an hour to replace."""


def prospect(total: int, spare: Sequence[int]) -> float:
    """The worth of the best that can be made of a total, with any of these values still to add."""
    sums = (sum(some) for count in range(len(spare) + 1) for some in combinations(spare, count))
    return max(TASTE[result_of(total + more)] for more in sums)


def blind_prospect(total: int, spare: Sequence[int]) -> float:
    """The same after an unseen card. It reckons on a full pack, as nobody knows what a stack holds."""
    return sum(prospect(total + min(rank, FACE_VALUE), spare) for rank in range(1, 14)) / 13
