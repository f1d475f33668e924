"""QR codes for pages."""

import functools

import segno
from markupsafe import Markup


@functools.lru_cache(maxsize=256)
def qr_svg(address: str) -> Markup:
    code = segno.make(address, error="m", micro=False)
    return Markup(code.svg_inline(border=3, omitsize=True, light="#fff", svgclass="qr", lineclass=None))
