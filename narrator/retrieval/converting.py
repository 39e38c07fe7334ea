"""Word processors' files, e-books and web pages as Markdown, with their headings and tables."""

import re
from pathlib import Path

import anydoc
from html_to_markdown import ConversionOptions, PreprocessingOptions, convert

from narrator.library.files import FileMistake
from narrator.retrieval.preparing import prepared, with_plain_scripts

# A passage is quoted as it stands, and a `##` or a comment that was typed into a document means what it does elsewhere.
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{}~])")
_LINK = re.compile(r"!?(?<!\\)\[(?!\^)((?:\\.|[^\[\]\\\n])*)\]\((?:<[^<>\n]*>|[^()\s]*)(?: \"[^\"\n]*\")?\)")
_NOTE = re.compile(r"^\[\^(?P<name>[\w-]+)\]:(?P<text>.*(?:\n+ +\S.*)*)", re.MULTILINE)
_NOTE_MARK = re.compile(r"(?<!\\)\[\^([\w-]+)\]")
_ANCHOR = re.compile(r'<a id="[^"<>]*"></a>')
_HARD_BREAK = re.compile(r"(?<!\\)\\$", re.MULTILINE)


def read_office_file(path: Path, data: bytes) -> str:
    """Its kind is told from its contents, as Word will save RTF under any name."""
    try:
        return _plain(_with_notes_in_place(anydoc.to_markdown_bytes(prepared(path, data))))
    except anydoc.EncryptedError as error:
        raise FileMistake(path, None, "this file is locked", "save a copy with no password or DRM") from error
    except anydoc.ResourceLimitError as error:
        raise FileMistake(path, None, f"it is too large or too deeply nested ({error.limit})", "split it up") from error
    except anydoc.ConvertError as error:
        raise FileMistake(path, None, "it is damaged, or not what its name says", "save it again") from error


def read_html(path: Path, html: str) -> str:
    options = ConversionOptions(
        extract_metadata=False,
        skip_images=True,
        compact_tables=True,
        autolinks=False,
        preprocessing=PreprocessingOptions(enabled=False),
    )
    converted = convert(with_plain_scripts(html), options)
    if converted.warnings:
        raise FileMistake(path, None, f"part of it cannot be read ({converted.warnings[0].message})", "save it again")
    return _plain(converted.content or "")


def _with_notes_in_place(markdown: str) -> str:
    """At the end of the text, a secret's footnote would have the readers of the last section."""
    notes = {found["name"]: " ".join(_HARD_BREAK.sub("", found["text"]).split()) for found in _NOTE.finditer(markdown)}
    return _NOTE_MARK.sub(lambda mark: f" ({notes.pop(mark[1], 'see above')})", _NOTE.sub("", markdown))


def _plain(markdown: str) -> str:
    return _ESCAPE.sub(r"\1", _LINK.sub(r"\1", _ANCHOR.sub("", _HARD_BREAK.sub("", markdown))))
