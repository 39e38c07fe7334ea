"""What kind of thing a word stands for, read from `vocabulary.yaml`."""

import re
from functools import cache
from importlib.resources import files

import yaml

from narrator.story.phrases import head_of


def is_a(phrase: str, *kinds: str) -> bool:
    """By the noun that it would be called by. By their stems, a stage would be a stag."""
    noun = head_of(phrase).rpartition("-")[2].strip(".").lower()
    forms = {noun, noun.removesuffix("s"), re.sub(r"(?<=[sxh])es$", "", noun), re.sub(r"ies$", "y", noun)}
    return any(forms & _words()[kind] for kind in kinds)


@cache
def any_of(*kinds: str) -> str:
    """A pattern for the words of these kinds."""
    return f"(?:{'|'.join(sorted(word for kind in kinds for word in _words()[kind]))})"


@cache
def _words() -> dict[str, frozenset[str]]:
    listed = yaml.safe_load(files(__package__).joinpath("vocabulary.yaml").read_text("utf-8"))
    return {kind: frozenset(words.split()) for kind, words in listed.items()}
