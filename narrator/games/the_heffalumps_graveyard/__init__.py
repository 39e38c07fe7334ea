"""The Heffalumps Graveyard, by Coman Fullard: children walk their worn-out toys across the land of dreams."""

from narrator.games.the_heffalumps_graveyard.rules import TheHeffalumpsGraveyard

__all__ = ["TheHeffalumpsGraveyard"]
