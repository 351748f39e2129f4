"""What a technique's own attack does besides damage (B230-232)."""

from collections.abc import Iterator

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.core.steps import Steps
from combat.engine.features.contests import decide as contests
from combat.engine.features.effects import lasting
from combat.engine.features.grappling.plan import in_a_takedown
from combat.engine.features.injury import condition
from combat.engine.features.injury.steps import Fall
from combat.engine.features.traits import immunity
from combat.engine.features.weapons.attack_list import find_attack
from combat.engine.table import Table
from combat.engine.values.blows import Blow, Contestant
from combat.engine.values.rolls import score
from rules.character.sheet import Attack
from rules.core.message import msg
from rules.core.scores import PRONE
from rules.damage.effects import Effect
from rules.fighting.grappling import GRAPPLING_SKILLS
from rules.fighting.strikes import strike_of


def lower_guard(table: Table, id: int, attack: Attack) -> None:
    if penalty := strike_of(attack.id).own_defense:
        name = msg("technique.off_guard", attack=attack.name)
        lasting.begin_effect(table, id, Effect(name, 1, defense=penalty, secret=True))


def objections_to_sweeping(scene: Scene, attack: Attack, target: int) -> Iterator[Refusal]:
    """Only what anyone can see of him."""
    if strike_of(attack.id).sweeps:
        foe = scene[target]
        if foe.posture in PRONE or not scene.body(target).find("leg"):
            yield Refusal("bad_target", msg("technique.nothing_to_sweep", name=foe.name), "target")


def sweep(table: Table, blow: Blow) -> Steps:
    """After a Sweep has hit: a Quick Contest, which its victim falls by losing."""
    id, foe = blow.attacker, blow.target
    if id is None or not strike_of(blow.attack_id).sweeps or not condition.can_trip(table, foe):
        return ()
    attack = find_attack(table, id, blow.attack_id)
    if attack is None or immunity.is_untouchable(table, foe, blow.sources):
        return ()
    footing = table.sheet(foe).dx_or("Acrobatics", *GRAPPLING_SKILLS)
    sweeper = in_a_takedown(table, id, score(attack.label, attack.level))
    victim = in_a_takedown(table, foe, score(footing.name, footing.level))
    contest = contests.between(table, "takedown", Contestant(id, sweeper), Contestant(foe, victim))
    return (replace(contest, won=(Fall(foe),)),)
