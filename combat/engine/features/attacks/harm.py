"""What an attack would deal: its damage with every bonus, and what rides on it."""

from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from combat.engine.core.scene import Scene
from combat.engine.features.attacks.attempt import Attempt
from combat.engine.features.attacks.rapid_fire import Fire
from combat.engine.features.injury import condition
from combat.engine.features.mounts import strikes as mounted
from combat.engine.features.traits import asking
from combat.engine.features.weapons import in_hands
from combat.engine.values.blows import Blast, Blow
from rules.catalog.properties import sources_named
from rules.character.sheet import GRABS, Attack
from rules.core.dice import Dice, at_another_st, multiplied, muscle_damage, plus
from rules.core.message import Words, msg
from rules.core.ratio import INFINITE
from rules.damage.effects import AGENTS, Resistance, Rider, Sources, as_the_gm_says, with_sources
from rules.damage.notation import Muscle, readable
from rules.damage.riders import split_damage, unplayed
from rules.damage.slams import STRONG_SLAM, impact
from rules.damage.types import Damage, DamageType, damage_text, is_impact
from rules.elements.facts import Facts
from rules.elements.fold import fold
from rules.fighting import maneuvers
from rules.fighting.riding import DAMAGE_AT_SPEED
from rules.fighting.spell_weapons import rides_on_a_blow
from rules.gear.attack_facts import facts_of
from rules.gear.loads import Ammunition, is_cannon, loaded_with
from rules.gear.weapons import is_st_based
from rules.magic.spells import HELD

_NOT_AUTOMATED = {
    "inc": msg("attack.note.incendiary"),
    "sur": msg("attack.note.surge"),
    "rad": msg("attack.note.radiation"),
}


_ANY_MUSCLE = Muscle(Dice(1), Dice(1))  # for reading damage whose dice do not matter

B = TypeVar("B", Blow, Blast)


class Harm(NamedTuple):
    text: str  # empty for a touch or a grab
    damage: Damage | None  # None if there is none, or it is for the GM to rule on
    riders: tuple[Rider, ...]
    ammunition: Ammunition
    sources: Sources = ()  # besides any in its `text`
    ignores_dr: bool = False  # altogether, so that not even Hardened DR helps
    resist: Resistance | None = None
    cycles: int = 1
    every: int = 1

    @property
    def type(self) -> DamageType | None:
        return self.damage.type if self.damage else None


def harm_of(attempt: Attempt, fire: Fire) -> Harm:
    speed = slam_speed(attempt) if "slam" in attempt.attack.tags else 0
    said, held = attempt.approach.sources, attempt.attacker.held
    is_the_spell = held and attempt.attack.id == HELD and not rides_on_a_blow(held.use, HELD)
    spell = held if is_the_spell else None
    if spell:
        said = as_the_gm_says(spell.sources, (*said, "magic"))
    harm = plain_harm(
        attempt.scene, attempt.attacker.id, attempt.attack, speed, said, attempt.facts
    )
    if spell and spell.use.ignores_dr:
        harm = harm._replace(ignores_dr=True)
    if lance := mounted.couched(attempt):
        return harm._replace(text=damage_text(lance), damage=lance)
    if harm.damage is None:
        return harm
    dice = multiplied(plus(harm.damage.dice, _bonus(attempt, harm.damage)), fire.clump or 1)
    damage = harm.damage._replace(dice=dice)
    return harm._replace(text=damage_text(damage), damage=damage)


def plain_harm(
    scene: Scene, id: int, attack: Attack, speed: int, said: Sources = (), true: Facts = 0
) -> Harm:
    """With nothing added by a maneuver. `speed` is a slam's. The GM may have `said` what it is."""
    harm = _dice_of(scene, id, attack, speed, true or facts_of(attack, scene.sheet(id)))
    text, sources = with_sources(harm.text, sources_of_attack(attack), said)
    damage = harm.damage if text == harm.text else readable(text)
    is_an_agent = not AGENTS.isdisjoint((*sources, *(damage.sources if damage else ())))
    ignores_dr = attack.manner == "malediction" or (is_an_agent and not _is_solid(damage))
    if damage and attack.ignores_dr and not ignores_dr:
        damage = as_dealt_by(attack, damage)
        text = damage_text(damage)
    return harm._replace(
        text=text,
        damage=damage,
        sources=sources,
        ignores_dr=ignores_dr or (attack.ignores_dr and damage is None),
        resist=attack.resist,
        cycles=attack.cycles,
        every=attack.every,
    )


def sources_of_attack(attack: Attack) -> Sources:
    """One that states none, as a typed one or an old one may not, goes by its name."""
    damage = readable(attack.damage, _ANY_MUSCLE)
    if attack.sources or (damage and damage.sources):
        return attack.sources
    return sources_named(attack.label, damage is None or _is_solid(damage))


def _is_solid(damage: Damage | None) -> bool:
    return damage is not None and damage.type is not None and is_impact(damage.type)


def as_dealt_by(attack: Attack, damage: Damage) -> Damage:
    """Hardened DR still helps against an attack that ignores DR (B47)."""
    return damage._replace(divisor=INFINITE) if attack.ignores_dr else damage


def carrying(blow: B, harm: Harm) -> B:
    """With all that goes with its damage, but for the riders."""
    return replace(
        blow,
        sources=harm.sources,
        ignores_dr=blow.ignores_dr or harm.ignores_dr,
        resist=harm.resist,
        cycles=harm.cycles,
        every=harm.every,
    )


def _dice_of(scene: Scene, id: int, attack: Attack, speed: int, true: Facts) -> Harm:
    text, linked = split_damage(attack.weapon, attack.damage, attack.notes)
    damage, riders = readable(text, scene.muscle(id)), linked + attack.riders
    if "slam" in attack.tags:
        damage = impact(scene.sheet(id).hp, speed)
    elif "telekinesis" in attack.tags and damage is None:
        damage = Damage(telekinetic_thrust(scene, attack), DamageType.CRUSHING)
    if damage is None:
        return Harm(text if GRABS.isdisjoint(attack.tags) else "", None, riders, "standard")
    ammunition = in_hands.magazine(scene, id, attack).ammunition
    if ammunition != "standard" and ammunition not in in_hands.loads(scene, id, attack):
        ammunition = "standard"
    if gained := asking.amount(scene, id, "st"):
        damage = _with_more_st(scene, id, attack, damage, gained)
    dice = damage.dice.number * damage.dice.multiplier
    bonus = asking.amount(scene, id, "damage", 0, true)
    bonus += dice * asking.amount(scene, id, "damage_per_die", 0, true)
    damage = loaded_with(
        damage._replace(dice=plus(damage.dice, bonus)), ammunition, is_cannon(attack)
    )
    return Harm(damage_text(damage), damage, riders + _flames(scene, id, attack, true), ammunition)


def _with_more_st(scene: Scene, id: int, attack: Attack, damage: Damage, gained: int) -> Damage:
    """A bow has a ST of its own, and a slam goes by HP."""
    is_by_hand = attack.delivery == "melee" or (attack.delivery == "thrown" and not attack.area)
    is_a_spell = attack.id == HELD and not attack.unarmed
    is_other = is_a_spell or attack.is_a_jet or {"slam", "telekinesis"} & {*attack.tags}
    if is_other or not (is_by_hand and is_st_based(attack, damage)):
        return damage
    st, table = scene.sheet(id).st, scene.rules.toughness.st_damage
    return damage._replace(dice=at_another_st(damage.dice, st, st + gained, attack.swung, table))


def _flames(scene: Scene, id: int, attack: Attack, true: Facts) -> tuple[Rider, ...]:
    """A weapon that is enchanted to flame gains nothing by the spell (M75)."""
    rows = asking.rows_on(scene, id, "fire_injury", true)
    if not rows or any({"fire", "magic"} <= {*each.sources} for each in attack.riders):
        return ()
    damage = f"{fold(rows)} burn"
    return (Rider(rows[0].label, damage=damage, sources=("fire", "magic"), after_armor=True),)


def telekinetic_thrust(scene: Scene, attack: Attack) -> Dice:
    return muscle_damage(attack.levels, scene.rules.toughness.st_damage)[0]


def slam_speed(attempt: Attempt) -> int:
    """Unless it is given, what the map shows. Without one, as far as his maneuver lets him run."""
    if attempt.placing and not (attempt.approach.speed and attempt.scene.viewer.is_gm):
        return max(attempt.attacker.turn.yards + attempt.placing.foes_speed, 1)
    move = condition.move(attempt.scene, attempt.attacker.id)
    return attempt.approach.speed or max(maneuvers.yards_allowed(attempt.maneuver, move), 1)


def _bonus(attempt: Attempt, damage: Damage) -> int:
    scene, id, attack = attempt.scene, attempt.attacker.id, attempt.attack
    bonus = DAMAGE_AT_SPEED * mounted.is_at_speed(attempt)
    strong = attempt.maneuver == "all_out_strong" or attempt.approach.mighty
    if "slam" in attack.tags:
        shield = scene.sheet(id).db if in_hands.shield_of(scene, id) else 0
        return STRONG_SLAM * strong + shield
    if attempt.attacker.turn.maneuver == "wait" and not (attack.is_ranged or attack.swung):
        charge = max(attempt.placing.foes_speed, 0) if attempt.placing else 0
        bonus += maneuvers.stop_thrust_bonus(attempt.approach.speed or charge)
    return bonus + maneuvers.strong_bonus(damage.dice) * (strong and is_st_based(attack, damage))


def left_to_the_gm(attack: Attack, damage: Damage | None) -> tuple[Words, ...]:
    has_terms = bool(attack.area or attack.resist or attack.cycles > 1)
    words = unplayed(attack.damage, attack.notes, has_terms)
    notes: list[Words] = [words] if words else []
    if damage:
        notes += [_NOT_AUTOMATED[each] for each in damage.modifiers if each in _NOT_AUTOMATED]
    return tuple(notes)
