"""A long game in several modules, whose moves are plain functions that take the game first."""

from collections.abc import Iterable, Iterator
from functools import partial
from types import ModuleType

from narrator.core.game import Game
from narrator.core.offers import Offer


def moves_in(*parts: ModuleType) -> set[str]:
    """For `Game.moves`."""
    return {name for part in parts for name, member in vars(part).items() if hasattr(member, "is_move")}


def bound(game: Game, offers: Iterable[Offer]) -> Iterator[Offer]:
    """For `Game.offers`: hands the game to each such move."""
    for offer in offers:
        if hasattr(offer.action.func if isinstance(offer.action, partial) else offer.action, "is_move"):
            offer.action = partial(offer.action, game)
        yield offer
