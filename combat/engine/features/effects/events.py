"""How an effect begins, ages and ends."""

from combat.engine.core.events import FightEvent, Numbers, Outline
from combat.engine.values.blows import Blast
from combat.engine.values.maps import Patch
from combat.engine.values.spells import Sustained
from rules.core.message import Words
from rules.damage.effects import Effect, Recovery
from rules.space.areas import Zone


class Exposed(FightEvent, frozen=True, tag="exposed"):
    """He has had his rolls against this effect's symptoms."""

    effect: int
    character: int


class Afflicted(FightEvent, frozen=True, tag="afflicted"):
    """His stun takes this roll to shake off."""

    version = 3

    character: Outline[int]
    recovery: Numbers[Recovery]


class EffectBegan(FightEvent, frozen=True, tag="effect_began"):
    """On a character, on the scene, or in a `zone` or a `patch`. A `charge` goes off as it ends."""

    version = 5

    character: Outline[int | None]
    name: Outline[Words]
    effect: Numbers[Effect]
    zone: Zone | None = None
    charge: Blast | None = None
    spell: Sustained | None = None
    patch: Patch | None = None
    quiet: Outline[bool] = False  # the wound has told of it, so it has no sentence
    by_spell: Numbers[bool] = False  # its card then says how strong it is


class EffectsAged(FightEvent, frozen=True, tag="effects_aged"):
    effects: tuple[int, ...]
    seconds: int


class EffectEnded(FightEvent, frozen=True, tag="effect_ended"):
    version = 2

    effect: Outline[int]
    character: Outline[int | None]
    name: Outline[Words]
