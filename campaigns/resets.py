"""Password-reset links. One works for three days, and not after a login or a new password."""

from django.contrib.auth.tokens import default_token_generator

from campaigns.models import User


def token_for(user: User) -> str:
    return f"{user.pk}-{default_token_generator.make_token(user)}"


def holder(token: str) -> User | None:
    id, _, proof = token.partition("-")
    if not (id.isascii() and id.isdigit()):
        return None
    user = User.objects.filter(pk=int(id), is_active=True).first()
    return user if default_token_generator.check_token(user, proof) else None
