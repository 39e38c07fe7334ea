"""Small files in other programs' formats."""

import json
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from narrator.shelf.reading import read

ODILE = {
    "name": "Odile",
    "description": "{{char}} is a ferrywoman who owes {{user}} her life.\r\nShe keeps a one-eyed heron called Bishop.",
    "personality": "blunt, patient, superstitious",
    "scenario": "",
    "first_mes": '*She leans on her pole.* "Mind the eels, and keep your hands in the boat."',
    "mes_example": "",
}
MARSH = [
    {"comment": "The Sunken Bell", "key": ["bell"], "content": "The Sunken Bell rings whenever someone tells a lie."},
    {"comment": "Eels", "key": ["eel", "eels"], "content": "The marsh eels glow green and can smell fear."},
]
OMENS = """# Omens

| d4 | Omen |
|---|---|
| 1-4 | A crow drops a wedding ring |
| 5 | Never rolled |
"""


def card(version=2, **fields):
    return {"spec": f"chara_card_v{version}", "spec_version": f"{version}.0", "data": ODILE | fields}


def lorebook(entries=MARSH):
    return {"entries": {str(place): entry for place, entry in enumerate(entries)}}


def png(size=(40, 60), **chunks):
    info, file = PngInfo(), BytesIO()
    for name, data in chunks.items():
        info.add_text(name, b64encode(json.dumps(data).encode()).decode())
    Image.new("1" if size[0] > 1000 else "RGB", size, "red").save(file, "PNG", pnginfo=info)
    return file.getvalue()


def zipped(members):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, as_bytes(content))
    return file.getvalue()


def as_bytes(content):
    return (
        content
        if isinstance(content, bytes)
        else (content if isinstance(content, str) else json.dumps(content)).encode()
    )


def found(content, name="notes.bin"):
    return read(Path(name), as_bytes(content))


def pack(content, name="notes.bin"):
    return found(content, name).pack
