"""What becomes of a character: his health, effects, weapons and holds."""

from typing import Literal

from combat.engine.blow import Blast
from combat.engine.casting import Sustained
from combat.engine.events.base import GameEvent
from combat.engine.map_values import Patch
from combat.engine.values import CheckName, Condition, Magazine, OutcomeName, Readiness, Roll, Score
from rules.core.scores import Posture
from rules.damage.effects import Effect, Recovery
from rules.fighting.grappling import Hold
from rules.space.areas import Zone

Held = Literal["effects", "holds", "dropped items"]


class Adjusted(GameEvent, frozen=True, tag="adjusted"):
    """The GM's word: the changes, then the values that they left."""

    character: int
    reason: str
    hp_change: int
    fp_change: int
    toughness_change: int
    hp: int
    fp: int | None
    toughness: int
    healed: bool


class VitalsChanged(GameEvent, frozen=True, tag="vitals_changed"):
    """HP or FP that are lost without a wound, or regained."""

    character: int
    cause: str
    hp_change: int
    fp_change: int
    hp: int
    fp: int | None
    healed: bool


class StatusChanged(GameEvent, frozen=True, tag="status_changed"):
    character: int
    posture: Posture | None = None
    gained: tuple[Condition, ...] = ()
    lost: tuple[Condition, ...] = ()


class Afflicted(GameEvent, frozen=True, tag="afflicted"):
    """His stun takes this roll to shake off."""

    character: int
    recovery: Recovery


class CheckRolled(GameEvent, frozen=True, tag="check_rolled"):
    character: int
    check: CheckName
    score: Score
    roll: Roll
    outcome: OutcomeName
    about: str = ""  # what is resisted, or which limb


class EffectBegan(GameEvent, frozen=True, tag="effect_began"):
    """On a character, on the scene, or in a `zone` or a `patch`. A `charge` goes off as it ends."""

    version = 2

    character: int | None
    name: str
    effect: Effect
    zone: Zone | None = None
    charge: Blast | None = None
    spell: Sustained | None = None
    patch: Patch | None = None


class LeftOut(GameEvent, frozen=True, tag="left_out"):
    """`name` would have been one more than the `most` that a campaign holds of `what`."""

    character: int | None
    name: str
    what: Held
    most: int


class EffectsAged(GameEvent, frozen=True, tag="effects_aged"):
    effects: tuple[int, ...]
    seconds: int


class EffectEnded(GameEvent, frozen=True, tag="effect_ended"):
    effect: int
    character: int | None
    name: str


class HoldChanged(GameEvent, frozen=True, tag="hold_changed"):
    version = 2

    change: Literal["taken", "firmed", "pinned", "struggled", "ended"]
    hold: Hold


class WeaponChanged(GameEvent, frozen=True, tag="weapon_changed"):
    character: int
    weapon: str
    state: Readiness


Loading = Literal["fired", "loading", "loaded", "gathered", "given", "set"]


class MagazineChanged(GameEvent, frozen=True, tag="magazine_changed"):
    character: int
    weapon: str
    change: Loading
    key: str
    magazine: Magazine


class ResourceChanged(GameEvent, frozen=True, tag="resource_changed"):
    version = 2

    character: int
    resource: str
    cause: str
    change: int
    count: int
    was_full: bool = False


class BleedingChanged(GameEvent, frozen=True, tag="bleeding_changed"):
    character: int
    clotting: int | None  # successes in a row; None once it has stopped


class Treated(GameEvent, frozen=True, tag="treated"):
    character: int
    healer: int
    treatment: Literal["bandage", "first_aid"]
    minutes: int


class TimePassed(GameEvent, frozen=True, tag="time_passed"):
    seconds: int
    resting: bool


ConditionEvent = (
    Adjusted
    | VitalsChanged
    | StatusChanged
    | Afflicted
    | CheckRolled
    | EffectBegan
    | LeftOut
    | EffectsAged
    | EffectEnded
    | HoldChanged
    | WeaponChanged
    | MagazineChanged
    | ResourceChanged
    | BleedingChanged
    | Treated
    | TimePassed
)
