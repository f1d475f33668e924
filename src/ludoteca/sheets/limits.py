"""What a file of cards may hold. Past a limit it is refused before the work is done."""

from typing import Final

MAX_CSV_BYTES: Final = 8_000_000
# A workbook, a zip file, or all the files of one upload.
MAX_PACKED_BYTES: Final = 30_000_000
MAX_UNPACKED_BYTES: Final = 60_000_000
# The part of a workbook that is not pictures, unpacked.
MAX_WORKBOOK_TEXT_BYTES: Final = 8_000_000
# From A1 to each tab's last filled row and column, all of which calamine holds in memory.
MAX_WORKBOOK_CELLS: Final = 3_000_000
MAX_FILES: Final = 1_200

# A set as it is kept. These leave room under the limits above, so that its export can be read again.
MAX_SET_TEXT_BYTES: Final = 7_000_000
MAX_SET_BYTES: Final = 29_000_000

MAX_ROWS: Final = 1_000
MAX_COLUMNS: Final = 100
MAX_NAME_LENGTH: Final = 120
MAX_TEXT_LENGTH: Final = 500
MAX_PICTURE_CELL_LENGTH: Final = 200
# Excel's own limit.
MAX_CELL_LENGTH: Final = 32_767

MAX_PICTURE_BYTES: Final = MAX_PACKED_BYTES
# A phone's "50 megapixels" are 8160 × 6144.
MAX_PICTURE_PIXELS: Final = 52_000_000
# Decoding a WebP or a TIFF takes up to 16 bytes a pixel, and the other formats at most 8.
MAX_WEBP_OR_TIFF_PIXELS: Final = 26_000_000
# More than 1,000 pictures have once they are shrunk.
MAX_SET_PIXELS: Final = 600_000_000
