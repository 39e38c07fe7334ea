"""How like a deed is to each option's example phrases. An AI referee picks a trait by this."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from narrator.retrieval.embedder import Embed, Vectors

SEVERAL = 3

_FIRST_PERSON = re.compile(r"(?:i|im|we)\b", re.IGNORECASE)


def liken(embed: Embed, deed: str, examples: Mapping[str, Sequence[str]]) -> dict[str, float]:
    """Each option's cosine similarity to the deed, by its nearest examples."""
    (vector,) = embed([_worded_like([phrase for phrases in examples.values() for phrase in phrases], deed)])
    # One phrase may be near for the sake of a noun alone, so two must agree where every option has several.
    nearest = 2 if all(len(phrases) >= SEVERAL for phrases in examples.values()) else 1
    return {
        option: round(float(np.sort(_vectors(embed, *phrases) @ vector)[-nearest:].mean()), 3)
        for option, phrases in examples.items()
    }


def _worded_like(phrases: Sequence[str], deed: str) -> str:
    """Players leave out the "I", and the embedder hears that as a difference in meaning."""
    mostly_first_person = 2 * sum(bool(_FIRST_PERSON.match(phrase)) for phrase in phrases) > len(phrases)
    return f"I {deed}" if mostly_first_person and not _FIRST_PERSON.match(deed) else deed


@lru_cache(maxsize=512)
def _vectors(embed: Embed, *phrases: str) -> Vectors:
    return embed(phrases)
