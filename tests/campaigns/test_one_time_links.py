"""The links that make an administrator, set a password or fill a seat."""

import io
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier
from unittest.mock import patch

import pytest
from django.contrib.auth.tokens import PasswordResetTokenGenerator, default_token_generator
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaigns import resets
from campaigns.api import accounts
from campaigns.first_run import setup_token
from campaigns.models import Campaign, Invitation, SetupLink, User
from tests.support.api import post, problem
from tests.support.server import PASSWORD

CLOSED = (403, "setup_closed")


def set_up(token, name="root", client=None):
    account = {"username": name, "password": PASSWORD}
    return post(client or Client(), "auth/setup", account | {"token": token})


def reset(token, password="a fresh password"):
    return post(Client(), "auth/reset", {"token": token, "new_password": password})


def join(invitation, name):
    account = {"username": name, "password": PASSWORD}
    return post(Client(), f"invitations/{invitation.token}", {"new_account": account})


def raced(*requests):
    """Their statuses. Each has passed its first check before any goes on."""
    together = Barrier(len(requests), timeout=60)

    def send(request):
        try:
            return request().status_code
        finally:
            connection.close()

    with (
        patch.object(accounts, "validate_password", lambda *_: together.wait()),
        ThreadPoolExecutor(len(requests)) as pool,
    ):
        return sorted(pool.map(send, requests))


def test_a_setup_link_makes_one_administrator_even_if_he_is_removed(db, client):
    token, another_servers = setup_token(), setup_token()
    assert token not in str(list(SetupLink.objects.values()))
    assert problem(set_up("guess")) == CLOSED
    assert set_up(token, client=client).json()["is_admin"]
    assert client.get("/admin/").status_code == 200
    assert (problem(set_up(token, "eve")), setup_token()) == (CLOSED, None)
    User.objects.all().delete()
    assert problem(set_up(token)) == problem(set_up(another_servers)) == CLOSED
    assert set_up(setup_token()).status_code == 201


def test_an_administrator_made_in_another_way_ends_the_setup_links(db):
    token = setup_token()
    User.objects.create_superuser("root").delete()
    assert problem(set_up(token)) == CLOSED


def test_a_refused_account_does_not_use_up_the_link(db):
    User.objects.create_user("taken")
    token = setup_token()
    assert [set_up(token, name).status_code for name in ("taken", "root")] == [409, 201]


@pytest.mark.parametrize(("minutes", "status"), [(59, 201), (61, 403)])
def test_a_setup_link_lasts_an_hour(db, minutes, status):
    token = setup_token()
    with patch.object(timezone, "now", return_value=timezone.now() + timedelta(minutes=minutes)):
        assert set_up(token).status_code == status


def test_the_secret_key_alone_makes_no_setup_link(db):
    setup_token()
    released = salted_hmac("fleshwound.setup", "", algorithm="sha256").hexdigest()[:32]
    assert problem(set_up(released)) == CLOSED


def test_a_command_prints_a_new_setup_link(transactional_db, settings):
    settings.PUBLIC_URL = "https://gurps.example.org"
    call_command("setup", stdout=(output := io.StringIO()))
    token = output.getvalue().split("https://gurps.example.org/setup/")[1].strip()
    assert set_up(token).status_code == 201
    with pytest.raises(CommandError, match="an administrator already"):
        call_command("setup")


def test_of_requests_that_race_only_one_uses_a_link(transactional_db):
    first, second = setup_token(), setup_token()
    rivals = lambda: set_up(first, "a"), lambda: set_up(first, "b"), lambda: set_up(second, "c")
    assert raced(*rivals) == [201, 403, 403]

    token = resets.token_for(User.objects.get())
    assert raced(lambda: reset(token), lambda: reset(token, "another password")) == [200, 403]

    campaign = Campaign.objects.create(name="Imported")
    seat = campaign.empty_seats.create(number=1, username="ana", role="player")
    invitation = campaign.invitations.create(seat=seat)
    assert raced(lambda: join(invitation, "d"), lambda: join(invitation, "e")) == [200, 404]
    assert User.objects.count() == 2


@pytest.mark.parametrize(("hours", "status"), [(71, 200), (73, 403)])
def test_a_reset_link_lasts_three_days(db, hours, status):
    user = User.objects.create_user("ana")
    token = f"{user.pk}-{default_token_generator.make_token(user)}"  # as the release made them
    later = default_token_generator._now() + timedelta(hours=hours)
    with patch.object(PasswordResetTokenGenerator, "_now", return_value=later):
        assert reset(token).status_code == status


def test_an_invitation_revoked_at_the_last_moment_makes_no_account(db):
    invitation = Campaign.objects.create(name="Ours").invitations.create()
    with patch.object(
        accounts, "validate_password", lambda *_: Invitation.objects.update(revoked=True)
    ):
        assert problem(join(invitation, "eve")) == (410, "invitation_revoked")
    assert not User.objects.exists()
