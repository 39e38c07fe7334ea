"""Are You My Maker?, by Samuel Doebler: a silent golem searches the desert, on a shrinking die of hope."""

from narrator.games.are_you_my_maker.rules import AreYouMyMaker

__all__ = ["AreYouMyMaker"]
