"""Cooking RPG, by Emma Behymer: a real recipe, with a d20 for every step."""

from narrator.games.cooking_rpg.rules import CookingRpg

__all__ = ["CookingRpg"]
