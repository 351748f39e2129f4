import os
import shutil
from unittest.mock import patch

import django.conf
import pytest
from django.core.cache import cache
from django.db.backends.base.operations import BaseDatabaseOperations
from filelock import FileLock
from hypothesis import settings
from hypothesis.configuration import set_hypothesis_home_dir

from campaigns.errands.runners import carry_out
from combat.log.erasing import unsealed
from combat.pictures.painters import ask_a_painter
from tests.support import CACHE, services
from tests.support.api import seat_everyone
from tests.support.errands import in_this_process, paint_here
from tests.support.seeded import seeded_dice
from tests.support.server import ROOT, SeededServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
set_hypothesis_home_dir(CACHE / "hypothesis")  # its notes on our source take seconds to make


@pytest.fixture(scope="session")
def program():
    """Finds a program, or skips the test."""
    return services.program


@pytest.fixture(scope="session")
def samples():
    """Other people's files, which are not ours to publish."""
    folder = ROOT / os.environ.get("FLESHWOUND_TEST_SAMPLES", "../shared")
    if not (folder / "sheets").is_dir():
        pytest.skip("no third-party sample files: set FLESHWOUND_TEST_SAMPLES")
    return folder


@pytest.fixture(scope="session")
def postgres():
    with services.Postgres("fsync=off") as server:
        yield server


@pytest.fixture
def database_url(postgres):
    return postgres.new_database()


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    if not request.config.option.scaled_out:
        yield
        return
    django.conf.settings.DATABASES["default"]["PORT"] = request.getfixturevalue("postgres").port
    with services.Redis(port=django.conf.settings.REDIS_PORT):
        yield


@pytest.fixture(scope="session")
def demo_data(tmp_path_factory):
    """Made once, since migrating and playing the demo's evening take seconds."""
    base = tmp_path_factory.getbasetemp()
    data = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "demo"
    with FileLock(data.with_suffix(".lock")):
        if not data.exists():
            with SeededServer(tmp_path_factory.mktemp("draft"), "--demo") as server:
                pass
            server.data.rename(data)
    return data


@pytest.fixture(scope="session")
def demo_database(postgres, tmp_path_factory):
    """The demo on PostgreSQL, for `new_database` to copy."""
    url = postgres.new_database()
    with SeededServer(tmp_path_factory.mktemp("draft"), "--demo", DATABASE_URL=url):
        return url


@pytest.fixture(scope="module")
def either_demo(request, tmp_path_factory):
    """A data folder and settings for serving the demo, in the mode that this run tests."""
    data = tmp_path_factory.mktemp("data")
    if not request.config.option.scaled_out:
        yield shutil.copytree(request.getfixturevalue("demo_data"), data, dirs_exist_ok=True), {}
        return
    postgres, demo = map(request.getfixturevalue, ("postgres", "demo_database"))
    with services.Redis() as redis:
        yield data, {"DATABASE_URL": postgres.new_database(demo), "REDIS_URL": redis.url}


@pytest.fixture(scope="session")
def kernel():
    """Compiled once, for every process and every checkout that has the same kernel."""
    from combat.simulation.kernel import compiled

    with FileLock(compiled.folder().with_suffix(".lock")):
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


@pytest.fixture
def unthrottled_reviews(monkeypatch):
    monkeypatch.setattr("combat.api.review.ReviewView.throttle_classes", ())


@pytest.fixture(autouse=True)
def _forget_command_rates():
    cache.clear()


@pytest.fixture(scope="session", autouse=True)
def _run_errands_here():
    with (
        patch("campaigns.errands.runners.carry_out", in_this_process),
        patch("combat.pictures.painters.ask_a_painter", paint_here),
    ):
        yield


@pytest.fixture
def real_errands(monkeypatch):
    """In processes of their own, which cannot see the test's database."""
    monkeypatch.setattr("campaigns.errands.runners.carry_out", carry_out)
    monkeypatch.setattr("combat.pictures.painters.ask_a_painter", ask_a_painter)


@pytest.fixture(autouse=True)
def _seed_the_dice():
    with seeded_dice():
        yield
