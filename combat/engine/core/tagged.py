"""The base of commands, events and steps."""

from msgspec import Struct


class Tagged(Struct, frozen=True, tag_field="type"):
    """Encoded with its `tag` as `type`. A tag is released, so it stays when a class is renamed."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)
