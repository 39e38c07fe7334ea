"""We Who Once Ruled, by Michael Dunn-OConnor: the last vampires, whose painted masks decide what they may say."""

from narrator.games.we_who_once_ruled.rules import WeWhoOnceRuled

__all__ = ["WeWhoOnceRuled"]
