"""Errors as RFC 9457 problem details."""

from http import HTTPStatus
from typing import Any, Literal

import msgspec
from django.conf import settings
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.http import Http404, HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from rest_framework import exceptions

from campaigns.limits import MAX_UPLOAD_BYTES
from campaigns.progress import Unwanted
from rules.core.message import Words, msg
from wording import wire
from wording.text import text

Missing = Literal[
    "campaign", "character", "empty_seat", "event", "fight", "game_session", "invitation", "member",
    "page", "picture", "portrait", "route", "simulation", "token",
]  # fmt: skip


class ProblemDetails(msgspec.Struct, frozen=True):
    title: str
    status: int
    code: str
    detail: Words
    field: str | None


class Problem(Exception):
    def __init__(self, status: int, code: str, detail: Words, field: str | None = None) -> None:
        self.details = ProblemDetails(HTTPStatus(status).phrase, status, code, detail, field)

    def response(self) -> HttpResponse:
        return HttpResponse(
            wire.encode(self.details),
            status=self.details.status,
            content_type="application/problem+json",
            headers={"WWW-Authenticate": "Bearer"} if self.details.status == 401 else {},
        )


def not_found(what: Missing) -> Problem:
    return Problem(404, "not_found", msg(f"not_found.{what}"))


def database_is_busy() -> Problem:
    return Problem(503, "busy", msg("request.database_busy"))


def upload_too_large(most: int = MAX_UPLOAD_BYTES) -> Problem:
    return Problem(413, "too_large", msg("request.file_too_large", most=most >> 20), "file")


def locked_out(request: HttpRequest, *args: object) -> HttpResponse:
    """django-axes answers with this, for the admin's login too."""
    seconds = settings.AXES_COOLOFF_TIME.seconds
    message = msg("account.locked_out", count=seconds // 60)
    response = Problem(429, "locked_out", message).response()
    if not request.path.startswith("/api/"):
        response = HttpResponse(text(message), status=429, content_type="text/plain; charset=utf-8")
    response["Retry-After"] = str(seconds)
    return response


def handle(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    if isinstance(error, Problem):
        return error.response()
    if isinstance(error, Unwanted):
        return Problem(408, "hung_up", msg("request.hung_up")).response()
    if isinstance(error, Http404):
        return not_found("page").response()
    if isinstance(error, RequestDataTooBig):
        return Problem(413, "too_large", msg("request.too_large")).response()
    if isinstance(error, MultiPartParserError | SuspiciousOperation):
        return Problem(400, "invalid", str(error)).response()
    if not isinstance(error, exceptions.APIException):
        return None
    if isinstance(error, exceptions.NotAuthenticated):
        return Problem(401, error.default_code, msg("request.not_signed_in")).response()
    if isinstance(error, exceptions.MethodNotAllowed):
        refused = msg("request.method_not_allowed", method=context["request"].method)
        return Problem(405, error.default_code, refused).response()
    code = getattr(error.detail, "code", error.default_code)
    response = Problem(error.status_code, code, str(error.detail)).response()
    if wait := getattr(error, "wait", None):
        response["Retry-After"] = str(wait)
    return response
