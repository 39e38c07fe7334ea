"""The Accord, by Liam Moher: corrupt dignitaries amend a peace treaty until it suits them."""

from narrator.games.the_accord.rules import TheAccord

__all__ = ["TheAccord"]
