"""The active defenses that someone has against a blow (B374-377, B390-391)."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.attacks.grazing import ease_defense, trigger_for
from combat.engine.features.beams.plan import Reply, replies
from combat.engine.features.grappling import restraints
from combat.engine.features.injury import condition
from combat.engine.features.turns.acting import is_pinned
from combat.engine.features.weapons import weaponry
from combat.engine.values.blows import Blow, Meeting
from combat.engine.values.fighting import Defense, title_of
from combat.engine.values.rolls import Score, score
from rules.character.ratings import find_rating
from rules.character.sheet import Attack
from rules.core import scores
from rules.core.scores import Arc
from rules.damage.grazes import TAKE_THE_HIT
from rules.fighting.maneuvers import ALL_OUT_DEFENSE, MANEUVERS
from rules.gear.reach import reach_of
from rules.gear.weapons import is_too_light_for_flails

NIMBLE_SKILLS = ("Boxing", "Judo", "Karate")
FEARLESS_SKILLS = ("Judo", "Karate")  # no penalty to parry a swung weapon
TAKING_THE_HIT = "take_the_hit"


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
        is_held = restraints.is_hobbled if defense == "dodge" else condition.is_held_bodily
        if is_held(scene, blow.target):
            total = total.plus("held", scores.GRAPPLED_DX // (4 if defense == "dodge" else 2))
        if scene[blow.target].turn.maneuver == f"all_out_{defense}":
            total = total.plus("All-Out Defense", ALL_OUT_DEFENSE)
        made = Guard(id, defense, attack, total, None)
        if scene[blow.target].turn.retreated_from == (blow.attacker or 0) and _is_melee(blow):
            total = total.plus("Retreat", retreat_bonus(made))  # one covers all that foe's blows
        objection = helpless or next(_objections(scene, blow, made), None)
        return made._replace(score=total, objection=objection)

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
            block = score("Block", attack.block - sheet.db)
            block = block.plus("flail", scores.BLOCK_FLAIL * ("flail" in blow.tags))
            found.append(guard(f"block:{attack.id}", "block", attack, block))
    found += (_replying(guard, reply) for reply in replies(scene, blow))
    best: dict[str, Guard] = {}
    for each in sorted(found, key=_rank):
        best.setdefault(each.key, each)
    ranked = list(best.values())
    if scene.rules.graze.take_the_hit and trigger_for(scene, blow) is not None:
        taking = guard(TAKING_THE_HIT, "dodge", None, dodge.plus("taking the hit", TAKE_THE_HIT))
        ranked = sorted([*ranked, taking], key=lambda each: bool(each.objection))
    return ranked


def hearing_score(scene: Scene, blow: Blow) -> Score | None:
    """The roll that would give him more than a Dodge, if there is one to make."""
    if blow.hearing != "to_roll":
        return None
    heard = guards(scene, replace(blow, hearing="heard"))
    if all(each.objection or each.defense == "dodge" for each in heard):
        return None
    ears = find_rating(scene.sheet(blow.target), "Hearing", "Senses")
    assert ears
    total = score(ears.name, ears.level)
    for trait, bonus in ears.traits:
        total = total.plus(trait, bonus)
    return total.plus("unseen attacker", scores.TO_HEAR_THE_UNSEEN)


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
    sheet = scene.sheet(blow.target)
    if sheet.level_of("360° Vision"):
        return "front"
    if sheet.level_of("Peripheral Vision"):
        return "runaround" if blow.from_rear else "front"
    return blow.arc


def _beyond_his_arms(scene: Scene, blow: Blow) -> Arc:
    """The arc that limits a Parry or a Block (B390-391)."""
    is_supple = blow.arc != "front" and scene.sheet(blow.target).level_of("Double-Jointed")
    return "front" if is_supple else blow.arc


def helplessness(scene: Scene, blow: Blow) -> Refusal | None:
    """Why he has no defense at all, if he has none."""
    defender = scene[blow.target]
    turn, effects = defender.turn, condition.effects_on(scene, defender.id)
    reasons = {
        "while out of the fight": defender.is_down,
        "while lying still": turn.defenseless,
        "after an All-Out Attack (B365)": turn.maneuver and MANEUVERS[turn.maneuver].all_out,
        "against a surprise attack (B374)": blow.unaware,
        "against an attack from the rear (B391)": _arc(scene, blow) == "rear",
        "while pinned (B370)": is_pinned(scene, defender.id),
        **{f"under {effect.name}": effect.no_defense for effect in effects},
    }
    reason = next((reason for reason, holds in reasons.items() if holds), None)
    return Refusal("no_defense", f"No defense {reason}.", "choice") if reason else None


def _shared_modifiers(scene: Scene, blow: Blow) -> Score:
    defender, arc, total = scene[blow.target], _arc(scene, blow), score("", 0)
    db = scene.sheet(defender.id).db
    if db and blow.delivery != "shot" and blow.arc in ("front", "shield_side"):
        shield = weaponry.shield_of(scene, defender.id)
        is_free = shield and not restraints.objection_to_using(scene, defender.id, shield)
        total = total.plus("shield", db if is_free else 0)
    total = total.plus(defender.posture, scores.STANCES[defender.posture].defense)
    if defender.is_stunned or "recovering" in defender.conditions:
        total = total.plus("stunned", scores.STUNNED_DEFENSE)
    if arc != "front":
        total = total.plus("not from the front", scores.SIDE_DEFENSE)
    for effect in condition.effects_on(scene, defender.id):
        total = total.plus(effect.name, effect.defense)
    for modifier in blow.defense_modifiers:
        total = total.plus(modifier.label, modifier.value)
    return ease_defense(scene, blow, total)


def _parry(scene: Scene, blow: Blow, attack: Attack) -> Score:
    sheet = scene.sheet(blow.target)
    repeats = scene[blow.target].turn.parried_with.count(attack.weapon)
    again = scores.repeated_parry_penalty(repeats, attack.fencing, sheet.is_master)
    parry = score("Parry", (attack.parry or 0) - sheet.db).plus("parried before", again)
    parry = parry.plus("flail", scores.PARRY_FLAIL * ("flail" in blow.tags))
    parry = parry.plus("behind", scores.PARRY_BEHIND * (_beyond_his_arms(scene, blow) == "rear"))
    thrown, daunted = blow.delivery == "thrown", blow.swung and fears_swings(attack)
    penalty = scores.parry_penalty(thrown, "small" in blow.tags, daunted)
    return parry.plus("thrown" if thrown else "unarmed against a swing", penalty)


def fears_swings(attack: Attack) -> bool:
    return attack.unarmed and attack.skill not in FEARLESS_SKILLS


def is_deft(attack: Attack) -> bool:
    """Its Parry gains as much by a Retreat as a Dodge does."""
    return attack.fencing or attack.skill in NIMBLE_SKILLS


def _objections(scene: Scene, blow: Blow, guard: Guard) -> Iterator[Refusal]:
    turn, arc, attack = scene[blow.target].turn, _beyond_his_arms(scene, blow), guard.attack
    reasons = {"twice against one attack": not {guard.key, guard.id}.isdisjoint(blow.defended_with)}
    if guard.defense != "dodge":
        reasons["against an attacker who is neither seen nor heard (B394)"] = blow.hearing in (
            "to_roll",
            "failed",
        )
    if guard.defense in ("parry", "block"):
        is_blockable = guard.defense == "block" and "molotov" in blow.tags  # B411
        is_explosive = bool(blow.blast and not _is_melee(blow))
        reasons["against an explosive (B414)"] = is_explosive and not is_blockable
    if guard.defense == "power_parry":
        reasons["twice in a turn (Powers p. 167)"] = turn.power_parried
    elif attack and guard.defense == "parry":
        reasons |= {
            "against a missile or a shot (B376)": blow.delivery in ("missile", "shot"),
            "after a Move and Attack (B365)": turn.maneuver == "move_and_attack",
            "with an unbalanced weapon that has attacked (B269)": (
                attack.unbalanced and attack.weapon in turn.attacked_with
            ),
            "with so long a weapon in close combat (B391)": (
                blow.close and not reach_of(attack, scene.sheet(blow.target)).is_close
            ),
            "with so light a blade against a flail (B405)": (
                "flail" in blow.tags and is_too_light_for_flails(attack)
            ),
            "on the shield side with one hand (B390)": arc == "shield_side" and attack.hands == 1,
        }
    elif guard.defense == "block":
        reasons |= {
            "against a bullet or a beam (B375)": blow.delivery == "shot",
            "twice in a turn (B375)": turn.blocked,
            "in close combat (B392)": blow.close,
            "on the weapon side (B390)": arc == "weapon_side",
            "against an attack from the rear (B391)": arc == "rear",
        }
    for reason, holds in reasons.items():
        if holds:
            yield Refusal("no_defense", f"No {title_of(guard.defense)} {reason}.", "choice")
    if attack and (unready := weaponry.objection_to(scene, blow.target, attack)):
        yield Refusal(unready.code, str(unready), "choice")
    hampered = attack and restraints.objection_to_using(scene, blow.target, attack)
    if guard.defense == "counterfire":
        hampered = hampered or restraints.objection_to_finesse(scene, blow.target, "shoot")
    if hampered:
        yield Refusal(hampered.code, str(hampered), "choice")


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
