"""The campaign's rules and characters."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from combat.engine.commands.base import MAX_COMBATANTS, Change, Copies, Order, Text
from combat.engine.commands.gear import GearEdit
from combat.engine.values import Condition, Kind, Readiness
from rules.character.sheet import Sheet
from rules.character.stats import Name, Points, Stats
from rules.core.scores import Posture
from rules.gear.grenades import GrenadeName
from rules.gear.loads import Ammunition
from rules.house_rules.ruleset import RulesetSpec


class SetRules(Order, frozen=True, tag="set_rules"):
    """GM only. A preset and overrides, which replace the ruleset from now on.

    With `merge`, the settings that are left out stay as they are."""

    rules: RulesetSpec
    merge: bool = False


class AddCharacter(Order, frozen=True, tag="add_character"):
    """Add characters from `stats`, as a `copy_of` one, or as a `beast` of the bestiary.

    Several are numbered."""

    stats: Stats | None = None
    copy_of: int | None = None
    kind: Kind | None = None
    count: Copies = 1
    beast: Name | None = None


class DeployEncounter(Order, frozen=True, tag="deploy_encounter"):
    """GM only. Add a prepared encounter's foes as mooks. With `against`, the fight starts.

    Its foes are then those who were added earlier, if any are waiting. `hidden` hides them.
    One side may begin `surprised`, or `totally_surprised`.
    """

    name: Name
    against: Annotated[tuple[int, ...], Meta(max_length=MAX_COMBATANTS)] = ()
    hidden: bool = False
    surprised: Literal["party", "foes"] | None = None
    totally_surprised: Literal["party", "foes"] | None = None


class RemoveCharacter(Order, frozen=True, tag="remove_character"):
    """GM only."""

    character: int


class Adjust(Order, frozen=True, tag="adjust"):
    """GM only. `hp` and `fp` are changes; `toughness` is the new level. Nothing is rolled."""

    character: int
    hp: Change = 0
    fp: Change = 0
    toughness: Points | None = None
    posture: Posture | None = None
    add: tuple[Condition, ...] = ()
    remove: tuple[Condition, ...] = ()
    reason: Text = ""


class HandOut(Order, frozen=True, tag="hand_out"):
    """GM only. Give each of them `count` more of a `grenade` from `GET /rules`."""

    characters: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MAX_COMBATANTS)]
    grenade: GrenadeName
    count: Copies = 1


class SetWeapon(Order, frozen=True, tag="set_weapon"):
    """Say where a weapon is and what it holds. In a fight, a player may only drop one."""

    character: int
    attack: Text
    state: Readiness | None = None
    shots: Points | None = None
    spare: Points | UnsetType | None = UNSET
    ammunition: Ammunition | None = None


class ImportCharacter(Order, frozen=True, tag="import_character"):
    """Made by the server from an uploaded file."""

    sheet: Sheet
    kind: Kind | None = None
    count: int = 1


CampaignEdit = (
    SetRules
    | AddCharacter
    | DeployEncounter
    | RemoveCharacter
    | Adjust
    | HandOut
    | SetWeapon
    | GearEdit
)
