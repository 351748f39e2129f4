"""Windows itself is not run. These hold the embedded mode to what it has."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from packaging.markers import Marker

from tests.deploy.tour import tour
from tests.support.server import ROOT, Server, environment, eventually

LIKE_WINDOWS = {
    "PYTHONPATH": str(Path(__file__).with_name("windows")),
    "PYTHONIOENCODING": "cp1252",
    "PYTHONWARNDEFAULTENCODING": "1",
    "PYTHONWARNINGS": "ignore::EncodingWarning",
}


def python(*arguments, env):
    options = {"cwd": ROOT, "env": env, "capture_output": True, "encoding": "utf-8"}
    return subprocess.run([sys.executable, *arguments], timeout=60, **options)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(sys.platform != "linux", reason="open files are found in /proc")
def test_the_embedded_mode_needs_nothing_that_windows_lacks(kernel, demo_data, tmp_path):
    data = shutil.copytree(demo_data, tmp_path / "Мои игры")
    with Server(data, "--demo", worker=True, **LIKE_WINDOWS) as server:
        tour(server)
        backup = python("manage.py", "backup", data / "all.zip", env=server.env)
        assert backup.returncode == 0, backup.stderr
        children = psutil.Process(server.process.pid).children()
        assert len(children) > 1  # the worker, and what ran the tour's errands
    assert "Мои игры" in server.output
    eventually(lambda: all(map(has_ended, children)))


@pytest.mark.skipif(sys.platform != "linux", reason="open files are found in /proc")
def test_the_likeness_refuses_what_windows_would(tmp_path):
    program = f"""
import os
assert not hasattr(os, "fork")
with open({str(tmp_path / "held")!r}, "wb") as file:
    os.remove(file.name)
"""
    done = python("-c", program, env=environment(tmp_path, **LIKE_WINDOWS))
    assert "cannot move or delete an open file" in done.stderr


def test_the_lock_files_serve_windows():
    windows = {"sys_platform": "win32", "os_name": "nt", "platform_system": "Windows"}
    pins = re.findall(r"^(\S+)==\S+ (?:; (.*) )?\\$", _read("requirements/run.txt"), re.MULTILINE)
    names = {name for name, marker in pins if not marker or Marker(marker).evaluate(windows)}
    assert ("tzdata" in names, "uvloop" in names) == (True, False)
    packages = json.loads(_read("frontend/package-lock.json"))["packages"]
    for name in ("@esbuild/win32-x64", "@rollup/rollup-win32-x64-msvc"):
        assert f"node_modules/{name}" in packages


def test_windows_can_tell_every_source_file_apart():
    """It ignores case, and an import names no ending."""
    folders = ("rules", "wording", "campaigns", "combat", "deploy", "frontend/src")
    paths = [each for name in folders for each in (ROOT / name).rglob("*.*")]
    stems = {each.with_suffix("") for each in paths if each.suffix in (".py", ".ts", ".tsx")}
    assert len({str(each).lower() for each in stems}) == len(stems)
    assert not [each for each in stems if re.search(r'[<>:"|?*\\]', each.name)]
    assert not [
        each for each in stems if re.fullmatch(r"(?i)aux|con|nul|prn|(com|lpt)\d", each.name)
    ]


def _read(name):
    return (ROOT / name).read_text("utf-8")
