"""What a report can say before any fight is played: who does what, and what is left out."""

from collections.abc import Iterator

from msgspec import Struct

from combat.engine.features.weapons import weaponry
from combat.simulation.fingerprint import rules_hash
from combat.simulation.jobs.plan import Plan, Variant
from combat.simulation.scenario.format import Tactics
from combat.simulation.scenario.lineup import Entrant, Lineup
from combat.simulation.scenario.repertoire import can_be_played, danger_of
from combat.simulation.scenario.tactics import ABREAST
from combat.simulation.scenario.trial import Engine
from rules.fighting.maneuvers import MANEUVERS
from rules.house_rules.ruleset import RulesetSpec, spec_of

_TARGETS = {
    "nearest": "the nearest foe",
    "weakest": "whoever has the fewest HP left",
    "strongest": "the foe with the most HP",
    "random": "a foe at random",
    "first": "the first foe listed",
}
_ALWAYS = (
    "Nobody feints, grapples, slams, waits, heals, spends Luck or makes an Extra Effort.",
    "Wounds are counted as the fight ends, with no bleeding. A mortal wound counts as a death.",
    "The fallen are left alone, and a dropped weapon is always within reach.",
)


class Armament(Struct, frozen=True):
    id: str
    label: str


class Combatant(Struct, frozen=True):
    """He is made from the `group`th of his side's `fighters`, counted from 0."""

    name: str
    side: int
    group: int
    hp: int
    tactics: Tactics
    conduct: str  # his tactics in words
    attacks: list[Armament]  # that `tactics.attack` may name


class VariantBriefing(Struct, frozen=True):
    title: str
    engine: Engine
    why: str
    rules: RulesetSpec
    fighters: list[Combatant]


class Briefing(Struct, frozen=True):
    """`fights` is the most that each variant gets. Jobs store this."""

    name: str
    sides: list[str]
    seed: int
    fights: int
    precision: float | None
    yards: int | None  # None on a map
    turn_limit: int
    rules_hash: str
    not_modeled: list[str]
    variants: list[VariantBriefing]
    left_out: tuple[str, ...] = ()  # for being down


def briefing_of(plan: Plan) -> Briefing:
    scenario = plan.trial.scenario
    omissions = (each for variant in plan.variants for each in _omissions(variant.lineup))
    return Briefing(
        name=scenario.name,
        sides=[each.name for each in scenario.sides],
        seed=plan.seed,
        fights=plan.fights,
        precision=plan.trial.precision,
        yards=None if scenario.map else scenario.yards,
        turn_limit=scenario.turn_limit,
        rules_hash=rules_hash(),
        not_modeled=list(dict.fromkeys((*scenario.notes, *omissions, *_ALWAYS))),
        variants=list(map(_variant, plan.variants)),
        left_out=scenario.left_out,
    )


def _variant(variant: Variant) -> VariantBriefing:
    lineup = variant.lineup
    fighters = [_entry(lineup, each) for each in lineup.entrants]
    rules = spec_of(lineup.scene.rules)
    return VariantBriefing(variant.title, variant.engine, variant.why, rules, fighters)


def _entry(lineup: Lineup, me: Entrant) -> Combatant:
    scene, sheet = lineup.scene, lineup.scene.sheet(me.id)
    playable = (
        each for each in sheet.attacks if each.offered and can_be_played(scene, me.id, each)
    )
    return Combatant(
        name=scene[me.id].name,
        side=me.side,
        group=me.group,
        hp=sheet.hp,
        tactics=me.fighter.tactics,
        conduct=" ".join((*_plight(lineup, me), *_conduct(me), *_caution(lineup, me))),
        attacks=[Armament(each.id, each.label) for each in playable],
    )


def _plight(lineup: Lineup, me: Entrant) -> Iterator[str]:
    now, sheet = lineup.scene[me.id], lineup.scene.sheet(me.id)
    words = [
        *[f"at {now.hp} of {sheet.hp} HP"] * (now.hp != sheet.hp),
        *[now.posture] * (now.posture != "standing"),
        *now.conditions,
        *[f"in {me.fighter.state.surprise} surprise"] * bool(now.surprise),
        *["bleeding"] * (now.clotting is not None),
        *(f"{place} crippled" for place in now.crippled),
    ]
    words = [each.replace("_", " ") for each in words]
    words += (
        f"under {each.name}" for each in (*lineup.scenario.effects, *me.fighter.state.effects)
    )
    if words:
        yield f"Starts {', '.join(words)}."


def _conduct(me: Entrant) -> Iterator[str]:
    tactics, ranged = me.fighter.tactics, any(each.is_ranged for each in me.repertoire)
    if tactics.maneuver == "all_out_dodge" or not me.repertoire:
        yield "Only defends."
    else:
        where = "a random place" if tactics.location == "random" else f"the {tactics.location}"
        weapons = ", or else ".join(each.label for each in me.repertoire)
        yield f"Goes for {_TARGETS[tactics.target]} with {weapons}."
        yield f"{MANEUVERS[tactics.maneuver].title} at {where}."
        floor = tactics.deceptive_to
        if floor and any(each.level >= floor + 2 and not each.is_ranged for each in me.repertoire):
            yield f"Deceptive down to skill {floor}."
        yield from [f"Aims a doubtful shot for {tactics.aim} s."] * bool(ranged and tactics.aim)
        yield from [f"Fires {tactics.shots} at a time."] * bool(ranged and tactics.shots)
    if tactics.defense == "none":
        yield "No defense."
    elif MANEUVERS[tactics.maneuver].all_out:
        yield "No defense after an All-Out Attack."
    else:
        defense = tactics.defense.replace("_", " ").title()
        wanted = "Best defense" if tactics.defense == "best" else f"{defense} if possible"
        yield f"{wanted}, {'with a' if tactics.retreat else 'and no'} Retreat."
    limit = tactics.gives_up_at
    yield "Never gives up." if limit is None else f"Gives up at {limit}% of HP."


def _caution(lineup: Lineup, me: Entrant) -> Iterator[str]:
    for each in me.repertoire[me.fighter.tactics.attack is not None :]:
        is_wide = weaponry.reaches_many(lineup.scene, me.id, each)
        if is_wide and (yards := danger_of(lineup.scene, me.id, each)):
            yield f"Holds back {each.label} while his own side is within {yards} yd of the foe."


def _omissions(lineup: Lineup) -> Iterator[str]:
    scene, rules = lineup.scene, lineup.scene.rules
    for me in {(each.side, each.group): each for each in lineup.entrants}.values():
        sheet = scene.sheet(me.id)
        name = me.fighter.name or sheet.name
        offered = (each for each in sheet.attacks if each.offered)
        if unused := [each.label for each in offered if not can_be_played(scene, me.id, each)]:
            yield f"{name} does not use {', '.join(dict.fromkeys(unused))}."
        if sheet.spells:
            yield f"{name} casts no spells."
        if not scene.game.map and any(
            weaponry.reaches_many(scene, me.id, each) for each in me.repertoire
        ):
            yield f"To a blast, each side stands {ABREAST} yards abreast. A cone catches one foe."
    if scene.game.map:
        yield "Fighters take the shortest way, and seek neither cover nor a flank."
    else:
        yield (
            "There is no map: nobody is flanked or behind cover, any number can reach one foe, "
            "no miss hits a bystander, and a Retreat or knockback opens no gap."
        )
    graze = rules.graze
    if graze.take_the_hit or graze.intentional or graze.draw_cut or graze.flesh_wounds:
        yield "Nobody takes the hit, grazes on purpose, draws a cut or buys a flesh wound."
