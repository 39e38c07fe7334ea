"""How long replies have lately taken."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

RECENT_REPLIES = 7
FEWEST_REPLIES = 3  # The first is read from cold, and says little of the rest.
SLOW_SECONDS = 15.0


@dataclass(frozen=True)
class Pace:
    seconds: float
    """The median for a reply in prose, leaving out any wait in the queue."""
    advice: str
    """Empty unless that is slow; then it says so, and names the faster choices."""


def pace_of(replies: Sequence[float], destination: str | None) -> Pace | None:
    if len(replies) < FEWEST_REPLIES:
        return None
    if (seconds := median(replies)) < SLOW_SECONDS:
        return Pace(seconds, "")
    if destination:
        place, choices = f"at {destination}", "a smaller model, one that does not think first"
    else:
        place = "on this machine"
        choices = "a hosted model such as OpenAI's, Ollama or LM Studio on a machine with a graphics card"
    slow = f"Turns are slow {place}: a reply takes about {seconds:.0f} seconds."
    return Pace(seconds, f"{slow} Faster choices are {choices}, or no model, which plays on plain sentences.")
