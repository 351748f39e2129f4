"""Pictures: reading an upload, and cutting the fog out of a map's for the players."""

import io
import warnings
from hashlib import sha256
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps, UnidentifiedImageError

from combat.engine.map_values import Backdrop
from rules.hexes import corners
from rules.terrain import FOG, Terrain

MAX_PIXELS = 50_000_000
MAX_PICTURES = 2000  # in one campaign. None is ever deleted, since a replay may need it
STORED_SIDE = 4096  # a phone cannot draw much more
PORTRAIT_SIDE = 384
MEDIA_TYPE = "image/webp"
_FORMATS = ("PNG", "JPEG", "WEBP")


class BadPicture(ValueError):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Stored(NamedTuple):
    content: bytes
    aspect: float


def read_picture(upload: bytes, side: int = STORED_SIDE) -> Stored:
    """It is encoded afresh, so that nothing but its pixels is ever served."""
    too_large = BadPicture(
        "picture_too_large", f"A picture may have {MAX_PIXELS:,} pixels at most."
    )
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(upload), formats=_FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise too_large
        upright = _plain(ImageOps.exif_transpose(image))
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise BadPicture("not_a_picture", "That is not a PNG, JPEG or WebP picture.") from None
    except BadPicture:
        raise
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise BadPicture("broken_picture", f"The picture is damaged: {error}.") from None
    aspect = upright.height / upright.width
    upright.thumbnail((side, side))
    return Stored(_encoded(upright), aspect)


def is_as_stored(content: bytes) -> bool:
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            return max(Image.open(io.BytesIO(content), formats=["WEBP"]).size) <= STORED_SIDE
    except (OSError, Image.DecompressionBombError):
        return False


def digest_of(content: bytes) -> str:
    return sha256(content).hexdigest()


def _plain(image: Image.Image) -> Image.Image:
    """In eight bits a channel. Converting 16-bit gray directly would clip it to white."""
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda level: level * (1 / 257))
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def _encoded(image: Image.Image) -> bytes:
    output = io.BytesIO()
    image.info = {}
    image.save(output, "WEBP", quality=88, method=1)
    return output.getvalue()


def without_fog(content: bytes, place: Backdrop, fog: Terrain) -> bytes:
    """Only the hexes that are clear keep their pixels."""
    image = Image.open(io.BytesIO(content)).convert("RGBA")
    mask = Image.new("1", image.size)
    pen = ImageDraw.Draw(mask)
    across, down = image.width / place.width, image.height / place.height
    for row, marks in enumerate(fog):
        for column in (column for column, mark in enumerate(marks) if mark != FOG):
            points = corners((column, row))
            pen.polygon([((x - place.left) * across, (y - place.top) * down) for x, y in points], 1)
    return _encoded(Image.composite(image, Image.new("RGBA", image.size), mask))
