"""Which attacks a fighter will use, and in what order he tries them."""

from collections.abc import Iterable

from combat.engine.core.scene import Scene
from combat.engine.features.attacks.harm import Harm, plain_harm
from combat.engine.features.injury.armor import stripped, victim_of
from combat.engine.features.spells import caster
from combat.engine.features.traits import asking, periodic
from combat.engine.features.weapons import in_hands
from combat.simulation.scenario.tactics import ENDLESS
from rules.character.sheet import GRABS, Attack, Manner, Sheet
from rules.core.odds import chances
from rules.core.ratio import half_up
from rules.core.scores import range_penalty
from rules.damage.effects import Effect
from rules.damage.explosions import blast_radius, fragment_radius
from rules.damage.notation import read_damage, readable
from rules.damage.types import DamageType, basic_damage, sources_of
from rules.damage.wounding import Armor, Victim, wound
from rules.elements.facts import Facts, facts
from rules.elements.kinds import PeriodicElement
from rules.fighting import exposure
from rules.gear.attack_facts import facts_of
from rules.gear.reach import Span, reach_of
from rules.gear.weapons import fast_draw_skill, profile_of
from rules.house_rules.ruleset import wound_rules
from rules.house_rules.settings import Ruleset, ToughnessSettings

# The same for every ruleset, so that a comparison changes the rules and not the tactics.
_YARDSTICK = wound_rules(Ruleset(toughness=ToughnessSettings(mode="off")))
_USUAL_RANGE_PENALTY = -3
_BARE_HANDS = 0.7  # a fist risks a blade, and parries badly
_FAIR_SHOT = 10
_WORST_OF_A_BLAST = 4  # beyond a quarter of its radius, it does 2 points or less
_CAUGHT_IN_A_BLAST = 2
_FLESH = 0.1  # the worth of a point of damage that armor stops: it may find a gap
# The chance to hit with what takes no usual roll.
_UNROLLED: dict[Manner | None, float] = {"swarm": 1, "emanation": 1, "malediction": 0.5}
_FUTILE = 0.3  # the worth of injury that cannot kill, or that heals as he fights


def counted(amount: int | None) -> int:
    return ENDLESS if amount is None else max(amount, 0)


def span_of(sheet: Sheet, attack: Attack) -> Span:
    """The distances that he tries to keep. He never enters close combat."""
    if attack.is_ranged:
        return Span(1, 1)
    shortest, longest = (max(end, 1) for end in reach_of(attack, sheet).spans[-1])
    return Span(shortest, min(longest, attack.max_yards or longest))


def danger_of(scene: Scene, id: int, attack: Attack) -> int | None:
    """How near its center a blast or a circle is likely to hurt. None for a cone."""
    if attack.area:
        return None if attack.area.shape == "cone" else attack.area.yards
    harm = harm_with(scene, id, attack)
    damage = read_damage(in_hands.explosive_in(harm.text, harm.riders) or harm.text)
    return max(fragment_radius(damage), blast_radius(damage) // _WORST_OF_A_BLAST)


def harm_with(scene: Scene, id: int, attack: Attack) -> Harm:
    return plain_harm(scene, id, attack, 1)


def free_accuracy(scene: Scene, id: int, accuracy: int, true: Facts) -> int:
    """What he has of it without an Aim, for a shot with these facts."""
    if asking.has(scene, id, "free_accuracy", true):
        return accuracy
    return half_up(accuracy) if asking.has(scene, id, "half_accuracy", true) else 0


def gain_by_aiming(scene: Scene, id: int, attack: Attack) -> int:
    """Nothing, to one who would not aim it at a person."""
    true, accuracy = facts_of(attack, scene.sheet(id)), profile_of(attack).accuracy
    if attack.manner or asking.has(scene, id, "no_aim", true | facts("attack:at_a_person")):
        return 0
    return accuracy - free_accuracy(scene, id, accuracy, true)


def can_be_played(scene: Scene, id: int, attack: Attack) -> bool:
    """Without a GM to rule on its damage, and without wrestling or spells."""
    if caster.is_uncast(scene.sheet(id), attack) or in_hands.objection_of_his_body(
        scene, id, attack
    ):
        return False
    harm = harm_with(scene, id, attack)
    has_effect = harm.damage or (not harm.text and (harm.riders or attack.area))
    return bool(has_effect) and {*GRABS, "slam"}.isdisjoint(attack.tags)


def is_plain(scene: Scene, id: int, attack: Attack) -> bool:
    """It does damage to one target, and no more."""
    harm = harm_with(scene, id, attack)
    special = {"flask", "bolas", "telekinesis", "molotov"}.intersection(attack.tags)
    return bool(harm.damage) and not (
        harm.riders or special or attack.fuse or in_hands.reaches_many(scene, id, attack)
    )


def repertoire_of(
    scene: Scene, id: int, chosen: Attack | None, foes: Iterable[int], yards: int
) -> tuple[Attack, ...]:
    """One usage of each weapon, down to the first attack that he can never lose or run out of."""
    foes = list(foes)
    known = (each for each in scene.sheet(id).attacks if each.offered)
    ranked = sorted(
        (each for each in known if can_be_played(scene, id, each)),
        key=lambda each: (
            not _shoots_first(scene, id, each, foes, yards),
            -_promise(scene, id, each, foes),
            -each.level,
        ),
    )
    found = [chosen] if chosen else []
    for attack in ranked:
        if found and _never_fails(scene.sheet(id), found[-1]):
            break
        has_a_main_one = any(not each.is_ranged for each in found)
        is_new = all(each.weapon != attack.weapon for each in found)
        is_wasteful = attack.block or (attack.delivery == "thrown" and _is_wielded(attack, ranked))
        if is_new and not is_wasteful and (is_plain(scene, id, attack) or not has_a_main_one):
            found.append(attack)
    return tuple(found or ranked[:1])


def _never_fails(sheet: Sheet, attack: Attack) -> bool:
    needs_room = span_of(sheet, attack).shortest > 1
    runs_out = attack.fp_cost or attack.recharge or attack.uses is not None
    return not (attack.is_ranged or attack.hands or runs_out or needs_room)


def _is_wielded(thrown: Attack, attacks: list[Attack]) -> bool:
    return any(each.weapon == thrown.weapon and not each.is_ranged for each in attacks)


def _promise(scene: Scene, id: int, attack: Attack, foes: list[int]) -> float:
    """Roughly, injury a turn."""
    profile = profile_of(attack)
    is_a_touch = attack.manner == "aura" and attack.level <= 0
    skill = (
        scene.sheet(id).dx if is_a_touch else attack.level
    ) + _USUAL_RANGE_PENALTY * attack.is_ranged
    hits = sum(chance for roll, chance in chances(3).items() if roll <= min(skill, 16))
    hits = _UNROLLED.get(attack.manner, hits)
    hits *= min(profile.rate_of_fire * profile.pellets, 3) ** 0.5 if attack.is_ranged else 1
    hits *= _CAUGHT_IN_A_BLAST if in_hands.reaches_many(scene, id, attack) else 1
    hits *= _BARE_HANDS if attack.unarmed else 1
    return hits * _injury(scene, id, attack, foes) / _turns_for(scene.sheet(id), attack)


def _shoots_first(scene: Scene, id: int, attack: Attack, foes: list[int], yards: int) -> bool:
    """If it is no toy beside his blows, and he is better at it or has a long way to run."""
    if not attack.is_ranged or attack.manner == "emanation":
        return False
    sheet = scene.sheet(id)
    known = (each for each in sheet.attacks if not caster.is_uncast(sheet, each))
    melee = [each for each in known if not (each.is_ranged or each.block)]
    blades = [each for each in melee if not each.unarmed] or melee
    own, *others = (_injury(scene, id, each, foes) for each in (attack, *blades))
    aimed = attack.level + profile_of(attack).accuracy + range_penalty(yards)
    is_far = 2 * sheet.basic_move < yards <= (attack.max_yards or yards) and aimed >= _FAIR_SHOT
    is_better = all(each.level < attack.level for each in blades)
    return (is_better or is_far) and 3 * own >= max(others, default=0)


def _turns_for(sheet: Sheet, attack: Attack) -> float:
    profile = profile_of(attack)
    if attack.delivery == "thrown" or sheet.st < profile.unready_below_st:
        return 2
    if not (attack.is_ranged and profile.capacity):
        return 1
    loading = profile.reload_turns - bool(fast_draw_skill(sheet, attack, reloading=True))
    return 1 + loading / profile.capacity


def _injury(scene: Scene, id: int, attack: Attack, foes: list[int]) -> float:
    harm = harm_with(scene, id, attack)
    return sum(_injury_to(scene, foe, harm, attack.area is not None) for foe in foes)


def _injury_to(scene: Scene, foe: int, harm: Harm, is_an_area: bool) -> float:
    """Over a low, a middling and a high roll, with all that his traits make of it."""
    damage = harm.damage
    if damage is None or damage.type is None:
        return 0
    dice, kind, place = damage.dice, damage.type, scene.sheet(foe).body.center
    true = exposure.blow_facts(kind, place.part, sources_of(kind, (*damage.sources, *harm.sources)))
    victim, armor = _torso(scene, foe, kind, true, harm.ignores_dr)
    if not armor.injury.top:
        return 0
    total = 0.0
    for halves in (4, 7, 10):
        basic = basic_damage(dice, dice.number * halves // 2, kind)
        hit = exposure.hit_of(damage, basic, place)
        hit = hit._replace(blast_yards=0) if is_an_area else hit
        total += wound(_YARDSTICK, hit, victim, armor, armor).injury + _FLESH * basic * hit.wounding
    true |= facts("wound:vulnerable") * (armor.wounding.top > armor.wounding.bottom)
    return total / 3 * (_FUTILE if _is_futile(scene, foe, true) else 1)


def _torso(
    scene: Scene, id: int, kind: DamageType, true: Facts, ignores_dr: bool
) -> tuple[Victim, Armor]:
    victim, place = victim_of(scene, id)._replace(toughness=0), scene.sheet(id).body.center
    worn = exposure.armor_at(Ruleset(), victim, place, kind)
    armor = exposure.with_traits(worn, asking.asker(scene, id), place, true)
    return victim, stripped(armor) if ignores_dr else armor


def can_injure(scene: Scene, id: int, fire: Effect) -> bool:
    """At its worst, through his armor. If it cannot, he spends no turn on it."""
    damage, place = readable(fire.harm or ""), scene.sheet(id).body.center
    if damage is None or damage.type is None:
        return False
    true = exposure.blow_facts(damage.type, place.part, sources_of(damage.type, fire.sources))
    victim, armor = _torso(scene, id, damage.type, true, fire.ignores_dr)
    most = basic_damage(damage.dice, 6 * damage.dice.number, damage.type)
    return wound(_YARDSTICK, exposure.hit_of(damage, most, place), victim, armor, armor).injury > 0


def _is_futile(scene: Scene, foe: int, true: Facts) -> bool:
    cycles = (row.element for row in asking.every_row(scene, foe, "periodic"))
    mends = any(isinstance(it, PeriodicElement) and it.heal and it.every == 1 for it in cycles)
    heals = mends and not periodic.is_beyond_regeneration(scene, foe, true)
    return heals or asking.has(scene, foe, "undying", true)
