"""Text without the characters that a terminal obeys, or that make it read in another order than it was written."""

import re
from typing import Any, TextIO

_OBEYED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """Tabs and line breaks stay, and so do the marks and joiners that some scripts are written with."""
    return _OBEYED.sub("", text)


def plain_data(data: Any) -> Any:
    """The same for every string in JSON data."""
    if isinstance(data, dict):
        return {plain_data(key): plain_data(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [plain_data(each) for each in data]
    return plain(data) if isinstance(data, str) else data


class PlainStream:
    """Whatever is printed to this reaches the stream plain."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        self.stream.write(plain(text))
        return len(text)

    def isatty(self) -> bool:
        """So that no library tries colours or a progress bar on it."""
        return False

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


def unfiltered(stream: TextIO | PlainStream) -> TextIO:
    """For one who adds colours, and sees to the text itself."""
    return stream.stream if isinstance(stream, PlainStream) else stream
