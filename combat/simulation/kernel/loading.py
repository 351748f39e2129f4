"""Asks the live engine for all that stays the same through a fight, for the kernel's records."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, count, product
from typing import Any, get_args

from msgspec.structs import replace

from combat.engine.core.scene import Scene
from combat.engine.features.attacks import landing
from combat.engine.features.beams.plan import power_parry
from combat.engine.features.checks import rolls
from combat.engine.features.effects import bearing
from combat.engine.features.encounters.decide import quickness_of
from combat.engine.features.hazards import fire
from combat.engine.features.injury import condition
from combat.engine.features.injury.armor import victim_of
from combat.engine.features.traits import asking
from combat.engine.features.weapons import in_hands
from combat.simulation.kernel import armory, receptions
from combat.simulation.kernel.receptions import Nature
from combat.simulation.kernel.records import FOREVER, MOST_ROLL, NOBODY, Pose, Taken
from combat.simulation.scenario.lineup import PARTY, Entrant, Lineup, aimed_at, changed
from combat.simulation.scenario.tactics import ENDLESS
from rules.character.sheet import Sheet
from rules.core import scores
from rules.damage.body import Location, PartName, is_leg_or_foot
from rules.damage.criticals import numb_seconds
from rules.damage.effects import Effect
from rules.damage.targets import flesh_at
from rules.elements.facts import facts
from rules.elements.hooks import Flag
from rules.elements.kinds import PeriodicElement
from rules.fighting import exposure, fumbles
from rules.fighting.maneuvers import yards_allowed
from rules.health.healing import BLEEDS_EVERY, in_proportion
from rules.house_rules import ruleset
from rules.house_rules.settings import Ruleset

Fields = dict[str, Any]

_AIMS = (*get_args(PartName), "random")
_HINDRANCES: tuple[Flag, ...] = ("no_action", "no_defense")


def fight_of(lineup: Lineup) -> Fields:
    party, steady = sum(each.side == PARTY for each in lineup.entrants), lineup.steady
    threats, quickness = armory.threats_to(lineup), _quickness(lineup)
    natures = list(dict.fromkeys(chain(*threats.values())))
    alike = {}
    for me in lineup.one_of_each:
        his = threats[me.side, me.group]
        numbered = [(natures.index(each), each) for each in his]
        alike[me.side, me.group] = {
            **_fighter(steady, me),
            **armory.gear_of(steady, me, lineup.foes_of(me)[0].id),
            **_as_he_may_be(steady, me.id),
            **_beginning(lineup, steady, me),
            **_regeneration(lineup, me),
            "receptions": receptions.receptions_of(steady, me.id, numbered),
            "fires": armory.fires_on(steady, me.id) if armory.may_kindle(his) else {},
        }
    _number_the_harms(alike.values(), natures)
    fighters, freezing, sharing = [], lineup.freezing, Counter(quickness.values())
    for each in lineup.entrants:
        rank = quickness[each.id]
        own = {"index": each.id - 1, "quickness": rank, "is_tied": sharing[rank] > 1}
        fighters.append(alike[each.side, each.group] | own | {"freezes": each.id in freezing})
    regenerates = any(each["heals"] for each in fighters)
    return {
        "turn_limit": lineup.scenario.turn_limit,
        "freezes": bool(freezing),
        "burns": any(each["fires"] for each in fighters),
        "dry_rounds": 1 if regenerates else min(map(_dry_rounds, lineup.entrants)),
        "rules": _rules(lineup.scene.rules),
        "stances": list(scores.STANCES.values()),
        "edges": [0, party, len(fighters)],
        "fighters": fighters,
    }


def _dry_rounds(me: Entrant) -> int:
    bleeding = me.fighter.state.bleeding
    return BLEEDS_EVERY - (bleeding.seconds if bleeding else 0)


def _number_the_harms(fighters: Iterable[Fields], natures: list[Nature]) -> None:
    ids = count(1)
    for each in fighters:
        of_modes = (mode.get(name, {}) for mode in each["modes"] for name in ("harm", "own_harm"))
        points = (point["harm"] for point in each["points"])
        flames = (it["harm"] for it in each["fires"].values())
        for harm in (each["obstacle"], each["tearing"], *points, *flames, *of_modes):
            harm["id"] = next(ids)
            harm["natures"] = {it.type: natures.index(it) for it in harm.get("natures", ())}


def _quickness(lineup: Lineup) -> dict[int, int]:
    if order := lineup.order:
        return {id: -turn for turn, id in enumerate(order)}
    quickness = {each.id: quickness_of(lineup.scene, each.id) for each in lineup.entrants}
    ranks = sorted(set(quickness.values()))
    return {id: ranks.index(each) for id, each in quickness.items()}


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
    return {
        **_body(scene, id),
        "side": me.side,
        "habits": me.habits,
        "aims_at": _AIMS.index(me.fighter.tactics.location),
        "can_bleed": exposure.can_bleed(scene.rules, asking.asker(scene, id)),
        "reels": not asking.has(scene, id, "no_reeling"),
        "stuns": not asking.has(scene, id, "no_stun"),
        "faints": not asking.has(scene, id, "no_fainting"),
        "tires": sheet.fp is not None and not asking.has(scene, id, "tireless"),
        "max_fp": ENDLESS if sheet.fp is None else sheet.fp,
        "scores": _scores(scene, me),
        "edges": [_edge(scene, me, against) for against in ("melee", "ranged")],
        "doom": receptions.doom_of(scene, id),
        "knockdowns": [
            rolls.health(scene, id, "knockdown", true=facts(f"part:{part}")).score.total
            for part in get_args(PartName)
        ],
        "db": sheet.db,
        "sm": sheet.sm,
        "trips": condition.can_trip(scene, id),
        "is_aloft": condition.is_aloft(scene, id),
        "extra_attacks": asking.amount(scene, id, "attacks"),
        "extra_hands": asking.amount(scene, id, "hands", 2) - 2,
        "hard_to_kill": asking.amount(scene, id, "collapse"),
        "numb_seconds": numb_seconds(sheet.ht),
        "jaw_seconds": fumbles.strained_jaw(sheet.ht).seconds,
        "obstacle": armory.harm_of(armory.obstacle_of(scene, id)),
        "tearing": armory.harm_of(armory.tearing_of(scene, id)),
    }


def _regeneration(lineup: Lineup, me: Entrant) -> Fields:
    sheet = lineup.scene.sheet(me.id)
    for it in (row.element for row in sheet.makeup.filed.get("periodic", ())):
        if isinstance(it, PeriodicElement) and lineup.may_come_round(me, it.every):
            return {"heals": in_proportion(it.heal, sheet.hp), "heals_every": it.every}
    return {"heals": 0}


def _beginning(lineup: Lineup, steady: Scene, me: Entrant) -> Fields:
    id, sheet = me.id, steady.sheet(me.id)
    passing = (
        _lasting(sheet, each, lineup.is_outlasted_by(each))
        for each in bearing.effects_on(lineup.scene, id)
    )
    hindrances: Fields = {flag: asking.has(steady, id, flag) for flag in _HINDRANCES}
    effects = [each for each in chain(passing, [hindrances]) if any(each.values())]
    return {
        "first": _first(lineup.scene, me) | {"effect_count": len(effects)},
        "first_effects": [{"seconds": FOREVER} | each for each in effects],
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
        "beyond_regeneration": character.beyond_regeneration,
        "hurt_in": 1 + character.since.hurt,
        "is_hurt": character.since.injury is not None,
        "crippled": sum(1 << n for n, each in enumerate(places) if each.id in character.crippled),
        "target": NOBODY,
        "retreated_from": NOBODY,
        "taken": Taken.ALL_OUT_ATTACK if character.turn.maneuver else Taken.NOTHING,
        **dict.fromkeys(character.conditions, True),
        "surprised": character.surprise is not None,
        "frozen": character.surprise.frozen if character.surprise else 0,
        "surprised_turns": character.surprise.turns if character.surprise else 0,
    }


def _lasting(sheet: Sheet, effect: Effect, is_steady: bool) -> Fields:
    """The elements of a steady one are in his other figures."""
    place = sheet.body.find(effect.location or "") if effect.disables else None
    disables = {"disables": 1 << sheet.body.locations.index(place) if place else 0}
    if is_steady:
        return disables
    return {
        "seconds": effect.seconds,
        "attack": effect.makeup.amount("attack"),
        "defense": effect.makeup.amount("defense"),
        **{flag: effect.makeup.has(flag) for flag in _HINDRANCES},
        **disables,
    }


def _edge(scene: Scene, me: Entrant, against: str) -> Fields:
    shield = next((each for each in armory.modes_of(scene, me) if each.block), None)
    defenses = {"dodge": None, "block": shield, "power_parry": me.reply}
    return {name: armory.edge_of(scene, me.id, name, it, against) for name, it in defenses.items()}


def _scores(scene: Scene, me: Entrant) -> Fields:
    id, sheet = me.id, scene.sheet(me.id)
    return {
        "consciousness": rolls.health(scene, id, "consciousness").score.total,
        "death": rolls.health(scene, id, "death").score.total,
        "recovery": rolls.health(scene, id, "recovery").score.total,
        "mental_recovery": rolls.mental_recovery(scene, id).score.total,
        "bleeding": rolls.health(scene, id, "bleeding").score.total,
        "balance": rolls.balance(scene, id, "").score.total,
        "put_out": fire.dexterity(scene, id).total + condition.shock(scene, id),
        "will": rolls.willpower(scene, id).total,
        "st": sheet.st,
        "dodge": sheet.dodge - sheet.db - sheet.encumbrance,
        "power_parry": power_parry(sheet, me.reply).total if me.reply else 0,
    }


def _as_he_may_be(scene: Scene, id: int) -> Fields:
    """What the engine makes of him above and below 0 HP, tired or not, and on fewer legs."""
    sheet, effects = scene.sheet(id), scene.game.effects.items()
    legs = [each.id for each in sheet.body.locations if is_leg_or_foot(each.part)]
    whole = {key: replace(it, effect=replace(it.effect, disables=False)) for key, it in effects}

    def if_he_had(hp: int, fp: int | None = sheet.fp, lost: int = 0) -> Scene:
        him = replace(scene[id], hp=hp, fp=fp, crippled=tuple(legs[:lost]), posture="standing")
        return changed(scene, characters=scene.game.characters | {id: him}, effects=whole)

    def moves(lost: int) -> dict[int, int]:
        """By phase and weaknesses."""
        states = (if_he_had(*pools, lost) for pools in product((sheet.hp, 0, -1), (sheet.fp, 0)))
        return {
            3 * (it[id].hp < 0) + len(condition.weaknesses(it, id)): condition.move(it, id)
            for it in states
        }

    losses = range(len(legs) + 1)
    lame_at = next((n for n in losses if condition.is_lame(if_he_had(1, lost=n), id)), len(losses))
    on_each = [moves(lost) for lost in range(lame_at)]
    gaits = [each for n, each in enumerate(on_each) if each not in on_each[:n]]
    victims = [victim_of(if_he_had(hp), id) for hp in (0, -1)]
    slows = any(it[row - 3] != move for it in gaits for row, move in it.items() if row >= 3)
    return {
        "victim": victims[0],
        "victims": victims,
        "has_phases": slows or victims[0] != victims[1],
        "lame_at": lame_at,
        "gaits": list(map(gaits.index, on_each)),
        "paces": {
            (6 * gait + row) * len(Pose) + pose: _pace(scores.move_in(posture, move))
            for gait, each in enumerate(gaits)
            for row, move in each.items()
            for pose, posture in enumerate(scores.STANCES)
        },
    }


def _pace(move: int) -> Fields:
    return {
        "step": yards_allowed("attack", move),
        "half": yards_allowed("all_out_determined", move),
        "full": yards_allowed("move", move),
    }


def _body(scene: Scene, id: int) -> Fields:
    sheet = scene.sheet(id)
    body, places = sheet.targets, sheet.body.locations

    def index(place: Location | None) -> int:
        return places.index(place) if place else NOBODY

    return {
        "center": index(body.center),
        "has_an_odd_center": body.center.penalty != 0,
        "eye": index(next((each for each in body.locations if each.wounded_as == "eye"), None)),
        "right_arm": index(landing.limb(scene, id, ())),
        "right_leg": index(landing.limb(scene, id, ("kick",))),
        "location_dice": body.dice,
        "aimpoints": [index(aimed_at(location, sheet)) for location in _AIMS],
        "rolled": [index(body.rolled(total)) for total in range(MOST_ROLL + 1)],
        "place_count": len(places),
        "places": [
            {
                **_place(scene.rules, each),
                "slashed": index(exposure.slashed_location(sheet, each)),
                "struck": index(body.find(each.id) or body.center),
            }
            for each in places
        ],
    }


def _place(rules: Ruleset, place: Location) -> Fields:
    return {
        "part": place.part,
        "flesh": flesh_at(place.kind),
        "penalty": place.penalty,
        "pd": place.pd,
        "graze_width": exposure.graze_width(rules, place),
        "shield_side": in_hands.is_shield_side(place.id, place.part),
        "hand": (1 if "left" in place.id else 2) * place.is_arm_or_hand,
    }
