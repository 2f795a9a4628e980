"""Pictures as the site publishes them."""

from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from generator.problems import Refusal
from generator.publishing.edition import Picture
from generator.reading.images import ImageFault, image_bytes, is_svg


class Prepared(NamedTuple):
    shown: Picture
    full: Picture  # to open from the page; `shown` itself for a portrait, an SVG or a small picture
    files: dict[str, bytes]


class Encoded(NamedTuple):
    content: bytes
    extension: str
    width: int
    height: int

    def picture(self) -> Picture:
        return Picture(f"images/{sha256(self.content).hexdigest()[:20]}.{self.extension}", self.width, self.height)


def prepare(file: Path, use: Literal["portrait", "picture"]) -> Prepared:
    """Publishable copies of a file in which `image_fault` found nothing wrong."""
    try:
        content = image_bytes(file)
        if is_svg(file):
            from generator.publishing.svg import cleaned

            copies = [cleaned(content)]
        else:
            from generator.publishing.raster import FULL, IN_A_PAGE, PORTRAIT, scaled_copies

            copies = scaled_copies(content, [PORTRAIT] if use == "portrait" else [FULL, IN_A_PAGE])
    except ImageFault as fault:  # The file has changed since it was checked.
        _, wrong, mend = fault.args
        raise Refusal(f"{file} {wrong}", mend) from fault
    files = {copy.picture(): copy.content for copy in copies}
    pictures = list(files)
    return Prepared(pictures[-1], pictures[0], {picture.address: content for picture, content in files.items()})
