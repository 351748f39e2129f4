"""A scenario with one number changed, and a title that says just what was changed."""

from msgspec.structs import replace

from combat.engine.core.commands import MAX_COMBATANTS
from combat.engine.core.refusal import Refusal
from combat.simulation.scenario.format import FARTHEST, Fighter, Plight, Scenario, unnumbered
from combat.simulation.scenario.lineup import line_up, sheet_for
from combat.simulation.scenario.trial import Number, Sweep
from rules.character.sheet import Sheet

_NUMBERS = {"dr": "DR", "skill": "Skill", "hp": "HP", "toughness": "Toughness"}
_FLOORS = {"dr": 0, "hp": 1, "toughness": 0}


def swept(scenario: Scenario, sweep: Sweep) -> dict[str, Scenario]:
    """By title."""
    rules, side, number = line_up(scenario).scene.rules, scenario.sides[sweep.side], sweep.number
    if number == "toughness" and rules.toughness.mode == "off":
        raise _bad("These rules have no Toughness.", "number")
    if number in ("yards", "count") and scenario.map:
        raise _bad(f"On a map, the {number} cannot be swept.", "number")
    if number == "yards":
        return dict(_apart(scenario, each) for each in sweep.values)
    groups = list(range(len(side.fighters)))
    if sweep.fighter is not None and sweep.fighter not in groups:
        raise _bad(f"{side.name} has no fighter {sweep.fighter}: count from 0.", "fighter")
    chosen = groups if sweep.fighter is None else [sweep.fighter]
    if number != "count":
        return dict(_altered(scenario, sweep, chosen, each) for each in sweep.values)
    kin = _kin(side.fighters, chosen[0])
    if not set(chosen) <= set(kin):
        raise _bad(f"Say which fighter of {side.name} the count is for.", "fighter")
    return dict(_counted(scenario, sweep.side, kin, each) for each in sweep.values)


def _bad(message: str, field: str) -> Refusal:
    return Refusal("bad_sweep", f"sweep: {message}", f"sweep.{field}")


def _with(scenario: Scenario, side: int, fighters: list[Fighter]) -> Scenario:
    sides = list(scenario.sides)
    sides[side] = replace(sides[side], fighters=tuple(fighters))
    return replace(scenario, sides=tuple(sides))


def _name(scenario: Scenario, side: int, group: int) -> str:
    return scenario.sides[side].fighters[group].name or sheet_for(scenario, side, group).name


def _apart(scenario: Scenario, yards: int) -> tuple[str, Scenario]:
    if not 1 <= yards <= FARTHEST:
        raise _bad(f"The sides start 1 to {FARTHEST:,} yards apart.", "values")
    return f"{yards} yd apart", replace(scenario, yards=yards)


def _kin(fighters: tuple[Fighter, ...], group: int) -> list[int]:
    """A fight that has begun lists Orc 1 and Orc 2 apart, and they are two orcs all the same."""
    names = [each.name or "" for each in fighters]
    kin = [n for n, name in enumerate(names) if unnumbered(name) == unnumbered(names[group])]
    return kin if any(names[n] != unnumbered(names[n]) for n in kin) else [group]


def _counted(scenario: Scenario, side: int, kin: list[int], count: int) -> tuple[str, Scenario]:
    """Out of a fight, those who are there stay as they are, and any more come fresh."""
    if not 0 <= count <= MAX_COMBATANTS:
        raise _bad(f"A count is from 0 to {MAX_COMBATANTS}.", "values")
    fighters, name = list(scenario.sides[side].fighters), _name(scenario, side, kin[0])
    last = fighters[kin[-1]]
    if len(kin) == 1 and last.order is None:
        fighters[kin[0]] = replace(last, count=count)
        return f"{count} × {name}", _with(scenario, side, fighters)
    more, name = count, unnumbered(name)
    for group in kin:
        fighters[group] = replace(fighters[group], count=min(fighters[group].count, more))
        more -= fighters[group].count
    fighters += [replace(last, name=name, count=more, state=Plight())] * bool(more)
    return f"{count} × {name}{f' ({more} fresh)' * bool(more)}", _with(scenario, side, fighters)


def _altered(scenario: Scenario, sweep: Sweep, chosen: list[int], by: int) -> tuple[str, Scenario]:
    side, number = scenario.sides[sweep.side], sweep.number
    fighters, sheets, floor = list(side.fighters), dict(scenario.sheets), ""
    for group in chosen:
        fighter, sheet = fighters[group], sheet_for(scenario, sweep.side, group)
        if number in _FLOORS and _level(sheet, fighter, number) + by < _FLOORS[number]:
            floor = f" (stops at {_FLOORS[number]})"
        key = f"swept {group} among {len(sheets)}"
        sheets[key], fighter = _changed(sheet, fighter, number, by)
        fighters[group] = replace(fighter, stats=None, beast=None, sheet=key)
    name = _name(scenario, sweep.side, chosen[0]) if len(chosen) == 1 else side.name
    changed = replace(_with(scenario, sweep.side, fighters), sheets=sheets)
    return f"{name}: {_NUMBERS[number]} {by:+}{floor}", changed


def _level(sheet: Sheet, fighter: Fighter, number: Number) -> int:
    if number == "toughness":
        return sheet.toughness if fighter.state.toughness is None else fighter.state.toughness
    return sheet.hp if number == "hp" else sheet.body.center.dr


def _changed(sheet: Sheet, fighter: Fighter, number: Number, by: int) -> tuple[Sheet, Fighter]:
    state = fighter.state
    if number == "toughness":
        level = _level(sheet, fighter, number)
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
