"""The `wound`, `odds` and `blast` commands' input and output. No database is needed."""

from collections.abc import Callable
from math import isinf
from typing import Annotated, Any, cast, get_args

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from combat.calculator_target import Target, Traits, sheet_with
from combat.engine.features.attacks.attempt import RANDOM
from combat.engine.features.injury.arithmetic import arithmetic_of
from combat.engine.features.injury.armor import stripped
from combat.engine.features.injury.workings import wound_workings
from rules.character.sheet import ToleranceName
from rules.character.stats import DiceText, GrazeMultiplier, GrazeWidth, PassiveDefense
from rules.core.checks import LOWEST_SKILL
from rules.core.message import MessageError, Words, msg
from rules.core.odds import ContestOdds
from rules.core.ratio import INFINITE, ratio_of
from rules.damage.body import Body, Location, Part, PartName
from rules.damage.body_plans import bare, clad
from rules.damage.explosions import is_explosive
from rules.damage.notation import NotationError, read_damage, read_roll
from rules.damage.targets import TARGETS, flesh_at, with_finer_targets
from rules.damage.types import TYPE_SPELLINGS, Damage, DamageType, damage_text, sources_of
from rules.damage.wounding import NO_BLAST, Armor, Hit, slashed_part, wound
from rules.elements.facts import SOURCES, DamageSource
from rules.fighting.beams import beam_odds
from rules.fighting.exposure import armor_at, blow_facts, graze_multiplier
from rules.fighting.maneuvers import TELEGRAPHIC
from rules.house_rules.ruleset import RulesetSpec, read_ruleset, trigger, wound_rules
from rules.house_rules.settings import Ruleset
from rules.odds.attack import (
    NO_ROLL,
    AttackOdds,
    Payload,
    Quarry,
    attack_odds,
    landings_on,
    may_stray,
)
from rules.odds.blast_table import Distance
from rules.odds.rolls import ToDefend, ToHit
from wording.text import text
from wording.wire import worded

Amount = Annotated[int, Meta(ge=0, le=10**9)]
Effective = Annotated[int, Meta(ge=-100, le=100)]

_FEW_DICE = 20
_CUT = DamageType.CUTTING


class HitInput(Struct, forbid_unknown_fields=True):
    """The `type` may be followed by sources: "burn cold"."""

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


class _Target(Struct, forbid_unknown_fields=True):
    st: Amount = 10
    hp: Annotated[int, Meta(ge=1, le=10**9)] = 10
    flexible: bool = False
    toughness: Amount = 0
    ep: Amount = 0
    pd: PassiveDefense = 0
    graze_dr_multiplier: GrazeMultiplier | None = None
    tolerance: ToleranceName | None = None
    male: bool = True
    traits: Traits = ()


class TargetInput(_Target, forbid_unknown_fields=True):
    dr: Amount = 0


class WoundInput(Struct, forbid_unknown_fields=True):
    hit: HitInput
    rules: RulesetSpec = {}
    target: TargetInput = msgspec.field(default_factory=TargetInput)


def answer_wound(line: str) -> dict[str, Any]:
    """Raises a ValueError or a msgspec error that names the fault."""
    asked = msgspec.json.decode(line, type=WoundInput, strict=False)
    given, target = asked.hit, asked.target
    kind, sources = _type_and_sources(given.type)
    part = TARGETS[given.location].within if given.location in TARGETS else given.location
    if part not in get_args(PartName):
        raise ValueError(f'Unknown location "{given.location}" - at `$.hit.location`')
    hit = Hit(
        basic=given.basic,
        type=kind,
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
    rules, him = read_ruleset(asked.rules), _target(target)
    place = Location(id=part, kind=part, name=part, wounded_as=cast(PartName, part), dr=target.dr)
    blows = blow_facts(kind, hit.part, sources), blow_facts(_CUT, slashed_part(hit.part), sources)
    armor = [him.meets(_armor(rules, target, target.dr), place, true) for true in blows]
    result = wound(wound_rules(rules), hit, him.victim, *armor)
    applied = him.applied(place, armor[result.slashed], blows[result.slashed])
    sums = replace(arithmetic_of(hit, result), sources=sources, applied=applied)
    reported = ("basic", "dr", "penetrating", "type", "injury", "shock", "knockback")
    return {name: getattr(sums, name) for name in reported} | {
        "major_wound": result.major,
        "crippled": result.crippled,
        "not_modeled": him.not_modeled,
        "steps": [
            {"label": step.label, "text": step.text, "result": step.result, "source": step.source}
            for step in map(worded, wound_workings(sums))
        ],
    }


def _type_and_sources(typed: str) -> tuple[DamageType, tuple[DamageSource, ...]]:
    kind, *words = typed.split() or [typed]
    if kind not in TYPE_SPELLINGS:
        raise ValueError(f'Unknown damage type "{kind}" - at `$.hit.type`')
    if unknown := [each for each in words if each not in SOURCES]:
        raise ValueError(f'Unknown source "{unknown[0]}" - at `$.hit.type`')
    stated = (each for each in SOURCES if each in words)
    return TYPE_SPELLINGS[kind], sources_of(TYPE_SPELLINGS[kind], stated)


def _target(given: _Target, body: Body | None = None) -> Target:
    sheet = sheet_with(given.traits, given.tolerance)
    own = replace(sheet, st=given.st, hp=given.hp, male=given.male, body=body or sheet.body)
    return Target(own, given.toughness)


def _armor(rules: Ruleset, target: _Target, dr: int) -> Armor:
    slick = graze_multiplier(rules, target.graze_dr_multiplier, target.pd)
    return Armor(dr, target.flexible, target.ep, slick)


class AttackInput(Struct, forbid_unknown_fields=True):
    """`skill` is effective, with the price of any option here. `grazes` are on purpose."""

    skill: Effective
    damage: DiceText
    location: str = "torso"
    grazes: Annotated[int, Meta(ge=0, le=3)] = 0
    draw_cut: bool = False
    telegraphic: bool = False
    ranged: bool = False
    shots: Annotated[int, Meta(ge=1, le=1000)] = 1
    recoil: Annotated[int, Meta(ge=1, le=100)] = 1
    half_damage: bool = False
    from_rear: bool = False
    hollow_point: bool = False
    partly_impact: bool = False


class QuarryInput(_Target, forbid_unknown_fields=True):
    """`worn_dr` is a character's DR at the table: not on the eyes or face, and over a skull's own.

    Or else `dr` is all that the blow meets, wherever it lands. `dr_at` overrules either.
    """

    worn_dr: Amount = 0
    dr: Amount | None = None
    dr_at: dict[PartName, Amount] = {}
    graze_width: GrazeWidth = 1


class OddsInput(Struct, forbid_unknown_fields=True):
    """An `attack`, or else a `contest`. The defenses are effective scores."""

    rules: RulesetSpec = {}
    attack: AttackInput | None = None
    defense: Effective | None = None
    second_defense: Effective | None = None
    take_the_hit: bool = False
    target: QuarryInput = msgspec.field(default_factory=QuarryInput)
    contest: tuple[DiceText, DiceText] | None = None


class OddsError(MessageError):
    def __init__(self, message: Words, field: str) -> None:
        super().__init__(message)
        self.field = field


def answer_odds(line: str) -> dict[str, Any]:
    try:
        odds = odds_of(msgspec.json.decode(line, type=OddsInput, strict=False))
    except OddsError as error:
        raise ValueError(f"{text(error.message)} - at `$.{error.field}`") from None
    return msgspec.structs.asdict(odds)


def odds_of(asked: OddsInput) -> AttackOdds | ContestOdds:
    """Raises an OddsError or a RulesetError."""
    rules = read_ruleset(asked.rules)
    if asked.attack and not asked.contest:
        return _attack_odds(rules, asked.attack, _defenses(asked), asked.target)
    if asked.attack or not asked.contest:
        raise OddsError(msg("calculator.attack_or_contest"), "attack")
    if not rules.beams.holds_contests:
        raise OddsError(msg("calculator.no_contests", mode=rules.beams.mode), "rules")
    first, second = (_read(read_roll, each, "contest").dice for each in asked.contest)
    return beam_odds(rules.beams, first, second)


def is_quick(asked: OddsInput) -> bool:
    """Whether its odds take only milliseconds. Raises an OddsError."""
    given = asked.attack
    if given is None or asked.contest:
        return True
    dice = _read(read_damage, given.damage, "attack.damage").dice.number
    return given.location != RANDOM and max(dice, 1) * given.shots <= _FEW_DICE


def _read(read: Callable[[str], Damage], typed: str, field: str) -> Damage:
    try:
        return read(typed)
    except NotationError as error:
        raise OddsError(error.message, field) from None


def _defenses(asked: OddsInput) -> tuple[ToDefend, ...]:
    if asked.defense is None:
        if asked.second_defense is not None or asked.take_the_hit:
            raise OddsError(msg("calculator.needs_a_defense"), "defense")
        return ()
    first = ToDefend(asked.defense, takes_the_hit=asked.take_the_hit)
    return (first,) if asked.second_defense is None else (first, ToDefend(asked.second_defense))


def _attack_odds(
    rules: Ruleset, given: AttackInput, defenses: tuple[ToDefend, ...], target: QuarryInput
) -> AttackOdds:
    damage = _read(read_damage, given.damage, "attack.damage")
    if is_explosive(damage):
        raise OddsError(msg("calculator.explodes", damage=given.damage), "attack.damage")
    if given.draw_cut and damage.type != DamageType.CUTTING:
        raise OddsError(msg("calculator.draw_cut"), "attack.draw_cut")
    him = _target(target, _humanoid(target))
    quarry = _quarry(rules, target, him, given.location, damage)
    attack = ToHit(
        skill=given.skill,
        trigger=trigger(rules),
        may_stray=may_stray(quarry.body, quarry.aimed),
        boost=TELEGRAPHIC * given.telegraphic,
        ranged=given.ranged or given.shots > 1,
        shots=given.shots,
        recoil=given.recoil,
        intended=given.grazes,
        draw_cut=given.draw_cut,
    )
    ways = landings_on(rules, attack, defenses, quarry) if given.skill >= LOWEST_SKILL else NO_ROLL
    payload = Payload(
        damage, given.half_damage, given.from_rear, given.hollow_point, given.partly_impact
    )
    return replace(attack_odds(rules, ways, payload, quarry), not_modeled=him.not_modeled)


def _quarry(
    rules: Ruleset, target: QuarryInput, him: Target, location: str, damage: Damage
) -> Quarry:
    body, victim, sources = him.sheet.targets, him.victim, sources_of(damage.type, damage.sources)
    aimed, is_bare = body.find(location), him.is_bared_by(damage_text(damage))
    if aimed is None and location != RANDOM:
        raise OddsError(msg("calculator.unknown_location", location=location), "attack.location")

    def against(kind: DamageType, place: Location) -> Armor:
        own = armor_at(rules, victim, place, kind)
        stated = target.dr if target.dr is None or aimed else target.dr + own.dr
        dr = target.dr_at.get(cast(PartName, place.part.name.lower()), stated)
        worn = own if dr is None else _armor(rules, target, dr)
        met = him.meets(worn, place, blow_facts(kind, place.part, sources))
        return stripped(met) if is_bare else met

    def armor(place: Location) -> tuple[Armor, Armor]:
        assert damage.type is not None
        slashed = him.sheet.body.find(slashed_part(place.part).name.lower()) or place
        return against(damage.type, place), against(_CUT, slashed)

    return Quarry(body, aimed, victim, armor)


def _humanoid(target: QuarryInput) -> Body:
    alike: dict[str, Any] = {"graze_width": target.graze_width}
    if target.dr is None:
        worn = {name: getattr(target, name) for name in ("ep", "pd", "graze_dr_multiplier")}
        body = clad("humanoid", target.worn_dr, target.flexible, **worn)
    elif target.worn_dr:
        raise OddsError(msg("calculator.two_drs"), "target.dr")
    else:
        body, alike["pd"] = bare("humanoid"), target.pd
    places = with_finer_targets(body).locations
    return replace(body, locations=tuple(replace(each, **alike) for each in places))


def blast_text(rows: list[Distance]) -> str:
    def line(*cells: object) -> str:
        return "".join(f"{'-' if cell is None else cell!s:>16}" for cell in cells)[10:]

    heading = line("Yards", "Blast divisor", "Fragment skill", "Mean injury")
    figures = (
        (each.yards, each.divisor, each.fragment_skill, f"{each.mean_injury:.1f}") for each in rows
    )
    return "\n".join([heading, *(line(*cells) for cells in figures)])
