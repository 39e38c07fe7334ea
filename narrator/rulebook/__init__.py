"""Games as data. A `Rulebook` is read from YAML or built in code, states itself, and compiles to an ordinary `Game`."""

from narrator.rulebook.book import Rulebook
from narrator.rulebook.game import RulebookGame, compiled
from narrator.rulebook.limits import Fault

__all__ = ["Fault", "Rulebook", "RulebookGame", "compiled"]
