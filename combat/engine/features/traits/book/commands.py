"""The GM's book of traits and spells. Each name is a whole one, whatever its case."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core.commands import BaseCommand
from rules.character.sheet_limits import LONGEST_NAME
from rules.elements.kinds import MAX_ELEMENTS, Element
from rules.magic.made import MadeSpell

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


class DefineSpell(BaseCommand, frozen=True, tag="define_spell"):
    """GM only. Every spell of this `name` in the campaign is this one, unless it has been set up.

    It takes the place of what the name stood for. `was` is its former name, which is forgotten.
    """

    name: TraitName
    spell: MadeSpell
    was: TraitName | None = None


class BindSpell(BaseCommand, frozen=True, tag="bind_spell"):
    """GM only. Every spell of this `name` in the campaign is played as the one that it `means`.

    That is a name from the catalog. With null, it has no bearing on a fight.
    """

    name: TraitName
    means: Meant | None


class ForgetSpell(BaseCommand, frozen=True, tag="forget_spell"):
    """GM only. Unbind a name, or remove a spell of your own. Sheets keep the name."""

    name: TraitName
