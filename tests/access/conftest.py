import pytest
from django.test import modify_settings

from tests.access.world import World, rolled_back
from tests.support.seeded import seeded_dice

# It answers no route, and starts an event loop for each of these thousands of requests.
NO_STATIC_FILES = {"remove": "servestatic.middleware.ServeStaticMiddleware"}


@pytest.fixture(scope="module")
def _built_once(django_db_setup, django_db_blocker):
    with modify_settings(MIDDLEWARE=NO_STATIC_FILES), django_db_blocker.unblock(), rolled_back():
        with seeded_dice():
            world = World()
        yield world


@pytest.fixture
def world(_built_once, db):
    with rolled_back():
        yield _built_once
