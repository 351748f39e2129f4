"""`fleshwound sheet` on a GCA5 file of 2.5 MB, and on one ten times that, interleaved."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.files.formats import gca, tags

MEGABYTES, SAMPLES, TARGET_SECONDS, TARGET_RATIO = 2.5, 5, 1, 10
COMMAND = Path(sys.executable).with_name("fleshwound")


def file_of(megabytes):
    """As in a real file, a fifth is traits and the rest is groups, in small indented elements."""
    size = int(megabytes * 1e6)
    columns = {f"column{n}": f"value {n}".ljust(24) for n in range(150)}
    skill = tags(trait=tags(name="Lore", level=12, ref=tags(**columns)))
    item = tags(groupitem=tags(name="Some Skill", nameext="Specialty", itemtype="Skills")).replace(
        "\n", "\r\n" + " " * 10
    )
    groups = tags(groups=item * (size * 4 // 5 // len(item)))
    return gca(skill * (size // 5 // len(skill))).replace("</character>", f"{groups}</character>")


def main():
    with tempfile.TemporaryDirectory() as folder:
        seconds = {}
        for megabytes in (MEGABYTES, 10 * MEGABYTES):
            path = Path(folder, f"{megabytes}.gca5")
            path.write_text(file_of(megabytes), "utf-8")
            seconds[path] = []
        for _ in range(SAMPLES):
            for path, samples in seconds.items():
                start = time.perf_counter()
                subprocess.run([COMMAND, "sheet", path], check=True, capture_output=True)
                samples.append(time.perf_counter() - start)
    small, large = map(statistics.median, seconds.values())
    print(f"{MEGABYTES} MB: {small:.2f} s (target {TARGET_SECONDS} s)")
    print(f"{10 * MEGABYTES} MB: {large:.2f} s, {large / small:.1f}x (target {TARGET_RATIO}x)")
    return small > TARGET_SECONDS or large / small > TARGET_RATIO


if __name__ == "__main__":
    sys.exit(main())
