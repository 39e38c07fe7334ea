"""The glyphs on each page, in the order that they are drawn."""

import logging
import math
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.psparser import PSLiteral
from pdfminer.utils import Matrix

from narrator.library.files import FileMistake

MAX_ON_A_PAGE = 50_000
MARGIN = 0.08
"""The share of a page's height, at its head and at its foot, in which running titles stand."""


class Glyph(NamedTuple):
    """Measured along its own line of writing, which is turned by `angle`. `base` grows down the page."""

    text: str
    left: float
    right: float
    base: float
    size: float
    angle: int
    font: PDFFont


@dataclass(frozen=True)
class Page:
    glyphs: list[Glyph]
    height: float


class _TooMany(Exception):
    pass


def in_a_margin(y: float, height: float) -> bool:
    return not MARGIN * height < y < (1 - MARGIN) * height


def read_pages(path: Path, data: bytes, max_pages: int, max_glyphs: int) -> Iterator[Page]:
    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)  # It remarks on every flaw that it gets past.
    resources = PDFResourceManager()
    try:
        pages = [*islice(PDFPage.create_pages(PDFDocument(PDFParser(BytesIO(data)))), max_pages + 1)]
        if len(pages) > max_pages:
            raise FileMistake(path, None, f"it has more than {max_pages} pages", "split it up")
        for page in pages:
            left, bottom, right, top = page.mediabox
            height = abs(right - left if page.rotate % 180 else top - bottom)
            pen = _Pen(resources, height, min(max_glyphs, MAX_ON_A_PAGE))
            PDFPageInterpreter(resources, pen).process_page(page)
            max_glyphs -= len(pen.glyphs)
            yield Page(pen.glyphs, height)
    except FileMistake:
        raise
    except _TooMany as error:
        problem = f"it holds too much text, or more than {MAX_ON_A_PAGE:,} characters on a page"
        raise FileMistake(path, None, problem, "split it up") from error
    except PDFEncryptionError as error:
        raise FileMistake(path, None, "this PDF is locked", "save a copy with no password") from error
    except Exception as error:  # A damaged file can make pdfminer raise almost anything.
        raise FileMistake(path, None, "this is not a PDF, or it is damaged", "export it again") from error


class _Pen(PDFTextDevice):
    def __init__(self, resources: PDFResourceManager, height: float, most: int) -> None:
        super().__init__(resources)
        self.glyphs: list[Glyph] = []
        self._height, self._most = height, most
        self._tags: list[object] = []
        self._inked: set[tuple[str, int, int]] = set()

    def begin_tag(self, tag: PSLiteral, props: object = None) -> None:
        self._tags.append(tag.name)

    def end_tag(self) -> None:
        del self._tags[-1:]

    def render_char(
        self, matrix: Matrix, font: PDFFont, size: float, scaling: float, rise: float, cid: int, *_: object
    ) -> float:
        try:
            text = font.to_unichr(cid).replace("\0", "\ufffd")
        except PDFUnicodeNotDefined:
            text = "\ufffd"
        advance = font.char_width(cid) * size * scaling
        a, b, c, d, x, y = matrix
        x, y = x + c * rise, y + d * rise
        turn = math.atan2(-d, -c) if font.is_vertical() else math.atan2(b, a)
        left, base = x * math.cos(turn) + y * math.sin(turn), x * math.sin(turn) - y * math.cos(turn)
        right, height = left + abs(advance) * math.hypot(a, b), abs(size) * math.hypot(c, d)
        is_furniture = "Artifact" in self._tags and in_a_margin(y, self._height)
        if text and height and not is_furniture and not self._is_overprinted(text, round(2 * left), round(2 * base)):
            # To five degrees, for the text that OCR lays over a crooked scan.
            self.glyphs.append(Glyph(text, left, right, base, height, 5 * round(math.degrees(turn) / 5), font))
        if len(self.glyphs) > self._most:
            raise _TooMany
        return advance

    def _is_overprinted(self, text: str, x: int, y: int) -> bool:
        """Bold and shadows are often made by drawing a glyph twice."""
        is_inked = not self._inked.isdisjoint(product([text], (x - 1, x, x + 1), (y - 1, y, y + 1)))
        self._inked.add((text, x, y))
        return is_inked and not text.isspace()
