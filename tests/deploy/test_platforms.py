"""numba's wheels for Intel Macs end with 0.62, which is for Python 3.13 at the newest."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement

from combat.simulation.jobs import plan
from combat.simulation.scenario.reading import convert
from combat.simulation.scenario.trial import Trial
from tests.support.scenarios import duel
from tests.support.server import ROOT
from wording.text import text


def requirements(file):
    text = (ROOT / file).read_text()
    if file == "pyproject.toml":
        return map(Requirement, tomllib.loads(text)["project"]["dependencies"])
    return map(Requirement, re.findall(r"^(\w.*) \\$", text, re.M))


@pytest.mark.parametrize("file", ["pyproject.toml", "requirements/run.txt", "requirements/dev.txt"])
@pytest.mark.parametrize("python", ["3.11", "3.13", "3.14"])
def test_an_intel_mac_asks_for_no_numba_without_a_wheel_and_other_machines_for_one(file, python):
    def numbas(system, machine):
        there = {"sys_platform": system, "platform_machine": machine}
        there |= {"python_version": python, "python_full_version": f"{python}.5"}
        named = (each for each in requirements(file) if each.name == "numba")
        return [each.specifier for each in named if each.marker.evaluate(there)]

    allowed = [("0.62.1" in each, "0.63.0" in each) for each in numbas("darwin", "x86_64")]
    assert allowed == ([] if python == "3.14" else [(True, False)])
    for other in (("darwin", "arm64"), ("linux", "x86_64"), ("win32", "AMD64")):
        assert len(numbas(*other)) == 1


def test_without_numba_the_live_engine_plays_and_the_report_says_why(monkeypatch):
    monkeypatch.setattr(plan, "has_numba", lambda: False)
    (variant,) = plan.plan_of(convert({"scenario": duel()}, Trial)).variants
    assert (variant.engine, "it needs numba" in text(variant.why)) == ("live", True)
