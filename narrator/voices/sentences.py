"""Cutting a model's stream into whole sentences, so that each can be checked before it is shown."""

import re
from collections.abc import Iterable, Iterator

_END = re.compile(r"[.!?…]+[\"”’')*]*\s+(?=[^\sa-z])")
_TITLE = re.compile(r"\b(Mr|Mrs|Ms|Dr|St|Prof|Capt|Sgt|Lt|[A-HJ-Z])\.\s+$")
_WHOLE = re.compile(r"[.!?…][\"”’')]*$")
_DECORATION = re.compile(r"[*`]+|^[#>\s]+|(?<!\w)_+|_+(?!\w)")


def sentences(chunks: Iterable[str]) -> Iterator[str]:
    """Quoted speech stays with the sentence around it. The last piece may be unfinished."""
    pending = ""
    for chunk in chunks:
        pending += chunk
        while cut := _first_end(pending):
            if sentence := _plain(pending[:cut]):
                yield sentence
            pending = pending[cut:]
    if sentence := _plain(pending):
        yield sentence


def is_whole(sentence: str) -> bool:
    return _WHOLE.search(sentence) is not None and not _inside_quotes(sentence)


def _first_end(text: str) -> int | None:
    for end in _END.finditer(text):
        before = text[: end.end()]
        if not _inside_quotes(before) and not _TITLE.search(before):
            return end.end()
    return None


def _inside_quotes(text: str) -> bool:
    return text.count('"') % 2 == 1 or text.count("“") > text.count("”")


def _plain(text: str) -> str:
    return " ".join(_DECORATION.sub("", text).split())
