"""Six Degrees of Singularity, by Sam Brian: a humble Purpose drifts, one device and one word at a time."""

from narrator.games.six_degrees_of_singularity.rules import SixDegreesOfSingularity

__all__ = ["SixDegreesOfSingularity"]
