"""Texts as word processors, e-book makers and browsers save them."""

import pytest

from narrator.library.files import FileMistake
from narrator.retrieval import preparing
from narrator.retrieval.reading import read_document
from support.documents import docx, epub, html, odt, rtf, zipped

KINDS = pytest.mark.parametrize("kind", [docx, odt, rtf, html, epub])
PRICES = [["Name", "Cost", "Weight"], ["Club", "", "4"], ["Épée", "15", ""]]


@pytest.fixture
def read(write):
    return lambda kind, data: read_document(write("a", data), f".{kind.__name__}")


@KINDS
def test_headings_tables_and_signs_are_kept(read, kind):
    text = read(kind, kind((1, "Gear"), "Roll 2*3 dice [or 1½] & add_them.", (2, "Prices"), PRICES))
    assert [line for line in text.splitlines() if line.strip("|- ")] == [
        "# Gear",
        "Roll 2*3 dice [or 1½] & add_them.",
        "## Prices",
        "| Name | Cost | Weight |",
        "| Club |  | 4 |",
        "| Épée | 15 |  |",
    ]


@KINDS
def test_a_document_keeps_its_secrets_and_its_name(index, kind):
    def found(role):
        passages = index.search("binary-trinity", "butler", k=50, role=role)
        return sorted(passage.text for passage in passages if passage.source == name)

    name = f"Notes.{kind.__name__.upper()}"
    data = kind((2, "Twist {for=gm}"), (3, "More"), "He is a wolf.", (2, "Hats"), "Bring one. <!-- Or two. -->")
    assert [index.add_upload(name, data, "binary-trinity").files[0].outcome for _ in range(2)] == ["added", "unchanged"]
    assert (found(None), found("gm")) == (["Bring one."], ["Bring one.", "He is a wolf."])
    assert [text.name for text in index.remove(name)] == [name]


RUN = "<w:r><w:rPr>{}</w:rPr><w:t>{}</w:t></w:r>"
RAISED = RUN.format('<w:vertAlign w:val="superscript"/>', 2)
COMMENT = "<office:annotation><text:p>Unseen</text:p></office:annotation>"


@pytest.mark.parametrize(
    ("kind", "raw", "text"),
    [
        (docx, f"<w:p>{RUN.format('', 10)}{RAISED}{RUN.format('<w:vanish/>', 'Unseen')}</w:p>", "10²"),
        (odt, f'<text:p>10<text:span text:style-name="Up">2</text:span>{COMMENT}</text:p>', "10²"),
        (rtf, r"\pard 10{\f0\super\fs20 2}{\f0\v Unseen}\par", "10^2"),
        (
            html,
            '<p><a href="x">10</a><sup>2</sup><span hidden>Unseen</span><script>go()</script><!-- No --></p>',
            "10²",
        ),
        (epub, "<p>10<sup><i></i></sup><sup>2</sup><!-- Unseen --></p>", "10²"),
    ],
)
def test_a_raised_figure_stays_raised_and_what_is_unseen_stays_out(read, kind, raw, text):
    assert read(kind, kind(raw=raw)).strip() == text


def test_a_footnote_stays_with_its_sentence(read):
    raw = r"\pard It costs 15{\super\chftn}{\footnote Or a kiss.\par Or two.}.\par \pard\outlinelevel0 Next\par "
    assert read(rtf, rtf(raw=raw)).split() == ["It", "costs", "15", "(Or", "a", "kiss.", "Or", "two.).", "#", "Next"]


@pytest.mark.parametrize("data", [b"", b"Just words.", docx("Hello.")[:200], zipped({"a.txt": "Hello."})], ids=len)
@pytest.mark.parametrize("kind", [docx, epub])
def test_a_damaged_document_is_called_so(read, kind, data):
    with pytest.raises(FileMistake, match="damaged, or not what its name says"):
        read(kind, data)


def test_a_document_that_unpacks_too_far_or_nests_too_deep_is_refused(read, monkeypatch):
    monkeypatch.setattr(preparing, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(FileMistake, match="unpacks to more than 100 bytes"):
        read(docx, docx("Hello."))
    with pytest.raises(FileMistake, match="cannot be read"):
        read(html, html(raw="<div>" * 5000 + "Hello."))


def test_what_cannot_be_seen_is_dropped_and_lines_keep_their_numbers(write):
    path = write("a.txt", "\ufeffSe\u0301ance\r\n\x1b\fzero\u200bwidth\r\x1b[32mend\x1a")
    assert read_document(path, ".txt") == "Séance\n zerowidth\nend"
