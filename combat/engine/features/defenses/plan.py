"""The active defenses that someone has against a blow (B374-377, B390-391)."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.arms import parries
from combat.engine.features.attacks.grazing import ease_defense, trigger_for
from combat.engine.features.beams.plan import Reply, replies
from combat.engine.features.effects.bearing import is_plain_to_see
from combat.engine.features.grappling import holds, restraints
from combat.engine.features.injury import condition
from combat.engine.features.mounts.skill import in_defense
from combat.engine.features.sight import finding
from combat.engine.features.spell_attacks.threats import is_a_spells_jet
from combat.engine.features.traits import asking
from combat.engine.features.turns.acting import is_pinned
from combat.engine.features.weapons import in_hands
from combat.engine.secrecy.concealment import has_open_numbers
from combat.engine.values.blows import Blow, Meeting
from combat.engine.values.fighting import Defense
from combat.engine.values.rolls import Score, score
from rules.character.sheet import Attack
from rules.core import scores
from rules.core.message import Message, msg
from rules.core.scores import Arc
from rules.damage.grazes import TAKE_THE_HIT
from rules.elements.facts import family
from rules.fighting.maneuvers import ALL_OUT_DEFENSE, MANEUVERS
from rules.fighting.strikes import strike_of
from rules.gear.reach import reach_of
from rules.gear.weapon_kinds import weapon_facts
from rules.gear.weapons import is_too_light_for_flails

NIMBLE_SKILLS = ("Boxing", "Judo", "Karate")
FEARLESS_SKILLS = ("Judo", "Karate")  # no penalty to parry a swung weapon
TAKING_THE_HIT = "take_the_hit"
OUT_OF_THE_FIGHT = msg("helpless.down")
AN_OBJECT = msg("helpless.object")


class Guard(NamedTuple):
    id: str
    defense: Defense
    attack: Attack | None  # what parries or blocks
    score: Score
    objection: Refusal | None
    reply: Reply | None = None  # if it meets the blow with an attack of his own

    @property
    def needs_no_roll(self) -> bool:
        return self.reply is not None and self.reply.score is None

    @property
    def is_brawn(self) -> bool:
        return self.reply is not None and not self.reply.attack.beam

    @property
    def weapon(self) -> str | None:
        return self.attack.weapon if self.attack else None

    @property
    def key(self) -> str:
        """Two defenses with one key are the same defense."""
        return self.id if self.reply else f"{self.defense} {self.weapon}"


Maker = Callable[[str, Defense, Attack | None, Score], Guard]


def _maker(scene: Scene, blow: Blow) -> Maker:
    """Completes a defense with all that every defense against this blow shares."""
    helpless, shared = helplessness(scene, blow), _shared_modifiers(scene, blow)

    def guard(id: str, defense: Defense, attack: Attack | None, base: Score) -> Guard:
        total = base
        for modifier in shared.modifiers:
            total = total.plus(modifier.label, modifier.value)
        true = family("defense", [defense]) | family(
            "attack", ["melee" if _is_melee(blow) else "ranged"]
        )
        true |= weapon_facts(attack) if attack else 0
        total = asking.adjusted(scene, blow.target, "defense", total, true)
        is_held = restraints.is_hobbled if defense == "dodge" else holds.is_held_bodily
        if is_held(scene, blow.target):
            total = total.plus(
                condition.HELD, scores.GRAPPLED_DX // (4 if defense == "dodge" else 2)
            )
        if scene[blow.target].turn.maneuver == f"all_out_{defense}":
            total = total.plus(msg("modifier.all_out_defense"), ALL_OUT_DEFENSE)
        made = Guard(id, defense, attack, total, None)
        if scene[blow.target].turn.retreated_from == (blow.attacker or 0) and _is_melee(blow):
            total = total.plus(
                msg("modifier.retreat"), retreat_bonus(made)
            )  # one covers all that foe's blows
        why_not = helpless or next(_restrictions(scene, blow, made), None)
        if why_not:
            return made._replace(score=total, objection=Refusal("no_defense", why_not, "choice"))
        return made._replace(score=total, objection=_unusable(scene, blow, made))

    return guard


def dodge_against(scene: Scene, blow: Blow) -> Guard:
    return _maker(scene, blow)("dodge", "dodge", None, condition.dodge(scene, blow.target))


def guards(scene: Scene, blow: Blow) -> list[Guard]:
    """Those that the rules allow first, and the best of them first."""
    sheet, guard = scene.sheet(blow.target), _maker(scene, blow)
    dodge = condition.dodge(scene, blow.target)
    found = [guard("dodge", "dodge", None, dodge)]
    for attack in sheet.attacks:
        if attack.parry is not None:
            found.append(guard(f"parry:{attack.id}", "parry", attack, _parry(scene, blow, attack)))
        if attack.block:
            block = score(msg("defense.block"), attack.block - sheet.db)
            block = block.plus(msg("modifier.flail"), scores.BLOCK_FLAIL * ("flail" in blow.tags))
            found.append(guard(f"block:{attack.id}", "block", attack, block))
    found += (_replying(guard, reply) for reply in replies(scene, blow))
    best: dict[str, Guard] = {}
    for each in sorted(found, key=_rank):
        best.setdefault(each.key, each)
    ranked = list(best.values())
    if scene.rules.graze.take_the_hit and trigger_for(scene, blow) is not None:
        taking = guard(
            TAKING_THE_HIT, "dodge", None, dodge.plus(msg("modifier.taking_the_hit"), TAKE_THE_HIT)
        )
        ranked = sorted([*ranked, taking], key=lambda each: bool(each.objection))
    return ranked


def hearing_score(scene: Scene, blow: Blow) -> Score | None:
    """The roll that would give him more than a Dodge, if there is one to make."""
    if blow.hearing != "to_roll":
        return None
    heard = guards(scene, replace(blow, hearing="heard"))
    if all(each.objection or each.defense == "dodge" for each in heard):
        return None
    return finding.hearing(scene, blow.target, blow.attacker, msg("modifier.unseen_attacker"))


def is_routine(scene: Scene, guard: Guard) -> bool:
    """Whether one who answers by himself would pick it."""
    volunteers = guard.defense == "counterfire" and scene.rules.beams.start == "will"
    return not (guard.id == TAKING_THE_HIT or guard.is_brawn or volunteers)


def _rank(guard: Guard) -> tuple[bool, bool, bool, int]:
    """Who has waited for a beam means to meet it. Bare strength is a last resort."""
    return bool(guard.objection), guard.is_brawn, guard.defense != "counterfire", -guard.score.total


def _replying(guard: Maker, reply: Reply) -> Guard:
    """Counterfire is an attack, and has none of a defense's modifiers."""
    base = reply.score or score("", 0)
    made = guard(f"{reply.defense}:{reply.attack.id}", reply.defense, reply.attack, base)
    return made._replace(
        score=base if reply.defense == "counterfire" else made.score,
        objection=made.objection or reply.objection,
        reply=reply,
    )


def _is_melee(blow: Blow) -> bool:
    return blow.delivery == "melee"


def _arc(scene: Scene, blow: Blow) -> Arc:
    """As he sees it, if he sees more than most (B34, B74). His arms reach no farther for it."""
    if blow.arc == "front":
        return "front"
    if asking.has(scene, blow.target, "sees_behind"):
        return "front"
    if asking.has(scene, blow.target, "sees_sides"):
        return "runaround" if blow.from_rear else "front"
    if blow.arc != "runaround" and asking.has(scene, blow.target, "no_side_vision"):
        return "rear"  # B151
    return blow.arc


def _beyond_his_arms(scene: Scene, blow: Blow) -> Arc:
    """The arc that limits a Parry or a Block (B390-391)."""
    is_supple = blow.arc != "front" and asking.has(scene, blow.target, "supple")
    return "front" if is_supple else blow.arc


def helplessness(scene: Scene, blow: Blow) -> Message | None:
    """Why he has no defense at all, if he has none."""
    return next(_helplessness(scene, blow), None)


def _helplessness(scene: Scene, blow: Blow) -> Iterator[Message]:
    defender = scene[blow.target]
    if defender.inanimate:
        yield AN_OBJECT
    if defender.is_down:
        yield OUT_OF_THE_FIGHT
    if defender.turn.defenseless:
        yield msg("helpless.lying_still")
    if defender.turn.maneuver and MANEUVERS[defender.turn.maneuver].all_out:
        yield msg("helpless.all_out")
    if blow.unaware:
        yield msg("helpless.surprised")
    if _arc(scene, blow) == "rear":
        yield msg("helpless.rear")
    if is_pinned(scene, defender.id):
        yield msg("helpless.pinned")
    if why := asking.cause_of(scene, defender.id, "no_defense"):
        is_told = has_open_numbers(scene, defender.id) or is_plain_to_see(scene, defender.id, why)
        yield msg("helpless.effect", effect=why) if is_told else msg("helpless.none")


def _shared_modifiers(scene: Scene, blow: Blow) -> Score:
    defender, arc, total = scene[blow.target], _arc(scene, blow), score("", 0)
    db = scene.sheet(defender.id).db
    if db and blow.delivery != "shot" and blow.arc in ("front", "shield_side") and not blow.at_item:
        shield = in_hands.shield_of(scene, defender.id)
        is_free = shield and not restraints.objection_to_using(scene, defender.id, shield)
        total = total.plus(msg("modifier.shield"), db if is_free else 0)
    total = total.plus(msg(f"posture.{defender.posture}"), scores.STANCES[defender.posture].defense)
    if defender.is_stunned or "recovering" in defender.conditions:
        total = total.plus(msg("condition.stunned"), scores.STUNNED_DEFENSE)
    if arc != "front":
        total = total.plus(msg("modifier.not_from_the_front"), scores.SIDE_DEFENSE)
    total = in_defense(scene, defender.id, total)
    for modifier in blow.defense_modifiers:
        total = total.plus(modifier.label, modifier.value)
    return ease_defense(scene, blow, total)


def _parry(scene: Scene, blow: Blow, attack: Attack) -> Score:
    sheet = scene.sheet(blow.target)
    repeats = scene[blow.target].turn.parried_with.count(attack.weapon)
    again = scores.repeated_parry_penalty(
        repeats, attack.fencing, asking.has(scene, blow.target, "master", weapon_facts(attack))
    )
    parry = score(msg("defense.parry"), (attack.parry or 0) - sheet.db).plus(
        msg("modifier.parried_before"), again
    )
    parry = parry.plus(msg("modifier.flail"), scores.PARRY_FLAIL * ("flail" in blow.tags))
    parry = parry.plus(
        msg("modifier.behind"), scores.PARRY_BEHIND * (_beyond_his_arms(scene, blow) == "rear")
    )
    parry = parry.plus(blow.cause, strike_of(blow.attack_id).parry)
    thrown, daunted = blow.delivery == "thrown", blow.swung and fears_swings(attack)
    penalty = scores.parry_penalty(thrown, "small" in blow.tags, daunted)
    return parry.plus(
        msg("modifier.thrown") if thrown else msg("modifier.unarmed_against_a_swing"), penalty
    )


def fears_swings(attack: Attack) -> bool:
    return attack.unarmed and attack.skill not in FEARLESS_SKILLS


def is_deft(attack: Attack) -> bool:
    """Its Parry gains as much by a Retreat as a Dodge does."""
    return attack.fencing or attack.skill in NIMBLE_SKILLS


def _restrictions(scene: Scene, blow: Blow, guard: Guard) -> Iterator[Message]:
    """Why the rules allow no such defense against this blow."""
    defense = msg(f"defense.{guard.defense}")
    if not {guard.key, guard.id}.isdisjoint(blow.defended_with):
        yield msg("no_defense.repeated", defense=defense)
    if guard.defense != "dodge" and blow.hearing in ("to_roll", "failed"):
        yield msg("no_defense.unheard", defense=defense)
    if guard.defense in ("parry", "block") and blow.blast and not _is_melee(blow):
        is_blockable = guard.defense == "block" and "molotov" in blow.tags  # B411
        if not is_blockable:
            yield msg("no_defense.explosive", defense=defense)
    if guard.defense == "power_parry" and scene[blow.target].turn.power_parried:
        yield msg("no_defense.power_parried")
    if guard.defense == "parry" and guard.attack:
        yield from _parry_restrictions(scene, blow, guard.attack)
        yield from parries.restrictions(scene, blow, guard.attack)
    if guard.defense == "block":
        yield from _block_restrictions(scene, blow)


def _parry_restrictions(scene: Scene, blow: Blow, attack: Attack) -> Iterator[Message]:
    turn = scene[blow.target].turn
    if blow.delivery in ("missile", "shot"):
        yield msg("no_parry.missile")
    if is_a_spells_jet(blow):
        yield msg("no_parry.jet")
    if turn.maneuver == "move_and_attack":
        yield msg("no_parry.move_and_attack")
    if attack.unbalanced and attack.weapon in turn.attacked_with:
        yield msg("no_parry.unbalanced")
    if blow.close and not reach_of(attack, scene.sheet(blow.target)).is_close:
        yield msg("no_parry.close_combat")
    if "flail" in blow.tags and is_too_light_for_flails(attack):
        yield msg("no_parry.flail")
    if _beyond_his_arms(scene, blow) == "shield_side" and attack.hands == 1:
        yield msg("no_parry.shield_side")


def _block_restrictions(scene: Scene, blow: Blow) -> Iterator[Message]:
    arc = _beyond_his_arms(scene, blow)
    if blow.delivery == "shot":
        yield msg("no_block.shot")
    if blow.at_item:
        yield msg("arms.no_block")
    if scene[blow.target].turn.blocked:
        yield msg("no_block.repeated")
    if blow.close:
        yield msg("no_block.close_combat")
    if arc == "weapon_side":
        yield msg("no_block.weapon_side")
    if arc == "rear":
        yield msg("no_block.rear")


def _unusable(scene: Scene, blow: Blow, guard: Guard) -> Refusal | None:
    """The weapon is not ready, or a hold keeps him from using it."""
    id, attack = blow.target, guard.attack
    if attack is None:
        return None
    found = in_hands.objection_to(scene, id, attack)
    found = found or restraints.objection_to_using(scene, id, attack)
    if guard.defense == "counterfire":
        found = found or restraints.objection_to_finesse(scene, id, "shoot")
    return Refusal(found.code, found.message, "choice") if found else None


def retreat_bonus(guard: Guard) -> int:
    attack = guard.attack
    deft = attack and guard.defense == "parry" and is_deft(attack)
    return scores.retreat_bonus(attack is None or bool(deft))


def lure_of(scene: Scene, blow: Blow) -> Meeting | None:
    """The contest that he is drawn into unless he makes a Will roll, if there is one."""
    resisted = blow.defended_with or blow.attacker in scene[blow.target].unswayed
    if scene.rules.beams.start != "will" or resisted:
        return None
    for guard in guards(scene, blow):
        if guard.reply and guard.needs_no_roll and not (guard.objection or guard.is_brawn):
            return guard.reply.meeting
    return None
