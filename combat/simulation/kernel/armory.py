"""A fighter's weapons and attacks, as the kernel's records."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from combat.engine.core.scene import Scene
from combat.engine.features.attacks import landing
from combat.engine.features.attacks.harm import as_dealt_by, sources_of_attack
from combat.engine.features.defenses import plan as guards
from combat.engine.features.hazards import fire
from combat.engine.features.injury import condition
from combat.engine.features.sight import seeing
from combat.engine.features.traits import asking
from combat.engine.features.weapons import in_hands
from combat.engine.values.rolls import score
from combat.simulation.kernel.receptions import Nature
from combat.simulation.kernel.records import FOREVER, NOBODY, Flight, Grip, Mishap
from combat.simulation.scenario.lineup import Entrant, Lineup
from combat.simulation.scenario.repertoire import (
    can_injure,
    counted,
    free_accuracy,
    gain_by_aiming,
    harm_with,
    span_of,
)
from combat.simulation.scenario.tactics import ENDLESS, NEVER
from rules.character.sheet import Attack, Sheet
from rules.core import scores
from rules.damage import conditions
from rules.damage.body_plans import location
from rules.damage.effects import Effect
from rules.damage.notation import read_damage, readable
from rules.damage.types import Damage, DamageType, is_piercing, is_pointed, sources_of
from rules.elements.facts import DamageSource, Facts, facts, family
from rules.fighting import exposure, fumbles, heavy_parries
from rules.fighting.techniques import Gain, gain, kicking_gain
from rules.gear.attack_facts import facts_of, facts_of_target
from rules.gear.weapon_kinds import weapon_facts
from rules.gear.weapons import fast_draw_skill, is_st_based, is_too_light_for_flails, profile_of
from rules.health.fire import READIES_IF_ABLAZE, Blaze

_REROLLS: tuple[fumbles.Reroll | None, ...] = (None, "break", "self")
_HEAVIEST = 2**62  # of any blow


class Dealt(NamedTuple):
    """One way in which a fighter may do harm, to a foe or to himself."""

    damage: Damage
    sources: tuple[DamageSource, ...] = ()  # besides those of the `damage`
    hollow_point: bool = False
    ignores_dr: bool = False
    from_inside: bool = False

    @property
    def natures(self) -> list[Nature]:
        """A graze may turn a point into an edge, and keep a bullet from expanding."""
        kind = self.damage.type
        assert kind is not None
        kinds = [kind, *[DamageType.CUTTING] * is_pointed(kind)]
        if self.hollow_point and is_piercing(kind):
            kinds.append(DamageType(max(kind - 1, 0)))
        sources = sources_of(kind, (*self.damage.sources, *self.sources))
        return [Nature(each, sources, self.ignores_dr, self.from_inside) for each in kinds]


def threats_to(lineup: Lineup) -> dict[tuple[int, int], list[Nature]]:
    """All that his foes may deal him, and he himself. By side and group."""
    scene, sides = lineup.scene, (dict[Nature, None](), dict[Nature, None]())
    own = {}
    for me in lineup.one_of_each:
        mishaps = [obstacle_of(scene, me.id), *_own_harms(scene, me)]
        own[me.side, me.group] = [nature for each in mishaps for nature in each.natures]
        blows = (_harm(scene, me.id, attack) for attack in me.repertoire)
        others = (*_own_harms(scene, me), *_points(scene, me.id).values(), tearing_of(scene, me.id))
        for each in filter(None, (*blows, *others)):
            sides[1 - me.side].update(dict.fromkeys(each.natures))
    return {key: _with_his_clothes([*sides[key[0]], *his]) for key, his in own.items()}


def _with_his_clothes(threats: list[Nature]) -> list[Nature]:
    """Which burn him too, once they have caught."""
    fires = map(conditions.condition, fire.CONDITIONS.values()) if may_kindle(threats) else ()
    return list(dict.fromkeys((*threats, *(it for each in fires for it in _flames(each).natures))))


def may_kindle(threats: list[Nature]) -> bool:
    return any(each.kindles for each in threats)


def _flames(effect: Effect) -> Dealt:
    return Dealt(read_damage(effect.harm or ""), effect.sources)


def fires_on(scene: Scene, id: int) -> dict[int, dict[str, Any]]:
    """By Blaze."""
    effects = {blaze: conditions.condition(name) for blaze, name in fire.CONDITIONS.items()}
    return {
        blaze: {
            "harm": harm_of(_flames(effect)),
            "dx": effect.dx,
            "readies": READIES_IF_ABLAZE if blaze == Blaze.ALL else 1,
            "catches": not fire.is_fireproof(scene, id, blaze),
            "is_fought": can_injure(scene, id, effect),
        }
        for blaze, effect in effects.items()
    }


def obstacle_of(scene: Scene, id: int) -> Dealt:
    return Dealt(Damage(scene.muscle(id).thrust, DamageType.CRUSHING))


def _points(scene: Scene, id: int) -> dict[str, Dealt]:
    """By weapon."""
    thrust = Damage(scene.muscle(id).thrust, DamageType.IMPALING)
    firsts = {each.weapon: each for each in reversed(scene.sheet(id).attacks)}
    held = (name for name in in_hands.points(scene, id) if name in in_hands.held_weapons(scene, id))
    return {name: Dealt(thrust, sources_of_attack(firsts[name])) for name in held}


def tearing_of(scene: Scene, id: int) -> Dealt:
    return Dealt(Damage(scene.muscle(id).thrust, DamageType.IMPALING), from_inside=True)


def _harm(scene: Scene, id: int, attack: Attack) -> Dealt | None:
    harm = harm_with(scene, id, attack)
    is_hollow = harm.ammunition == "hollow_point"
    return harm.damage and Dealt(harm.damage, harm.sources, is_hollow, harm.ignores_dr)


def _own_harm(scene: Scene, id: int, attack: Attack) -> Dealt | None:
    damage = readable(attack.damage, scene.muscle(id))
    return damage and Dealt(as_dealt_by(attack, damage), sources_of_attack(attack))


def _own_harms(scene: Scene, me: Entrant) -> Iterator[Dealt]:
    return filter(None, (_own_harm(scene, me.id, each) for each in modes_of(scene, me)))


def modes_of(scene: Scene, me: Entrant) -> list[Attack]:
    """All that he may attack or defend with, in the sheet's order."""
    return [
        each
        for each in scene.sheet(me.id).attacks
        if each in me.repertoire or each.block or each.parry is not None
        if not in_hands.objection_of_his_body(scene, me.id, each)
    ]


def weapons_of(scene: Scene, me: Entrant) -> list[str]:
    names = (each.weapon for each in modes_of(scene, me))
    return list(
        dict.fromkeys((*in_hands.held_weapons(scene, me.id), *names, *scene[me.id].weapons))
    )


def edge_of(scene: Scene, id: int, defense: str, attack: Attack | None, against: str) -> int:
    """What his traits and effects add to a defense with this attack's weapon."""
    true = family("defense", [defense]) | family("attack", [against])
    return asking.amount(scene, id, "defense", 0, true | (weapon_facts(attack) if attack else 0))


def gear_of(scene: Scene, me: Entrant, foe: int) -> dict[str, Any]:
    """Any `foe` will do: `coverage` sees to it that his skill is the same against each."""
    id, modes, weapons = me.id, modes_of(scene, me), weapons_of(scene, me)
    points = [
        {"weapon": weapons.index(name), "harm": harm_of(each)}
        for name, each in _points(scene, id).items()
    ]
    parriers = [
        {
            "score": each.parry - scene.sheet(id).db + edge_of(scene, id, "parry", each, "melee"),
            "against_thrown": edge_of(scene, id, "parry", each, "ranged")
            - edge_of(scene, id, "parry", each, "melee"),
            "heaviest": min(
                heavy_parries.heaviest_parried(scene.sheet(id), each),
                _lightest_past(scene.sheet(id), each, heavy_parries.SURE_TO_BREAK) - 1,
            ),
            "is_master": asking.has(scene, id, "master", weapon_facts(each)),
            "mode": index,
            "weapon": weapons.index(each.weapon),
            "deft": guards.is_deft(each),
            "fencing": each.fencing,
            "unbalanced": each.unbalanced,
            "fears_swings": guards.fears_swings(each),
            "too_light_for_flails": is_too_light_for_flails(each),
        }
        for index, each in enumerate(modes)
        if each.parry is not None
    ]
    return {
        "point_count": len(points),
        "points": points,
        "parrier_count": len(parriers),
        "parriers": parriers,
        "weapon_count": len(weapons),
        "weapons": [_weapon(scene, me.id, name) for name in weapons],
        "mode_count": len(modes),
        "modes": [_mode(scene, me, each, weapons.index(each.weapon), foe) for each in modes],
        "repertoire_count": len(me.repertoire),
        "repertoire": [modes.index(each) for each in me.repertoire],
        "reply": modes.index(me.reply) if me.reply else NOBODY,
    }


def _lightest_past(sheet: Sheet, attack: Attack, chance: int) -> int:
    """The lightest blow that has more than this `chance` in 6 to break it."""
    return bisect_right(range(_HEAVIEST), chance, key=partial(heavy_parries.risk_to, sheet, attack))


def _weapon(scene: Scene, id: int, name: str) -> dict[str, Any]:
    held = in_hands.held_weapons(scene, id).get(name)
    is_shield = bool(held and held.block)
    broke_earlier = scene[id].weapons.get(name) == "broken" and name not in scene[id].broke
    return {
        "hands": held.hands if held else 0,
        "is_shield": is_shield,
        "is_missed": not (is_shield or broke_earlier),
        "first_grip": Grip[scene[id].weapons.get(name, "unknown").upper()],
    }


def harm_of(dealt: Dealt | None) -> dict[str, Any]:
    """Its `natures` are still to be numbered."""
    if dealt is None:
        return {}
    hit = exposure.hit_of(dealt.damage, 0, location("Torso"))
    kept = ("type", "divisor", "blast_yards", "knockback_factor", "blunt_trauma", "wounding")
    return {
        "dice": dealt.damage.dice,
        **{name: getattr(hit, name) for name in kept},
        **{name: getattr(dealt, name) for name in ("hollow_point", "from_inside", "natures")},
    }


def _mode(scene: Scene, me: Entrant, attack: Attack, weapon: int, foe: int) -> dict[str, Any]:
    id, sheet = me.id, scene.sheet(me.id)
    own = _own_harm(scene, id, attack)
    is_trained = attack.skill in guards.FEARLESS_SKILLS
    fields = {
        **{
            name: getattr(attack, name)
            for name in ("hands", "level", "fp_cost", "swung", "unarmed")
        },
        **{tag: tag in attack.tags for tag in ("kick", "bite", "flail", "small", "cheap")},
        "hands_needed": in_hands.hands_needed(attack),
        "block": attack.block or NEVER,
        "weight": heavy_parries.weight_of(sheet, attack),
        "breaks_under": _lightest_past(sheet, attack, 0),
        "quality": heavy_parries.quality_of(attack),
        "weapon": weapon,
        "limb": sheet.body.locations.index(landing.limb(scene, id, attack.tags)),
        "counter_penalty": scores.COUNTER_A_MARTIAL_ARTIST * is_trained,
        "has_own_harm": own is not None,
        "own_harm": harm_of(own),
        "mishaps": _mishaps(attack, own.damage if own else None),
    }
    if attack not in me.repertoire:
        return fields
    return fields | _offense(scene, id, attack) | _skills(scene, id, attack, foe)


def _skills(scene: Scene, id: int, attack: Attack, foe: int) -> dict[str, Any]:
    """The part of `attacks.skill` that cannot change in the fight."""
    sheet, accuracy = scene.sheet(id), profile_of(attack).accuracy
    own, deft = facts_of(attack, sheet), condition.impaired(scene, id, "dx", score("", 0))
    base = attack.level + seeing.with_his_eyes(scene, id, foe, deft).total

    def level(true: Facts) -> int:
        return asking.amount(scene, id, "attack", base, true)

    def shooting(is_aimed: bool, is_a_burst: bool) -> int:
        now = true | facts("attack:aimed") * is_aimed | facts("attack:burst") * is_a_burst
        return level(now) + (0 if is_aimed else free_accuracy(scene, id, accuracy, now))

    def drawing(is_reloading: bool) -> int:
        skill = fast_draw_skill(sheet, attack, is_reloading)
        if skill is None:
            return NEVER
        level = asking.amount(scene, id, "fast_draw", skill.level, own)
        return level + condition.as_a_skill(scene, id, deft).total

    true = own | facts_of_target(scene.sheet(foe))
    melee = level(true) + kicking_gain(sheet, attack).value
    grounded = (gain(sheet, "ground_fighting", attack) or Gain()).value
    return {
        "melee_skills": [
            melee + stance.melee + grounded * (posture in scores.PRONE)
            for posture, stance in scores.STANCES.items()
        ],
        "ranged_skills": [shooting(aim, burst) for burst in (False, True) for aim in (False, True)],
        "fast_draw": drawing(False),
        "fast_reload": drawing(True),
    }


def _offense(scene: Scene, id: int, attack: Attack) -> dict[str, Any]:
    sheet, profile, harm = scene.sheet(id), profile_of(attack), harm_with(scene, id, attack)
    magazine, most_yards = (
        in_hands.magazine(scene, id, attack),
        in_hands.max_yards(scene, id, attack),
    )
    columns = ("accuracy", "scope", "rate_of_fire", "fewest_shots", "pellets", "recoil")
    return {
        "gain_by_aiming": gain_by_aiming(scene, id, attack),
        "is_a_jet": attack.is_a_jet,
        **{name: getattr(profile, name) for name in (*columns, "reload_turns")},
        "flight": Flight[attack.delivery.upper()],
        **dict(zip(("shortest", "reach"), span_of(sheet, attack), strict=True)),
        "st_based": harm.damage is not None and is_st_based(attack, harm.damage),
        "too_heavy": sheet.st < profile.unready_below_st,
        "beam": attack.beam,
        "harm": harm_of(_harm(scene, id, attack)),
        "max_yards": FOREVER if most_yards is None else most_yards,
        "half_damage_yards": attack.half_damage_yards or 0,
        "load": ENDLESS
        if profile.magazine is None
        else 1
        if profile.by_round
        else profile.magazine,
        "first_magazine": {
            "shots": counted(in_hands.shots_left(scene, id, attack)),
            "spare": counted(magazine.spare),
            "reloading": magazine.reloading,
        },
    }


def _mishaps(attack: Attack, damage: Damage | None) -> list[Mishap]:
    rows = (
        fumbles.fumble_with(attack, damage, roll, parrying, reroll_of)
        for parrying in (False, True)
        for reroll_of in _REROLLS
        for roll in range(3, 19)
    )
    return [Mishap[(f"again_{again}" if again else fumble).upper()] for fumble, again in rows]
