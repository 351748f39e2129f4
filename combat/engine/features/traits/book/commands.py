"""The GM's book of traits. Each name is a whole one, whatever its case."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core.commands import BaseCommand
from rules.character.sheet_limits import LONGEST_NAME
from rules.elements.kinds import MAX_ELEMENTS, Element

_ONE_LINE = r"^(?=.*\S)[^\x00-\x1f]*$"
TraitName = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME, pattern=_ONE_LINE)]
Meant = Annotated[str, Meta(min_length=1, max_length=300, pattern=_ONE_LINE)]


class DefineTrait(BaseCommand, frozen=True, tag="define_trait"):
    """GM only. Every trait of this `name` in the campaign does what these `elements` say.

    It takes the place of what the name stood for. `was` is its former name, which is forgotten.
    """

    name: TraitName
    elements: Annotated[tuple[Element, ...], Meta(min_length=1, max_length=MAX_ELEMENTS)]
    was: TraitName | None = None


class BindTrait(BaseCommand, frozen=True, tag="bind_trait"):
    """GM only. Every trait of this `name` in the campaign is played as the one that it `means`.

    That is a name from the catalog, with any details: "Vulnerability (Fire x2)". With null, it has
    no bearing on a fight.
    """

    name: TraitName
    means: Meant | None


class ForgetTrait(BaseCommand, frozen=True, tag="forget_trait"):
    """GM only. Unbind a name, or remove a trait of your own. Sheets keep the name."""

    name: TraitName
