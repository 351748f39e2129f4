"""What a character could do now besides an ordinary attack, each as a command ready to send."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.core.refusal import Objection
from combat.engine.core.scene import Scene
from combat.engine.features.attacks.commands import MakeAttack
from combat.engine.features.attacks.plan import plan_attack
from combat.engine.features.attacks.preview import objections_of
from combat.engine.features.blasts.commands import CrossArea, LieOn
from combat.engine.features.blasts.crossing import depths_of, plan_crossing
from combat.engine.features.blasts.plan import plan_lying_on
from combat.engine.features.gear import ground
from combat.engine.features.gear.commands import PickUpItem
from combat.engine.features.gear.fetching import objection_to_lifting
from combat.engine.features.gear.plan import plan_gear
from combat.engine.features.grappling.commands import Wrestle
from combat.engine.features.grappling.plan import plan_struggle
from combat.engine.features.healing.commands import FirstAid
from combat.engine.features.healing.plan import plan_first_aid
from combat.engine.features.injury import condition
from combat.engine.features.maps.plan import running_maneuver
from combat.engine.features.spells import caster as magic
from combat.engine.features.spells.missiles import growing
from combat.engine.features.turns.commands import TakeManeuver
from combat.engine.features.turns.plan import plan_fast_draw, plan_maneuver
from combat.engine.features.weapons import weaponry
from combat.engine.features.weapons.arsenal import find_attack, live_charges
from combat.engine.features.weapons.commands import FastDraw
from combat.engine.secrecy.guards import require_known, require_own
from combat.engine.secrecy.knowledge import knows_of, name_of
from combat.engine.values.fighting import WrestlingMove
from combat.engine.values.rolls import Score
from rules.character.sheet import Attack
from rules.character.stats import TechLevel
from rules.core.scores import STANCES
from rules.fighting.maneuvers import MANEUVERS, OtherManeuver, yards_allowed
from rules.fighting.ranged import AUTOMATIC, aim_bonus
from rules.gear.weapons import fast_draw_skill, profile_of
from rules.odds.rolls import check_odds

Group = Literal["Beams", "Spells", "Holds", "Weapons", "Prepare", "Defend", "Move", "Care"]
_SMALLER_STEPS = 9  # by which a missile is offered to grow, besides the usual one
_MOVES: dict[WrestlingMove, str] = {
    "takedown": "Take down",
    "pin": "Pin",
    "choke": "Choke",
    "release": "Let go of",
}


class Whom(Struct, frozen=True):
    character: int
    target: int | None = None
    tech_level: TechLevel | None = None


class ManeuverOption(Struct, frozen=True):
    """`pressing` ones answer his situation, such as an empty gun, and belong in plain sight."""

    group: Group
    label: str
    detail: str
    score: Score | None
    pressing: bool
    command: (
        TakeManeuver | MakeAttack | FastDraw | Wrestle | LieOn | CrossArea | PickUpItem | FirstAid
    )
    objections: list[Objection]
    chance: float | None = None


class ManeuverOptions(Struct, frozen=True):
    maneuvers: list[ManeuverOption]


def maneuver_options(scene: Scene, whom: Whom) -> ManeuverOptions:
    id, target = require_own(scene, whom.character, "character").id, whom.target
    if target is not None:
        require_known(scene, target, "target")
    if not scene.is_fighting(id):
        return ManeuverOptions(list(_care(scene, id, target or id, whom.tech_level)))
    target = None if target == id else target
    found = (
        *_volleys(scene, id),
        *_spell(scene, id),
        *_enlargements(scene, id),
        *_holds(scene, id),
        *_charges(scene, id),
        *_patches(scene, id),
        *_weapons(scene, id, target),
        *_finds(scene, id),
        *_plain(scene, id, target),
    )
    return ManeuverOptions(list({each.label: each for each in found}.values()))


def _maneuver(
    scene: Scene, group: Group, command: TakeManeuver, label: str = "", pressing: bool = False
) -> ManeuverOption:
    plan, terms = plan_maneuver(scene, command), MANEUVERS[command.maneuver]
    details = [terms.about]
    if plan.attack and plan.preparation:
        profile = profile_of(plan.attack)
        bonus = aim_bonus(
            profile.accuracy, profile.scope, plan.preparation.amount, plan.preparation.braced
        )
        details = [f"+{bonus} to the next shot"]
    elif plan.enlargement:
        details = [plan.enlargement.casting.use.damage, f"costs {sum(plan.enlargement.payment)}"]
    elif plan.shots:
        details.insert(0, f"{plan.shots} shots")
    elif command.maneuver in ("move", "sprint") and scene[command.character].token:
        details.append("ends the turn")
    elif terms.moves in ("half", "full", "sprint"):
        move = condition.move(scene, command.character)
        details.append(f"up to {yards_allowed(command.maneuver, move)} yd")
    detail, objections = ", ".join(map(str, filter(None, details))), objections_of(plan.objections)
    return ManeuverOption(
        group, label or str(terms.title), detail, None, pressing, command, objections
    )


def _plain(scene: Scene, id: int, target: int | None) -> Iterator[ManeuverOption]:
    if target:
        foe = scene[target].name
        yield _maneuver(
            scene, "Prepare", TakeManeuver(id, "evaluate", target=target), f"Evaluate {foe}"
        )
        yield _maneuver(
            scene, "Prepare", TakeManeuver(id, "wait", target=target), f"Wait for {foe}"
        )
    shielded = any(attack.block for attack in scene.sheet(id).attacks)
    groups: dict[Group, tuple[OtherManeuver, ...]] = {
        "Prepare": ("wait", "concentrate", "ready", "do_nothing"),
        "Defend": ("all_out_dodge", "all_out_parry", "all_out_block", "double_defense"),
        "Move": ("move", "sprint"),
    }
    has_a_spell = scene[id].is_casting or growing(scene, id) is not None
    needless = ["all_out_block"] * (not shielded) + ["concentrate"] * has_a_spell
    usual = running_maneuver(scene, id) if scene[id].turn.yards or not scene[id].token else None
    for group, maneuvers in groups.items():
        for maneuver in maneuvers:
            if maneuver not in needless:
                pressing = maneuver == usual
                label = "Done moving" if pressing and scene[id].token else ""
                yield _maneuver(scene, group, TakeManeuver(id, maneuver), label, pressing)
    now = scene[id].posture
    rise = {"lying": "kneeling", "crouching": None}.get(now, "standing")
    for posture in STANCES:
        if posture != now:
            change = TakeManeuver(id, "change_posture", posture)
            yield _maneuver(scene, "Move", change, f"Change to {posture}", posture == rise)


def _weapons(scene: Scene, id: int, target: int | None) -> Iterator[ManeuverOption]:
    sheet, states = scene.sheet(id), scene[id].weapons
    for name, attack in weaponry.held_weapons(scene, id).items():
        if weaponry.objection_to(scene, id, attack):
            ready = TakeManeuver(id, "ready", attack=attack.id)
            verb = "Arm" if states.get(name) == "drawn" else "Ready"
            verb = "Pull out" if scene[id].is_stuck(name) else verb
            pressing = name in states or weaponry.is_disarmed(scene, id)
            yield _maneuver(scene, "Weapons", ready, f"{verb} {name}", pressing)
            if fast_draw_skill(sheet, attack, reloading=False):
                yield _fast_draw(scene, FastDraw(id, attack.id), f"Fast-Draw {name}")
    for attack in magic.attacks_at_hand(scene, id):
        if attack.is_ranged:
            yield from _gunnery(scene, id, target, attack)


def _finds(scene: Scene, id: int) -> Iterator[ManeuverOption]:
    """What lies within his reach. A weapon that fell from his own hand is offered as a Ready."""
    for thing in ground.in_sight(scene):
        is_his = thing.owner == id and thing.item in ground.slipped_from(scene, id)
        if not (is_his or objection_to_lifting(scene, id, thing)):
            command = PickUpItem(character=id, item=thing.item, lying=thing.id)
            label, objections = f"Pick up {thing.item}", plan_gear(scene, command).objections
            yield ManeuverOption(
                "Weapons", label, "a Ready", None, True, command, objections_of(objections)
            )


def _gunnery(scene: Scene, id: int, target: int | None, attack: Attack) -> Iterator[ManeuverOption]:
    name, left = attack.weapon, weaponry.shots_left(scene, id, attack)
    if target:
        for braced in (False, True) if attack.delivery == "shot" and attack.hands else (False,):
            aim = TakeManeuver(id, "aim", target=target, attack=attack.id, braced=braced)
            yield _maneuver(
                scene,
                "Prepare",
                aim,
                f"Aim {name}{', braced' * braced}",
                not (braced or weaponry.is_used_up(attack)),
            )
    if profile_of(attack).rate_of_fire >= AUTOMATIC:
        suppress = TakeManeuver(id, "suppression_fire", attack=attack.id)
        yield _maneuver(scene, "Weapons", suppress, f"Suppression Fire with {name}")
    if attack.delivery == "thrown":
        return
    if left != weaponry.capacity(attack):
        reload = TakeManeuver(id, "ready", attack=attack.id, reload=True)
        done, turns = (
            weaponry.magazine(scene, id, attack).reloading,
            profile_of(attack).reload_turns,
        )
        progress = f", {done + 1} of {turns}" if turns > 1 else ""
        yield _maneuver(scene, "Weapons", reload, f"Reload {name}{progress}", left == 0 or done > 0)
        if not done and fast_draw_skill(scene.sheet(id), attack, reloading=True):
            yield _fast_draw(
                scene, FastDraw(id, attack.id, True), f"Fast-Draw a load for {name}", left == 0
            )
    for load in weaponry.loads(scene, id, attack):
        if load != weaponry.magazine(scene, id, attack).ammunition:
            swap = TakeManeuver(id, "ready", attack=attack.id, reload=True, ammunition=load)
            yield _maneuver(scene, "Weapons", swap, f"Load {name}: {load.replace('_', '-')}")


def _fast_draw(
    scene: Scene, command: FastDraw, label: str, pressing: bool = True
) -> ManeuverOption:
    _, skill, objections = plan_fast_draw(scene, command)
    detail = "free, unless it fails"
    return ManeuverOption(
        "Weapons", label, detail, skill, pressing, command, objections_of(objections)
    )


def _volleys(scene: Scene, id: int) -> Iterator[ManeuverOption]:
    for kept in scene.game.volleys:
        attack = find_attack(scene, id, kept.attack_id)
        if kept.character != id or not (attack and knows_of(scene, kept.foe)) or attack.area:
            continue
        yards = None if scene[id].token and scene[kept.foe].token else kept.yards
        command = MakeAttack(attacker=id, target=kept.foe, attack=attack.id, yards=yards)
        plan, label = (
            plan_attack(scene, command, attack.id),
            f"Return fire at {scene[kept.foe].name}",
        )
        detail, objections = (
            f"{attack.label}, {plan.harm.text}".strip(", "),
            objections_of(plan.objections),
        )
        yield ManeuverOption("Beams", label, detail, plan.roll.score, True, command, objections)


def _spell(scene: Scene, id: int) -> Iterator[ManeuverOption]:
    caster = scene[id]
    if caster.is_casting and caster.casting and caster.preparation:
        casting, second = caster.casting, caster.preparation.amount + 1
        label = f"Go on with {casting.spell}, second {second} of {casting.seconds}"
        option = _maneuver(scene, "Spells", TakeManeuver(id, "concentrate"), label, True)
        skill = magic.foreseen_skill(scene, casting) if second >= casting.seconds else None
        yield replace(option, score=skill)


def _enlargements(scene: Scene, id: int) -> Iterator[ManeuverOption]:
    held, command = growing(scene, id), TakeManeuver(id, "concentrate")
    if held and held.growth and (plan := plan_maneuver(scene, command).enlargement):
        usual, rate = plan.casting.energy - held.energy, held.growth.rate
        for energy in sorted({usual, rate, *range(1, rate)[:_SMALLER_STEPS]}):
            label = f"Enlarge {held.spell} to {held.energy + energy}"
            yield _maneuver(
                scene, "Spells", replace(command, energy=energy), label, energy == usual
            )


def _holds(scene: Scene, id: int) -> Iterator[ManeuverOption]:
    moves: list[tuple[Wrestle, str]] = []
    for hold in scene.game.holds:
        if hold is not condition.hold_of(scene, hold.holder, hold.victim):
            continue
        if hold.victim == id:
            what = name_of(scene, hold.holder) if hold.kind == "grapple" else f"the {hold.kind}"
            moves.append((Wrestle(id, "break_free", hold.holder), f"Break free of {what}"))
        elif hold.holder == id:
            moves += [
                (Wrestle(id, move, hold.victim), f"{verb} {name_of(scene, hold.victim)}")
                for move, verb in _MOVES.items()
                if hold.kind == "grapple" or move == "release"
            ]
    for command, label in moves:
        plan = plan_struggle(scene, command)
        detail = "a contest" if plan.foe_score else "" if plan.maneuver else "free"
        yield ManeuverOption(
            "Holds", label, detail, plan.score, True, command, objections_of(plan.objections)
        )


def _charges(scene: Scene, id: int) -> Iterator[ManeuverOption]:
    for charge in live_charges(scene, id).values():
        command, label = LieOn(id, charge.id), f"Lie on the {charge.effect.name}"
        objections = objections_of(plan_lying_on(scene, command)[1])
        detail = "take it all, and shield the others"
        pressing = bool(charge.zone or (charge.charge and charge.charge.near == id))
        yield ManeuverOption("Defend", label, detail, None, pressing, command, objections)


def _patches(scene: Scene, id: int) -> Iterator[ManeuverOption]:
    for effect, depth in depths_of(scene, id).items():
        command = CrossArea(id, effect, inside=not depth)
        crossed, objections = plan_crossing(scene, command)
        label = f"{'Get out of' if depth else 'Go into'} the {crossed.name}"
        detail, pressing = f"{depth or 1} yd, then a maneuver", depth > 0
        yield ManeuverOption(
            "Move", label, detail, None, pressing, command, objections_of(objections)
        )


def _care(scene: Scene, id: int, patient: int, tech_level: int | None) -> Iterator[ManeuverOption]:
    for bandage in (False, True):
        command = FirstAid(id, patient, bandage, None if bandage else tech_level)
        plan = plan_first_aid(scene, command)
        means = f"at TL{plan.tech_level}{', and a success wakes them' * plan.revives}"
        yield ManeuverOption(
            group="Care",
            label="Bandage" if bandage else "First Aid",
            detail="1 HP, and it stops the bleeding" if bandage else means,
            score=None if bandage else plan.score,
            chance=None if bandage else check_odds(plan.score.total).success,
            pressing=True,
            command=command,
            objections=objections_of(plan.objections),
        )
