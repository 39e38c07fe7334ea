"""Portraits. Each is decoded and encoded afresh, so that nothing but its pixels is kept."""

from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO
from warnings import catch_warnings

from PIL import Image, ImageOps
from PIL.PngImagePlugin import PngImageFile, PngInfo

from narrator.errors import NarratorError

MOST_PIXELS = 40_000_000
PORTRAIT = (600, 900)
FACE = (96, 96)
BLANK = ((400, 600), "#3b4a4f")


def texts_in(png: bytes) -> dict[str, str]:
    with _opened(png) as image:
        return {name.lower(): text for name, text in image.text.items()} if isinstance(image, PngImageFile) else {}


def portrait_and_face(data: bytes) -> dict[str, str]:
    with _opened(data) as image:
        portrait = image.convert("RGBA")
        portrait.thumbnail(PORTRAIT)
        return {"portrait": _encoded(portrait), "face": _encoded(ImageOps.fit(portrait, FACE, centering=(0.5, 0.15)))}


def as_png(portrait: str, texts: Mapping[str, str]) -> bytes:
    info, file = PngInfo(), BytesIO()
    for name, text in texts.items():
        info.add_text(name, text)
    with _opened(b64decode(portrait)) if portrait else Image.new("RGB", *BLANK) as image:
        image.save(file, "PNG", pnginfo=info)
    return file.getvalue()


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    too_large = NarratorError(f"its picture has more than {MOST_PIXELS:,} pixels")
    try:
        with catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF", "AVIF"))
        with image:
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise NarratorError("its picture is damaged") from error


def _encoded(image: Image.Image) -> str:
    image.save(file := BytesIO(), "WEBP", quality=85)
    return b64encode(file.getvalue()).decode()
