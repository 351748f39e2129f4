"""Links that make the first administrator. Each lasts an hour, and his arrival ends them all."""

import secrets
from datetime import timedelta

from django.utils import timezone

from campaigns.models import SetupLink, User, digest_of


def _has_an_administrator() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def setup_token() -> str | None:
    """A new one each time. Earlier ones stay, since every web process prints its own."""
    if _has_an_administrator():
        return None
    token, now = secrets.token_hex(16), timezone.now()
    SetupLink.objects.filter(expires__lte=now).delete()
    SetupLink.objects.create(digest=digest_of(token), expires=now + timedelta(hours=1))
    return token


def opens_setup(token: str) -> bool:
    """In a transaction, whoever brings any link next waits for its end."""
    links = SetupLink.objects.select_for_update().filter(expires__gt=timezone.now()).order_by("pk")
    return digest_of(token) in [link.digest for link in links] and not _has_an_administrator()
