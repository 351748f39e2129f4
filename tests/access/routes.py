"""The routes that Django's resolver knows."""

import re

from django.apps import apps
from django.urls import URLResolver, get_resolver

_PARAMETER = re.compile(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>")


def _routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern).removeprefix("^" if prefix else "")
        yield from _routes(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


def product_routes():
    return {each for each in _routes(get_resolver().url_patterns) if not each.startswith("admin")}


def admin_urls():
    """One for each route, with the newest of its model's rows where it takes an id."""
    return [_url(each) for each in _routes(get_resolver().url_patterns) if each.startswith("admin")]


def _url(route):
    def value(found):
        name = found[1] or found[2]
        if name == "app_label":
            return "campaigns"
        if name == "url" or route.startswith("admin/r/"):
            return "0"
        rows = apps.get_model(*route.split("/")[1:3]).objects.order_by("pk")
        return str(rows.values_list("pk", flat=True).last() or 1)

    return "/" + _PARAMETER.sub(value, route).removesuffix("$")
