"""Reports name all the rules. The compiled kernel is named by what went into it, and no more."""

import shutil
import subprocess
import sys
from inspect import getfile
from pathlib import Path
from types import ModuleType

import pytest

from combat.simulation import fingerprint
from combat.simulation.kernel import fights
from combat.simulation.kernel.ingredients import description_of, functions_of
from tests.support.server import ROOT, environment

LIBRARY = """
from enum import IntEnum
from typing import NamedTuple
BASE, UNUSED = 2, 7
BONUS, FLOOR, TABLE = BASE + 1, 0, (10, (20, 30))
class Grade(IntEnum): MISS, HIT = 0, 1
class Blow(NamedTuple): damage: int; shock: int
def _least(total, floor=FLOOR): return max(total, floor)
def _scaled(by): return lambda total: total * by
doubled = _scaled(2)
def judge(roll): return Grade.HIT if _least(roll) < 11 else Grade.MISS  # B347
def label(grade): return "A hit"
"""
PROGRAM = """
def play(roll):
    bonuses = [library.BONUS for _ in range(2)]
    return Blow(library.judge(roll) + library.TABLE[1][0], library.doubled(bonuses[0]))
"""


def described(before="", after=""):
    assert before in LIBRARY + PROGRAM
    library = ModuleType("library")
    exec(LIBRARY.replace(before, after), vars(library))
    program = {"library": library, "Blow": library.Blow}
    exec(PROGRAM.replace(before, after), program)
    return description_of(program["play"])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("range(2)", "range(3)"),
        ("< 11", "<= 11"),
        ("max(", "min("),
        ("UNUSED = 2", "UNUSED = 3"),
        ("BASE + 1, 0", "BASE + 1, 3"),
        ("(20, 30)", "(21, 30)"),
        ("HIT = 0, 1", "HIT = 0, 2"),
        ("damage: int; shock: int", "shock: int; damage: int"),
        ("_scaled(2)", "_scaled(3)"),
    ],
)
def test_an_edit_to_a_function_or_to_what_it_uses_is_noticed(before, after):
    assert described(before, after) != described()


@pytest.mark.parametrize(
    ("before", "after"),
    [("2, 7", "2, 8"), ("A hit", "Hit"), ("B347", "B348"), ("def judge", "\n\ndef judge")],
)
def test_an_edit_beside_them_is_not(before, after):
    assert described(before, after) == described()


def test_a_value_whose_changes_could_not_be_noticed_is_refused():
    with pytest.raises(TypeError, match="would go unnoticed"):
        described("(10, (20, 30))", "bytearray(2)")


def test_a_copy_of_the_project_shares_the_kernel_until_the_kernels_own_code_changes(
    kernel, tmp_path
):
    from combat.simulation.kernel import compiled, records

    for package in ("rules", "campaigns", "combat"):
        shutil.copytree(ROOT / package, tmp_path / package)

    def append(path, text):
        copy = tmp_path / Path(path).relative_to(ROOT)
        copy.write_text(copy.read_text() + text)

    def ask(script):
        command = [sys.executable, "-c", f"import {compiled.__name__} as it; {script}"]
        return subprocess.check_output(command, cwd=tmp_path, env=environment(tmp_path), text=True)

    for path in {getfile(each) for each in functions_of(fights.play)}:
        append(path, "\nUNUSED = 1\n")
    loaded = ask("it.warm_up(); print(it.folder(), len(it._compiled().stats.cache_hits))")
    assert loaded == f"{compiled.folder()} 1\n"
    append(records.__file__, "\nFight.__annotations__['spare'] = int\n")
    assert ask("print(it.folder())").strip() != str(compiled.folder())


def test_the_rules_hash_covers_every_module_at_any_depth(tmp_path):
    deep = tmp_path / "features" / "blasts" / "decide.py"
    deep.parent.mkdir(parents=True)
    hashes = set()
    for text in ("", "REACH = 1", "REACH = 2"):
        deep.write_text(text)
        hashes.add(fingerprint.hash_of_sources(tmp_path))
    assert len(hashes) == 3
    folders = (ROOT / each for each in ("rules", "combat/engine", "combat/simulation"))
    assert fingerprint.rules_hash() == fingerprint.hash_of_sources(*folders)
