"""The server's log. It tells what happened and where in the code, and never what anyone said."""

import logging
from traceback import format_tb
from types import TracebackType


class Discreet(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another handler's wording would be used as it stands.
        return super().format(record)

    def formatException(  # noqa: N802
        self, ei: tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]
    ) -> str:
        """An error's kind and place. Its message may quote a story, a secret or a key."""
        parts: list[str] = []
        error = ei[1]
        while error is not None and len(parts) < 5:
            parts.append("".join([*format_tb(error.__traceback__), type(error).__name__]))
            error = error.__cause__
        return "\nwhich led to\n".join(reversed(parts))


def log_to_standard_error() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("narrator").setLevel(logging.INFO)
