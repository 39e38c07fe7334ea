"""What the converters would get wrong, put right beforehand.

They run a raised figure into the number before it, and a comment in the margin or hidden text into the sentence.
"""

import re
import zlib
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from narrator.library.files import FileMistake
from narrator.retrieval.scripts import raised

MAX_UNPACKED_BYTES = 200_000_000

_SUP = re.compile(r"(<sup\b[^<>]*>(?:<[^/<>][^<>]*>){0,5})([^<>&]+)", re.IGNORECASE)
_WORD_RUN = re.compile(r"<w:r[ >](?:(?!<w:r[ >]).)*?</w:r>", re.DOTALL)
_WORD_TEXT = re.compile(r"(<w:t(?: [^<>]*)?>)([^<>&]+)")
_WORD_HIDDEN = re.compile(r'<w:vanish(?: w:val="(?:1|true|on)")? ?/>')
_OPEN_COMMENT = re.compile(r"<(\w+):annotation[ >].*?(?:</\1:annotation>|\Z)", re.DOTALL)
_OPEN_RAISED = re.compile(r'name="([^"<>]+)"[^<>]{0,300}>\s*<[^<>]*text-position="(?:super|[1-9])')
_OPEN_SPAN = re.compile(r'(<\w+:span [^<>]*style-name="([^"<>]+)"[^<>]{0,300}>)([^<>&]+)')
_RTF_HIDDEN = re.compile(
    rb"(?<!\\)\{(?:\s*\\[a-z]+-?\d*){0,30}?\s*\\v(?![a-z\d])(?:(?!\\v0|\\par|\\plain)[^{}])*(?<!\\)\}"
)
_RTF_RAISED = re.compile(rb"(\\(?:super|up[1-9]\d*)(?:\s*\\[a-z]+-?\d*){0,30}[ \r\n]+)(?=\d)")


def prepared(path: Path, data: bytes) -> bytes:
    if data.startswith(b"{\\rtf"):
        return _RTF_RAISED.sub(rb"\1^", _RTF_HIDDEN.sub(b"", data))
    try:
        with ZipFile(BytesIO(data)) as given, ZipFile(packed := BytesIO(), "w") as mended:
            if sum(part.file_size for part in given.infolist()) > MAX_UNPACKED_BYTES:
                raise FileMistake(path, None, f"it unpacks to more than {MAX_UNPACKED_BYTES:,} bytes", "split it up")
            for name in dict.fromkeys(given.namelist()):
                mended.writestr(name, _mended(name, given.read(name)))
    except (BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
        return data  # The converter says what is wrong with it.
    return packed.getvalue()


def with_plain_scripts(html: str) -> str:
    return _SUP.sub(_raised_after_tag, html)


def _mended(name: str, part: bytes) -> bytes:
    mend: Callable[[str], str]
    if name.startswith("word/") and name.endswith(".xml"):
        mend = _word
    elif name == "content.xml":
        mend = _open_document
    elif name.lower().endswith(("html", ".htm")):
        mend = with_plain_scripts
    else:
        return part
    return mend(part.decode(errors="surrogateescape")).encode(errors="surrogateescape")


def _word(xml: str) -> str:
    def mend(run: re.Match[str]) -> str:
        if _WORD_HIDDEN.search(run[0]):
            return ""
        return _WORD_TEXT.sub(_raised_after_tag, run[0]) if 'w:val="superscript"' in run[0] else run[0]

    return _WORD_RUN.sub(mend, xml)


def _open_document(xml: str) -> str:
    styles = {*_OPEN_RAISED.findall(xml)}
    return _OPEN_SPAN.sub(
        lambda span: span[1] + raised(span[3]) if span[2] in styles else span[0], _OPEN_COMMENT.sub("", xml)
    )


def _raised_after_tag(found: re.Match[str]) -> str:
    return found[1] + raised(found[2])
