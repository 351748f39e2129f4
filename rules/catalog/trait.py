"""A trait as a sheet has it: what its file says. The log stores these."""

from msgspec import Struct

from rules.elements.kinds import Element


class TraitModifier(Struct, frozen=True):
    name: str
    level: int | None = None
    notes: str = ""


class Trait(Struct, frozen=True):
    """`modifiers` is null on a sheet that was stored without them, or its notes.

    `within` is the meta-trait or the ancestry that it is a part of. `situations` are bonuses that
    the file gives only in words. `places` are the hit locations at which its DR counts, if not all.
    The GM may say what it `means`, by a name that the catalog knows, or give it his own `elements`.
    One that is an attack `has_attack` if that is on the sheet, and played. Null is for not known.
    """

    name: str
    level: int = 1
    self_control: int | None = None
    modifiers: tuple[TraitModifier, ...] | None = None
    notes: str = ""
    page: str = ""
    within: str = ""
    situations: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    means: str = ""
    elements: tuple[Element, ...] = ()
    has_attack: bool | None = None
