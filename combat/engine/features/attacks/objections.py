"""What the rules have against an attack."""

from collections.abc import Iterator

from combat.engine.core.refusal import Refusal
from combat.engine.features.attacks.attempt import Attempt
from combat.engine.features.attacks.harm import Harm
from combat.engine.features.attacks.rapid_fire import (
    Fire,
    objection_to_automatic_fire,
    objections_to_firing,
)
from combat.engine.features.blasts import patches
from combat.engine.features.blasts.plan import objections_to_reaching
from combat.engine.features.grappling import restraints
from combat.engine.features.grappling.restraints import Finesse
from combat.engine.features.injury import condition
from combat.engine.features.maps.plan import objections_to_the_ground_covered
from combat.engine.features.spells import caster
from combat.engine.features.techniques import strikes, whirlwind
from combat.engine.features.turns.acting import (
    objections_of_a_berserker,
    objections_to_acting,
    objections_to_posture,
)
from combat.engine.features.weapons import in_hands
from combat.engine.values.rolls import Score
from rules.core.checks import LOWEST_SKILL
from rules.core.message import Message, msg
from rules.damage.body import Location, Part, can_aim_at
from rules.damage.targets import TARGETS
from rules.damage.types import DamageType
from rules.fighting import maneuvers, ranged
from rules.fighting.maneuvers import MANEUVERS
from rules.space import height, hexes


def objections_to(attempt: Attempt, skill: Score, fire: Fire, harm: Harm) -> Iterator[Refusal]:
    scene, id, target = attempt.scene, attempt.attacker.id, attempt.target
    yield from objections_to_acting(scene, id, attempt.maneuver, attempt.continuing)
    if attempt.maneuver == "attack" and not (attempt.attack.is_ranged or attempt.continuing):
        yield from objections_of_a_berserker(scene, id)
    yield from objections_to_posture(scene, id, attempt.maneuver, attempt.approach.posture)
    yield from objections_to_the_ground_covered(scene, id, attempt.maneuver)
    if target and not (scene.is_fighting(target.id) or target.inanimate):
        yield Refusal("absent", msg("encounter.absent", name=target.name), "target")
    yield from _to_the_holds(attempt)
    if unready := in_hands.objection_to(scene, id, attempt.attack):
        yield unready
    if caster.is_uncast(scene.sheet(id), attempt.attack):
        yield Refusal("not_cast", msg("attack.not_cast", spell=attempt.attack.name), "attack")
    yield from _to_the_distance(attempt, fire)
    yield from _to_the_location(attempt, harm)
    if skill.total < LOWEST_SKILL:  # after the wall or the range that is its cause
        yield Refusal("skill_too_low", msg("attack.skill_too_low"))
    yield from _to_the_sequence(attempt)
    if attempt.maneuver == "whirlwind":
        yield from whirlwind.objections_to(
            scene, attempt.approach, attempt.attack, attempt.continuing
        )
    if target:
        yield from strikes.objections_to_sweeping(scene, attempt.attack, target.id)
    if attempt.attack.is_ranged:
        yield from (Refusal("melee_only", each) for each in _for_melee_only(attempt))
    yield from (Refusal("bad_option", each) for each in _bad_options(attempt, skill, harm))


def _to_the_holds(attempt: Attempt) -> Iterator[Refusal]:
    scene, id, attack = attempt.scene, attempt.attacker.id, attempt.attack
    what: Finesse = "feint" if attempt.feint else "ranged_attack"
    takes_finesse = attempt.feint or attack.is_ranged
    if takes_finesse and (hampered := restraints.objection_to_finesse(scene, id, what)):
        yield hampered
    elif held := restraints.objection_to_using(scene, id, attack):
        yield held


def _to_the_distance(attempt: Attempt, fire: Fire) -> Iterator[Refusal]:
    scene, id, attack = attempt.scene, attempt.attacker.id, attempt.attack
    yards, sequel = attempt.approach.yards or 0, attempt.attacker.turn.sequel
    most, across = in_hands.max_yards(scene, id, attack), yards
    if attempt.approach.dropping and attempt.placing:  # the fall is free
        across = hexes.distance(*attempt.placing.line)
    if most is not None and across > most:
        message = msg("attack.out_of_range", attack=attack.label, most=most)
        yield Refusal("out_of_range", message, "yards")
    if attempt.placing and attempt.placing.obstacle:
        yield attempt.placing.obstacle
    elif attempt.target and patches.are_parted(
        attempt.scene, attempt.attacker.id, attempt.target.id
    ):
        yield Refusal("wall", msg("map.wall"))
    if attempt.placing and attack.area and attack.area.shape == "cone" and not yards:
        yield Refusal("too_close", msg("attack.cone_at_own_hex"), "hex")
    if charge := in_hands.charge_in(attack.id):
        yield from objections_to_reaching(scene, id, scene.game.effects[charge])
    if attack.is_ranged:
        earlier = sequel.shots if sequel and sequel.style == "spray" else 0
        if not attempt.suppressing:
            yield from objections_to_firing(scene, id, attack, fire.spent, earlier)
    else:
        yield from _to_the_reach(attempt)


def _to_the_reach(attempt: Attempt) -> Iterator[Refusal]:
    label, yards = attempt.attack.label, attempt.approach.yards or 0
    if attempt.close and not attempt.reach.is_close:
        yield Refusal("too_close", msg("attack.too_long", attack=label), "yards")
    elif yards > (reach := _reach(attempt)):
        if attempt.placing:
            message = msg("attack.out_of_reach", attack=label, reach=reach, yards=yards)
        else:
            message = msg("attack.out_of_reach_unmapped", attack=label, reach=reach, yards=yards)
        yield Refusal("out_of_reach", message, "yards")
    elif 0 < yards < attempt.reach.longest and not attempt.reach.covers(yards):
        spans = str(attempt.reach)
        if attempt.placing:
            message = msg("attack.too_close", attack=label, reach=spans, yards=yards)
        else:
            message = msg("attack.too_close_unmapped", attack=label, reach=spans, yards=yards)
        yield Refusal("too_close", message, "yards")
    elif abs(attempt.above) > height.HIGHEST_IN_MELEE:
        message = msg("attack.too_far_below") if attempt.above > 0 else msg("attack.too_far_above")
        yield Refusal("out_of_reach", message, "yards")


def _reach(attempt: Attempt) -> int:
    """A short weapon reaches the next hex with a step in and out. Without a map, he moves too."""
    id, target = attempt.attacker.id, attempt.target
    reach = attempt.reach.longest
    if attempt.placing is None:
        return max(reach + condition.yards_for(attempt.scene, id, attempt.maneuver), 1)
    # A Retreat does not take a foe out of reach of the rest of the turn's blows (B377).
    return max(reach, 1) + (target is not None and target.turn.retreated_from == id)


def _to_the_location(attempt: Attempt, harm: Harm) -> Iterator[Refusal]:
    approach, place = attempt.approach, attempt.place
    if not (attempt.feint or height.can_strike(attempt.above, place.part if place else None)):
        message = msg("attack.only_the_head") if attempt.above > 0 else msg("attack.only_the_legs")
        yield Refusal("cannot_aim_there", message, "location")
    if place is None:
        return
    if fault := _fault_in_aiming(attempt, harm, place):
        yield Refusal("cannot_aim_there", fault, "location")
    hidden = (
        approach.cover and ranged.exposure(approach.cover, place.part) == ranged.Exposure.HIDDEN
    )
    if hidden and approach.cover_dr is None:
        message = msg("attack.behind_cover", place=place.name)
        yield Refusal("behind_cover", message, "cover_dr")


def _fault_in_aiming(attempt: Attempt, harm: Harm, place: Location) -> Message | None:
    behind = attempt.approach.arc in ("rear", "runaround")
    if (
        attempt.approach.location
        and harm.type is not None
        and not can_aim_at(place.part, harm.type)
    ):
        return msg("attack.too_broad", place=place.name)
    if "grapple" in attempt.attack.tags and not can_aim_at(place.part, DamageType.CRUSHING):
        return msg("attack.nothing_to_hold", place=place.name)
    if behind and place.part in (Part.EYE, Part.FACE):
        return msg("attack.not_from_behind", place=place.name)
    if not behind and place.kind in TARGETS and TARGETS[place.kind].from_rear:
        return msg("attack.only_from_behind", place=place.name)
    return None


def _to_the_sequence(attempt: Attempt) -> Iterator[Refusal]:
    approach, attack, turn = attempt.approach, attempt.attack, attempt.attacker.turn
    style, sequel = attempt.style, turn.sequel
    if attempt.continuing and approach.maneuver not in (None, attempt.maneuver):
        message = msg("attack.other_maneuver", maneuver=MANEUVERS[attempt.maneuver].title)
        yield Refusal("already_acted", message, "maneuver")
    if attempt.suppressing and attack.weapon != turn.suppressing_with:
        message = msg("attack.suppressing_with", weapon=turn.suppressing_with or "")
        yield Refusal("wrong_weapon", message, "attack")
    if attempt.suppressing and (style or approach.target in turn.targets):
        yield Refusal("bad_option", msg("attack.suppressed_already"), "style")
    if style == "spray":
        if slow := objection_to_automatic_fire(attack):
            yield slow
        elif sequel and attack.weapon != sequel.weapon:
            yield Refusal(
                "wrong_weapon", msg("attack.spraying_with", weapon=sequel.weapon), "attack"
            )
        elif sequel and approach.target in turn.targets[-sequel.rolls :]:
            yield Refusal("wrong_target", msg("attack.sprayed_already"), "target")
    elif style and not sequel and turn.traded:
        yield Refusal("already_traded", msg("attack.traded_already"), "style")
    if style in ("dual_weapon", "dual_weapon_split"):
        if attack.hands > 1:
            yield Refusal(
                "wrong_weapon", msg("attack.takes_both_hands", attack=attack.label), "attack"
            )
        if sequel and attack.weapon == sequel.weapon and not attack.unarmed:
            yield Refusal("wrong_weapon", msg("attack.same_weapon_twice"), "attack")
        if sequel and (approach.target == sequel.target) != (style == "dual_weapon"):
            message = (
                msg("attack.declared_on_same_foe")
                if style == "dual_weapon"
                else msg("attack.declared_on_another_foe")
            )
            yield Refusal("wrong_target", message, "target")


def _for_melee_only(attempt: Attempt) -> Iterator[Message]:
    approach = attempt.approach
    if attempt.feint:
        yield msg("attack.melee_only.feint")
    if approach.deceptive:
        yield msg("attack.melee_only.deceptive")
    if approach.telegraphic:
        yield msg("attack.melee_only.telegraphic")
    if attempt.style == "rapid_strike":
        yield msg("attack.melee_only.rapid_strike")
    if approach.mighty:
        yield msg("attack.melee_only.mighty")
    if approach.draw_cut:
        yield msg("attack.melee_only.draw_cut")
    if attempt.maneuver in ("all_out_double", "all_out_strong", "whirlwind"):
        yield msg("attack.melee_only.maneuver", maneuver=MANEUVERS[attempt.maneuver].title)


def _bad_options(attempt: Attempt, skill: Score, harm: Harm) -> Iterator[Message]:
    approach, maneuver, graze = attempt.approach, attempt.maneuver, attempt.scene.rules.graze
    if approach.deceptive and skill.total < maneuvers.DECEPTIVE_FLOOR:
        yield msg("attack.too_deceptive")
    if approach.deceptive and approach.telegraphic:
        yield msg("attack.deceptive_and_telegraphic")
    if attempt.feint:
        yield from _bad_feints(attempt)
    if approach.flurry and attempt.style != "rapid_strike":
        yield msg("attack.flurry_alone")
    if approach.mighty and maneuver not in ("attack", "feint"):
        yield msg("attack.mighty_without_attack")
    # Measured by his own Move, since the foe's may be a secret.
    own_move = attempt.scene.sheet(attempt.attacker.id).basic_move
    if approach.speed > 2 * own_move and not attempt.attack.is_ranged:
        yield msg("attack.too_fast")
    if approach.dropping and attempt.attack.delivery != "thrown":
        yield msg("attack.cannot_be_dropped")
    is_an_effort = approach.mighty or approach.flurry
    if is_an_effort and condition.fp_to_spend(attempt.scene, attempt.attacker.id) is None:
        yield msg("attack.effort_without_fp")
    if approach.graze and not graze.intentional:
        yield msg("attack.no_intentional_grazes")
    if approach.draw_cut and not graze.draw_cut:
        yield msg("attack.no_draw_cuts")
    if approach.draw_cut and harm.type != DamageType.CUTTING:
        yield msg("attack.draw_cut_without_edge")


def _bad_feints(attempt: Attempt) -> Iterator[Message]:
    approach = attempt.approach
    if approach.telegraphic:
        yield msg("attack.telegraphic_feint")
    if attempt.maneuver == "move_and_attack":
        yield msg("attack.feint_on_the_move")
    if approach.unaware or approach.unseen or (attempt.target and attempt.target.is_down):
        yield msg("attack.feint_unseen")
