"""A picture of one's own, made fit to keep: small, upright, and without the place where it was taken."""

import io
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Final, cast

from PIL import Image, ImageCms, ImageMath, ImageOps

from ludoteca.core.errors import BadCards
from ludoteca.core.files import too_large
from ludoteca.core.text import Text
from ludoteca.sheets.bundles import picture_name
from ludoteca.sheets.limits import MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS, MAX_WEBP_OR_TIFF_PIXELS

FORMATS: Final = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
# A card's width at 300 dots an inch.
LONGEST_SIDE: Final = 744
LONGEST_SIDE_READ: Final = 65_535
JPEG_QUALITY: Final = 88
# Drawings stay under this as PNG, and photos do not.
LARGEST_PNG_BYTES: Final = 150_000
PIXELS_A_STRIP: Final = 2_000_000
ORIENTATION: Final = 0x0112


def pixels_in(raw: bytes, name: Text | str) -> int:
    """Read from its header, with nothing decoded. Raises `BadCards`."""
    with _opened(raw, name) as image:
        return image.width * image.height


def kept_picture(raw: bytes, name: Text | str) -> tuple[str, bytes]:
    """A file name that follows from the content, and the content. Raises `BadCards`."""
    with _opened(raw, name) as image:
        content = raw if _is_already_fit(image, raw) else _redrawn(image)
    return picture_name(content), content


@contextmanager
def _opened(raw: bytes, name: Text | str) -> Iterator[Image.Image]:
    if len(raw) > MAX_PICTURE_BYTES:
        raise BadCards(too_large(name, MAX_PICTURE_BYTES))
    limit = MAX_PICTURE_PIXELS
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(raw), formats=FORMATS) as image:
            limit = MAX_WEBP_OR_TIFF_PIXELS if image.format in ("WEBP", "TIFF") else limit
            if image.width * image.height > limit or max(image.size) > LONGEST_SIDE_READ:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        cause = Text(
            "{file} has too many pixels. The limit is {limit} million.", file=name, limit=limit // 10**6
        )
        raise BadCards(cause) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        cause = Text("{file} is not a whole PNG, JPEG, WebP, GIF, BMP or TIFF picture.", file=name)
        raise BadCards(cause) from None


def _is_already_fit(image: Image.Image, raw: bytes) -> bool:
    """So that a JPEG does not lose a little each time that its set is exported and read again."""
    if image.format != "JPEG" or image.mode != "RGB" or max(image.size) > LONGEST_SIDE:
        return False
    image.load()
    segments = [marker for marker, _content in getattr(image, "applist", ())]
    return segments == ["APP0"] and raw.endswith(b"\xff\xd9") and len(raw) <= 3 * LONGEST_SIDE**2


def _redrawn(image: Image.Image) -> bytes:
    image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
    small = _in_srgb(_shrunk(image), image.info.get("icc_profile"))
    small.info.clear()
    small.getexif()[ORIENTATION] = image.getexif().get(ORIENTATION, 1)
    small = ImageOps.exif_transpose(small)
    small.info.clear()
    if small.mode == "RGBA" and small.getchannel("A").getextrema() != (255, 255):
        return _saved(small, "PNG")
    small = small.convert("RGB")
    if image.format not in ("JPEG", "MPO") and len(drawing := _saved(small, "PNG")) <= LARGEST_PNG_BYTES:
        return drawing
    return _saved(small, "JPEG")


def _shrunk(image: Image.Image) -> Image.Image:
    """A strip at a time, so that a large picture is in memory only once."""
    image.load()
    in_eight_bits = _converter(image)
    factor = max(1, max(image.size) // (2 * LONGEST_SIDE))
    rows = factor * max(1, PIXELS_A_STRIP // (image.width * factor))
    strips = [
        in_eight_bits(image.crop((0, top, image.width, min(top + rows, image.height)))).reduce(factor)
        for top in range(0, image.height, rows)
    ]
    small = Image.new(strips[0].mode, (strips[0].width, sum(strip.height for strip in strips)))
    for number, strip in enumerate(strips):
        small.paste(strip, (0, number * rows // factor))
    small.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return small


def _converter(image: Image.Image) -> Callable[[Image.Image], Image.Image]:
    """To RGB, RGBA or CMYK. Pillow would cut off grey of 16 or 32 bits at 255, and so turn it white."""
    if not image.mode.startswith(("I", "F")):
        mode = "CMYK" if image.mode == "CMYK" else "RGBA" if image.has_transparency_data else "RGB"
        return lambda strip: strip.convert(mode)
    white, clear = 65_535.0, image.info.get("transparency")
    if not image.mode.startswith("I;16"):
        # 32 bits say nothing of where white is.
        brightest = cast(float, image.getextrema()[1])
        white = next((usual for usual in (1.0, 255.0, white) if brightest <= usual), brightest)

    def scaled(strip: Image.Image) -> Image.Image:
        exact = strip.convert("I").convert("F") if strip.mode != "F" else strip
        grey = exact.point(lambda value: value * (255 / white) + 0.5).convert("L").convert("RGB")
        if clear is not None:
            shown = ImageMath.lambda_eval(lambda given: (given["of"] != clear) * 255, of=exact)
            grey.putalpha(shown.convert("L"))
        return grey

    return scaled


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """The colour profile is dropped with all else, so its colours are first made the usual ones."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):
            usual = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), usual, outputMode=mode) or image
    return image.convert(mode)


def _saved(image: Image.Image, form: str) -> bytes:
    raw = io.BytesIO()
    image.save(raw, form, quality=JPEG_QUALITY)
    return raw.getvalue()
