"""What ten times the input costs each reader, in CPU time and in memory, interleaved."""

import sys
import time
import tracemalloc
from contextlib import suppress
from functools import partial

from campaigns.importers import read_character
from campaigns.importers.errors import UnreadableFile
from combat.engine.chat_commands.completions import Speaking, completions
from combat.engine.chat_commands.reading import read_line
from combat.engine.core.refusal import Refusal
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.features.chat.commands import Line
from rules.character.merging import merged
from rules.character.sheet_changes import differences
from rules.damage.notation import NotationError, read_roll
from rules.damage.riders import split_damage
from tests.bench.harness import judged
from tests.support.fight import GM, Fight
from tests.support.files import gcs
from tests.support.files.hard_files import LINEAR, PRODUCTS, SWING, armor, gcs_with

SAMPLES, TARGET_RATIO, TARGET_SECONDS = 5, 15, 3


def file(make, size):
    return partial(read_character, make(size).encode())


def crowded(size):
    """A sheet with so many skills, and a fifth as many of its other rows."""
    weapons = [SWING | {"parry": "0"}]
    rows = {
        "skills": [gcs.spell(f"Lore {n}", 9) for n in range(size)],
        "traits": [{"name": f"Claw {n}", "weapons": weapons} for n in range(size // 5)],
        "equipment": [gcs.item("Coat", 0, features=[armor("torso")])] * (size // 5),
    }
    return read_character(gcs_with(**rows).encode())


def seated(size):
    fight = Fight()
    fight.execute(GM, ImportCharacter(crowded(size)), lambda: 3)
    return fight.scene(GM), next(iter(fight.game.characters))


def chat(size):
    scene, id = seated(size)
    return partial(read_line, scene, Line("So " + "".join(f"[{n:x}z]" for n in range(size)), id))


def completing(size):
    scene, id = seated(size)
    return partial(completions, scene, Speaking(id))


def reimport(size):
    old, new = crowded(size // 2), crowded(size)
    return lambda: differences(old, merged(old, old, new))


CASES = {name: (partial(file, make), size) for name, (make, size) in LINEAR.items()} | {
    "dice, added to": (lambda n: partial(read_roll.__wrapped__, "1d" + "+1" * n), 20_000),
    "dice, multiplied": (lambda n: partial(read_roll.__wrapped__, "1d" + "x9999999" * n), 20_000),
    "an affliction": (lambda n: partial(split_damage, "", "HT" + " " * n + "x"), 1_000_000),
    "a chat line, and the sheet": (chat, 650),
    "completions": (completing, 900),
    "a re-import's merge": (reimport, 900),
}


def seconds_for(work):
    start = time.process_time()
    with suppress(UnreadableFile, NotationError, Refusal):
        work()
    return time.process_time() - start


def bytes_for(work):
    tracemalloc.start()
    seconds_for(work)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def main():
    met = []
    for name, (prepare, size) in CASES.items():
        pair = prepare(size // 10), prepare(size)
        samples = [[seconds_for(work) for work in pair] for _ in range(SAMPLES)]
        short, long = map(min, zip(*samples, strict=True))
        small, large = map(bytes_for, pair)
        for what, ratio in (
            (f"{long * 1000:,.0f} ms", long / short),
            (f"{large / 1e6:,.1f} MB", large / small),
        ):
            within = ratio <= TARGET_RATIO
            met.append(judged(f"{name}, {what}", f"{ratio:.1f}x", f"{TARGET_RATIO}x", within))
    for name, make in PRODUCTS.items():
        work = partial(read_character, make().encode())
        work()  # it would raise, were it refused
        took = min(seconds_for(work) for _ in range(SAMPLES))
        within = took <= TARGET_SECONDS
        met.append(judged(f"{name}, at the limit", f"{took:.2f} s", f"{TARGET_SECONDS} s", within))
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
