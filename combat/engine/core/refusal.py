"""Saying no to a command."""

from collections.abc import Iterable

from msgspec import Struct

from rules.core.message import MessageError, Words, msg


class Refusal(MessageError):
    """A command that will not be carried out. `code` is stable; `field` is the one at fault."""

    def __init__(self, code: str, message: Words, field: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.field = field


class Forbidden(Refusal):
    """It is not this member's to do."""


class Stale(Refusal):
    """The table has moved on since the command was written."""


def no_change(name: Words, field: str | None = None) -> Refusal:
    return Refusal("no_change", msg("refusal.no_change", name=name), field)


class Objection(Struct, frozen=True):
    code: str
    message: Words


def objections_of(refusals: Iterable[Refusal]) -> list[Objection]:
    return [Objection(each.code, each.message) for each in refusals]
