"""What a row of a critical miss table comes to with a given weapon (B556-557)."""

from typing import Literal

from rules.character.sheet import Attack
from rules.core.message import msg
from rules.damage.criticals import Fumble, critical_miss
from rules.damage.effects import MINUTE, Effect
from rules.damage.types import Damage, DamageType, is_pointed

Reroll = Literal["break", "self"]

OFF_BALANCE = Effect(msg("effect_name.off_balance"), 1, defense=-2, no_action=True)
GUARD_DOWN = Effect(msg("effect_name.guard_down"), 1, defense=-2)  # Evaluate and Feint double
TORN_MUSCLE = Effect(msg("effect_name.torn_muscle"), 2, attack=-1, defense=-1)
STRAIN_SECONDS = 30 * MINUTE
TRIPPING_KICK = -4


def fumble_with(
    attack: Attack, damage: Damage | None, roll: int, parrying: bool, reroll_of: Reroll | None
) -> tuple[Fumble, Reroll | None]:
    """The result, and whether this weapon rolls again in its place."""
    fumble = _suited(attack, damage, critical_miss(roll, attack.unarmed), parrying, reroll_of)
    if reroll_of or not _earns_a_reroll(attack, damage, fumble):
        return fumble, None
    return fumble, "break" if fumble == "breaks" else "self"


def _suited(
    attack: Attack, damage: Damage | None, fumble: Fumble, parrying: bool, reroll_of: Reroll | None
) -> Fumble:
    if reroll_of == "break" and fumble != "breaks":
        return "drops"
    if fumble == "stumbles" and parrying:
        return "falls"
    if attack.hands == 0 and fumble in ("breaks", "turns", "drops", "flies"):
        return "off_balance"  # a breath or a claw cannot be dropped
    harmless = fumble in ("hits_self", "nicks_self") and damage is None
    if harmless or (fumble == "falls" and attack.is_ranged):
        return "off_balance"
    return "drops" if fumble == "flies" and (attack.is_ranged or not attack.swung) else fumble


def _earns_a_reroll(attack: Attack, damage: Damage | None, fumble: Fumble) -> bool:
    kind = damage.type if damage else None
    if fumble == "breaks":
        solid = kind == DamageType.CRUSHING and not attack.is_ranged
        fine = "sturdy" in attack.tags or "very_fine" in attack.tags
        tough = solid or attack.delivery == "shot" or fine
        return tough and "cheap" not in attack.tags
    pointed = attack.is_ranged or (kind is not None and is_pointed(kind))
    return pointed and fumble in ("hits_self", "nicks_self")


def strained_jaw(ht: int) -> Effect:
    return Effect(msg("effect_name.moderate_pain"), max(20 - ht, 1) * MINUTE, attack=-2)


def torn_muscle_injury(die: int) -> int:
    return max(die - 3, 0)
