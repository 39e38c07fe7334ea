"""Expressions and texts as a player would read them."""

from collections.abc import Iterable

from narrator.core import listed
from narrator.rulebook.functions import shown
from narrator.rulebook.reading import read_aloud
from narrator.rulebook.written import Text, Written, slots


def spoken(written: object) -> str:
    if isinstance(written, Text):
        return _quoted(written.written)
    written = written.written if isinstance(written, Written) else written
    if isinstance(written, dict):
        return (
            f"“{_quoted(written['text'])}”"
            if list(written) == ["text"]
            else f"a record of {listed(map(named, written))}"
            if written
            else "nothing"
        )
    if isinstance(written, list):
        return listed(map(spoken, written)) or "nothing"
    if not isinstance(written, str) or not written:
        return shown(written) or "nothing"
    return read_aloud(written)


def named(name: str) -> str:
    """A key of the book, as words."""
    return name.replace("_", " ").replace("-", " ")


def _quoted(text: object) -> str:
    if isinstance(text, dict):
        return " / ".join(map(_quoted, text.values()))
    return "".join("…" if is_slot else part for is_slot, part in slots(shown(text)))


def sentence(clause: str) -> str:
    return clause and clause[0].upper() + clause[1:] + "." * (not clause.rstrip("”").endswith((".", "?", "!")))


def sentences(clauses: Iterable[str]) -> str:
    return " ".join(map(sentence, filter(None, clauses)))
