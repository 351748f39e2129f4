"""libvips, which works on a strip of a picture at a time, and so needs little memory."""

from collections.abc import Callable
from tempfile import TemporaryFile
from typing import IO

import pyvips
from pyvips import Image

pyvips.cache_set_max(0)  # or it would keep what it has decoded
pyvips.concurrency_set(1)


def through_disk(write_png: Callable[[IO[bytes]], object]) -> Image:
    """Some decoders hold a whole picture, and so does the encoder. This lets them take turns."""
    with TemporaryFile(buffering=0) as file:
        write_png(file)
        file.seek(0)
        source = pyvips.Source.new_from_descriptor(file.fileno())
        return Image.pngload_source(source, access="sequential")


def settled(image: Image) -> Image:
    """The same pixels, with nothing kept of what they came from."""

    def write(file: IO[bytes]) -> None:
        target = pyvips.Target.new_to_descriptor(file.fileno())
        image.pngsave_target(target, compression=0, keep="none")

    return through_disk(write)


def within(image: Image, mask: bytes) -> Image:
    """Where the mask is 0, all four channels are."""
    whole = image if image.hasalpha() else image.bandjoin(255)
    is_kept = Image.new_from_memory(mask, image.width, image.height, 1, "uchar")
    return settled(is_kept.ifthenelse(whole, 0).copy(interpretation="srgb"))
