"""Asks the live engine for all that stays the same through a fight, for the kernel's records."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, count
from typing import Any, get_args

from msgspec.structs import replace

from combat.engine.core.scene import Scene
from combat.engine.features.attacks import landing
from combat.engine.features.beams.plan import power_parry
from combat.engine.features.checks import rolls
from combat.engine.features.effects import bearing
from combat.engine.features.encounters.decide import quickness_of
from combat.engine.features.injury.armor import victim_of
from combat.engine.features.traits import asking
from combat.engine.features.weapons import in_hands
from combat.simulation.kernel import armory, receptions
from combat.simulation.kernel.receptions import Nature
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
from rules.elements.facts import facts, family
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
    party, steady = sum(each.side == PARTY for each in lineup.entrants), _steady(lineup)
    threats, quickness = armory.threats_to(lineup), _quickness(lineup)
    natures = list(dict.fromkeys(chain(*threats.values())))
    phases, alike = [_below_zero(steady, is_so) for is_so in (False, True)], {}
    for me in lineup.one_of_each:
        numbered = [(natures.index(each), each) for each in threats[me.side, me.group]]
        alike[me.side, me.group] = {
            **_fighter(steady, me),
            **_in_each_phase(phases, me.id),
            **_beginning(lineup, steady, me),
            **_regeneration(lineup, me),
            "receptions": receptions.receptions_of(steady, me.id, numbered),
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
        "dry_rounds": 1 if regenerates else min(map(_dry_rounds, lineup.entrants)),
        "rules": _rules(lineup.scene.rules),
        "stances": list(scores.STANCES.values()),
        "edges": [0, party, len(fighters)],
        "fighters": fighters,
    }


def _changed(scene: Scene, **fields: Any) -> Scene:
    state = replace(scene.state, game=replace(scene.game, **fields))
    return Scene(state, scene.archive, scene.viewer)


def _steady(lineup: Lineup) -> Scene:
    """Without the effects that may run out."""
    effects = lineup.scene.game.effects.items()
    kept = {id: each for id, each in effects if lineup.is_outlasted_by(each.effect)}
    return _changed(lineup.scene, effects=kept)


def _below_zero(scene: Scene, is_so: bool) -> Scene:
    everyone = scene.game.characters.items()
    return _changed(scene, characters={id: replace(each, hp=-is_so) for id, each in everyone})


def _dry_rounds(me: Entrant) -> int:
    bleeding = me.fighter.state.bleeding
    return BLEEDS_EVERY - (bleeding.seconds if bleeding else 0)


def _number_the_harms(fighters: Iterable[Fields], natures: list[Nature]) -> None:
    ids = count(1)
    for each in fighters:
        of_modes = (mode.get(name, {}) for mode in each["modes"] for name in ("harm", "own_harm"))
        for harm in (*each["obstacles"], each["tearing"], *of_modes):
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
        **armory.gear_of(scene, me),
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
        "edges": [_edge(scene, id, attack) for attack in ("melee", "ranged")],
        "doom": receptions.doom_of(scene, id),
        "knockdowns": [
            rolls.health(scene, id, "knockdown", true=facts(f"part:{part}")).score.total
            for part in get_args(PartName)
        ],
        "db": sheet.db,
        "sm": sheet.sm,
        "is_master": asking.has(scene, id, "master"),
        "extra_attacks": asking.amount(scene, id, "attacks"),
        "extra_hands": asking.amount(scene, id, "hands", 2) - 2,
        "hard_to_kill": asking.amount(scene, id, "collapse"),
        "numb_seconds": numb_seconds(sheet.ht),
        "jaw_seconds": fumbles.strained_jaw(sheet.ht).seconds,
        "obstacles": list(map(armory.harm_of, armory.obstacles_of(scene, id))),
        "tearing": armory.harm_of(armory.tearing_of(scene, id)),
    }


def _in_each_phase(phases: list[Scene], id: int) -> Fields:
    victims = [victim_of(each, id) for each in phases]
    above, below = (_paces(each, id) for each in phases)
    return {
        "victim": victims[0],
        "victims": victims,
        "paces": above + below,
        "has_phases": (victims[0], above) != (victims[1], below),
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


def _edge(scene: Scene, id: int, attack: str) -> Fields:
    against = facts(f"attack:{attack}")
    return {
        each: asking.amount(scene, id, "defense", 0, against | family("defense", [each]))
        for each in ("dodge", "parry", "block", "power_parry")
    }


def _scores(scene: Scene, me: Entrant) -> Fields:
    id, sheet = me.id, scene.sheet(me.id)
    return {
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


def _paces(scene: Scene, id: int) -> list[Fields]:
    sheet = scene.sheet(id)
    basic = max(asking.amount(scene, id, "move", sheet.basic_move), 0)
    whole = scores.encumbered_move(basic, sheet.encumbrance)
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
