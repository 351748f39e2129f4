"""Logging in and out, passwords, API tokens and the first administrator."""

from contextlib import suppress
from datetime import datetime
from typing import Annotated

from axes.utils import reset as forget_failed_logins
from django.contrib import auth
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import HttpResponse
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.views import APIView

from campaigns import resets
from campaigns.api.access import user_of
from campaigns.api.bodies import Input, read_body, reply
from campaigns.api.problems import Problem, not_found
from campaigns.api.schema import documented
from campaigns.api.throttles import PasswordThrottle
from campaigns.caseless import in_any_case
from campaigns.first_run import opens_setup
from campaigns.login_lockout import locks_out_address
from campaigns.models import Token, User
from rules.character.stats import Name
from rules.core.message import msg

MAX_TOKENS = 1000

Password = Annotated[str, Meta(min_length=1, max_length=1000)]


class Credentials(Input, frozen=True):
    username: Name
    password: Password


class TokenRequest(Credentials, frozen=True):
    name: Name = "API token"


class SetupRequest(Credentials, frozen=True):
    token: Name


class PasswordReset(Input, frozen=True):
    token: Annotated[str, Meta(max_length=200)]
    new_password: Password


class PasswordChange(Input, frozen=True):
    password: Password
    new_password: Password


class Account(Struct):
    username: str
    is_admin: bool


class NewToken(Struct):
    token: str


class TokenInfo(Struct):
    id: int
    name: str
    created: datetime


class TokenList(Struct):
    results: list[TokenInfo]


def account_of(user: User) -> Account:
    return Account(user.username, user.is_staff)


def log_in(request: Request, user: User) -> None:
    auth.login(request._request, user, "django.contrib.auth.backends.ModelBackend")


def draft_account(credentials: Credentials, admin: bool = False) -> User:
    """Call this outside any transaction: hashing is slow, and SQLite's tables would all wait."""
    user = User(username=credentials.username.strip(), is_staff=admin, is_superuser=admin)
    try:
        user.full_clean(exclude=["password"], validate_unique=False)
    except ValidationError as error:
        raise Problem(400, "bad_username", " ".join(error.messages), "username") from None
    _set_password(user, credentials.password, "password")
    return user


def _namesakes(username: str) -> QuerySet[User]:
    return User.objects.filter(username__regex=rf"^{in_any_case(username)}\Z")


def save_account(user: User) -> None:
    with suppress(IntegrityError):
        if not _namesakes(user.username).exists():
            return user.save()
    raise Problem(409, "username_taken", msg("account.name_taken", name=user.username), "username")


def _set_password(user: User, password: str, field: str) -> None:
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise Problem(400, "weak_password", " ".join(error.messages), field) from None
    user.set_password(password)


def _authenticate(request: Request, username: str, password: str) -> User:
    # Phones capitalize the first letter.
    alike = list(_namesakes(username.strip())[:2])
    name = alike[0].username if len(alike) == 1 else username
    user = None
    if not locks_out_address(request._request):
        user = auth.authenticate(request._request, username=name, password=password)
    if user is None:
        is_own_name = request.user.get_username() == name
        message = msg("account.wrong_password" if is_own_name else "account.wrong_name_or_password")
        raise Problem(401, "bad_credentials", message, "password")
    return user


class OpenView(APIView):
    permission_classes = ()
    throttle_classes = (PasswordThrottle,)


class LoginView(OpenView):
    @documented("log_in", Account, body=Credentials)
    def post(self, request: Request) -> HttpResponse:
        """Log in with a cookie."""
        given = read_body(request, Credentials)
        user = _authenticate(request, given.username, given.password)
        log_in(request, user)
        return reply(account_of(user))


class LogoutView(APIView):
    @documented("log_out")
    def post(self, request: Request) -> HttpResponse:
        auth.logout(request._request)
        return reply()


class AccountView(APIView):
    @documented("get_account", Account)
    def get(self, request: Request) -> HttpResponse:
        return reply(account_of(user_of(request)))


class PasswordView(APIView):
    throttle_classes = (PasswordThrottle,)

    @documented("change_password", body=PasswordChange)
    def post(self, request: Request) -> HttpResponse:
        """Change the password, which ends every other login and revokes every token."""
        given = read_body(request, PasswordChange)
        user = _authenticate(request, user_of(request).username, given.password)
        _set_password(user, given.new_password, "new_password")
        user.save(update_fields=["password"])
        auth.update_session_auth_hash(request._request, user)
        return reply()


@transaction.atomic
def _holder_of_reset(token: str) -> User:
    if user := resets.holder(token):
        return user
    raise Problem(403, "reset_closed", msg("account.reset_closed"), "token")


class ResetView(OpenView):
    @documented("reset_password", Account, body=PasswordReset)
    def post(self, request: Request) -> HttpResponse:
        """Set a password and log in, with the token from an administrator's reset link."""
        given = read_body(request, PasswordReset)
        user = _holder_of_reset(given.token)
        _set_password(user, given.new_password, "new_password")
        with transaction.atomic():
            _holder_of_reset(given.token)  # it may have been used during the hashing
            user.save(update_fields=["password"])
        forget_failed_logins(username=user.username)
        log_in(request, user)
        return reply(account_of(user))


class NewTokenView(OpenView):
    authentication_classes = ()

    @documented("create_token", NewToken, body=TokenRequest)
    def post(self, request: Request) -> HttpResponse:
        """Get a token to send as `Authorization: Bearer`. It is shown only once."""
        given = read_body(request, TokenRequest)
        user = _authenticate(request, given.username, given.password)
        if user.tokens.count() >= MAX_TOKENS:
            raise Problem(422, "too_many", msg("account.too_many_tokens", most=MAX_TOKENS))
        return reply(NewToken(Token.issue(user, given.name)))


class TokensView(APIView):
    @documented("list_tokens", TokenList)
    def get(self, request: Request) -> HttpResponse:
        tokens = user_of(request).tokens.order_by("id")
        return reply(TokenList([TokenInfo(each.id, each.name, each.created) for each in tokens]))


class TokenView(APIView):
    @documented("revoke_token")
    def delete(self, request: Request, id: int) -> HttpResponse:
        if not user_of(request).tokens.filter(id=id).delete()[0]:
            raise not_found("token")
        return reply()


@transaction.atomic
def _require_open_setup(token: str) -> None:
    if not opens_setup(token):
        raise Problem(403, "setup_closed", msg("account.setup_closed"), "token")


class SetupView(OpenView):
    @documented("set_up", Account, body=SetupRequest, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Make the first administrator, with the token from the link that `serve` prints."""
        given = read_body(request, SetupRequest)
        _require_open_setup(given.token)  # before the cost of hashing
        user = draft_account(given, admin=True)
        with transaction.atomic():
            _require_open_setup(given.token)
            save_account(user)
        log_in(request, user)
        return reply(account_of(user), 201)
