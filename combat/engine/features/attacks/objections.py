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
from combat.engine.features.blasts.plan import objections_to_reaching
from combat.engine.features.grappling import restraints
from combat.engine.features.injury import condition
from combat.engine.features.maps.plan import objections_to_the_ground_covered
from combat.engine.features.spells import caster
from combat.engine.features.turns.acting import objections_to_acting, objections_to_posture
from combat.engine.features.weapons import weaponry
from combat.engine.values.rolls import Score
from rules.core.checks import LOWEST_SKILL
from rules.damage.body import Part, can_aim_at
from rules.damage.targets import TARGETS
from rules.damage.types import DamageType
from rules.fighting import maneuvers, ranged
from rules.fighting.maneuvers import MANEUVERS
from rules.space import height, hexes


def objections_to(attempt: Attempt, skill: Score, fire: Fire, harm: Harm) -> Iterator[Refusal]:
    scene, id, target = attempt.scene, attempt.attacker.id, attempt.target
    yield from objections_to_acting(scene, id, attempt.maneuver, attempt.continuing)
    yield from objections_to_posture(scene, id, attempt.maneuver, attempt.approach.posture)
    yield from objections_to_the_ground_covered(scene, id, attempt.maneuver)
    if target and not scene.is_fighting(target.id):
        yield Refusal("absent", f"{target.name} is not in the fight.", "target")
    yield from _to_the_holds(attempt)
    if unready := weaponry.objection_to(scene, id, attempt.attack):
        yield unready
    if caster.is_uncast(scene.sheet(id), attempt.attack):
        yield Refusal("not_cast", f"{attempt.attack.name} has to be cast first.", "attack")
    yield from _to_the_distance(attempt, fire)
    yield from _to_the_location(attempt, harm)
    if skill.total < LOWEST_SKILL:  # after the wall or the range that is its cause
        yield Refusal("skill_too_low", "Below skill 3, no roll is allowed (B345).")
    yield from _to_the_sequence(attempt)
    yield from _to_the_options(attempt, skill, harm)


def _to_the_holds(attempt: Attempt) -> Iterator[Refusal]:
    scene, id, attack = attempt.scene, attempt.attacker.id, attempt.attack
    what = "Feint" if attempt.feint else "make a ranged attack" if attack.is_ranged else None
    if what and (hampered := restraints.objection_to_finesse(scene, id, what)):
        yield hampered
    elif held := restraints.objection_to_using(scene, id, attack):
        yield held


def _to_the_distance(attempt: Attempt, fire: Fire) -> Iterator[Refusal]:
    scene, id, attack = attempt.scene, attempt.attacker.id, attempt.attack
    yards, sequel = attempt.approach.yards or 0, attempt.attacker.turn.sequel
    most, across = weaponry.max_yards(scene, id, attack), yards
    if attempt.approach.dropping and attempt.placing:  # the fall is free
        across = hexes.distance(*attempt.placing.line)
    if most is not None and across > most:
        message = f"{attack.label} reaches {most:,} yards at most."
        yield Refusal("out_of_range", message, "yards")
    if attempt.placing and attempt.placing.obstacle:
        yield attempt.placing.obstacle
    if attempt.placing and attack.area and attack.area.shape == "cone" and not yards:
        yield Refusal("too_close", "A cone has to be aimed out of one's own hex.", "hex")
    if charge := weaponry.charge_in(attack.id):
        yield from objections_to_reaching(scene, id, scene.game.effects[charge])
    if attack.is_ranged:
        earlier = sequel.shots if sequel and sequel.style == "spray" else 0
        if not attempt.suppressing:
            yield from objections_to_firing(scene, id, attack, fire.spent, earlier)
    else:
        yield from _to_the_reach(attempt)


def _to_the_reach(attempt: Attempt) -> Iterator[Refusal]:
    attack, yards = attempt.attack, attempt.approach.yards or 0
    if attempt.close and not attempt.reach.is_close:
        yield Refusal("too_close", f"{attack.label} is too long for close combat (B391).", "yards")
    elif yards > (reach := _reach(attempt)):
        how = "" if attempt.placing else " with this maneuver"
        message = f"{attack.label} reaches {reach} yd{how}, and the target is {yards} yd off."
        yield Refusal("out_of_reach", message, "yards")
    elif 0 < yards < attempt.reach.longest and not attempt.reach.covers(yards):
        how = "Step back first" if attempt.placing else "Step back, and give the new distance"
        message = (
            f"{attack.label} has reach {attempt.reach}, and the target is {yards} yd off. {how}."
        )
        yield Refusal("too_close", message, "yards")
    elif abs(attempt.above) > height.HIGHEST_IN_MELEE:
        message = f"The target is too far {'below' if attempt.above > 0 else 'above'} (B403)."
        yield Refusal("out_of_reach", message, "yards")


def _reach(attempt: Attempt) -> int:
    """A short weapon reaches the next hex with a step in and out. Without a map, he moves too."""
    id, target = attempt.attacker.id, attempt.target
    reach = attempt.reach.longest
    if attempt.placing is None:
        return max(
            reach + maneuvers.yards_allowed(attempt.maneuver, condition.move(attempt.scene, id)), 1
        )
    # A Retreat does not take a foe out of reach of the rest of the turn's blows (B377).
    return max(reach, 1) + (target is not None and target.turn.retreated_from == id)


def _to_the_location(attempt: Attempt, harm: Harm) -> Iterator[Refusal]:
    approach, place = attempt.approach, attempt.place
    if not (attempt.feint or height.can_strike(attempt.above, place.part if place else None)):
        parts = "head" if attempt.above > 0 else "legs and feet"
        message = f"From that height, only the {parts} can be reached: aim there (B403)."
        yield Refusal("cannot_aim_there", message, "location")
    if place is None:
        return
    behind = approach.arc in ("rear", "runaround")
    if approach.location and harm.type is not None and not can_aim_at(place.part, harm.type):
        message = f"Only impaling, piercing and tight-beam attacks can aim there: {place.name}."
        yield Refusal("cannot_aim_there", message, "location")
    elif "grapple" in attempt.attack.tags and not can_aim_at(place.part, DamageType.CRUSHING):
        yield Refusal("cannot_aim_there", f"{place.name}: nothing to take hold of.", "location")
    elif behind and place.part in (Part.EYE, Part.FACE):
        yield Refusal("cannot_aim_there", f"{place.name}: not from behind.", "location")
    elif not behind and place.kind in TARGETS and TARGETS[place.kind].from_rear:
        yield Refusal("cannot_aim_there", f"{place.name}: only from behind.", "location")
    hidden = (
        approach.cover and ranged.exposure(approach.cover, place.part) == ranged.Exposure.HIDDEN
    )
    if hidden and approach.cover_dr is None:
        message = f"{place.name} is behind the cover. Give the cover's DR to shoot through it."
        yield Refusal("behind_cover", message, "cover_dr")


def _to_the_sequence(attempt: Attempt) -> Iterator[Refusal]:
    approach, attack, turn = attempt.approach, attempt.attack, attempt.attacker.turn
    style, sequel = attempt.style, turn.sequel
    if attempt.continuing and approach.maneuver not in (None, attempt.maneuver):
        message = f"This turn's maneuver is {MANEUVERS[attempt.maneuver].title}."
        yield Refusal("already_acted", message, "maneuver")
    if attempt.suppressing and attack.weapon != turn.suppressing_with:
        yield Refusal("wrong_weapon", f"The fire comes from {turn.suppressing_with}.", "attack")
    if attempt.suppressing and (style or approach.target in turn.targets):
        yield Refusal("bad_option", "Suppression fire makes one roll at each victim.", "style")
    if style == "spray":
        if slow := objection_to_automatic_fire(attack):
            yield slow
        elif sequel and attack.weapon != sequel.weapon:
            yield Refusal("wrong_weapon", f"The spray comes from {sequel.weapon}.", "attack")
        elif sequel and approach.target in turn.targets[-sequel.rolls :]:
            yield Refusal("wrong_target", "A spray moves on to another target (B409).", "target")
    elif style and not sequel and turn.traded:
        message = "Only one attack a turn can be traded for two (B370, B417)."
        yield Refusal("already_traded", message, "style")
    if style in ("dual_weapon", "dual_weapon_split"):
        if attack.hands > 1:
            yield Refusal("wrong_weapon", f"{attack.label} takes both hands.", "attack")
        if sequel and attack.weapon == sequel.weapon and not attack.unarmed:
            yield Refusal("wrong_weapon", "The second blow takes another weapon.", "attack")
        if sequel and (approach.target == sequel.target) != (style == "dual_weapon"):
            foes = "the same foe" if style == "dual_weapon" else "another foe"
            yield Refusal("wrong_target", f"The second weapon was declared on {foes}.", "target")


def _to_the_options(attempt: Attempt, skill: Score, harm: Harm) -> Iterator[Refusal]:
    approach, maneuver, graze = attempt.approach, attempt.maneuver, attempt.scene.rules.graze
    own_move = attempt.scene.sheet(attempt.attacker.id).basic_move
    striking = {
        "A Feint": attempt.feint,
        "A Deceptive Attack": approach.deceptive,
        "A Telegraphic Attack": approach.telegraphic,
        "A Rapid Strike": attempt.style == "rapid_strike",
        "Mighty Blows": approach.mighty,
        "A draw cut": approach.draw_cut,
        MANEUVERS[maneuver].title: maneuver in ("all_out_double", "all_out_strong"),
    }
    for name, chosen in striking.items():
        if chosen and attempt.attack.is_ranged:
            yield Refusal("melee_only", f"{name} is for melee.")
    faults = {
        "A Deceptive Attack must leave a skill of 10 (B369).": (
            approach.deceptive and skill.total < maneuvers.DECEPTIVE_FLOOR
        ),
        "An attack cannot be both deceptive and telegraphic.": (
            approach.deceptive and approach.telegraphic
        ),
        "A Feint cannot be telegraphic.": attempt.feint and approach.telegraphic,
        "Nobody can feint on the move.": attempt.feint and maneuver == "move_and_attack",
        "A Feint needs a foe who can see it.": (
            attempt.feint
            and (approach.unaware or approach.unseen or (attempt.target and attempt.target.is_down))
        ),
        "Flurry of Blows goes with a Rapid Strike.": (
            approach.flurry and attempt.style != "rapid_strike"
        ),
        "Mighty Blows goes with the Attack maneuver (B357).": (
            approach.mighty and maneuver not in ("attack", "feint")
        ),
        # Measured by his own Move, since the foe's may be a secret.
        "A speed above twice one's own Move is the GM's to allow.": (
            approach.speed > 2 * own_move and not attempt.attack.is_ranged
        ),
        "Only what is thrown can be dropped.": (
            approach.dropping and attempt.attack.delivery != "thrown"
        ),
        "Extra Effort needs FP.": (
            (approach.mighty or approach.flurry) and attempt.attacker.fp is None
        ),
        "This campaign has no intentional grazes.": approach.graze and not graze.intentional,
        "This campaign has no draw cuts.": approach.draw_cut and not graze.draw_cut,
        "A draw cut needs an edge.": approach.draw_cut and harm.type != DamageType.CUTTING,
    }
    yield from (Refusal("bad_option", message) for message, found in faults.items() if found)
