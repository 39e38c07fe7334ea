"""A call to the model that a table is waiting on. It is never saved, so following it costs no write."""

import time
from dataclasses import dataclass, field


@dataclass(eq=False)
class Activity:
    purpose: str
    began: float = field(default_factory=time.monotonic)
    read: float | None = None
    """The share of its prompt that the model has read, where the server tells."""
    writing: bool = False
