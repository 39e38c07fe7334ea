"""Moonsick Family, by Michael T Lombardi: werewolves on the run, whose luck is a bag of jerky."""

from narrator.games.moonsick_family.rules import MoonsickFamily

__all__ = ["MoonsickFamily"]
