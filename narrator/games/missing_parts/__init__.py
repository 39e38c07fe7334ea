"""Missing Parts, by Andy Ernst: broken robots search a scrap heap for what they lack."""

from narrator.games.missing_parts.rules import MissingParts

__all__ = ["MissingParts"]
