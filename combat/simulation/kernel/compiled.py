"""Compiles the kernel, and keeps the result on disk. The web process never imports this."""

import operator
import os
from collections.abc import Callable
from functools import cache
from inspect import isfunction, ismodule
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numba.extending import overload, register_jitable
from numpy.typing import NDArray
from platformdirs import user_cache_path

from combat.simulation.fingerprint import rules_hash
from combat.simulation.kernel import (attacks,
    fights,
    fumbles,
    gear,
    layout,
    loading,
    status,
    verdicts,
    wounds,
)
from combat.simulation.kernel.records import Fight
from combat.simulation.lineup import Lineup
from combat.simulation.outcome import Ending, Lot

# Records own no memory, so counting references to them would only cost time.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}
# All else is inlined.
_RARE = (fumbles.fumble, verdicts.work_out, wounds.suffer_by_chance, status.take_stock, gear.take_stock, gear.disarm, attacks._meet, attacks._botch, attacks._counter, status.suffer, status.begin_effect, gear.take_up)


@overload(operator.getitem, jit_options=_OPTIONS)
def _index_by_member(items: Any, index: Any) -> Any:
    """To numba, an IntEnum is no index."""

    def by_value(items: Any, index: Any) -> Any:
        return items[index.value]

    return by_value if isinstance(index, numba.types.IntEnumMember) else None


def _called_by(function: Any) -> set[Any]:
    """Every function of ours that it names, by itself or in a module."""
    names = function.__code__.co_names
    near = [function.__globals__.get(name) for name in names]
    near += [getattr(each, name, None) for each in filter(ismodule, near) for name in names]
    return set(filter(isfunction, near))


@cache
def _compiled() -> Callable[..., None]:
    known, new = {fights.play}, {fights.play}
    while new := {each for function in new for each in _called_by(function)} - known:
        known |= new
        for function in new:
            inline = function not in _RARE
            register_jitable(no_cfunc_wrapper=True, forceinline=inline, **_OPTIONS)(function)
    # numba notices an edit only to the file of the function that it is given.
    folder = os.environ.get("FLESHWOUND_CACHE") or user_cache_path("fleshwound", appauthor=False)
    numba.config.CACHE_DIR = str(Path(folder) / f"kernel-{rules_hash()}")
    numba.config.LOOP_VECTORIZE = False  # its loops run two or three times
    return numba.njit(cache=True, nogil=True, **_OPTIONS)(fights.play)


def _blank() -> NDArray[Any]:
    return np.zeros(1, layout.dtype_of(Fight))


def warm_up() -> None:
    Kernel(None).play(0, 0, 0)


class Kernel:
    def __init__(self, lineup: Lineup | None) -> None:
        self.memory, self.fighters = _blank(), len(lineup.entrants) if lineup else 0
        if lineup:
            layout.fill(self.memory[0], loading.fight_of(lineup))

    def play(self, seed: int, first: int, count: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """An Ending for each fight, and a Lot for each fighter in each."""
        endings = np.zeros((count, len(Ending._fields)), np.int64)
        lots = np.zeros((self.fighters, len(Lot._fields), count), np.int64)
        _compiled()(self.memory, seed, first, endings, lots)
        return endings, lots
