"""The scenarios that a comparison or a sweep makes of one."""

from itertools import product

from msgspec.structs import replace

from combat.engine.commands.base import MAX_COMBATANTS
from combat.engine.refusal import Refusal
from combat.simulation.lineup import line_up, sheet_for
from combat.simulation.scenario import FARTHEST, Fighter, Scenario
from combat.simulation.trial import Comparison, GrazeRule, Number, Sweep, ToughnessRule, Trial
from rules.ruleset import RulesetSpec, read_ruleset, spec_of
from rules.settings import Ruleset
from rules.sheet import Sheet

_GRAZES: dict[GrazeRule, tuple[str, RulesetSpec]] = {
    "none": ("No grazes", {"preset": "basic"}),
    "2009": ("2009 grazes", {"preset": "graze-2009"}),
    "2023": ("2023 grazes", {"preset": "graze-2023"}),
    "1.5": ("1.5 grazes", {"graze": {"divisor": 1.5, "dr_multiplier": 1.5}}),
}
_TOUGHNESS = {"off": "no Toughness", "on": "Toughness", "free": "free Toughness"}
_NUMBERS = {"dr": "DR", "skill": "Skill", "hp": "HP", "toughness": "Toughness"}


def variants_of(trial: Trial) -> dict[str, Scenario]:
    """By title."""
    if trial.compare and trial.sweep:
        raise Refusal("bad_option", "Compare rules or sweep a number, but not both.", "sweep")
    if trial.compare:
        return _compared(trial.scenario, trial.compare, line_up(trial.scenario).scene.rules)
    if trial.sweep:
        rules = line_up(trial.scenario).scene.rules
        if trial.sweep.number == "toughness" and rules.toughness.mode == "off":
            raise _bad("These rules have no Toughness.", "number")
        return dict(_swept(trial.scenario, trial.sweep, each) for each in trial.sweep.values)
    return {trial.scenario.name: trial.scenario}


def _compared(scenario: Scenario, compare: Comparison, own: Ruleset) -> dict[str, Scenario]:
    found = {}
    for graze, toughness in product(compare.grazes or [None], compare.toughness or [None]):
        rules, words = own, []
        if graze:
            other = read_ruleset(_GRAZES[graze][1])
            rules = replace(rules, preset=other.preset, graze=other.graze)
            words.append(_GRAZES[graze][0])
        if toughness:
            rules = _with_toughness(rules, toughness)
            words.append(_TOUGHNESS[toughness])
        title = ", ".join(words) or scenario.name
        found[title[0].upper() + title[1:]] = replace(scenario, rules=spec_of(rules))
    return found


def _with_toughness(rules: Ruleset, wanted: ToughnessRule) -> Ruleset:
    own = rules.toughness.mode
    mode = wanted if wanted != "on" else "purchased" if own == "off" else own
    return replace(rules, toughness=replace(rules.toughness, mode=mode))


def _swept(scenario: Scenario, sweep: Sweep, value: int) -> tuple[str, Scenario]:
    side, number = scenario.sides[sweep.side], sweep.number
    if number in ("yards", "count") and scenario.map:
        raise _bad(f"On a map, the {number} cannot be swept.", "number")
    if number == "yards":
        if not 1 <= value <= FARTHEST:
            raise _bad(f"The sides start 1 to {FARTHEST:,} yards apart.", "values")
        return f"{value} yd apart", replace(scenario, yards=value)
    groups = range(len(side.fighters))
    if sweep.fighter is not None and sweep.fighter not in groups:
        raise _bad(f"{side.name} has no fighter {sweep.fighter}: count from 0.", "fighter")
    chosen = groups if sweep.fighter is None else [sweep.fighter]
    if number == "count" and len(chosen) > 1:
        raise _bad(f"Say which fighter of {side.name} the count is for.", "fighter")
    if number == "count" and not 0 <= value <= MAX_COMBATANTS:
        raise _bad(f"A count is from 0 to {MAX_COMBATANTS}.", "values")
    fighters, sheets, name = list(side.fighters), dict(scenario.sheets), side.name
    for group in chosen:
        fighter, sheet = fighters[group], sheet_for(scenario, sweep.side, group)
        key = f"swept {group} among {len(sheets)}"
        sheets[key], fighter = _changed(sheet, fighter, number, value)
        fighters[group] = replace(fighter, stats=None, beast=None, sheet=key)
        name = fighter.name or sheet.name if len(chosen) == 1 else name
    sides = list(scenario.sides)
    sides[sweep.side] = replace(side, fighters=tuple(fighters))
    title = f"{value} × {name}" if number == "count" else f"{name}: {_NUMBERS[number]} {value:+}"
    return title, replace(scenario, sides=tuple(sides), sheets=sheets)


def _bad(message: str, field: str) -> Refusal:
    return Refusal("bad_sweep", f"sweep: {message}", f"sweep.{field}")


def _changed(sheet: Sheet, fighter: Fighter, number: Number, by: int) -> tuple[Sheet, Fighter]:
    state = fighter.state
    if number == "count":
        return sheet, replace(fighter, count=by)
    if number == "toughness":
        level = sheet.toughness if state.toughness is None else state.toughness
        return sheet, replace(fighter, state=replace(state, toughness=max(level + by, 0)))
    if number == "hp":
        hp = max(sheet.hp + by, 1)
        now = None if state.hp is None else state.hp + hp - sheet.hp
        return replace(sheet, hp=hp), replace(fighter, state=replace(state, hp=now))
    return (_armored if number == "dr" else _trained)(sheet, by), fighter


def _armored(sheet: Sheet, by: int) -> Sheet:
    """Everywhere but the eyes."""
    places = (
        place
        if place.wounded_as == "eye"
        else replace(
            place,
            dr=max(place.dr + by, place.natural_dr),
            dr_against={kind: max(dr + by, 0) for kind, dr in place.dr_against.items()},
        )
        for place in sheet.body.locations
    )
    return replace(sheet, body=replace(sheet.body, locations=tuple(places)))


def _trained(sheet: Sheet, by: int) -> Sheet:
    """A Parry follows its skill. A shield is left as it is."""
    attacks = (
        each
        if each.block
        else replace(
            each,
            level=each.level + by,
            parry=each.parry and each.parry + (each.level + by) // 2 - each.level // 2,
        )
        for each in sheet.attacks
    )
    return replace(sheet, attacks=tuple(attacks))
