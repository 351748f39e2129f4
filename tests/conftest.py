import fcntl
import os
import shutil
from unittest.mock import patch

import pytest
from django.core.cache import cache
from django.db.backends.base.operations import BaseDatabaseOperations
from hypothesis import settings

from combat.log.purging import unsealed
from tests.support import CACHE
from tests.support.api import seat_everyone
from tests.support.seeded import seeded_dice
from tests.support.server import ROOT, SeededServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def program():
    """Finds a program, or skips the test. In CI, a missing program is a failure."""

    def find(*names, path=None):
        if found := next(filter(None, (shutil.which(name, path=path) for name in names)), None):
            return found
        return (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"{names[0]} is not installed"
        )

    return find


@pytest.fixture(scope="session")
def samples():
    """Other people's files, which are not ours to publish."""
    folder = ROOT / os.environ.get("FLESHWOUND_TEST_SAMPLES", "../shared")
    if not (folder / "sheets").is_dir():
        pytest.skip("no third-party sample files: set FLESHWOUND_TEST_SAMPLES")
    return folder


@pytest.fixture(scope="session")
def demo_data(tmp_path_factory):
    """Made once, since migrating and playing the demo's evening take seconds."""
    with SeededServer(tmp_path_factory.mktemp("demo"), "--demo") as server:
        return server.data


@pytest.fixture(scope="session")
def kernel():
    """Compiled once, for all of the suite's processes."""
    from combat.simulation.kernel import compiled

    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        compiled.warm_up()
    return compiled.Kernel


@pytest.fixture
def demo_server(demo_data, tmp_path):
    with SeededServer(shutil.copytree(demo_data, tmp_path / "data")) as server:
        yield server


@pytest.fixture(scope="session", autouse=True)
def _flush_past_the_triggers():
    """Django empties every table after a test that commits."""
    flush = BaseDatabaseOperations.execute_sql_flush

    def flush_unsealed(self, statements):
        with unsealed():
            flush(self, statements)

    with patch.object(BaseDatabaseOperations, "execute_sql_flush", flush_unsealed):
        yield


@pytest.fixture
def table(db):
    return seat_everyone()


@pytest.fixture(autouse=True)
def _forget_command_rates():
    cache.clear()


@pytest.fixture(autouse=True)
def _seed_the_dice():
    with seeded_dice():
        yield
