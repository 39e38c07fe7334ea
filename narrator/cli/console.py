"""What reaches the terminal: plain text, and a sentence in place of a traceback."""

import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from io import TextIOWrapper
from pathlib import Path
from traceback import extract_tb

from narrator.errors import NarratorError
from narrator.plain import PlainStream


@contextmanager
def guarded() -> Iterator[None]:
    """For as long as a command runs, on every thread."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    before = threading.excepthook, logging.lastResort
    threading.excepthook, logging.lastResort = _report_thread, _Sentences(logging.WARNING)
    try:
        with redirect_stdout(PlainStream(sys.stdout)), redirect_stderr(PlainStream(sys.stderr)):
            yield
    finally:
        threading.excepthook, logging.lastResort = before


def report(error: BaseException) -> None:
    print(f"narrator: {_explained(error)}", file=sys.stderr)


def _explained(error: BaseException) -> str:
    if isinstance(error, NarratorError):
        return str(error)
    if isinstance(error, FileNotFoundError) and error.filename:
        return f"There is no file or folder called {error.filename}."
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename} cannot be used: {error.strerror}." if error.filename else f"{error.strerror}."
    if isinstance(error, MemoryError):
        return "There is not enough memory for that."
    # Its own message may quote a story, a secret or a key.
    place = "".join(
        f" in {Path(last.filename).name}, line {last.lineno}" for last in extract_tb(error.__traceback__)[-1:]
    )
    return (
        f"Something unexpected went wrong ({type(error).__name__}{place}). "
        "Run it again with PYTHONDEVMODE=1 for the details to report."
    )


def _report_thread(failure: threading.ExceptHookArgs) -> None:
    if sys.flags.dev_mode:
        threading.__excepthook__(failure)
    elif isinstance(failure.exc_value, Exception):
        report(failure.exc_value)


class _Sentences(logging.Handler):
    """For the commands that keep no log."""

    def emit(self, record: logging.LogRecord) -> None:
        print(self.format(record) if sys.flags.dev_mode else record.getMessage(), file=sys.stderr)
