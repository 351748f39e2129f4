"""Django's logins, kept in the database."""

import re

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    def _validate_session_key(self, key: str | None) -> bool:
        """A cookie can hold a NUL, which PostgreSQL will not even look for."""
        return bool(key and re.fullmatch(r"[a-z0-9]{32}", key))
