"""Whether a file is a picture that can be published."""

from pathlib import Path

from generator import limits
from generator.problems import Rule
from generator.rules import MISSING_IMAGE, TOO_LARGE

_WEB_SUFFIXES = {".apng", ".avif", ".gif", ".jfif", ".jpe", ".jpeg", ".jpg", ".png", ".svg", ".webp"}
# HEIC cannot be read, but as a handout a phone's photo would be published with the place where it was taken.
IMAGE_SUFFIXES = frozenset({*_WEB_SUFFIXES, ".bmp", ".heic", ".heif", ".tif", ".tiff"})


class ImageFault(Exception):
    """Its arguments are the rule, what is wrong (as a clause after the file's name) and the mend."""


def unreadable(wrong: str = "is not a picture that can be read") -> ImageFault:
    return ImageFault(MISSING_IMAGE, wrong, "Open it in a picture editor and save it again, as PNG, JPEG, WebP or SVG.")


def too_large(limit: str) -> ImageFault:
    return ImageFault(TOO_LARGE, f"is past the limit of {limit}", "Save a smaller copy of the picture, and use that.")


def is_svg(file: Path) -> bool:
    return file.suffix.lower() == ".svg"


def image_bytes(file: Path) -> bytes:
    try:
        if not file.is_file():
            raise ImageFault(MISSING_IMAGE, "is not a file", "Name a picture that is in the campaign.")
        if file.stat().st_size > limits.IMAGE_BYTES:
            raise too_large(f"{limits.IMAGE_BYTES // 2**20} MB for an image")
        content = file.read_bytes()
    except OSError as error:
        raise ImageFault(MISSING_IMAGE, f"cannot be opened ({error.strerror})", "Check its permissions.") from error
    if content.startswith(b"version https://git-lfs"):
        mend = "Run `git lfs pull`. In a GitHub workflow, give the checkout step `lfs: true`."
        raise ImageFault(MISSING_IMAGE, "is only Git LFS's pointer to a picture", mend)
    if content[4:12] in (b"ftypheic", b"ftypheix"):
        raise ImageFault(MISSING_IMAGE, "is a HEIC photo, which most browsers cannot show", "Export it as JPEG.")
    return content


def image_fault(file: Path) -> tuple[Rule, str, str] | None:
    """The rule that the file breaks, what is wrong, and the mend. It is read by the same code that will publish it."""
    try:
        content = image_bytes(file)
        if is_svg(file):
            from generator.reading.svg import parse

            parse(content)
        else:
            from generator.reading.raster import frames

            for _ in frames(content, lambda size: (1, 1)):
                pass
    except ImageFault as fault:
        rule, wrong, mend = fault.args
        return rule, wrong, mend
    return None
