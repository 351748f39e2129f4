"""What a character carries. An `item` is a name from `GET /characters/{id}/kit`."""

from typing import Annotated

from msgspec import Meta, Struct

from combat.engine.core.commands import BaseCommand, Edit, RealDice, Text, Unspent
from rules.character.items import MAX_QUANTITY, MAX_VALUE, ItemState
from rules.character.stats import Name, PassiveDefense, Points, Pool

Weight = Annotated[float, Meta(ge=0, le=100_000, description="Of one, in pounds.")]
Value = Annotated[float, Meta(ge=0, le=MAX_VALUE, description="Of one, in $.")]
Count = Annotated[int, Meta(ge=1, le=MAX_QUANTITY)]
WorksAs = Annotated[str, Meta(max_length=100, description="A name from `GET /consumables`.")]
Notes = Annotated[str, Meta(max_length=1000)]


class Loot(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Name
    quantity: Pool = 1
    pounds: Weight = 0
    value: Value = 0


class Handling(BaseCommand, frozen=True, kw_only=True):
    character: int
    item: Text
    turn: Unspent = None


class EquipItem(Handling, frozen=True, kw_only=True, tag="equip_item"):
    """Put it on, or take it in hand, from the ground if need be. In a fight, it is a Ready."""


class UnequipItem(Handling, frozen=True, kw_only=True, tag="unequip_item"):
    """Put it away, and go on carrying it. In a fight, it is a Ready."""


class DropItem(Handling, frozen=True, kw_only=True, tag="drop_item"):
    """Leave it behind, with all that is in it. It takes no turn."""


class PickUpItem(Handling, frozen=True, kw_only=True, tag="pick_up_item"):
    """Carry again what was dropped. In a fight, it is a Ready. On a map, it must be within a yard.

    With `lying`, an id from the map's `lying`, it may be anyone's, and in a fight a weapon or a
    shield is taken in hand.
    """

    lying: Annotated[int, Meta(ge=1, le=2**53)] | None = None


class HandOver(Handling, frozen=True, kw_only=True, tag="hand_over"):
    """Give a `count` of it, or else all, `to` a character. In a fight, it is a Ready."""

    to: int
    count: Count | None = None


class UseItem(Handling, frozen=True, kw_only=True, tag="use_item"):
    """Use up a `count` of it. In a fight, it is a Ready. What it does is left to the GM, but:

    A potion is drunk, or given `to` someone. In a fight, send this for each of its Readies.
    A scroll casts its spell, on him or on `to`, with this `energy` and `radius`.
    """

    count: Count = 1
    to: int | None = None
    energy: Annotated[int, Meta(ge=1, le=1000)] | None = None
    radius: Annotated[int, Meta(ge=1, le=100)] | None = None
    dice: RealDice = ()


class Protection(Struct, frozen=True, forbid_unknown_fields=True):
    """`dr` at these `locations` (ids or kinds). `dr_against` is split DR: {"cr": 2}."""

    dr: Points
    locations: Annotated[tuple[Text, ...], Meta(max_length=100)] = ()
    dr_against: dict[str, Points] = {}


class AddItem(Edit, frozen=True, tag="add_item"):
    """With a `db`, it is a shield. To make it a weapon, add an attack of the same name."""

    character: int
    name: Name
    quantity: Count = 1
    pounds: Weight = 0
    state: ItemState = "carried"
    armor: Protection | None = None
    flexible: bool = False
    db: PassiveDefense = 0
    notes: Notes = ""
    value: Value = 0
    works_as: WorksAs = ""


class EditItem(Edit, frozen=True, tag="edit_item"):
    """Change what is given. `armor` replaces all the DR that it had."""

    character: int
    item: Text
    name: Name | None = None
    quantity: Annotated[int, Meta(ge=0, le=MAX_QUANTITY)] | None = None
    pounds: Weight | None = None
    state: ItemState | None = None
    armor: Protection | None = None
    flexible: bool | None = None
    db: PassiveDefense | None = None
    notes: Notes | None = None
    value: Value | None = None
    works_as: WorksAs | None = None


class RemoveItem(Edit, frozen=True, tag="remove_item"):
    """Its attacks and its counter go with it. What was in it stays."""

    character: int
    item: Text


GearAct = EquipItem | UnequipItem | DropItem | PickUpItem | HandOver | UseItem
GearEdit = AddItem | EditItem | RemoveItem
