"""A picture of one's own, made fit to keep: small, upright, and without the place where it was taken."""

import hashlib
import io
import warnings
from typing import Final

from PIL import Image, ImageOps

from ludoteca.core.errors import BadCards
from ludoteca.core.files import too_large
from ludoteca.core.text import Text
from ludoteca.sheets.limits import MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS

FORMATS: Final = ("PNG", "JPEG", "WEBP", "GIF")
# A card's width at 300 dots an inch.
LONGEST_SIDE: Final = 744
JPEG_QUALITY: Final = 88


def kept_picture(raw: bytes, name: Text | str) -> tuple[str, bytes]:
    """A file name that follows from the content, and the content. Raises `BadCards`."""
    if len(raw) > MAX_PICTURE_BYTES:
        raise BadCards(too_large(name, MAX_PICTURE_BYTES))
    too_many = Text(
        "{file} has too many pixels. The limit is {limit} million.",
        file=name,
        limit=MAX_PICTURE_PIXELS // 10**6,
    )
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(raw), formats=FORMATS) as image:
            if image.width * image.height > MAX_PICTURE_PIXELS:
                raise Image.DecompressionBombError
            content = raw if _is_already_fit(image, raw) else _redrawn(image)
    except Image.DecompressionBombError:
        raise BadCards(too_many) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise BadCards(Text("{file} is not a whole PNG, JPEG, WebP or GIF picture.", file=name)) from None
    suffix = "png" if content.startswith(b"\x89PNG") else "jpg"
    return f"{hashlib.sha256(content).hexdigest()[:32]}.{suffix}", content


def _is_already_fit(image: Image.Image, raw: bytes) -> bool:
    """So that a JPEG does not lose a little each time that its set is exported and read again."""
    if image.format != "JPEG" or image.mode != "RGB" or max(image.size) > LONGEST_SIDE:
        return False
    image.load()
    segments = [marker for marker, _content in getattr(image, "applist", ())]
    return segments == ["APP0"] and raw.endswith(b"\xff\xd9") and len(raw) <= 3 * LONGEST_SIDE**2


def _redrawn(image: Image.Image) -> bytes:
    photo = image.format in ("JPEG", "MPO")
    image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
    upright = ImageOps.exif_transpose(image).convert("RGBA" if image.has_transparency_data else "RGB")
    upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    upright.info.clear()
    raw = io.BytesIO()
    upright.save(raw, "JPEG" if photo else "PNG", quality=JPEG_QUALITY)
    return raw.getvalue()
