"""From glyphs to phrases: a line of a column, or of a table's cell. Distances are in ems."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from statistics import median

from narrator.retrieval.pdf.glyphs import Glyph
from narrator.retrieval.scripts import lowered, raised

WORD_GAP = 0.15
UNSPACED_GAP = 0.13
"""Where spaces are drawn, a gap without one lies between two cells."""
CELL_GAP = 0.85
LIST_GAP = 3
MOST_TRACKING = 0.5
SHIFT = 0.12

_LIST_MARK = re.compile(r"\d{1,3}[.)]|[a-z][.)]|[•◦▪●○■]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u065f\u066e-\u06ef\ufb1d-\ufdff\ufe70-\ufefc]")
_LEFT_TO_RIGHT = re.compile(r"[A-Za-z\d](?:[A-Za-z\d .,:/+=-]*[A-Za-z\d])?")
# Ligatures, joined-up Arabic, and the radicals that fonts give for whole characters. NFKC would also spoil ½ and ².
_TYPESET = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\u2f00-\u2fdf]")
_SYMBOL_BULLETS = str.maketrans("\uf0b7\uf0a7", "•▪")
_MIRRORED = str.maketrans("()[]{}", ")(][}{")


@dataclass(frozen=True)
class Phrase:
    """`order` is its place among those drawn on its page."""

    text: str
    left: float
    right: float
    base: float
    size: float
    angle: int
    font: object
    order: int


Line = list[Phrase]


def phrases_of(glyphs: Sequence[Glyph]) -> list[Phrase]:
    # TeX draws no spaces, and only leaves room for them.
    spaces, letters = (sum(is_one(glyph.text) for glyph in glyphs) for is_one in (str.isspace, str.islower))
    draws_spaces = spaces >= letters / 50
    pieces = (piece for run in _runs(glyphs) for piece in _pieces(run, draws_spaces))
    return _with_dropped_capitals([_phrase(piece, order) for order, piece in enumerate(pieces)])


def lines_of(phrases: Iterable[Phrase]) -> list[Line]:
    """From the top down, and each from the left."""
    lines: list[Line] = []
    for phrase in sorted(phrases, key=lambda each: each.base):
        if lines and phrase.base - lines[-1][0].base < 0.4 * min(phrase.size, lines[-1][0].size):
            lines[-1].append(phrase)
        else:
            lines.append([phrase])
    return [sorted(line, key=lambda each: each.left) for line in lines]


def _with_dropped_capitals(phrases: list[Phrase]) -> list[Phrase]:
    """Each is put back at the start of the first line that stands beside it."""
    usual = median(each.size for each in phrases) if phrases else 0
    for capital in [each for each in phrases if len(each.text) == 1 and each.text.isupper() and each.size > 2 * usual]:
        beside = [
            each
            for each in phrases
            if each.size < capital.size / 2
            and abs(each.left - capital.right) < each.size
            and -each.size < capital.base - each.base < capital.size
        ]
        if first := min(beside, key=lambda each: each.base, default=None):
            phrases[phrases.index(first)] = replace(first, text=capital.text + first.text, left=capital.left)
            phrases.remove(capital)
    return phrases


def _runs(glyphs: Sequence[Glyph]) -> Iterator[list[Glyph]]:
    """Glyphs drawn one after another along a line, with any that are raised or lowered."""
    run: list[Glyph] = []
    for glyph in glyphs:
        if run:
            last, em = run[-1], max(run[-1].size, glyph.size)
            gap = (glyph.left - last.right) / em
            may_shift = gap > -0.25 and (gap < WORD_GAP or min(last.size, glyph.size) < 0.9 * em)
            on_the_line = abs(glyph.base - last.base) < (0.85 if may_shift else 0.3) * em
            if not on_the_line or glyph.angle != last.angle or glyph.left < last.left - 0.5 * em:
                yield run
                run = []
        run.append(glyph)
    yield run


def _pieces(run: list[Glyph], draws_spaces: bool) -> Iterator[list[Glyph]]:
    """Cut at the wide gaps, with one space at each of the narrow ones."""
    inked = [(place, glyph) for place, glyph in enumerate(run) if not glyph.text.isspace()]
    tracking = _tracking(run)
    piece = [glyph for _, glyph in inked[:1]]
    for (place, last), (next_place, glyph) in pairwise(inked):
        gap, spaced = (glyph.left - last.right) / max(last.size, glyph.size), next_place > place + 1
        widest = tracking + (UNSPACED_GAP if draws_spaces and not spaced else CELL_GAP)
        if gap > widest and not (gap < LIST_GAP and _LIST_MARK.fullmatch(_plain(piece))):
            yield piece
            piece = []
        elif gap > (WORD_GAP / 3 if spaced else WORD_GAP + tracking):  # An unused soft hyphen is a space of no width.
            piece.append(last._replace(text=" "))
        piece.append(glyph)
    if piece:
        yield piece


def _tracking(run: list[Glyph]) -> float:
    """The room between the letters of a spaced-out title."""
    gaps = [(b.left - a.right) / a.size for a, b in pairwise(run) if a.text.isalpha() and b.text.isalpha()]
    usual = median(gaps) if len(gaps) > 3 else 0
    return usual if 0 < usual < MOST_TRACKING else 0


def _phrase(glyphs: list[Glyph], order: int) -> Phrase:
    may_drop = len(glyphs) > 5 and glyphs[0].text.isupper()  # A dropped capital is not where the line is.
    body = max(glyphs[may_drop:], key=lambda glyph: (round(glyph.size, 1), glyph.base))

    def shift(glyph: Glyph) -> int:
        lift = (body.base - glyph.base) / body.size
        return 1 if lift > 2 * SHIFT else -1 if lift < -SHIFT and glyph.size < body.size else 0

    text = "".join((str, raised, lowered)[way](_plain(each)) for way, each in groupby(glyphs, shift))
    if len(_RIGHT_TO_LEFT.findall(text)) > len(text) / 3:  # It is drawn from the left all the same.
        text = _LEFT_TO_RIGHT.sub(lambda found: found[0][::-1], text[::-1].translate(_MIRRORED))
    text = _TYPESET.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return Phrase(
        text, glyphs[0].left, max(glyph.right for glyph in glyphs), body.base, body.size, body.angle, body.font, order
    )


def _plain(glyphs: Iterable[Glyph]) -> str:
    return "".join(glyph.text for glyph in glyphs).translate(_SYMBOL_BULLETS)
