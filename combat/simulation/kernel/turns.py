"""A fighter's turn. It follows `turns.decide` and `reference.orders`."""

from combat.simulation.kernel import attacks, dice, flames, in_hands, picks, status
from combat.simulation.kernel.records import (
    MOST_WEAPONS,
    NOBODY,
    Fight,
    Fighter,
    Flight,
    Grip,
    Pose,
    Taken,
    WeaponMode,
)
from combat.simulation.scenario import tactics
from combat.simulation.scenario.tactics import ENDLESS, NEVER, Act, Opening, Pick, Prospect, Stance
from rules.core.checks import LOWEST_SKILL, Outcome, judge, succeeded
from rules.health import surprise
from rules.health.injury import Fate


def is_decided(fight: Fight) -> bool:
    return fight.standing[0] == 0 or fight.standing[1] == 0


def take_turn(fight: Fight, me: Fighter) -> None:
    now = me.now
    _begin(fight, me)
    if now.out:
        return
    if not status.is_able(me):
        _do_nothing(fight, me)
    elif now.hp <= me.habits.gives_up_at and not is_decided(fight):
        now.gave_up = True
        status.drop_out(fight, me)
    elif now.blaze and me.fires[now.blaze].is_fought and not is_decided(fight):
        _take(me, Taken.PLAIN)
        flames.beat(fight, me)
    elif now.pose >= Pose.SITTING and not now.lame:
        _take(me, Taken.PLAIN)
        now.pose = Pose.KNEELING
    else:
        attacks_left = 1
        while attacks_left and status.is_able(me) and not is_decided(fight):
            attacks_left = _act(fight, me, attacks_left)
    now.turn_shock = 0


def _begin(fight: Fight, me: Fighter) -> None:
    now = me.now
    now.aimed_before = now.taken == Taken.AIM
    if not now.aimed_before:
        status.lose_aim(me)
    for index in range(MOST_WEAPONS):
        now.parries[index] = 0
    now.taken, now.attacked_with, now.retreated_from = Taken.NOTHING, 0, NOBODY
    now.blocked, now.power_parried, now.recovering = False, False, False
    if now.effect_count:
        status.age_effects(me)
    if now.blaze:
        flames.burn(fight, me)
    if now.out or not me.faints:
        return
    is_exhausted = me.max_fp != ENDLESS and now.fp <= 0 and status.is_able(me)
    if now.hp <= 0 and not dice.passes(fight, me.scores.consciousness - status.depth(me)):
        status.suffer(fight, me, Fate.UNCONSCIOUS)
    if is_exhausted and not (now.out or dice.passes(fight, me.scores.will)):
        status.suffer(fight, me, Fate.UNCONSCIOUS)


def _take(me: Fighter, taken: Taken) -> None:
    me.now.taken, me.now.turn_shock, me.now.shock = taken, me.now.shock, 0


def _do_nothing(fight: Fight, me: Fighter) -> None:
    now = me.now
    _take(me, Taken.PLAIN)
    turns = now.surprised_turns
    now.surprised_turns += now.surprised
    if not status.is_stunned(me) or (now.no_action and _nobody_will_act(fight)):
        return
    if surprise.is_frozen(now.frozen, turns):
        return
    mental = me.scores.mental_recovery + surprise.recovery_bonus(now.frozen, turns)
    if dice.passes(fight, me.scores.recovery if now.stunned else mental):
        now.stunned, now.mentally_stunned, now.recovering = False, False, True


def _nobody_will_act(fight: Fight) -> bool:
    found = False
    for index in range(fight.edges[2]):
        found |= not (fight.fighters[index].now.out or fight.fighters[index].now.no_action)
    return not found


def _act(fight: Fight, me: Fighter, attacks_left: int) -> int:
    """One decision. Gives how many attacks he may still make."""
    now, opens = me.now, me.now.taken == Taken.NOTHING
    foe = _target(fight, me)
    choice = now.sure_choice
    if choice == NOBODY:
        yards = tactics.yards_apart(now.position, foe.now.position)
        choice = in_hands.attack_for(me, yards, status.pace(me).step)
    rises = now.pose in (Pose.KNEELING, Pose.CROUCHING) and not now.lame
    pose = Pose.STANDING if rises else now.pose
    if choice == NOBODY:
        if opens:
            _take(me, Taken.ALL_OUT_DODGE)
            now.pose = pose
        return 0
    mode = me.modes[choice]
    is_ranged, pace = mode.flight != Flight.MELEE, status.pace(me)
    stance = tactics.stance_with(me.habits.stance if opens else now.stance, is_ranged)
    if not opens and stance != now.stance:  # his maneuver is for melee only
        return 0
    is_all_out = Stance.ATTACK < stance < Stance.ALL_OUT_DODGE
    stride = pace.half if is_all_out else pace.step
    attempt = attacks.plan(fight, me, mode, foe, stance, pose)
    in_reach = attempt.yards <= (mode.max_yards if is_ranged else mode.reach + stride)
    may_close = not in_reach or (is_ranged and attempt.skill < LOWEST_SKILL)
    opening = Opening(
        in_hands.is_ready(me, choice), mode.magazine.shots == 0, in_reach,
        may_close and attempt.yards > 1 and pace.full > 0, is_ranged, attempt.skill,
        mode.gain_by_aiming, attacks.aimed_seconds(me, mode, foe), now.aimed_before,
    )  # fmt: skip
    if not (opens or tactics.can_go_on(opening)):
        return 0
    act = tactics.next_act(me.habits, opening) if opens else Act.ATTACK
    if act != Act.ATTACK:
        return int(_prepare(fight, me, act, mode, foe, pose))
    if opens:
        _take(me, Taken.ALL_OUT_ATTACK if is_all_out else Taken.PLAIN)
        now.stance = stance
        attacks_left = 1 + (stance == Stance.ALL_OUT_DOUBLE) + me.extra_attacks
    if not (is_ranged or mode.shortest <= attempt.yards <= mode.reach):
        _close_in(me, mode, foe, stride)
    now.pose = pose
    attacks.attack(fight, me, mode, foe, stance, attempt)
    return attacks_left - 1


def _close_in(me: Fighter, mode: WeaponMode, foe: Fighter, stride: int) -> None:
    here, there = me.now.position, foe.now.position
    me.now.position = tactics.closed_in(here, there, mode.shortest, mode.reach, stride)


def _target(fight: Fight, me: Fighter) -> Fighter:
    his, pick = me.now.target, me.habits.pick
    if his != NOBODY:
        foe = fight.fighters[his]
        yards = tactics.yards_apart(me.now.position, foe.now.position)
        mutual, beset = foe.now.target == me.index, me.now.beset_by > 0
        if not foe.now.out and tactics.stays_on(pick, yards, mutual, beset):
            return foe
    draws, found, least = pick == Pick.RANDOM, NOBODY, -NEVER
    for index in range(fight.edges[1 - me.side], fight.edges[2 - me.side]):
        foe = fight.fighters[index]
        if foe.now.out:
            continue
        prospect = Prospect(
            tactics.yards_apart(me.now.position, foe.now.position), foe.now.hp, foe.victim.hp,
            foe.now.beset_by - (index == his), index == his, dice.bits(fight) if draws else 0,
        )  # fmt: skip
        reluctance = tactics.reluctance(pick, prospect)
        if reluctance < least:
            found, least = index, reluctance
    if found != his:
        status.set_target(fight, me, found)
    return fight.fighters[found]


def _prepare(
    fight: Fight, me: Fighter, act: Act, mode: WeaponMode, foe: Fighter, pose: Pose
) -> bool:
    """Whether his turn is still to be taken."""
    now, grip = me.now, me.weapons[mode.weapon].grip
    if act == Act.RELOAD and mode.fast_reload != NEVER and not mode.magazine.reloading:
        return _fast_draw(fight, me, mode, True)
    if act == Act.READY and mode.fast_draw != NEVER and grip <= Grip.STOWED:
        return _fast_draw(fight, me, mode, False)
    if act == Act.CLOSE:
        _close_in(me, mode, foe, status.pace(me).full)
    _take(me, Taken.AIM if act == Act.AIM else Taken.PLAIN)
    now.pose = pose
    if act == Act.DEFEND:
        now.taken = Taken.ALL_OUT_DODGE
    elif act == Act.AIM:
        now.aim_seconds = attacks.aimed_seconds(me, mode, foe) + 1
        now.aim_target, now.aim_weapon = foe.index, mode.weapon
    elif act == Act.RELOAD:
        in_hands.reload(mode)
    elif act == Act.READY and (grip == Grip.STUCK or me.weapons[mode.weapon].lodged):
        picks.pull_free(fight, me, mode)
    elif act == Act.READY:
        in_hands.take_up(me, mode)
    return False


def _fast_draw(fight: Fight, me: Fighter, mode: WeaponMode, reloads: bool) -> bool:
    skill = mode.fast_reload if reloads else mode.fast_draw
    outcome = judge(skill + me.now.dx - status.shock(me), dice.roll(fight, 3))
    if not succeeded(outcome):
        _take(me, Taken.PLAIN)
    if outcome == Outcome.CRITICAL_FAILURE:
        if not reloads:
            in_hands.set_grip(me, mode, Grip.DROPPED)
    elif reloads:
        in_hands.reload(mode)
    else:
        in_hands.take_up(me, mode)
    return succeeded(outcome)
