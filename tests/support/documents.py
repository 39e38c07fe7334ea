"""Small files of each kind that `corpus add` reads."""

from html import escape
from io import BytesIO
from zipfile import ZipFile

from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject


def at(x, y, text, size=12):
    """Draws one line in Courier, whose letters are 0.6 of its size wide. `y` is measured from the top."""
    return f"BT /F1 {size} Tf {x} {842 - y} Td <{text.encode('cp1252').hex()}> Tj ET"


def down(x, y, *lines):
    return [at(x, y + 14 * place, line) for place, line in enumerate(lines)]


def pdf(*pages, **encryption):
    """Each page is a list of what it draws."""

    def names(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    kind = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Courier", "Encoding": "/WinAnsiEncoding"}
    writer, font = PdfWriter(), names(**{key: NameObject(value) for key, value in kind.items()})
    for drawn in pages:
        page, content = writer.add_blank_page(595, 842), StreamObject()
        content.set_data(" ".join(drawn).encode())
        page[NameObject("/Resources")] = names(Font=names(F1=font))
        page.replace_contents(content)
    if encryption:
        writer.encrypt(**encryption)
    writer.write(file := BytesIO())
    return file.getvalue()


def zipped(parts):
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def laid_out(blocks, heading, paragraph, table, row, cell, quote=escape):
    """A block is a paragraph, a heading with its level, or a table's rows. Braces stand for what each part holds."""

    def lay_out(block):
        match block:
            case str():
                return paragraph.replace("{}", quote(block))
            case int(level), str(title):
                return heading(level).replace("{}", quote(title))
        rows = (row.replace("{}", "".join(cell.replace("{}", quote(text)) for text in each)) for each in block)
        return table.replace("{}", "".join(rows))

    return "".join(map(lay_out, blocks))


def html(*blocks, raw=""):
    tags = "<p>{}</p>", "<table>{}</table>", "<tr>{}</tr>", "<td>{}</td>"
    body = laid_out(blocks, lambda level: f"<h{level}>{{}}</h{level}>", *tags)
    head = "<head><title>Tab</title><style>p { color: red }</style></head>"
    return f'<html xmlns="http://www.w3.org/1999/xhtml">{head}<body>{body}{raw}</body></html>'.encode()


def epub(*blocks, raw=""):
    package = """<package xmlns="http://www.idpf.org/2007/opf" version="3.0"><metadata/>
        <manifest><item id="a" href="a.xhtml" media-type="application/xhtml+xml"/></manifest>
        <spine><itemref idref="a"/></spine></package>"""
    container = """<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container" version="1.0"><rootfiles>
        <rootfile full-path="book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>"""
    parts = {"mimetype": "application/epub+zip", "META-INF/container.xml": container, "book.opf": package}
    return zipped(parts | {"a.xhtml": html(*blocks, raw=raw)})


def docx(*blocks, raw=""):
    def heading(level):
        return f'<w:p><w:pPr><w:outlineLvl w:val="{level - 1}"/></w:pPr><w:r><w:t>{{}}</w:t></w:r></w:p>'

    text = "<w:p><w:r><w:t>{}</w:t></w:r></w:p>"
    body = laid_out(blocks, heading, text, "<w:tbl>{}</w:tbl>", "<w:tr>{}</w:tr>", f"<w:tc>{text}</w:tc>")
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    kind = "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"
    types = f"""<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
        <Override PartName="/word/document.xml" ContentType="{kind}"/></Types>"""
    document = f"<w:document {space}><w:body>{body}{raw}</w:body></w:document>"
    return zipped({"[Content_Types].xml": types, "word/document.xml": document})


def odt(*blocks, raw=""):
    text = "<text:p>{}</text:p>"
    tags = "<table:table>{}</table:table>", "<table:table-row>{}</table:table-row>"
    tags += (f"<table:table-cell>{text}</table:table-cell>",)
    body = laid_out(blocks, lambda level: f'<text:h text:outline-level="{level}">{{}}</text:h>', text, *tags)
    names = ("office", "text", "table", "style")
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in names)
    content = f"""<office:document-content {spaces}><office:automatic-styles>
        <style:style style:name="Up" style:family="text"><style:text-properties style:text-position="super 58%"/>
        </style:style></office:automatic-styles>
        <office:body><office:text>{body}{raw}</office:text></office:body></office:document-content>"""
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def rtf(*blocks, raw=""):
    def quote(text):
        return "".join(f"\\'{byte:02x}" if byte > 122 else chr(byte) for byte in text.encode("cp1252"))

    tags = r"\pard {}\par ", "{}", r"\trowd\cellx1000\cellx2000\cellx3000 {}\row ", r"\pard\intbl {}\cell "
    body = laid_out(blocks, lambda level: rf"\pard\outlinelevel{level - 1} {{}}\par ", *tags, quote)
    return rf"{{\rtf1\ansi\ansicpg1252 {body}{raw}}}".encode()
