"""Sizes past which input is refused as `too-large`. They keep any file quick to read and small in memory."""

FILE_BYTES = 1024 * 1024
NESTING = 50
VALUES = 50_000
MARKS_IN_A_PARAGRAPH = 2_000
WHOLE_NUMBER = 1_000_000
IMAGE_BYTES = 50 * 1024 * 1024
IMAGE_PIXELS = 100_000_000

# No limit, but the length from which a text is searched for what is past one before it is read with care.
LONG_TEXT = 50_000
