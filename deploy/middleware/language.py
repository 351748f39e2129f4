"""The API answers in the language that a request asks for. The admin is in English."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_vary_headers

from wording.catalog import speaking
from wording.negotiation import language_for

_WORDED = ("application/json", "application/problem+json", "text/markdown", "text/csv")


class LanguageMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not request.path.startswith("/api/"):
            return self.get_response(request)
        with speaking(code := language_for(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))):
            response = self.get_response(request)
        name_the_language(response, code)
        return response


def name_the_language(response: HttpResponseBase, code: str) -> None:
    if response.get("Content-Type", "").startswith(_WORDED):
        response["Content-Language"] = code.replace("_", "-")
        patch_vary_headers(response, ["Accept-Language"])
