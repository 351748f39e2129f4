import pytest
from django.test import Client

from campaigns.models import Token, User
from tests.support.api import post, problem
from tests.support.server import PASSWORD

ANA = {"username": "ana", "password": PASSWORD}


def test_logging_in_and_out(table, client):
    assert problem(client.get("/api/v1/campaigns")) == (401, "not_authenticated")
    assert problem(post(client, "auth/login", ANA | {"password": "no"})) == (401, "bad_credentials")
    assert post(client, "auth/login", ANA | {"username": "Ana "}).json()["username"] == "ana"
    assert client.get("/api/v1/campaigns").status_code == 200
    post(client, "auth/logout")
    assert client.get("/api/v1/campaigns").status_code == 401


def test_a_cookie_needs_the_csrf_token(table):
    client = Client(enforce_csrf_checks=True)
    client.force_login(table.ana.user, "django.contrib.auth.backends.ModelBackend")
    assert post(client, "campaigns", {"name": "Forged"}).status_code == 403
    client.get("/")
    headers = {"X-CSRFToken": client.cookies["csrftoken"].value}
    assert post(client, "campaigns", {"name": "Mine"}, headers=headers).status_code == 201


@pytest.mark.parametrize("route", ["auth/login", "auth/token"])
def test_guessing_is_throttled_for_that_name_and_address(table, client, route):
    for _ in range(5):
        post(client, route, ANA | {"password": "guess"})
    assert problem(post(client, route, ANA)) == (429, "locked_out")
    assert post(client, route, ANA, REMOTE_ADDR="127.0.0.2").status_code == 200
    assert post(client, route, ANA | {"username": "bo"}).status_code == 200


def test_a_token_is_stored_as_a_digest_and_can_be_revoked(table, client):
    secret = post(client, "auth/token", ANA | {"name": "bot"}).json()["token"]
    assert secret not in str(list(Token.objects.values()))
    bot = Client(headers={"Authorization": f"Bearer {secret}"})
    route = f"/api/v1/auth/tokens/{bot.get('/api/v1/auth/tokens').json()['results'][-1]['id']}"
    assert table.bo.client.delete(route).status_code == 404
    assert bot.delete(route).status_code == 204
    assert problem(bot.get("/api/v1/campaigns")) == (401, "bad_token")


def test_a_disabled_users_token_stops_working(table):
    User.objects.filter(username="ana").update(is_active=False)
    assert problem(table.ana.get("state")) == (401, "bad_token")


def test_a_new_password_ends_every_other_login(table):
    here, there = Client(), Client()
    for client in (here, there):
        post(client, "auth/login", ANA)
    change = {"password": PASSWORD, "new_password": "another long password"}
    assert problem(post(here, "auth/password", change | {"new_password": "abc"})) == (
        400,
        "weak_password",
    )
    assert post(here, "auth/password", change).status_code == 204
    clients = (here, there, table.ana.client)
    assert [each.get("/api/v1/campaigns").status_code for each in clients] == [200, 401, 401]


def test_a_garbled_cookie_is_no_login(db):
    client = Client(headers={"Cookie": 'sessionid="\\000aaaaaaaaaaaa"'})
    assert problem(client.get("/api/v1/auth/account")) == (401, "not_authenticated")


def test_a_name_is_the_same_in_any_case(db, client):
    User.objects.create_user("élise", password=PASSWORD)
    assert post(client, "auth/login", ANA | {"username": "Élise"}).json()["username"] == "élise"
    assert post(Client(), "auth/login", ANA | {"username": "Élis"}).status_code == 401
