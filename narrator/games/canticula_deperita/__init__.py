"""Canticula Deperita, by Alexis Arrowsmith: nothing works unless every ritual is remembered."""

from narrator.games.canticula_deperita.rules import CanticulaDeperita

__all__ = ["CanticulaDeperita"]
