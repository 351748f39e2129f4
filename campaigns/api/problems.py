"""Errors as RFC 9457 problem details."""

from collections.abc import Iterator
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
from rules.core.message import Argument, Message, Words, msg
from wording import wire
from wording.text import text

Missing = Literal[
    "campaign", "character", "empty_seat", "event", "fight", "game_session", "invitation", "member",
    "page", "picture", "portrait", "route", "simulation", "token",
]  # fmt: skip


class ProblemDetails(msgspec.Struct, frozen=True):
    """Where the `detail` names the `field` by its path, `reason` says the same without the path.

    `quoted` has the names and typed texts that a refusal of a `field` repeats.
    """

    title: str
    status: int
    code: str
    detail: Words
    field: str | None
    reason: Words | None = None
    quoted: tuple[str, ...] = ()


def _reason_in(detail: Words, field: str) -> Words | None:
    match detail:
        case Message("invalid.field", {"fault": fault}):
            return msg("invalid.input", fault=fault)
        case Message("scenario.fault", {"place": place, "fault": str() | Message() as fault}):
            return fault if place == field else None
        case Message("ruleset.bad_fractions", {"most": most}):
            return msg("invalid.fractions", most=most)
        case Message("ruleset.tie_harms"):
            return msg("invalid.tie_harms")
    return None


def _texts_in(argument: Argument) -> Iterator[str]:
    """A list is left out: it holds what he might have said, and not what he did."""
    if isinstance(argument, Message):
        for each in argument.args.values():
            yield from _texts_in(each)
    elif isinstance(argument, str) and argument:
        yield argument


class Problem(Exception):
    def __init__(self, status: int, code: str, detail: Words, field: str | None = None) -> None:
        reason = _reason_in(detail, field) if field else None
        said = reason or detail
        quoted = tuple(_texts_in(said)) if field and isinstance(said, Message) else ()
        title = HTTPStatus(status).phrase
        self.details = ProblemDetails(title, status, code, detail, field, reason, quoted)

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
