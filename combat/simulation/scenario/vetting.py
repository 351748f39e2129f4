"""A scenario's sheets and states come from outside, and the engine trusts what it is given."""

from collections.abc import Iterator
from math import isfinite

from msgspec import Struct
from msgspec.structs import asdict, replace

from combat.engine.core import limits
from combat.engine.core.scene import Scene
from combat.engine.features.bestiary.catalog import bestiary_of
from combat.engine.features.traits import asking
from combat.engine.features.traits.from_outside import is_worn_dr, vet_as_logged
from combat.simulation.scenario.faults import fault_in
from combat.simulation.scenario.format import Plight, Scenario
from rules.character import sheet_limits
from rules.character.items import MAX_VALUE
from rules.character.sheet import Sheet
from rules.character.switches import switches_of
from rules.core.message import Message, MessageError, Words, msg
from rules.damage import effects
from rules.damage.vetting import vet_elements
from rules.elements.kinds import BaseElement
from rules.space import areas

_LARGEST = 10**8
_RANGES: dict[str, tuple[float, float]] = {
    **dict.fromkeys(("st", "dr", "ep", "pd", "toughness", "basic_move", "fp_cost"), (0, _LARGEST)),
    **dict.fromkeys(("shots", "spare", "reloading", "quantity", "max_yards"), (0, _LARGEST)),
    **dict.fromkeys(("half_damage_yards", "fp", "natural_dr", "fuse", "levels"), (0, _LARGEST)),
    **dict.fromkeys(("pounds", "hp_lost", "readies"), (0, _LARGEST)),
    "value": (0, MAX_VALUE),
    "hp": (1, _LARGEST),
    "encumbrance": (0, 4),
    "hands": (0, 2),
    "dice": (1, 10),
    "graze_dr_multiplier": (1, 10),
}
_MOST_ATTACKS_A_TURN = 100


def require_within_limits(scenario: Scenario, table: Scene | None = None) -> None:
    """A campaign's limits, as a scenario comes in. It may hold what its `table` already does."""
    fighters = (each for side in scenario.sides for each in side.fighters)
    count = len(scenario.effects) + sum(each.count * len(each.state.effects) for each in fighters)
    if count > max(limits.MAX_EFFECTS, len(table.game.effects) if table else 0):
        message = msg("scenario.too_many_effects", count=limits.MAX_EFFECTS, found=count)
        raise fault_in("effects", "too_many", message)
    stored: list[Sheet] = []
    for key, sheet in scenario.sheets.items():
        if excess := _excess(sheet):
            stored = stored or (_sheets_at(table) if table else [])
            if all(_excess(sheet, each) for each in stored if each.name == sheet.name):
                raise fault_in(f"sheets.{key}", "too_many", excess)


def _excess(sheet: Sheet, was: Sheet | None = None) -> Words | None:
    try:
        sheet_limits.vet(sheet, was)
    except sheet_limits.OverLimit as error:
        return error.message
    return None


def texts_at(table: Scene) -> set[str]:
    """Those that the first release stored at any length, and that the table's scenario repeats."""
    return {each.effect.location or "" for each in table.game.effects.values()}


def _sheets_at(table: Scene) -> list[Sheet]:
    played = map(table.archive.sheet, {each.sheet for each in table.game.characters.values()})
    shelf = bestiary_of(table.archive)
    return [*played, *(shelf.beast(name).sheet for name in shelf.names)]


def vet_sheet(sheet: Sheet) -> None:
    """Raises a MessageError that names the fault."""
    _vet_numbers(sheet)
    sheet.muscle()
    for trait in sheet.traits:
        vet_elements(trait.elements)
    if sheet.makeup.has("inanimate"):
        raise MessageError(msg("objects.takes_no_turns", name=sheet.name))
    for fault, ids in (
        (msg("scenario.location_ids"), [place.id for place in sheet.body.locations]),
        (msg("scenario.attack_ids"), [attack.id for attack in sheet.attacks]),
    ):
        if len(set(ids)) < len(ids) or any("/" in id or ":" in id for id in ids):
            raise MessageError(fault)
    if not sheet.body.locations:
        raise MessageError(msg("scenario.no_locations"))
    for attack in sheet.attacks:
        for rider in attack.riders:
            effects.vet(rider)
        if attack.area:
            areas.vet(attack.area)


def vet_plight(plight: Plight, sheet: Sheet) -> None:
    """Raises a MessageError that names the fault."""
    _vet_numbers((plight.magazines, plight.jams))
    switches = {(each.trait, each.elements) for each in switches_of(sheet).values()}
    for effect in plight.effects:
        if is_worn_dr(effect) or (effect.trait, effect.elements) in switches:
            vet_as_logged(effect)
            effects.vet(replace(effect, entry="", elements=()))
        else:
            effects.vet(effect)
    if plight.recovery:
        effects.vet(plight.recovery)
    for place in plight.crippled:
        if all(each.id != place for each in sheet.body.locations):
            raise MessageError(msg("scenario.nothing_to_cripple", place=place))
    if plight.fp is not None and sheet.fp is None:
        raise MessageError(msg("scenario.no_fp"))


def vet_pace(scene: Scene, id: int) -> None:
    """With his traits and effects, a turn of his must still come to an end."""
    attacks, maneuvers = (asking.amount(scene, id, hook) for hook in ("attacks", "maneuvers"))
    if not 0 <= attacks <= _MOST_ATTACKS_A_TURN:
        raise MessageError(msg("scenario.extra_attacks", most=_MOST_ATTACKS_A_TURN))
    if maneuvers * (attacks + 1) > _MOST_ATTACKS_A_TURN:
        raise MessageError(msg("scenario.extra_maneuvers", most=_MOST_ATTACKS_A_TURN))


def _vet_numbers(value: object) -> None:
    for name, number in _numbers(value, ""):
        low, high = _RANGES.get(name, (-_LARGEST, _LARGEST))
        if not (low <= number <= high and isfinite(number)):
            raise MessageError(msg("scenario.out_of_range", field=name, low=low, high=high))


def _numbers(value: object, name: str) -> Iterator[tuple[str, float]]:
    if isinstance(value, effects.Effect | BaseElement | Message):  # none is held to these ranges
        return
    if isinstance(value, int | float):
        yield name, value
    elif isinstance(value, Struct):
        for field, each in asdict(value).items():
            yield from _numbers(each, field)
    elif isinstance(value, tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _numbers(each, name)
