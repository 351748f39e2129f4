"""Pixels as WebP.

libwebp needs 20 bytes a pixel to encode colors and transparency together. So those of a large
picture are encoded one after the other, and joined as RFC 9649 says in "Extended File Format".
"""

import struct

from pyvips import Image

from combat.pictures.pixels import settled

MOST_IN_ONE_GO = 6_000_000  # pixels
_LEVELS = 16  # of transparency, in a large picture. With more, it needs twice the room

_FILE_HEADER, _CHUNK_HEADER, _LOSSLESS_HEADER = 12, 8, 5  # in bytes
_HAS_ALPHA, _IS_LOSSLESS = 0x10, b"\x01"


def as_webp(image: Image) -> bytes:
    width, height = image.width, image.height
    if not image.hasalpha() or width * height <= MOST_IN_ONE_GO:
        return _lossy(image)
    colors, alpha = _apart(image.copy_memory())
    lossless = _payload(alpha.webpsave_buffer(lossless=True, effort=0, keep="none"), b"VP8L")
    canvas = (width - 1).to_bytes(3, "little") + (height - 1).to_bytes(3, "little")
    chunks = (
        _chunk(b"VP8X", struct.pack("<I", _HAS_ALPHA) + canvas),
        _chunk(b"ALPH", _IS_LOSSLESS + lossless[_LOSSLESS_HEADER:]),
        _chunk(b"VP8 ", colors),
    )
    return _chunk(b"RIFF", b"".join((b"WEBP", *chunks)))


def _lossy(image: Image) -> bytes:
    return bytes(image.webpsave_buffer(Q=88, effort=1, keep="none"))


def _apart(image: Image) -> tuple[bytes, Image]:
    """The colors, encoded, and the alpha as a gray picture. What is unseen has no color."""
    alpha = image[3]
    if sum(count > 0 for count in alpha.hist_find().tolist()[0]) > _LEVELS:
        step = 255 // (_LEVELS - 1)
        alpha = ((alpha / step).rint() * step).cast("uchar")
    colors = alpha.ifthenelse(image[:3], 0).copy(interpretation="srgb")
    return _payload(_lossy(colors), b"VP8 "), settled(alpha.copy(interpretation="b-w"))


def _payload(webp: bytes, wanted: bytes) -> bytes:
    start = _FILE_HEADER
    while True:
        name, size = struct.unpack_from("<4sI", webp, start)
        start += _CHUNK_HEADER
        if name == wanted:
            return webp[start : start + size]
        start += size + size % 2


def _chunk(name: bytes, payload: bytes) -> bytes:
    return b"".join((name, struct.pack("<I", len(payload)), payload, bytes(len(payload) % 2)))
