"""A pytest plugin. `--scaled-out` runs the tests of the database, the API, sockets and jobs again,
on PostgreSQL and Redis."""

import os

import pytest

# What makes a test one of those.
_FIXTURES = {"db", "transactional_db", "django_db_setup", "either_demo"}


def pytest_addoption(parser):
    parser.addoption("--scaled-out", action="store_true", help="test on PostgreSQL and Redis")


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    """Before Django reads its settings. The servers start when a test first needs them."""
    is_on = early_config.known_args_namespace.scaled_out
    os.environ["FLESHWOUND_TEST_SCALED_OUT"] = "yes" if is_on else ""


def pytest_collection_modifyitems(config, items):
    if config.option.scaled_out:
        items[:] = [
            each
            for each in items
            if _FIXTURES & set(each.fixturenames) or each.get_closest_marker("django_db")
        ]
