"""How much one person on the web may send. The safety tools are never counted."""

from typing import Literal

from narrator.core import Refused

Cost = Literal["moves", "requests to the narrator"]

MOST_A_MINUTE: dict[Cost, int] = {"moves": 180, "requests to the narrator": 30}


class Allowance:
    def __init__(self) -> None:
        import limits  # Only a server needs it.

        self._limiter = limits.strategies.MovingWindowRateLimiter(limits.storage.MemoryStorage())
        self._rates = {cost: limits.RateLimitItemPerMinute(most) for cost, most in MOST_A_MINUTE.items()}

    def spend(self, person_id: str, cost: Cost) -> None:
        if not self._limiter.hit(self._rates[cost], person_id, cost):
            raise Refused(f"One person may make {MOST_A_MINUTE[cost]} {cost} a minute. Wait a moment.")
