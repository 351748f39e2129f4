"""Password-reset links. One works for three days, and not after a login or a new password."""

from django.contrib.auth.tokens import PasswordResetTokenGenerator

from campaigns.models import User


class _Proofs(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: User, timestamp: int) -> str:
        return super()._make_hash_value(user, timestamp) + user.login_salt


def token_for(user: User) -> str:
    return f"{user.pk}-{_Proofs().make_token(user)}"


def holder(token: str) -> User | None:
    """In a transaction, whoever brings the link next waits for its end."""
    id, _, proof = token.partition("-")
    if not (id.isascii() and id.isdigit()):
        return None
    user = User.objects.select_for_update().filter(pk=int(id), is_active=True).first()
    return user if _Proofs().check_token(user, proof) else None
