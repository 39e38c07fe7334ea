"""Dirty Papers, by Speak the Sky: a dig at which seniority decides what the past was like."""

from narrator.games.dirty_papers.rules import DirtyPapers

__all__ = ["DirtyPapers"]
