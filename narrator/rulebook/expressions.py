"""Reading a CEL expression, and saying what is wrong with one that cannot be read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

import cel

from narrator.rulebook import limits
from narrator.rulebook.functions import FUNCTIONS, OF_CEL, OF_THE_TABLE
from narrator.rulebook.syntax import LOOPS, STRING, Node, depths, tree
from narrator.rulebook.working import Reader, reader

_STRINGS = re.compile(STRING)
_UNREAD = re.compile(r"//|`|\w§|§§|['\"]")
"""Comments, and raw or triple quotes. § stands for a string."""
_SLIPS = {r"\band\b": "&&", r"\bor\b": "||", r"\bnot\b": "!", r"(?<![=!<>])=(?!=)": "=="}


@dataclass(frozen=True, slots=True)
class Expression:
    tree: Node
    read: Reader
    names: frozenset[str]


def nearest(word: str, known: Any) -> str | None:
    close = get_close_matches(word, list(known), n=1)
    return f"did you mean '{close[0]}'?" if close else None


@lru_cache(maxsize=4096)
def expression(source: str) -> Expression:
    """Raises `ValueError` for one that cannot be read."""
    source = source.strip()
    _check_form(source)
    try:
        program = cel.compile(source)
    except ValueError as error:
        bare = _STRINGS.sub("", source)
        slips = [f"write {right}" for slip, right in _SLIPS.items() if re.search(slip, bare)]
        fix = slips[0] if slips else "check its brackets, and put text in 'single quotes'"
        raise ValueError(f"“{source}” is not an expression; {fix}") from error
    for name in sorted({*filter(str.isidentifier, program.functions())} - {*FUNCTIONS, *OF_THE_TABLE, *OF_CEL}):
        if not name.startswith("_"):
            fix = nearest(name, [*FUNCTIONS, *OF_THE_TABLE, *OF_CEL]) or "the manual lists them"
            raise ValueError(f"there is no function called '{name}'; {fix}")
    root = tree(source)
    return Expression(root, reader(root, source), frozenset(_names(root)))


def _names(node: Node) -> Iterator[str]:
    if node.kind == "name":
        yield node.word
    elif node.kind == "method" and node.word in LOOPS:
        things, each, *body = node.parts
        yield from _names(things)
        yield from (name for part in body for name in _names(part) if name != each.word)
    else:
        yield from ["names"] * (node.kind in ("call", "method") and node.word in OF_THE_TABLE)
        yield from (name for part in node.parts for name in _names(part))


def path(source: str) -> tuple[str, list[Reader]] | None:
    """`toys[seat].skills` as its root and its keys, if that is all that the source is."""
    node, keys = expression(source).tree, []
    while node.kind in ("field", "index"):
        keys.append(node.parts[1] if node.kind == "index" else Node("literal", repr(node.word)))
        node = node.parts[0]
    return (node.word, [reader(key, source) for key in reversed(keys)]) if node.kind == "name" else None


def _check_form(source: str) -> None:
    if len(source) > limits.EXPRESSION:
        raise ValueError(
            f"an expression has at most {limits.EXPRESSION} characters; give a part of it a name in 'terms'"
        )
    if any(depth > limits.BRACKETS for _, depth in depths(source)):
        raise ValueError(f"brackets nest at most {limits.BRACKETS} deep; give a part a name in 'terms'")
    if _UNREAD.search(_STRINGS.sub("§", source)):
        raise ValueError(f"“{source}” is not an expression; close each quote, and use no comments or raw strings")
