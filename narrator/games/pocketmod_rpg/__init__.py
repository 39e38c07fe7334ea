"""Pocketmod RPG, by Chad Adams: one die, three storybooks, and tags that are spent to argue with fate."""

from narrator.games.pocketmod_rpg.rules import PocketmodRpg

__all__ = ["PocketmodRpg"]
