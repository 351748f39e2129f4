"""The `wound`, `odds`, `sheet` and `blast` commands' input and output. No database is needed."""

from math import isinf
from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta, Struct

from combat.engine.arithmetic import arithmetic_of
from combat.engine.narration.workings import wound_workings
from rules.beams import beam_odds
from rules.blast_table import Distance
from rules.body import Part, PartName
from rules.damage import TYPE_SPELLINGS
from rules.exposure import graze_multiplier, tolerance_of
from rules.notation import read_roll
from rules.ratio import INFINITE, ratio_of
from rules.ruleset import RulesetSpec, read_ruleset, wound_rules
from rules.sheet import Sheet, ToleranceName
from rules.stats import DiceText, GrazeMultiplier, PassiveDefense
from rules.targets import TARGETS, flesh_at
from rules.wounding import NO_BLAST, Armor, Hit, Victim, wound

Amount = Annotated[int, Meta(ge=0, le=10**9)]


class HitInput(Struct, forbid_unknown_fields=True):
    basic: Amount
    type: str
    location: str = "torso"
    grazes: Annotated[int, Meta(ge=0, le=10)] = 0
    armor_divisor: Annotated[float, Meta(gt=0)] = 1  # "inf" is read as a number
    blast_yards: Amount | None = None
    from_rear: bool = False
    hollow_point: bool = False
    partly_impact: bool = False
    draw_cut: bool = False


class TargetInput(Struct, forbid_unknown_fields=True):
    st: Amount = 10
    hp: Annotated[int, Meta(ge=1, le=10**9)] = 10
    dr: Amount = 0
    flexible: bool = False
    toughness: Amount = 0
    ep: Amount = 0
    pd: PassiveDefense = 0
    graze_dr_multiplier: GrazeMultiplier | None = None
    tolerance: ToleranceName | None = None
    male: bool = True


class WoundInput(Struct, forbid_unknown_fields=True):
    hit: HitInput
    rules: RulesetSpec = {}
    target: TargetInput = msgspec.field(default_factory=TargetInput)


def answer_wound(line: str) -> dict[str, Any]:
    """Raises a ValueError or a msgspec error that names the fault."""
    asked = msgspec.json.decode(line, type=WoundInput, strict=False)
    given, target = asked.hit, asked.target
    if given.type not in TYPE_SPELLINGS:
        raise ValueError(f'Unknown damage type "{given.type}" - at `$.hit.type`')
    part = TARGETS[given.location].within if given.location in TARGETS else given.location
    if part not in get_args(PartName):
        raise ValueError(f'Unknown location "{given.location}" - at `$.hit.location`')
    hit = Hit(
        basic=given.basic,
        type=TYPE_SPELLINGS[given.type],
        part=Part[part.upper()],
        grazes=given.grazes,
        divisor=INFINITE if isinf(given.armor_divisor) else ratio_of(given.armor_divisor),
        blast_yards=NO_BLAST if given.blast_yards is None else given.blast_yards,
        from_rear=given.from_rear,
        hollow_point=given.hollow_point,
        partly_impact=given.partly_impact,
        flesh=flesh_at(given.location),
        draw_cut=given.draw_cut,
    )
    tolerance = tolerance_of(target.tolerance)
    victim = Victim(target.st, target.hp, target.toughness, tolerance, male=target.male)
    rules = read_ruleset(asked.rules)
    slick = graze_multiplier(rules, target.graze_dr_multiplier, target.pd)
    armor = Armor(target.dr, target.flexible, target.ep, slick)
    result = wound(wound_rules(rules), hit, victim, armor, armor)
    sums = arithmetic_of(hit, result)
    reported = ("basic", "dr", "penetrating", "type", "injury", "shock", "knockback")
    return {name: getattr(sums, name) for name in reported} | {
        "major_wound": result.major,
        "crippled": result.crippled,
        "steps": [
            {"label": step.label, "text": step.text, "result": step.result, "source": step.source}
            for step in wound_workings(sums)
        ],
    }


class OddsInput(Struct, forbid_unknown_fields=True):
    contest: tuple[DiceText, DiceText]
    rules: RulesetSpec = {}


def answer_odds(line: str) -> dict[str, Any]:
    asked = msgspec.json.decode(line, type=OddsInput)
    settings = read_ruleset(asked.rules).beams
    if not settings.holds_contests:
        raise ValueError(
            f'A contest needs a beams.mode of "quick" or "regular", not "{settings.mode}".'
        )
    first, second = (read_roll(text).dice for text in asked.contest)
    return msgspec.structs.asdict(beam_odds(settings, first, second))


def sheet_summary(sheet: Sheet) -> dict[str, Any]:
    dr: dict[str, int] = {}
    for place in sheet.body.locations:
        dr.setdefault(place.kind, place.dr)
    stated = sheet.dodge - (sheet.source.uncounted_db if sheet.source else 0)
    return {**msgspec.to_builtins(sheet), "dodge": stated, "dr": dr}


def blast_text(rows: list[Distance]) -> str:
    def line(*cells: object) -> str:
        return "".join(f"{'-' if cell is None else cell!s:>16}" for cell in cells)[10:]

    heading = line("Yards", "Blast divisor", "Fragment skill", "Mean injury")
    figures = (
        (each.yards, each.divisor, each.fragment_skill, f"{each.mean_injury:.1f}") for each in rows
    )
    return "\n".join([heading, *(line(*cells) for cells in figures)])
