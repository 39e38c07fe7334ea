"""Rise of the Necrobaker's Sourdough, by Kyle Weems: underemployed wizards climb a pile of cards through a bad day."""

from narrator.games.rise_of_the_necrobakers_sourdough.rules import NecrobakersSourdough

__all__ = ["NecrobakersSourdough"]
