"""What a file of cards may hold. Past a limit it is refused before the work is done."""

from typing import Final

MAX_CSV_BYTES: Final = 2_000_000
# A workbook, a zip file, or all the files of one upload.
MAX_PACKED_BYTES: Final = 30_000_000
MAX_UNPACKED_BYTES: Final = 60_000_000
# The part of a workbook that is not pictures, unpacked.
MAX_WORKBOOK_TEXT_BYTES: Final = 8_000_000
MAX_FILES: Final = 1_200

MAX_ROWS: Final = 1_000
MAX_COLUMNS: Final = 100
MAX_NAME_LENGTH: Final = 120
MAX_TEXT_LENGTH: Final = 500

MAX_PICTURE_BYTES: Final = 10_000_000
MAX_PICTURE_PIXELS: Final = 50_000_000
