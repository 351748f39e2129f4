"""What a person is to be told, before it is put into his language."""

from collections.abc import Iterable

from msgspec import Struct


class Message(Struct, frozen=True, omit_defaults=True):
    """The `key` of an entry in the catalog. The log stores these, so a key is never renamed."""

    key: str
    args: "dict[str, Argument]" = {}

    def __hash__(self) -> int:
        return hash((self.key, frozenset(self.args.items())))

    def __str__(self) -> str:
        raise TypeError(f"{self!r} is not text yet: make it an argument, or use `wording`.")


# A str is never translated. It is a user's own text, a notation, or prose from an old log.
Words = str | Message
Argument = int | float | str | Message | tuple[int | str | Message, ...]


def msg(key: str, /, **args: Argument) -> Message:
    """A `count` picks the plural, and a `gender` the context."""
    return Message(key, args)


def listed(parts: Iterable[int | Words]) -> Message:
    """A, B and C."""
    return msg("list.and", parts=tuple(parts))


def commas(parts: Iterable[int | Words]) -> Message:
    """A, B, C."""
    return msg("list.commas", parts=tuple(parts))


def semicolons(parts: Iterable[Words]) -> Message:
    """A; B; C."""
    return msg("list.semicolons", parts=tuple(parts))


def sentences(parts: Iterable[Words | None]) -> Message:
    """Whole sentences, one after another."""
    return msg("list.sentences", parts=tuple(filter(None, parts)))


def duration(seconds: int) -> Message:
    """2 hours and 5 minutes."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    parts = (
        msg("time.days", count=days),
        msg("time.hours", count=hours),
        msg("time.minutes", count=minutes),
        msg("time.seconds", count=seconds),
    )
    return listed(each for each in parts if each.args["count"])


def yards(count: int) -> Message:
    """3 yd."""
    return msg("distance.yards", count=count)


class MessageError(Exception):
    """A fault that a person will read about."""

    def __init__(self, message: Words) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        """For a traceback."""
        return repr(self.message)


def words_of(error: BaseException) -> Words:
    """A library's error has only its English."""
    return error.message if isinstance(error, MessageError) else str(error)
