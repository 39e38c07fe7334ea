"""Auspicious Ends, by Clare Jones: seven last days, in which each player is secretly the Fate of another."""

from narrator.games.auspicious_ends.rules import AuspiciousEnds

__all__ = ["AuspiciousEnds"]
