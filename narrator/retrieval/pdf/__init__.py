"""A PDF as Markdown. It holds only glyphs and their places, so words, columns and tables are worked out from those.

Libraries that do this join a footnote's mark to the number before it, and close up a table's empty cells.
"""

from pathlib import Path

from narrator.library.files import FileMistake
from narrator.retrieval.pdf.glyphs import read_pages
from narrator.retrieval.pdf.layout import blocks_of, without_margins
from narrator.retrieval.pdf.phrases import phrases_of
from narrator.retrieval.pdf.writing import write

MAX_PAGES = 500


def read_pdf(path: Path, data: bytes, max_glyphs: int) -> str:
    pages = [(phrases_of(page.glyphs), page.height) for page in read_pages(path, data, MAX_PAGES, max_glyphs)]
    if not any(phrases for phrases, _ in pages):
        raise FileMistake(path, None, "this PDF has no text to copy", "if it is a scan, run OCR on it first")
    text = write([block for phrases in without_margins(pages) for block in blocks_of(phrases)])
    if text.count("\ufffd") > len(text) / 20:
        raise FileMistake(path, None, "this PDF's fonts do not say which letters they draw", "run OCR on it first")
    return text
