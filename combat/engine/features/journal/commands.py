"""Game sessions, and notes on what happened."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core.commands import MAX_CHAT, BaseCommand
from rules.character.stats import Name


class OpenSession(BaseCommand, frozen=True, tag="open_session"):
    """GM only. Begin an evening's play. With no `name`, it is numbered."""

    name: Name | None = None


class CloseSession(BaseCommand, frozen=True, tag="close_session"):
    """GM only. A fight that is under way goes on in the next one."""


class RenameSession(BaseCommand, frozen=True, tag="rename_session"):
    """GM only."""

    session: int
    name: Name


class RevealSession(BaseCommand, frozen=True, tag="reveal_session"):
    """GM only. Let everyone see a closed session's fights as you saw them, or stop letting them."""

    session: int
    revealed: bool = True


class AddNote(BaseCommand, frozen=True, tag="add_note"):
    """A note on the event whose `seq` is `about`, or with no `text` a bookmark.

    Unless it is `shared`, only you and the GM read it.
    """

    about: int
    text: Annotated[str, Meta(max_length=MAX_CHAT)] = ""
    shared: bool = False


class RemoveNote(BaseCommand, frozen=True, tag="remove_note"):
    """Your own, or as the GM anyone's. The log keeps it."""

    note: int
