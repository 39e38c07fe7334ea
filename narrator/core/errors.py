"""What the rules can say no to."""

from narrator.errors import NarratorError


class Refused(NarratorError):
    """A move is not allowed. The message says why in a player's words, and nothing has changed."""


class Closed(Refused):
    """The offer that a move answers is no longer open: the click was late, or doubled."""
