"""The largest pictures: stored, cut under the largest fog, and made portraits, on a real server.

The target is for the resident size of the largest process. Their sum is printed too.
"""

import io
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy
import psutil
import pyvips
from PIL import Image

from tests.bench.harness import judged
from tests.support.server import Server

TARGET_MB, SIDE, HEXES = 400, 7071, 200
DRAWS = numpy.random.default_rng(1)


def tiles(bands, width=SIDE, height=SIDE):
    """Squares of any color and transparency, which pack into less than the largest upload."""
    few = DRAWS.integers(0, 256, (height // 128 + 1, width // 128 + 1, bands), numpy.uint8)
    image = pyvips.Image.new_from_array(few).zoom(128, 128).crop(0, 0, width, height)
    return image.copy(interpretation="srgb")


def by_pillow(mode, format, image=None, **options):
    image = image or Image.fromarray(tiles(3).numpy())
    image.convert(mode).save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def png(image, **options):
    return image.pngsave_buffer(compression=1, filter="up", **options)


def on_its_side():
    exif = Image.Exif()
    exif[0x0112] = 6
    return by_pillow("RGB", "JPEG", exif=exif)


def for_print():
    return by_pillow(
        "CMYK", "JPEG", Image.fromarray(tiles(3, 5000, 5000).numpy()), progressive=True
    )


def animated():
    frames = tiles(4, height=2 * SIDE)
    return frames.webpsave_buffer(effort=0, page_height=SIDE)


def noise():
    image = Image.fromarray(DRAWS.integers(0, 256, (4096, 4096, 3), numpy.uint8))
    return by_pillow("RGB", "JPEG", image, quality=90)


CASES = {
    "PNG": lambda: png(tiles(3)),
    "PNG, translucent": lambda: png(tiles(4)),
    "PNG, palette": lambda: by_pillow("P", "PNG", compress_level=1),
    "PNG, 16 bits": lambda: png(tiles(4).colourspace("rgb16"), bitdepth=16),
    "PNG, interlaced": lambda: png(tiles(4), interlace=True),
    "PNG, both": lambda: png(tiles(4).colourspace("rgb16"), bitdepth=16, interlace=True),
    "PNG, widest": lambda: png(tiles(4, 65_535, 762)),
    "PNG, tallest": lambda: png(tiles(4, 762, 65_535)),
    "JPEG": lambda: by_pillow("RGB", "JPEG"),
    "JPEG, on its side": on_its_side,
    "JPEG, CMYK": lambda: by_pillow("CMYK", "JPEG"),
    "JPEG, progressive": lambda: by_pillow("RGB", "JPEG", progressive=True),
    "WebP": lambda: tiles(3).webpsave_buffer(effort=0),
    "WebP, translucent": lambda: tiles(4).webpsave_buffer(effort=0),
    "WebP, animated": animated,
    # libwebp and libjpeg hold these whole: 4, 6 and 8 bytes for each pixel.
    "WebP, lossless": lambda: tiles(4).webpsave_buffer(effort=1, lossless=True, Q=30),
    "JPEG, progressive 4:4:4": lambda: by_pillow("RGB", "JPEG", progressive=True, subsampling=0),
    "JPEG, progressive CMYK": for_print,
    "JPEG, noise": noise,
}


def megabytes(server):
    sizes, root = [], psutil.Process(server.process.pid)
    for process in (root, *root.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            # Until it starts its own program, a child shares its parent's memory.
            if process is root or process.cmdline() != root.cmdline():
                sizes.append(process.memory_info().rss / 1e6)
    return sizes


@contextmanager
def sampled(server, peaks):
    samples, is_over = [], threading.Event()

    def watch():
        while not is_over.wait(0.01):
            samples.append(megabytes(server))

    with ThreadPoolExecutor() as pool:
        pool.submit(watch)
        try:
            yield
        finally:
            is_over.set()
    peaks.append((max(map(max, samples)), max(map(sum, samples))))


def upload(client, route, content):
    route = f"/campaigns/{client.campaign}/{route}"
    client.http.post(route, files={"file": content}, timeout=120).raise_for_status()


def look(client):
    client.http.get(f"/campaigns/{client.campaign}/map/picture", timeout=120).raise_for_status()


def main(wanted):
    met = []
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data), "--demo") as server,
        ThreadPoolExecutor() as pool,
    ):
        gm, player = server.client("gm"), server.client("player1")
        own = next(id for name, id in player.ids().items() if name.startswith("Maren"))
        gm.send("set_map", columns=HEXES, rows=HEXES)
        gm.send("paint_map", brush="fog", hexes=[[n, n] for n in range(HEXES)])
        print(f"At rest: {sum(megabytes(server)):.0f} MB. A map and a portrait at once / a cut:")
        for name in (name for name in CASES if wanted in name):
            content, peaks, start = CASES[name](), [], time.perf_counter()
            with sampled(server, peaks):
                portrait = pool.submit(upload, player, f"characters/{own}/portrait", content)
                upload(gm, "map/picture", content)
                portrait.result()
            with sampled(server, peaks):
                look(player)
            figure = " / ".join(f"{largest:.0f} (of {total:.0f})" for largest, total in peaks)
            name = f"{name} ({time.perf_counter() - start:.0f} s)"
            met.append(judged(name, figure, f"{TARGET_MB} MB", max(peaks)[0] <= TARGET_MB))
        print(f"At rest again: {sum(megabytes(server)):.0f} MB")
    return not all(met)


if __name__ == "__main__":
    sys.exit(main(" ".join(sys.argv[1:])))
