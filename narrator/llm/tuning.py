"""What a host may adjust about any model."""

from dataclasses import dataclass

from narrator.settings import DEFAULT_CONTEXT


@dataclass(frozen=True, kw_only=True)
class Tuning:
    context: int = DEFAULT_CONTEXT


UNTUNED = Tuning()
