"""Dropping the words that a reply was told to begin with."""

DRESSING = '*_"“” '


class OpeningFilter:
    """Takes a reply in pieces, and gives it back without its opening, whether or not the server repeats that."""

    def __init__(self, opening: str) -> None:
        self._opening = opening.casefold()
        self._held = ""

    def feed(self, piece: str) -> str:
        if not self._opening:
            return piece
        self._held += piece
        bare, length = self._held.lstrip(DRESSING), len(self._opening)
        if self._opening.startswith(bare.casefold()):
            return ""
        if bare[:length].casefold() == self._opening:
            closers = self._held.removesuffix(bare).replace("“", "”")
            if not (rest := bare[length:].lstrip(closers).lstrip()):
                return ""
            self._held = rest
        self._opening = ""
        return self._held

    def finish(self) -> str:
        """A reply so short that it only looked like the opening."""
        repeated = self._held.strip().strip(DRESSING).casefold() == self._opening.strip(DRESSING)
        return self._held if self._opening and not repeated else ""
