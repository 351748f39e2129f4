import runpy
from datetime import timedelta
from operator import attrgetter

import pytest
from axes.models import AccessAttempt
from django.test import Client
from django.utils import timezone
from rest_framework.throttling import UserRateThrottle

from campaigns.api.throttles import PasswordThrottle, UserThrottle
from campaigns.models import User
from deploy import settings
from tests.access.permissions import ANA, NEWCOMER, ROUTES
from tests.access.world import send
from tests.support.api import post, problem
from tests.support.server import PASSWORD

# What stores nothing new and costs little may be asked for at any rate.
UNCOUNTED = ("auth/logout", "/cancel")
COSTLY_READS = ("blast", "timeline", "statistics", "search", ".md", ".csv", "export")
COUNTED = [
    each
    for each in ROUTES
    if (each.method == "POST" and not each.url.endswith(UNCOUNTED))
    or each.url.partition("?")[0].endswith(COSTLY_READS)
]


@pytest.fixture
def set_rate(monkeypatch):
    """As the operator does."""

    def set_to(rate):
        monkeypatch.setenv("FLESHWOUND_RATE_LIMIT", rate)
        rates = runpy.run_path(settings.__file__)["REST_FRAMEWORK"]["DEFAULT_THROTTLE_RATES"]
        monkeypatch.setattr(UserRateThrottle, "THROTTLE_RATES", rates)

    return set_to


def statuses(client, route, times):
    """An empty body is counted, and costs nothing more."""
    return [post(client, route).status_code for _ in range(times)]


@pytest.mark.parametrize("line", COUNTED, ids=attrgetter("name"))
def test_what_stores_or_costs_much_is_counted(world, monkeypatch, line):
    request = line.prepare(world)
    monkeypatch.setattr(UserRateThrottle, "THROTTLE_RATES", {"user": "1/min"})
    client = Client(**world.gm.client.defaults)
    statuses(client, "rules/odds", 1)
    statuses(client, "auth/login", 1)
    assert problem(send(client, *request)) == (429, "throttled")


@pytest.mark.parametrize(
    ("route", "most", "stated"),
    [
        ("rules/odds", 20, "20 requests a minute"),
        ("auth/login", 2, "2 logins and new passwords a minute"),
    ],
)
def test_the_rate_is_stated_and_can_be_turned_off(world, set_rate, route, most, stated):
    set_rate("20/min")
    assert 429 not in statuses(world.gm.client, route, most)
    assert stated in post(world.gm.client, route).json()["detail"]
    set_rate("off")
    assert 429 not in statuses(world.gm.client, route, 1)


def test_the_usual_rates():
    rates = [(each.num_requests, each.duration) for each in (UserThrottle(), PasswordThrottle())]
    assert rates == [(600, 60), (60, 60)]


def test_passwords_are_counted_for_each_address_whatever_it_claims(world, set_rate):
    def log_in(**options):
        return post(Client(), "auth/login", ANA, **options).status_code

    set_rate("10/min")
    assert log_in() == 200
    assert log_in(headers={"X-Forwarded-For": "127.0.0.9"}) == 429
    assert log_in(REMOTE_ADDR="127.0.0.2") == 200


def test_a_wrong_setup_link_hashes_no_password(world, monkeypatch):
    monkeypatch.setattr(User, "set_password", lambda *_: pytest.fail("It was hashed."))
    refused = post(Client(), "auth/setup", NEWCOMER | {"token": "guess"})
    assert problem(refused) == (403, "setup_closed")


def test_guessing_across_names_locks_out_that_address_alone(world):
    def log_in(route, username="gm", password=PASSWORD, **options):
        credentials = {"username": username, "password": password}
        if route == "admin":
            return Client().post("/admin/login/", credentials, **options).status_code
        return post(Client(), route, credentials, **options).status_code

    routes = ("auth/login", "auth/token", "admin")
    User.objects.filter(username="gm").update(is_staff=True)
    for number in range(12):
        log_in(routes[number % 2], f"user{number}", "guess")
    AccessAttempt.objects.update(failures_since_start=4)
    log_in("auth/login", "bo", "guess")
    assert log_in("auth/login", "ana") == 200  # nor does a login of his own wipe the slate
    log_in("admin", "gm", "guess")  # the fiftieth

    assert [log_in(each) for each in routes] == [429, 429, 429]
    assert [log_in(each, REMOTE_ADDR="127.0.0.2") for each in routes] == [200, 200, 302]
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=15))
    assert log_in("auth/login") == 200


def test_five_guesses_at_one_name_cost_fifteen_minutes(world):
    def log_in(password):
        return post(Client(), "auth/login", ANA | {"password": password})

    assert [log_in("guess").status_code for _ in range(5)] == [401, 401, 401, 401, 429]
    assert "15 minutes" in log_in(PASSWORD).json()["detail"]
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=15))
    assert log_in(PASSWORD).status_code == 200
