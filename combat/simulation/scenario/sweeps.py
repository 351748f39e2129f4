"""A scenario with one number changed, and a title that says just what was changed."""

from msgspec.structs import replace

from combat.engine.core.commands import MAX_COMBATANTS
from combat.engine.core.refusal import Refusal
from combat.simulation.scenario.faults import fault_in
from combat.simulation.scenario.format import FARTHEST, Fighter, Plight, Scenario, unnumbered
from combat.simulation.scenario.lineup import line_up, sheet_for
from combat.simulation.scenario.trial import Number, Sweep
from rules.character.sheet import Sheet
from rules.core.message import Message, Words, msg

_NUMBERS = {
    "dr": msg("sweep.dr"),
    "skill": msg("sweep.skill"),
    "hp": msg("sweep.hp"),
    "toughness": msg("sweep.toughness"),
}
_FLOORS = {"dr": 0, "hp": 1, "toughness": 0}


def swept(scenario: Scenario, sweep: Sweep) -> dict[Words, Scenario]:
    """By title."""
    rules, side, number = line_up(scenario).scene.rules, scenario.sides[sweep.side], sweep.number
    if number == "toughness" and rules.toughness.mode == "off":
        raise _bad(msg("sweep.no_toughness"), "number")
    if number in ("yards", "count") and scenario.map:
        raise _bad(
            msg("sweep.yards_on_a_map" if number == "yards" else "sweep.count_on_a_map"), "number"
        )
    if number == "yards":
        return dict(_apart(scenario, each) for each in sweep.values)
    groups = list(range(len(side.fighters)))
    if sweep.fighter is not None and sweep.fighter not in groups:
        raise _bad(msg("sweep.no_fighter", side=side.name, number=sweep.fighter), "fighter")
    chosen = groups if sweep.fighter is None else [sweep.fighter]
    if number != "count":
        return dict(_altered(scenario, sweep, chosen, each) for each in sweep.values)
    kin = _kin(side.fighters, chosen[0])
    if not set(chosen) <= set(kin):
        raise _bad(msg("sweep.which_fighter", side=side.name), "fighter")
    return dict(_counted(scenario, sweep.side, kin, each) for each in sweep.values)


def _bad(message: Message, field: str) -> Refusal:
    return fault_in("sweep", "bad_sweep", message, f"sweep.{field}")


def _with(scenario: Scenario, side: int, fighters: list[Fighter]) -> Scenario:
    sides = list(scenario.sides)
    sides[side] = replace(sides[side], fighters=tuple(fighters))
    return replace(scenario, sides=tuple(sides))


def _name(scenario: Scenario, side: int, group: int) -> str:
    return scenario.sides[side].fighters[group].name or sheet_for(scenario, side, group).name


def _apart(scenario: Scenario, yards: int) -> tuple[Words, Scenario]:
    if not 1 <= yards <= FARTHEST:
        raise _bad(msg("sweep.yards_out_of_range", most=FARTHEST), "values")
    return msg("sweep.apart", count=yards), replace(scenario, yards=yards)


def _kin(fighters: tuple[Fighter, ...], group: int) -> list[int]:
    """A fight that has begun lists Orc 1 and Orc 2 apart, and they are two orcs all the same."""
    names = [each.name or "" for each in fighters]
    kin = [n for n, name in enumerate(names) if unnumbered(name) == unnumbered(names[group])]
    return kin if any(names[n] != unnumbered(names[n]) for n in kin) else [group]


def _counted(scenario: Scenario, side: int, kin: list[int], count: int) -> tuple[Words, Scenario]:
    """Out of a fight, those who are there stay as they are, and any more come fresh."""
    if not 0 <= count <= MAX_COMBATANTS:
        raise _bad(msg("sweep.count_out_of_range", most=MAX_COMBATANTS), "values")
    fighters, name = list(scenario.sides[side].fighters), _name(scenario, side, kin[0])
    last = fighters[kin[-1]]
    if len(kin) == 1 and last.order is None:
        fighters[kin[0]] = replace(last, count=count)
        return msg("sweep.counted", count=count, name=name), _with(scenario, side, fighters)
    more, name = count, unnumbered(name)
    for group in kin:
        fighters[group] = replace(fighters[group], count=min(fighters[group].count, more))
        more -= fighters[group].count
    fighters += [replace(last, name=name, count=more, state=Plight())] * bool(more)
    title = msg("sweep.counted", count=count, name=name)
    return msg("sweep.fresh", title=title, count=more) if more else title, _with(
        scenario, side, fighters
    )


def _altered(
    scenario: Scenario, sweep: Sweep, chosen: list[int], by: int
) -> tuple[Words, Scenario]:
    side, number = scenario.sides[sweep.side], sweep.number
    fighters, sheets, is_floored = list(side.fighters), dict(scenario.sheets), False
    for group in chosen:
        fighter, sheet = fighters[group], sheet_for(scenario, sweep.side, group)
        if number in _FLOORS and _level(sheet, fighter, number) + by < _FLOORS[number]:
            is_floored = True
        key = f"swept {group} among {len(sheets)}"
        sheets[key], fighter = _changed(sheet, fighter, number, by)
        fighters[group] = replace(fighter, stats=None, beast=None, sheet=key)
    name = _name(scenario, sweep.side, chosen[0]) if len(chosen) == 1 else side.name
    changed = replace(_with(scenario, sweep.side, fighters), sheets=sheets)
    title = msg("sweep.changed", name=name, number=_NUMBERS[number], by=by)
    return msg(
        "sweep.floored", title=title, floor=_FLOORS[number]
    ) if is_floored else title, changed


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
