"""Compiles the kernel, and keeps the result on disk. The web process never imports this."""

import operator
import os
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numba.core.caching import UserProvidedCacheLocator
from numba.extending import overload, register_jitable
from numpy.typing import NDArray
from platformdirs import user_cache_path

from combat.simulation.kernel import (
    attacks,
    fights,
    flames,
    fumbles,
    in_hands,
    layout,
    loading,
    picks,
    status,
    verdicts,
    wounds,
)
from combat.simulation.kernel.ingredients import description_of, functions_of
from combat.simulation.kernel.layout import Numbers
from combat.simulation.kernel.records import Fight
from combat.simulation.report.outcome import Ending, Lot
from combat.simulation.scenario.lineup import Lineup

_CONFIG: Any = numba.config
# Records own no memory, so counting references to them would only cost time.
_OPTIONS: Any = {"_nrt": False, "error_model": "numpy"}
# All else is inlined.
_RARE: tuple[object, ...] = (
    *(fumbles.fumble, verdicts.work_out, wounds.suffer_by_chance, attacks.botch, attacks.counter),
    *(attacks.meet, status.take_stock, status.begin_effect, attacks.strain),
    *(flames.burn, flames.burn_the_fallen, flames.beat, status.catch_fire),
    *(in_hands.take_stock, in_hands.disarm, in_hands.take_up, picks.pull_free, fights.pass_round),
)


@overload(operator.getitem, jit_options=_OPTIONS)
def _index_by_member(items: Any, index: Any) -> Any:
    """To numba, an IntEnum is no index."""

    def by_value(items: Any, index: Any) -> Any:
        return items[index.value]

    return by_value if isinstance(index, numba.types.IntEnumMember) else None


class _InItsFolder(UserProvidedCacheLocator):
    """The folder's name says all, so the path and the other lines of `fights.py` do not matter."""

    def get_cache_path(self) -> str:
        return str(folder())

    def get_source_stamp(self) -> str:
        return ""

    def get_disambiguator(self) -> str:
        return ""


@cache
def folder() -> Path:
    """Where it is kept. The name changes with all that goes into it, and with nothing else."""
    ingredients = (
        description_of(fights.play),
        layout.dtype_of(Fight).descr,
        Path(__file__).read_text(encoding="utf-8"),  # how it is compiled
        numba.__version__,
    )
    root = os.environ.get("FLESHWOUND_CACHE") or user_cache_path("fleshwound", appauthor=False)
    return Path(root) / f"kernel-{sha256(repr(ingredients).encode()).hexdigest()[:16]}"


@cache
def _compiled() -> Any:
    for function in functions_of(fights.play)[1:]:
        inline = function not in _RARE
        register_jitable(no_cfunc_wrapper=True, forceinline=inline, **_OPTIONS)(function)
    _CONFIG.LOOP_VECTORIZE = False  # its loops run two or three times
    return numba.njit(cache=_has_a_cache(), nogil=True, **_OPTIONS)(fights.play)


def _has_a_cache() -> bool:
    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
    _CONFIG.CACHE_DIR = str(folder())
    _CONFIG.CACHE_LOCATOR_CLASSES = f"{__name__}.{_InItsFolder.__name__}"
    return os.access(folder(), os.W_OK)


def _play(
    memory: NDArray[Any], fighters: int, seed: int, numbers: range
) -> tuple[Numbers, Numbers]:
    endings = np.zeros((len(numbers), len(Ending._fields)), np.int64)
    lots = np.zeros((fighters, len(Lot._fields), len(numbers)), np.int64)
    _compiled()(memory, seed, numbers.start, endings, lots)
    return endings, lots


def warm_up() -> None:
    _play(np.zeros(1, layout.dtype_of(Fight)), 0, 0, range(0))


class Kernel:
    def __init__(self, lineup: Lineup) -> None:
        warm_up()
        self.memory, self.fighters = np.zeros(1, layout.dtype_of(Fight)), len(lineup.entrants)
        layout.fill(self.memory[0], loading.fight_of(lineup))

    def play(self, seed: int, fights: range, unwanted: object = None) -> tuple[Numbers, Numbers]:
        """An Ending for each fight, and for each fighter a row of each of his Lots' fields.

        It is too quick to be worth stopping once it is `unwanted`.
        """
        return _play(self.memory, self.fighters, seed, fights)
