"""A whole sheet from the handful of numbers that a GM jots down for an NPC."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.catalog.reading import makeup_of
from rules.catalog.trait import Trait
from rules.character.sheet import GRABS, Attack, Delivery, Manner, Sheet, Skill, Tag, ToleranceName
from rules.character.trait_figures import with_trait_figures
from rules.core.dice import dice_text, swing, thrust
from rules.core.message import msg
from rules.core.scores import dodge_score, parry_score
from rules.damage import effects
from rules.damage.body_plans import Plan, bare, clad
from rules.damage.effects import MONTH, EffectError, Resistance, Rider, Sources
from rules.damage.explosions import is_explosive
from rules.damage.notation import Muscle, read_damage, read_roll, readable
from rules.damage.riders import split_damage
from rules.elements.facts import DODGE
from rules.gear.weapon_kinds import columns_for, hands_for, is_a_pick, kind_named, names_a_lance
from rules.space import areas
from rules.space.areas import Area

# One line, with something visible on it.
Name = Annotated[str, Meta(min_length=1, max_length=100, pattern=r"^(?=.*\S)[^\x00-\x1f]*$")]
Level = Annotated[int, Meta(ge=1, le=100)]
Points = Annotated[int, Meta(ge=0, le=100_000)]
Pool = Annotated[int, Meta(ge=1, le=100_000)]
BasicSpeed = Annotated[float, Meta(ge=0, le=1000, multiple_of=0.25)]
Size = Annotated[int, Meta(ge=-20, le=20)]
Yards = Annotated[int, Meta(ge=0, le=10**7)]
Hands = Annotated[int, Meta(ge=0, le=2)]
PassiveDefense = Annotated[int, Meta(ge=0, le=10)]
GrazeMultiplier = Annotated[float, Meta(ge=1, le=10, multiple_of=0.25)]
GrazeWidth = Annotated[int, Meta(ge=1, le=10)]
TechLevel = Annotated[int, Meta(ge=0, le=12)]
Fuse = Annotated[int, Meta(ge=0, le=3600, description="In seconds.")]
Cycles = Annotated[int, Meta(ge=1, le=1000, description="How often its damage is dealt.")]
Interval = Annotated[int, Meta(ge=1, le=MONTH, description="Seconds between two cycles.")]
Recharge = Annotated[int, Meta(ge=0, le=MONTH, description="Seconds between two uses.")]
Uses = Annotated[int, Meta(ge=0, le=100, description="A day. 0 is for no limit.")]
Pounds = Annotated[float, Meta(gt=0, le=100_000)]
Talent = Annotated[int, Meta(ge=0, le=20)]
Levels = Annotated[int, Meta(ge=0, le=5000)]
Power = Annotated[str, Meta(max_length=40)]
Powers = Annotated[tuple[Power, ...], Meta(max_length=10)]
DiceText = Annotated[str, Meta(max_length=100)]
Tags = Annotated[tuple[Tag, ...], Meta(max_length=12)]
Riders = Annotated[tuple[Rider, ...], Meta(max_length=5)]
Column = Literal["reach", "strength", "accuracy", "rate_of_fire", "shots", "bulk", "recoil"]
Columns = Annotated[
    dict[Column, Annotated[str, Meta(max_length=40)]],
    Meta(description='As a weapon table has them: {"accuracy": "5+3", "shots": "30+1(3)"}.'),
]


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    """A net or a lasso needs no `damage`. A thrown weapon never runs out without a `quantity`.

    Left out, `delivery`, `hands` and the Shots column go by its name: a bow takes two hands and a
    reload. A name that says nothing is that of a melee weapon for one hand.
    """

    name: Name
    skill: Level
    damage: DiceText = ""
    delivery: Delivery | None = None
    hands: Hands | None = None
    fencing: bool = False
    unbalanced: bool = False
    half_damage_yards: Yards | None = None
    max_yards: Yards | None = None
    quantity: Points | None = None
    stats: Columns = {}
    tags: Tags = ()
    riders: Riders = ()
    area: Area | None = None
    fuse: Fuse | None = None
    pounds: Pounds | None = None
    fp_cost: Points = 0
    beam: bool = False
    power: Power = ""
    opposes: Powers = ()
    talent: Talent = 0
    levels: Levels = 0
    equivalent_dice: DiceText = ""
    sources: Sources = ()
    ignores_dr: bool = False
    resist: Resistance | None = None
    cycles: Cycles = 1
    every: Interval = 1
    manner: Manner | None = None
    recharge: Recharge = 0
    uses: Uses | None = None
    parries: bool = True  # if it is the kind of weapon that can


class Stats(Struct, frozen=True, forbid_unknown_fields=True):
    """`skills` and `traits` are written with their levels: "Judo 14", "Extra Attack 1"."""

    name: Name
    st: Annotated[int, Meta(ge=1, le=5000)] = 10
    dx: Level = 10
    iq: Level = 10
    ht: Level = 10
    hp: Pool | None = None
    fp: Pool | None = None
    will: Level | None = None
    per: Level | None = None
    basic_speed: BasicSpeed | None = None
    basic_move: Points | None = None
    body: Plan = "humanoid"
    dodge: Level | None = None
    block: Level | None = None
    dr: Points = 0
    flexible: bool = False
    tough_skin: Annotated[Points, Meta(description="DR of his own, on top of `dr`.")] = 0
    ep: Points = 0
    pd: PassiveDefense = 0
    toughness: Points = 0
    sm: Size = 0
    tolerance: ToleranceName | None = None
    traits: Annotated[tuple[Name, ...], Meta(max_length=50)] = ()
    skills: Annotated[tuple[Name, ...], Meta(max_length=50)] = ()
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=20)] = ()


def attack_of(
    id: int, weapon: Weapon, muscle: Muscle, defense_bonus: int, fist: bool = False
) -> Attack:
    """Raises NotationError for damage that cannot be read, and EffectError for a bad rider."""
    natural = fist or not {"kick", "bite"}.isdisjoint(weapon.tags)
    is_held = not natural and (weapon.hands != 0 if weapon.manner is None else bool(weapon.hands))
    kind = kind_named(weapon.name if is_held else "", weapon.delivery)
    columns = {str(name): text for name, text in weapon.stats.items()}
    parries = kind.delivery == "melee" and (fist or not natural) and not weapon.manner
    parries &= not (is_held and names_a_lance(weapon.name))  # B272
    stroke = weapon.damage.strip().lower()
    picks = is_held and kind.delivery == "melee" and is_a_pick(weapon.name)
    alike = {
        name: getattr(weapon, name)
        for name in weapon.__struct_fields__
        if name not in ("skill", "damage", "delivery", "hands", "stats", "fuse", "uses", "parries")
    }
    made = Attack(
        id=str(id),
        level=weapon.skill,
        damage=weapon.damage.strip(),
        swung=stroke.startswith("sw") or (picks and not stroke.startswith("thr")),
        unarmed=natural,
        parry=parry_score(weapon.skill) + defense_bonus if parries and weapon.parries else None,
        delivery=kind.delivery,
        skill=kind.skill,
        hands=(weapon.hands or hands_for(kind, columns)) if is_held else 0,
        stats=columns_for(kind, columns),
        fuse=weapon.fuse or None,
        uses=weapon.uses or None,
        typed_area=weapon.area is not None,
        **alike,
    )
    vet_attack(made, muscle)
    vet_manner(made, muscle)
    return made


def sheet_of(stats: Stats) -> Sheet:
    """Raises what `attack_of` does."""
    speed = (stats.dx + stats.ht) / 4 if stats.basic_speed is None else stats.basic_speed
    muscle = Muscle(thrust(stats.st), swing(stats.st))
    traits = tuple(Trait(*leveled(text, 1), modifiers=()) for text in stats.traits)
    reflexes = makeup_of(traits).counted("defense")
    skills = tuple(Skill(*leveled(text, stats.dx)) for text in stats.skills)
    attacks = [attack_of(id, each, muscle, reflexes) for id, each in enumerate(stats.weapons, 1)]
    if bare(stats.body).find("arm") or not attacks:
        punch = Weapon("Punch", stats.dx, "thr-1 cr")
        attacks.append(attack_of(len(attacks) + 1, punch, muscle, reflexes, fist=True))
    if stats.block:
        level = 2 * (stats.block - parry_score(0) - reflexes)
        id = str(len(attacks) + 1)
        attacks.append(
            Attack(id=id, name="Shield", level=level, damage="thr cr", block=stats.block, hands=1)
        )
    typed = Sheet(
        name=stats.name.strip(),
        st=stats.st,
        dx=stats.dx,
        iq=stats.iq,
        ht=stats.ht,
        will=stats.will or stats.iq,
        per=stats.per or stats.iq,
        hp=stats.hp or stats.st,
        fp=stats.fp or stats.ht,
        basic_speed=speed,
        basic_move=int(speed) if stats.basic_move is None else stats.basic_move,
        dodge=stats.dodge or dodge_score(speed) + makeup_of(traits).counted("defense", DODGE),
        sm=stats.sm,
        thrust=dice_text(muscle.thrust),
        swing=dice_text(muscle.swing),
        states_damage=False,
        toughness=stats.toughness,
        tolerance=stats.tolerance,
        body=clad(
            stats.body,
            stats.dr + stats.tough_skin,
            flexible=stats.flexible or (stats.tough_skin > 0 and stats.dr == 0),
            hide_dr=stats.tough_skin,
            tough_skin=stats.tough_skin > 0,
            ep=stats.ep,
            pd=stats.pd,
        ),
        attacks=tuple(attacks),
        skills=skills,
        traits=traits,
    )
    return with_trait_figures(typed)


def vet_attack(attack: Attack, muscle: Muscle) -> None:
    own, linked = split_damage(attack.weapon, attack.damage.strip())
    grabs = {*GRABS, "slam", "telekinesis"} & set(attack.tags)
    if own or not (linked or attack.riders or grabs or (attack.area and attack.area.lingers)):
        read_damage(own, muscle)
    for rider in attack.riders:
        effects.vet(rider)
    if attack.resist:
        effects.vet(attack.resist)
    if attack.area:
        areas.vet(attack.area)
    if attack.equivalent_dice:
        read_roll(attack.equivalent_dice, muscle)
    if not (attack.levels or {"binding", "telekinesis"}.isdisjoint(attack.tags)):
        raise EffectError(msg("sheet.needs_levels", attack=attack.label))


def vet_manner(attack: Attack, muscle: Muscle) -> None:
    damage = readable(attack.damage, muscle)
    if attack.manner == "emanation" and not (damage and is_explosive(damage) and not attack.area):
        if not attack.area or attack.area.shape != "circle":
            raise EffectError(msg("innate.emanation_needs_a_circle", attack=attack.label))
    elif attack.manner in ("aura", "swarm") and attack.is_ranged:
        raise EffectError(msg("innate.only_by_touch", attack=attack.label))


def leveled(text: str, default: int) -> tuple[str, int]:
    """From "Judo 14", or "Damage Resistance 5 (Limited, Fire)"."""
    if found := re.fullmatch(r"(.+)[ -]([0-9]{1,3})", text):
        return found[1], int(found[2])
    found = re.fullmatch(r"([^(]+) ([0-9]{1,3})( \(.*)", text)
    return (found[1] + found[3], int(found[2])) if found else (text, default)
