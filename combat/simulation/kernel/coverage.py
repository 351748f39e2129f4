"""What in a scenario the kernel cannot play."""

from collections.abc import Iterator

from combat.engine.core.scene import Scene
from combat.engine.features.effects import bearing
from combat.engine.features.weapons import in_hands
from combat.simulation.kernel import armory, records
from combat.simulation.scenario.lineup import Entrant, Lineup
from combat.simulation.scenario.repertoire import harm_with, is_plain
from rules.character.sheet import Attack
from rules.core.message import Message, msg
from rules.damage.notation import readable
from rules.damage.types import Damage, DamageType
from rules.fighting.beams import may_meet
from rules.gear.weapons import profile_of

_LARGEST = 10**6  # of damage and DR, so that no product of theirs outgrows 64 bits


def beyond_the_kernel(lineup: Lineup) -> list[Message]:
    reasons = [msg("kernel.map")] * bool(lineup.scene.game.map)
    for me in {(each.side, each.group): each for each in lineup.entrants}.values():
        name = me.fighter.name or lineup.scene.sheet(me.id).name
        reasons += _in_his_gear(lineup.scene, me, name)
        reasons += _in_himself(lineup.scene, me, name)
        reasons += _in_his_beam(lineup, me, name)
    return list(dict.fromkeys(reasons))


def _in_his_gear(scene: Scene, me: Entrant, name: str) -> Iterator[Message]:
    modes = armory.modes_of(scene, me)
    for attack in modes:
        used = attack in me.repertoire
        own = readable(attack.damage, scene.muscle(me.id))
        harms = (own, readable(harm_with(scene, me.id, attack).text) if used else own)
        if used and in_hands.reaches_many(scene, me.id, attack):
            yield msg("kernel.area", name=name, attack=attack.label)
        elif (used and not (harms[1] and is_plain(scene, me.id, attack))) or in_hands.is_used_up(
            attack
        ):
            yield msg("kernel.more_than_damage", name=name, attack=attack.label)
        elif any(each and each.type == DamageType.CORROSION for each in harms):
            yield msg("kernel.corrosion", name=name, attack=attack.label)
        elif any(each and _is_vast(each, attack) for each in harms):
            yield msg("kernel.vast_damage", name=name, attack=attack.label)
    held = {each.source for each in scene.sheet(me.id).attacks if each.hands}
    for item in scene.sheet(me.id).items:
        if item.slipped:
            yield msg("kernel.dropped_item", name=name, item=item.name)
        elif item.name in held and (item.bonuses or item.armor):
            yield msg("kernel.held_bonuses", name=name, item=item.name)
    if len(modes) > records.MOST_MODES or len(armory.weapons_of(scene, me)) > records.MOST_WEAPONS:
        yield msg("kernel.many_weapons", name=name)


def _is_vast(damage: Damage, attack: Attack) -> bool:
    dice = damage.dice
    most = (6 * dice.number * dice.multiplier + abs(dice.adds)) * profile_of(attack).pellets
    return most > _LARGEST or max(damage.divisor) > _LARGEST // 100


def _in_himself(scene: Scene, me: Entrant, name: str) -> Iterator[Message]:
    effects, places = bearing.effects_on(scene, me.id), scene.sheet(me.id).body.locations
    for effect in effects:
        numbers = (effect.dr, effect.move, effect.damage, effect.sight, effect.dx, effect.iq)
        if effect.harm or effect.symptoms or effect.blind or any(numbers):
            yield msg("kernel.effect", name=name, effect=effect.name)
    if recovery := scene[me.id].recovery:
        yield msg("kernel.stun", name=name, cause=recovery.name)
    if len(effects) > records.MOST_EFFECTS // 4:
        yield msg("kernel.many_effects", name=name)
    if len(places) > records.MOST_PLACES:
        yield msg("kernel.many_locations", name=name)
    if any(max(each.dr, each.ep, *each.dr_against.values()) > _LARGEST for each in places):
        yield msg("kernel.vast_dr", name=name)


def _in_his_beam(lineup: Lineup, me: Entrant, name: str) -> Iterator[Message]:
    settings, scene = lineup.scene.rules.beams, lineup.scene
    beams = [each for foe in lineup.foes_of(me) for each in foe.repertoire if each.beam]
    has_one = any(each.beam for each in scene.sheet(me.id).attacks)
    if beams and settings.holds_contests and settings.start == "will":
        if has_one or scene.sheet(me.id).makeup.amount("telekinesis"):
            yield msg("kernel.drawn_in", name=name)
    elif beams and me.reply:
        bursts = any(profile_of(each).rate_of_fire * profile_of(each).pellets > 1 for each in beams)
        costs = settings.fp_cost or settings.uses_action or settings.partial_damage
        if bursts or not all(may_meet(each, me.reply) for each in beams):
            yield msg("kernel.bursts", name=name)
        elif settings.holds_contests and costs:
            yield msg("kernel.costly_contest", name=name)
