"""Word Warriors, by Pete Lyons: knights made from a dictionary page, in a land built of letters."""

from narrator.games.word_warriors.rules import WordWarriors

__all__ = ["WordWarriors"]
