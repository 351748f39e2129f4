"""Asks the live engine for all that stays the same through a fight, for the kernel's records."""

from collections import Counter
from collections.abc import Iterable
from itertools import count
from typing import Any, get_args

from combat.engine.core.scene import Scene
from combat.engine.features.attacks import landing
from combat.engine.features.beams.plan import power_parry
from combat.engine.features.checks import rolls
from combat.engine.features.injury.armor import victim_of
from combat.engine.features.weapons import in_hands
from combat.simulation.kernel import armory
from combat.simulation.kernel.records import FOREVER, MOST_ROLL, NOBODY, Pose, Taken
from combat.simulation.scenario.lineup import PARTY, Entrant, Lineup, aimed_at
from combat.simulation.scenario.tactics import ENDLESS
from rules.character.sheet import Sheet
from rules.core import scores
from rules.core.ratio import half_up
from rules.damage.body import Location, PartName
from rules.damage.criticals import numb_seconds
from rules.damage.effects import Effect
from rules.damage.targets import flesh_at
from rules.damage.types import Damage, DamageType
from rules.damage.wounding import Victim
from rules.fighting import exposure, fumbles
from rules.fighting.maneuvers import yards_allowed
from rules.health.healing import BLEEDS_EVERY
from rules.house_rules import ruleset
from rules.house_rules.settings import Ruleset

Fields = dict[str, Any]

_AIMS = (*get_args(PartName), "random")


def fight_of(lineup: Lineup) -> Fields:
    party = sum(each.side == PARTY for each in lineup.entrants)
    quickness = _quickness(lineup)
    sharing, alike = Counter(quickness.values()), dict[tuple[int, int], Fields]()
    fighters, freezing = [], lineup.freezing
    for each in lineup.entrants:
        group, rank = (each.side, each.group), quickness[each.id]
        alike[group] = alike.get(group) or _fighter(lineup.scene, each)
        own = {"index": each.id - 1, "quickness": rank, "is_tied": sharing[rank] > 1}
        fighters.append(alike[group] | own | {"freezes": each.id in freezing})
    _number_the_harms(alike.values())
    return {
        "turn_limit": lineup.scenario.turn_limit,
        "freezes": bool(freezing),
        "dry_rounds": min(_dry_rounds(each) for each in lineup.entrants),
        "rules": _rules(lineup.scene.rules),
        "stances": list(scores.STANCES.values()),
        "edges": [0, party, len(fighters)],
        "fighters": fighters,
    }


def _dry_rounds(me: Entrant) -> int:
    bleeding = me.fighter.state.bleeding
    return BLEEDS_EVERY - (bleeding.seconds if bleeding else 0)


def _number_the_harms(fighters: Iterable[Fields]) -> None:
    ids = count(1)
    for each in fighters:
        of_modes = (mode.get(name, {}) for mode in each["modes"] for name in ("harm", "own_harm"))
        for harm in (*each["obstacles"], each["tearing"], *of_modes):
            harm["id"] = next(ids)


def _quickness(lineup: Lineup) -> dict[int, int]:
    if order := lineup.order:
        return {id: -turn for turn, id in enumerate(order)}
    sheets = {each.id: lineup.scene.sheet(each.id) for each in lineup.entrants}
    ranks = sorted({(sheet.basic_speed, sheet.dx) for sheet in sheets.values()})
    return {id: ranks.index((sheet.basic_speed, sheet.dx)) for id, sheet in sheets.items()}


def _rules(rules: Ruleset) -> Fields:
    return {
        "wounding": ruleset.wound_rules(rules),
        "trigger": ruleset.trigger(rules),
        "easing": ruleset.easing(rules),
        "half_miss": rules.graze.half_miss,
        "relative_size": rules.melee.relative_size,
        "ricochets": rules.graze.keep_going and rules.graze.ricochet,
        "contests": rules.beams.holds_contests and rules.beams.start == "parry",
        "regular": rules.beams.mode == "regular",
        "extreme_scores": rules.beams.extreme_scores,
        "scale": rules.beams.scale,
    }


def _fighter(scene: Scene, me: Entrant) -> Fields:
    id, sheet = me.id, scene.sheet(me.id)
    victim, thrust = victim_of(scene, id), scene.muscle(id).thrust
    effects = [each.effect for each in scene.game.effects.values() if each.character == id]
    points = (DamageType.CRUSHING, DamageType.IMPALING)
    return {
        **_body(scene, id, victim),
        **armory.gear_of(scene, me),
        "first": _first(scene, me) | {"effect_count": len(effects)},
        "first_effects": [_lasting(sheet, each) for each in effects],
        "side": me.side,
        "habits": me.habits,
        "aims_at": _AIMS.index(me.fighter.tactics.location),
        "victim": victim,
        "can_bleed": exposure.can_bleed(scene.rules, sheet.makeup.rows),
        "max_fp": ENDLESS if sheet.fp is None else sheet.fp,
        "scores": _scores(scene, me),
        "db": sheet.db,
        "sm": sheet.sm,
        "is_master": sheet.makeup.has("master"),
        "extra_attacks": sheet.makeup.amount("attacks"),
        "extra_hands": sheet.makeup.amount("hands"),
        "hard_to_kill": sheet.makeup.amount("collapse"),
        "numb_seconds": numb_seconds(sheet.ht),
        "jaw_seconds": fumbles.strained_jaw(sheet.ht).seconds,
        "paces": _paces(sheet),
        "obstacles": [armory.harm_of(Damage(thrust, kind)) for kind in points],
        "tearing": armory.harm_of(Damage(thrust, DamageType.IMPALING)) | {"from_inside": True},
    }


def _first(scene: Scene, me: Entrant) -> Fields:
    character, places = scene[me.id], scene.sheet(me.id).body.locations
    bleeds = character.clotting is not None and scene.rules.injury.bleeding
    return {
        "hp": character.hp,
        "fp": character.fp or 0,
        "position": me.position,
        "pose": Pose[character.posture.upper()],
        "shock": character.shock,
        "cut_in": (1 + _dry_rounds(me)) * bleeds,
        "clotting": character.clotting or 0,
        "crippled": sum(1 << n for n, each in enumerate(places) if each.id in character.crippled),
        "target": NOBODY,
        "retreated_from": NOBODY,
        "taken": Taken.ALL_OUT_ATTACK if character.turn.maneuver else Taken.NOTHING,
        **dict.fromkeys(character.conditions, True),
        "surprised": character.surprise is not None,
        "frozen": character.surprise.frozen if character.surprise else 0,
        "surprised_turns": character.surprise.turns if character.surprise else 0,
    }


def _lasting(sheet: Sheet, effect: Effect) -> Fields:
    place = sheet.body.find(effect.location or "") if effect.disables else None
    return {
        "seconds": effect.seconds or FOREVER,
        "attack": effect.attack,
        "defense": effect.defense,
        "no_action": effect.no_action,
        "no_defense": effect.no_defense,
        "disables": 1 << sheet.body.locations.index(place) if place else 0,
    }


def _scores(scene: Scene, me: Entrant) -> Fields:
    id, sheet = me.id, scene.sheet(me.id)
    return {
        "knockdown": rolls.health(scene, id, "knockdown").score.total,
        "consciousness": rolls.health(scene, id, "consciousness").score.total,
        "death": rolls.health(scene, id, "death").score.total,
        "recovery": rolls.health(scene, id, "recovery").score.total,
        "mental_recovery": rolls.mental_recovery(scene, id).score.total,
        "bleeding": rolls.health(scene, id, "bleeding").score.total,
        "balance": rolls.balance(scene, id, "").score.total,
        "will": sheet.will,
        "st": sheet.st,
        "dodge": sheet.dodge - sheet.db - sheet.encumbrance,
        "power_parry": power_parry(sheet, me.reply).total if me.reply else 0,
    }


def _paces(sheet: Sheet) -> list[Fields]:
    whole = scores.encumbered_move(sheet.basic_move, sheet.encumbrance)
    halved = (whole, half_up(whole), half_up(half_up(whole)))
    moves = (scores.move_in(posture, move) for move in halved for posture in scores.STANCES)
    return [
        {
            "step": yards_allowed("attack", move),
            "half": yards_allowed("all_out_determined", move),
            "full": yards_allowed("move", move),
        }
        for move in moves
    ]


def _body(scene: Scene, id: int, victim: Victim) -> Fields:
    sheet = scene.sheet(id)
    body, places = sheet.body, sheet.body.locations

    def index(place: Location | None) -> int:
        return places.index(place) if place else NOBODY

    return {
        "center": index(body.center),
        "has_an_odd_center": body.center.penalty != 0,
        "eye": index(next((each for each in places if each.wounded_as == "eye"), None)),
        "right_arm": index(landing.limb(scene, id, ())),
        "right_leg": index(landing.limb(scene, id, ("kick",))),
        "location_dice": body.dice,
        "aimpoints": [index(aimed_at(location, sheet)) for location in _AIMS],
        "rolled": [index(body.rolled(total)) for total in range(MOST_ROLL + 1)],
        "place_count": len(places),
        "places": [
            _place(scene.rules, victim, each)
            | {"slashed": index(exposure.slashed_location(sheet, each))}
            for each in places
        ],
    }


def _place(rules: Ruleset, victim: Victim, place: Location) -> Fields:
    armor = [exposure.armor_at(rules, victim, place, kind) for kind in DamageType]
    return {
        "part": place.part,
        "flesh": flesh_at(place.kind),
        "penalty": place.penalty,
        "pd": place.pd,
        "graze_width": exposure.graze_width(rules, place),
        "graze_multiplier": armor[0].graze_multiplier,
        "flexible": place.flexible,
        "ep": place.ep,
        "shield_side": in_hands.is_shield_side(place.id, place.part),
        "hand": (1 if "left" in place.id else 2) * place.is_arm_or_hand,
        "dr": [each.dr for each in armor],
    }
