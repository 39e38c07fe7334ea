"""The text's own words, made safe to stand in a rulebook."""

import re
from typing import Any

from narrator.core import words
from narrator.learning.outline import Change, Outline
from narrator.rulebook import RulebookGame
from narrator.rulebook.checking import ALWAYS, OF_PROGRESS

Data = dict[str, Any]

_OUR_NAMES = (
    "dice total margin result coins heads card cards deck hand stats stat deed hits score bonus target pile slip gm "
    "player answers vote votes counts winner agreement progress one die row text option picked dealt way action "
    "declared fallen prompt prompts played lead reason applies verdict chosen receiver written points"
)
_OF_CEL = "true false null in as if else for let loop var void while break const continue function import return"
_TAKEN = {
    *dir(RulebookGame),
    *(name for kind in RulebookGame.__mro__ for name in getattr(kind, "__annotations__", ())),
    *ALWAYS,
    *OF_PROGRESS,
    *f"{_OUR_NAMES} {_OF_CEL}".split(),
}


def literal(text: str) -> str:
    """As a text in which nothing is an expression."""
    return text.replace("{", "{{").replace("}", "}}")


def quoted(name: str) -> str:
    """As a string in an expression."""
    return "'" + re.sub(r"['\\{}]", "", name) + "'"


def identifier(name: str) -> str:
    key = re.sub(r"[^a-z0-9_]", "", "_".join(words.folded(name)))[:30].lstrip("_0123456789") or "tally"
    return f"{key}_held" if key in _TAKEN or key.startswith("model_") else key


class Scores:
    """Where each stat and counter is kept."""

    def __init__(self, outline: Outline) -> None:
        self._counters = {each.name: each for each in outline.counters}

    def is_shared(self, name: str) -> bool:
        return name in self._counters and self._counters[name].shared

    def place(self, name: str, seat: str = "seat") -> str:
        if name not in self._counters:
            return f"stats[{seat}][{quoted(name)}]"
        return identifier(name) + f"[{seat}]" * (not self.is_shared(name))

    def steps(self, change: Change, seat: str = "seat") -> list[Data]:
        """Make a change, and say so."""
        if change.everyone and not self.is_shared(change.counter):
            return [
                {
                    "for_each": {"one": "players"},
                    "then": self.steps(change.model_copy(update={"everyone": False}), "one"),
                }
            ]
        place, name = self.place(change.counter, seat), literal(change.counter)
        whose = name if self.is_shared(change.counter) else f"{{names[{seat}]}}’s {name}"
        return [
            {"add" if change.amount > 0 else "take": {place: abs(change.amount)}},
            {"note": f"{whose}: {change.amount:+}, now {{{place}}}."},
        ]
