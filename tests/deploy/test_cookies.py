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
