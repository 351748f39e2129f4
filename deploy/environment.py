"""The operator's variables. A bad one is named, with its cure, before anything starts."""

import os
import re
from difflib import get_close_matches
from ipaddress import ip_network
from typing import Any, NoReturn
from urllib.parse import SplitResult, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

_PREFIX = "FLESHWOUND_"
NAMES = (
    *("CACHE", "DATA", "DEMO_PASSWORD", "IMPORT_MB", "LOG_FORMAT", "LOG_LEVEL", "METRICS_TOKEN"),
    *("PROXIES", "RATE_LIMIT", "SECRET_KEY", "SIMULATION_QUOTA", "STORAGE_MB", "URL"),
)
_ESCAPES = "In a password, write # / ? and @ as %23 %2F %3F and %40."
MAKE_A_SECRET = "Make one with: python3 -c 'import secrets; print(secrets.token_urlsafe(50))'"


def refuse(name: str, wanted: str) -> NoReturn:
    raise ImproperlyConfigured(f"{name} must be {wanted}")


def refuse_misspellings() -> None:
    for name in os.environ:
        given = name.removeprefix(_PREFIX)
        if given != name and given in ("DATABASE_URL", "REDIS_URL"):
            raise ImproperlyConfigured(f"{name} is not a setting. Use {given}.")
        is_unknown = name.startswith(_PREFIX) and given not in NAMES
        if is_unknown and (meant := get_close_matches(given, NAMES, 1, cutoff=0.8)):
            raise ImproperlyConfigured(f"{name} is not a setting. Use {_PREFIX}{meant[0]}.")


def matching(name: str, default: str, pattern: str, wanted: str) -> str:
    value = os.environ.get(name, "").strip() or default
    return value if re.fullmatch(pattern, value) else refuse(name, wanted)


def _url(name: str, schemes: tuple[str, ...], wanted: str) -> SplitResult | None:
    if not (text := os.environ.get(name, "").strip()):
        return None
    try:
        url = urlsplit(text)
        url.port  # noqa: B018 (it raises for a bad one)
    except ValueError:
        refuse(name, wanted)
    return url if url.scheme in schemes and not url.fragment else refuse(name, wanted)


def public_origin() -> str:
    """As a browser would send it, or empty."""
    name, wanted = "FLESHWOUND_URL", 'an address with no path, like "https://gurps.example.org".'
    if not (url := _url(name, ("http", "https"), wanted)):
        return ""
    if not url.hostname or url.path.strip("/") or url.query or "@" in url.netloc:
        refuse(name, wanted)
    if not re.fullmatch(r"[a-z0-9.:-]+", url.hostname):
        refuse(name, f"{wanted} Write a name that is not ASCII in its xn-- form.")
    usual_port = ":443" if url.scheme == "https" else ":80"
    return f"{url.scheme}://{url.netloc.lower().removesuffix(usual_port)}"


def proxies() -> list[str]:
    given = (os.environ.get("FLESHWOUND_PROXIES") or "127.0.0.1,::1").replace(",", " ").split()
    try:
        return [each if each == "*" else str(ip_network(each, strict=False)) for each in given]
    except ValueError:
        refuse("FLESHWOUND_PROXIES", 'addresses or networks, like "10.0.0.2,172.16.0.0/12", or *.')


def postgresql() -> dict[str, Any] | None:
    wanted = f"like postgresql://user:password@host:5432/name, or unset for SQLite. {_ESCAPES}"
    if not _url("DATABASE_URL", ("postgres", "postgresql"), wanted):
        return None
    database = dict(dj_database_url.parse(os.environ["DATABASE_URL"].strip()))
    return database if database["NAME"] else refuse("DATABASE_URL", wanted)


def redis_url() -> str:
    wanted = f"like redis://:password@host:6379/0, or unset. {_ESCAPES}"
    url = _url("REDIS_URL", ("redis", "rediss"), wanted)
    if url and not (url.hostname and re.fullmatch(r"/?[0-9]*", url.path)):
        refuse("REDIS_URL", wanted)
    return url.geturl() if url else ""
