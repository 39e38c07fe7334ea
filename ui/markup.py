"""HTML from templates. Everything put into one is escaped."""

import time
import zlib
from fractions import Fraction
from functools import lru_cache

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from narrator.core.seats import counted, listed
from narrator.ui.labels import labels

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


def render(template: str, /, **context: object) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render(context)


def _markdown(text: str) -> Markup:
    """For rules pages alone. What players and models write is never read as Markdown."""
    return Markup(_MARKDOWN.render(text))


@lru_cache(maxsize=32)
def _qr(link: str) -> Markup:
    return Markup(segno.make(link).svg_inline(omitsize=True, light="#fff", border=3, title="QR code of the link"))


def _hue(name: str) -> int:
    return zlib.crc32(name.encode()) % 360


def _percent(chance: Fraction) -> str:
    """Only a certainty is rounded to 0 or 100."""
    return f"{round(chance * 100) if chance in (0, 1) else min(max(round(chance * 100), 1), 99)}%"


def _duration(minutes: int) -> str:
    if minutes >= 2 * 1440:
        return f"{minutes // 1440} days"
    return f"{minutes} min" if minutes < 120 else f"{minutes / 60:.2g} hours"


def _ago(when: float) -> str:
    minutes = int(time.time() - when) // 60
    for size, unit in ((1440, "day"), (60, "hour"), (1, "minute")):
        if minutes >= size:
            return f"{counted(minutes // size, unit)} ago"
    return "just now"


_TEMPLATES = Environment(
    loader=PackageLoader("narrator.ui"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters |= {
    "ago": _ago,
    "counted": counted,
    "duration": _duration,
    "hue": _hue,
    "kind": lambda thing: type(thing).__name__.lower(),
    "labels": labels,
    "listed": listed,
    "markdown": _markdown,
    "percent": _percent,
    "qr": _qr,
    "thousands": "{:,}".format,
}
