"""Pocketmod RPG, by Chad Adams: one die, three storybooks, and tags that are spent to argue with fate.

Each layer adds one part of the rules to the one before: creation, preparation, evening, deeds, personal, book_moves.
"""

from narrator.games.pocketmod_rpg.rules import PocketmodRpg

__all__ = ["PocketmodRpg"]
