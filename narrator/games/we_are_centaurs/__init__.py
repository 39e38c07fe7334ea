"""We are Centaurs, by Cyrus: a tribe hunts, protects, prophesies and keeps its Order."""

from narrator.games.we_are_centaurs.rules import WeAreCentaurs

__all__ = ["WeAreCentaurs"]
