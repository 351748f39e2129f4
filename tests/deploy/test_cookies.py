"""With no FLESHWOUND_URL, a cookie is as secure as the way that it goes by."""

import pytest
from django.test import Client

from campaigns.models import User
from tests.support.api import post
from tests.support.server import PASSWORD

WAYS = {
    "plain HTTP": (False, {"headers": {"Origin": "http://testserver"}}),
    "a plain proxy": (False, {"headers": {"X-Forwarded-Proto": "http"}}),
    "a listed proxy": (True, {"secure": True}),
    "an unlisted proxy": (True, {"headers": {"X-Forwarded-Proto": "https"}}),
    "a proxy that follows RFC 7239": (True, {"headers": {"Forwarded": 'for=x;proto="https"'}}),
    "a proxy that says nothing": (True, {"headers": {"Origin": "https://testserver"}}),
}


@pytest.mark.parametrize("way", WAYS)
def test_every_cookie_that_is_set_over_https_is_secure(db, way):
    (is_secure, options), client = WAYS[way], Client()
    root = User.objects.create_superuser("root", password=PASSWORD)
    login, action = {"username": "root", "password": PASSWORD}, {"_selected_action": root.pk}
    responses = [
        Client().get("/admin/login/", **options),
        Client().post("/admin/login/", login, **options),
        post(client, "auth/login", login, **options),
        client.post("/admin/campaigns/user/", action | {"action": "issue_reset_link"}, **options),
    ]
    cookies = {(c.key, bool(c["secure"])) for each in responses for c in each.cookies.values()}
    assert cookies == {(name, is_secure) for name in ("csrftoken", "sessionid", "messages")}


@pytest.mark.parametrize(
    ("origin", "has_the_token", "status"),
    [
        ("https://testserver", True, 201),
        ("https://testserver", False, 403),
        ("https://elsewhere.example", True, 403),
    ],
)
def test_our_own_page_can_write_through_an_unlisted_proxy(db, origin, has_the_token, status):
    client = Client(enforce_csrf_checks=True, headers={"Host": "testserver", "Origin": origin})
    client.force_login(User.objects.create_user("ana"))
    cookie = client.get("/admin/login/").cookies["csrftoken"]
    token = {"X-CSRFToken": cookie.value if has_the_token else ""}
    assert cookie["secure"]
    assert post(client, "campaigns", {"name": "Salt"}, headers=token).status_code == status
