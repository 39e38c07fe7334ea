"""A lorebook's keys that are written /like this/i. RE2 runs them, in time that is linear in the text."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

import re2  # type: ignore[import-untyped]

MOST_STEPS = 50_000
"""Of all of one book's compiled patterns together. An everyday one has a few dozen."""
STEPS_TO_TRY = 20

Search = Callable[[bytes], object]

_PATTERN = re.compile(r"/(?P<body>(?:[^/\\]|\\.)+)/(?P<flags>[gimsuy]*)", re.DOTALL)
_ESCAPE = re.compile(r"\\u(?P<code>[0-9a-fA-F]{4})|\\u\{(?P<long>[0-9a-fA-F]{1,6})\}|\\.")
_OPTIONS = re2.Options()
_OPTIONS.log_errors, _OPTIONS.never_capture, _OPTIONS.max_mem = False, True, 2**19


def compiled(keys: Iterable[str]) -> dict[str, Search | None]:
    """Those of the keys that are patterns. One that looks around or back, or is past the allowance, has no search."""
    searches: dict[str, Search | None] = {}
    steps = 0
    for key in keys:
        if key not in searches and (written := _PATTERN.fullmatch(key)):
            searches[key], flags = None, "".join({*written["flags"]} & {*"ims"})
            body = _ESCAPE.sub(_in_re2, written["body"])
            steps += STEPS_TO_TRY
            with suppress(re2.error):
                if steps < MOST_STEPS:
                    pattern = re2.compile(f"(?{flags}:{body})".encode(), _OPTIONS)
                    steps += pattern.programsize
                    searches[key] = pattern.search
    return searches


def _in_re2(escape: re.Match[str]) -> str:
    code = escape["code"] or escape["long"]
    return f"\\x{{{code}}}" if code else escape[0]
