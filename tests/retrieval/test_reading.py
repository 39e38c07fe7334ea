import pytest
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from narrator.library.files import FileMistake
from narrator.retrieval import reading
from narrator.retrieval.reading import read_document


def names(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def write_pdf(path, pages, password=None):
    """Each page is a list of lines, as PDF strings."""
    writer = PdfWriter()
    font = names(Type=NameObject("/Font"), Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    for lines in pages:
        page, content = writer.add_blank_page(595, 842), StreamObject()
        content.set_data(f"BT /F1 12 Tf 14 TL 50 800 Td {' '.join(f'({line}) Tj T*' for line in lines)} ET".encode())
        page[NameObject("/Resources")] = names(Font=names(F1=font))
        page.replace_contents(content)
    if password:
        writer.encrypt(password)
    writer.write(path)
    return path


def test_a_pdf_is_quoted_under_its_own_name_with_its_words_mended(index, tmp_path):
    pages = [["Whoever rolls a double must \\256nd the bis-", "cuits."], ["Bring a hat."]]
    path = write_pdf(tmp_path / "House.PDF", pages)
    assert [index.add([path], "rendezvous").files[0].outcome for _ in range(2)] == ["added", "unchanged"]
    [best] = index.search("rendezvous", "who gets the biscuits?", k=1)
    assert (best.source, best.text) == ("House.PDF", "Whoever rolls a double must find the biscuits.\nBring a hat.")
    assert [text.name for text in index.remove("House.PDF")] == ["House.PDF"]
    assert not index.texts()


@pytest.mark.parametrize(
    ("pages", "password", "message"),
    [([[]], None, "run OCR"), ([["Hello"]], "pw", "locked"), ([["Hello"]] * 3, None, "more than 2 pages")],
)
def test_a_pdf_that_cannot_be_used_says_why(tmp_path, monkeypatch, pages, password, message):
    monkeypatch.setattr(reading, "MAX_PDF_PAGES", 2)
    with pytest.raises(FileMistake, match=message):
        read_document(write_pdf(tmp_path / "a.pdf", pages, password), ".pdf")


def test_a_pdf_that_is_cut_short_is_called_damaged(tmp_path):
    path = write_pdf(tmp_path / "a.pdf", [["Hello"]])
    path.write_bytes(path.read_bytes()[:200])
    with pytest.raises(FileMistake, match="damaged"):
        read_document(path, ".pdf")


def test_what_cannot_be_seen_is_dropped_and_lines_keep_their_numbers(write):
    path = write("a.txt", "\ufeffSe\u0301ance\r\n\x1b\fzero\u200bwidth\r\x1b[32mend\x1a")
    assert read_document(path, ".txt") == "Séance\n zerowidth\nend"
