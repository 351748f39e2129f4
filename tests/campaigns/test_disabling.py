"""Nothing that let a user in before he was disabled does so once he is enabled."""

from unittest.mock import patch

import pytest
from django.test import Client

from campaigns import resets
from campaigns.api import accounts
from campaigns.models import Token, User
from combat.sockets.admission import Ticket, admit, lapsed
from tests.support.api import post
from tests.support.server import PASSWORD


def logged_in(name):
    client = Client()
    assert post(client, "auth/login", {"username": name, "password": PASSWORD}).status_code == 200
    return client


def by_action(admin, user, is_active):
    action = {"action": "enable" if is_active else "disable", "_selected_action": user.pk}
    admin.post("/admin/campaigns/user/", action)


def by_form(admin, user, is_active):
    user.refresh_from_db()
    form = {"username": user.username}
    for name in ("date_joined", "last_login"):
        time = getattr(user, name)
        form |= {f"{name}_0": f"{time:%Y-%m-%d}", f"{name}_1": f"{time:%H:%M:%S}"}
    form |= {"is_active": "on"} if is_active else {}
    assert admin.post(f"/admin/campaigns/user/{user.pk}/change/", form).status_code == 302


def in_the_database(admin, user, is_active):
    User.objects.filter(pk=user.pk).update(is_active=is_active)


@pytest.fixture
def admin(db):
    User.objects.create_superuser("root", password=PASSWORD)
    return logged_in("root")


def ways_in(table):
    """Gives a function that tells which of Ana's still work."""
    browser, ana = logged_in("ana"), User.objects.get(username="ana")
    token, link = Token.issue(ana, "bot"), resets.token_for(ana)
    tickets = Ticket(token, None), Ticket(None, browser.cookies["sessionid"].value)
    sockets = {admit(ticket, table.campaign.pk, None) for ticket in tickets}
    return lambda: {
        "socket": lapsed(sockets) != sockets,  # first, since a refused cookie loses its session
        "cookie": browser.get("/api/v1/auth/account").status_code == 200,
        "token": bool(Token.holder(token)),
        "reset link": bool(resets.holder(link)),
    }


@pytest.mark.parametrize("enable", [by_action, by_form])
@pytest.mark.parametrize("disable", [by_action, by_form, in_the_database])
def test_he_must_log_in_again(table, admin, disable, enable):
    working, bo = ways_in(table), logged_in("bo")
    disable(admin, table.ana.user, False)
    enable(admin, table.ana.user, True)
    assert [way for way, works in working().items() if works] == []
    assert all(ways_in(table)().values())
    assert bo.get("/api/v1/auth/account").status_code == 200


@pytest.mark.parametrize("enable", [by_action, by_form])
def test_saving_a_user_who_was_never_disabled_ends_nothing(table, admin, enable):
    working = ways_in(table)
    enable(admin, table.ana.user, True)
    assert all(working().values())


def test_a_password_change_under_way_does_not_enable_him(table, admin):
    browser, change = logged_in("ana"), {"password": PASSWORD, "new_password": "another password"}
    with patch.object(
        accounts, "validate_password", lambda _, user: by_action(admin, user, is_active=False)
    ):
        post(browser, "auth/password", change)
    assert not User.objects.get(username="ana").is_active
