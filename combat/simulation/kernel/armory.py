"""A fighter's weapons and attacks, as the kernel's records."""

from typing import Any

from combat.engine.core.scene import Scene
from combat.engine.features.attacks import landing
from combat.engine.features.defenses import plan as guards
from combat.engine.features.weapons import in_hands
from combat.simulation.kernel.records import FOREVER, NOBODY, Flight, Grip, Mishap
from combat.simulation.scenario.lineup import Entrant
from combat.simulation.scenario.repertoire import counted, harm_with, span_of
from combat.simulation.scenario.tactics import ENDLESS, NEVER
from rules.character.sheet import Attack
from rules.core import scores
from rules.damage.body_plans import location
from rules.damage.notation import readable
from rules.damage.types import Damage
from rules.fighting import exposure, fumbles
from rules.gear.weapons import fast_draw_skill, is_st_based, is_too_light_for_flails, profile_of

_REROLLS: tuple[fumbles.Reroll | None, ...] = (None, "break", "self")


def modes_of(scene: Scene, me: Entrant) -> list[Attack]:
    """All that he may attack or defend with, in the sheet's order."""
    attacks = scene.sheet(me.id).attacks
    return [
        each for each in attacks if each in me.repertoire or each.block or each.parry is not None
    ]


def weapons_of(scene: Scene, me: Entrant) -> list[str]:
    names = (each.weapon for each in modes_of(scene, me))
    return list(
        dict.fromkeys((*in_hands.held_weapons(scene, me.id), *names, *scene[me.id].weapons))
    )


def gear_of(scene: Scene, me: Entrant) -> dict[str, Any]:
    modes, weapons = modes_of(scene, me), weapons_of(scene, me)
    parriers = [
        {
            "score": each.parry - scene.sheet(me.id).db,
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
        "parrier_count": len(parriers),
        "parriers": parriers,
        "weapon_count": len(weapons),
        "weapons": [_weapon(scene, me.id, name) for name in weapons],
        "mode_count": len(modes),
        "modes": [_mode(scene, me, each, weapons.index(each.weapon)) for each in modes],
        "repertoire_count": len(me.repertoire),
        "repertoire": [modes.index(each) for each in me.repertoire],
        "reply": modes.index(me.reply) if me.reply else NOBODY,
    }


def _weapon(scene: Scene, id: int, name: str) -> dict[str, Any]:
    held = in_hands.held_weapons(scene, id).get(name)
    return {
        "hands": held.hands if held else 0,
        "is_shield": bool(held and held.block),
        "is_pointed": name in in_hands.points(scene, id),
        "first_grip": Grip[scene[id].weapons.get(name, "unknown").upper()],
    }


def harm_of(damage: Damage | None) -> dict[str, Any]:
    if damage is None:
        return {}
    hit = exposure.hit_of(damage, 0, location("Torso"))
    kept = ("type", "divisor", "blast_yards", "knockback_factor", "blunt_trauma", "wounding")
    return {"dice": damage.dice} | {name: getattr(hit, name) for name in kept}


def _mode(scene: Scene, me: Entrant, attack: Attack, weapon: int) -> dict[str, Any]:
    id, sheet = me.id, scene.sheet(me.id)
    own = readable(attack.damage, scene.muscle(id))
    is_trained = attack.skill in guards.FEARLESS_SKILLS
    fields = {
        **{
            name: getattr(attack, name)
            for name in ("hands", "level", "fp_cost", "swung", "unarmed")
        },
        **{tag: tag in attack.tags for tag in ("kick", "bite", "flail", "small", "cheap")},
        "hands_needed": in_hands.hands_needed(attack),
        "block": attack.block or NEVER,
        "weapon": weapon,
        "limb": sheet.body.locations.index(landing.limb(scene, id, attack.tags)),
        "counter_penalty": scores.COUNTER_A_MARTIAL_ARTIST * is_trained,
        "has_own_harm": own is not None,
        "own_harm": harm_of(own),
        "mishaps": _mishaps(attack, own),
    }
    return fields | _offense(scene, id, attack) if attack in me.repertoire else fields


def _offense(scene: Scene, id: int, attack: Attack) -> dict[str, Any]:
    sheet, profile, harm = scene.sheet(id), profile_of(attack), harm_with(scene, id, attack)
    magazine, most_yards = (
        in_hands.magazine(scene, id, attack),
        in_hands.max_yards(scene, id, attack),
    )
    draw, reload = (fast_draw_skill(sheet, attack, reloading) for reloading in (False, True))
    columns = ("accuracy", "scope", "rate_of_fire", "fewest_shots", "pellets", "recoil")
    return {
        **{name: getattr(profile, name) for name in (*columns, "reload_turns")},
        "flight": Flight[attack.delivery.upper()],
        **dict(zip(("shortest", "reach"), span_of(sheet, attack), strict=True)),
        "st_based": harm.damage is not None and is_st_based(attack, harm.damage),
        "too_heavy": sheet.st < profile.unready_below_st,
        "beam": attack.beam,
        "harm": harm_of(harm.damage) | {"hollow_point": harm.ammunition == "hollow_point"},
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
        "fast_draw": draw.level if draw else NEVER,
        "fast_reload": reload.level if reload else NEVER,
    }


def _mishaps(attack: Attack, damage: Damage | None) -> list[Mishap]:
    rows = (
        fumbles.fumble_with(attack, damage, roll, parrying, reroll_of)
        for parrying in (False, True)
        for reroll_of in _REROLLS
        for roll in range(3, 19)
    )
    return [Mishap[(f"again_{again}" if again else fumble).upper()] for fumble, again in rows]
