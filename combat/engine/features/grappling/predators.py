"""What some creatures do to whoever they hold: bite on (MA115), squeeze (B43) and feed (P96)."""

from combat.engine.core.scene import Scene
from combat.engine.core.steps import Steps
from combat.engine.features.attacks.harm import carrying, plain_harm
from combat.engine.features.checks import rolls
from combat.engine.features.contests import decide as contests
from combat.engine.features.effects.riders import dealing
from combat.engine.features.grappling.plan import crushing_scores
from combat.engine.features.injury import status
from combat.engine.features.traits import asking, immunity
from combat.engine.features.weapons.attack_list import find_attack
from combat.engine.table import Table
from combat.engine.values.blows import Blow, Contestant
from rules.core.message import msg
from rules.elements.hooks import Flag
from rules.fighting.grappling import LEECHED_PER_HP, Hold

_LIFELESS: tuple[Flag, ...] = ("unliving", "homogenous", "diffuse")


def feed_and_squeeze(table: Table, hold: Hold) -> Steps:
    """As the holder's second begins. Neither takes his maneuver."""
    if hold.kind != "grapple" or "dead" in table[hold.victim].conditions:
        return ()
    return _feed(table, hold) + _squeeze(table, hold)


def _squeeze(table: Table, hold: Hold) -> Steps:
    id, victim = hold.holder, hold.victim
    can = not (hold.attack or table[id].is_stunned) and asking.has(table, id, "constricts")
    if not can or table.sheet(victim).sm > table.sheet(id).sm:
        return ()
    grip, resistance = crushing_scores(table, hold)
    return (
        contests.between(table, "squeeze", Contestant(id, grip), Contestant(victim, resistance)),
    )


def _feed(table: Table, hold: Hold) -> Steps:
    id, victim, cause = hold.holder, hold.victim, msg("grappling.cause.drain")
    hp = asking.amount(table, id, "leech")
    if hp <= 0 or any(asking.has(table, victim, each) for each in _LIFELESS):
        return ()
    if hold.attack and immunity.shrugs_off(table, victim, cause, ("blood",)):
        return ()
    each = 1 if asking.has(table, id, "feeds_fully") else LEECHED_PER_HP
    now = table.game.clock  # by which the thirds of a point add up
    gained = hp * (now + 1) // each - hp * now // each
    missing = max(table.sheet(id).hp - table[id].hp, 0)
    status.change_vitals(table, id, cause, hp=min(gained, missing), discreet=True)
    return rolls.hurt(table, victim, cause, hp)


def worry(scene: Scene, hold: Hold) -> Steps:
    """Jaws that hold on need no roll to bite again."""
    bite = find_attack(scene, hold.holder, hold.attack)
    harm = bite and plain_harm(scene, hold.holder, bite, 0)
    if not (harm and harm.damage):
        return ()
    blow = Blow(
        attacker=hold.holder,
        target=hold.victim,
        cause=msg("grappling.cause.worrying"),
        damage=harm.text,
        location=hold.location,
        secondary=True,
        riders=harm.riders,
    )
    return (dealing(carrying(blow, harm)),)
