"""Binary Trinity, by Roberto Bisceglie: a whole adventure on three dicta and a handful of coins."""

from narrator.games.binary_trinity.rules import BinaryTrinity
from narrator.games.binary_trinity.scenario import Scenario, Table

__all__ = ["BinaryTrinity", "Scenario", "Table"]
