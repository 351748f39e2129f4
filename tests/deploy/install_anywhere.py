"""Installs the latest commit from its wheel and from its git URL, and tours each one's demo.

Each goes into a clean environment outside the checkout. `make test-install` runs this.
It needs an idle machine, since each worker compiles its kernel at the lowest priority.
"""

import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.deploy.tour import tour
from tests.support.server import ROOT, Server


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True)


def install_and_tour(source, home):
    began = time.monotonic()
    home.mkdir()
    run(sys.executable, "-m", "venv", "env", cwd=home)
    run(home / "env/bin/pip", "install", "--quiet", source, cwd=home)
    # With nothing on PATH, it can lean on neither Node nor make.
    bare = {"PATH": "", "PYTHONPATH": "", "FLESHWOUND_CACHE": str(home / "cache")}
    server = Server(home / "data", "--demo", worker=True, **bare)
    server.command, server.folder = [home / "env/bin/fleshwound"], home
    with server:
        tour(server)
    seconds = time.monotonic() - began
    print(f"{source}: the table, the admin and a simulation work ({seconds:.0f} s)", flush=True)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        clone = folder / "clone"
        run("git", "clone", "--quiet", ROOT, clone, cwd=folder)
        run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", clone, cwd=folder)
        sources = next(folder.glob("*.whl")), f"git+{clone.as_uri()}"
        with ThreadPoolExecutor() as pool:
            list(pool.map(install_and_tour, sources, (folder / "from-wheel", folder / "from-git")))


if __name__ == "__main__":
    main()
