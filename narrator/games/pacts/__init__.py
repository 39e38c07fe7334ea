"""21 Pacts, by Patrick Barry: urban fantasy in the seventies, where every spell is a push towards 21."""

from narrator.games.pacts.rules import Pacts

__all__ = ["Pacts"]
