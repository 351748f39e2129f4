"""What a wound does besides its injury (B378, B420-421)."""

from combat.engine.core.state import Character
from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.effects import lasting
from combat.engine.features.hazards import fire, poisons
from combat.engine.features.injury import condition, status
from combat.engine.features.injury.steps import Fell
from combat.engine.features.maps import movement
from combat.engine.features.mounts import seats, upsets
from combat.engine.features.traits import asking, moments
from combat.engine.features.weapons import grips, in_hands
from combat.engine.features.weapons.attack_list import find_attack
from combat.engine.table import Table
from combat.engine.values.blows import Blow
from combat.engine.values.fighting import Lodging
from rules.core.message import Message, msg
from rules.damage.body import Location, is_extremity, is_leg_or_foot, is_limb
from rules.damage.criticals import DAZED, numb_seconds
from rules.damage.effects import Effect
from rules.damage.targets import whole_of
from rules.damage.types import DamageType
from rules.damage.wounding import Victim, Wound
from rules.elements.facts import Facts, facts
from rules.health import injury

_CORRODES_PER = 5  # points of basic damage, for each point of DR (B61)


def follow(
    table: Table,
    blow: Blow,
    before: Character,
    place: Location,
    wound: Wound,
    victim: Victim,
    true: Facts,
) -> Steps:
    """`true` are the facts of the blow and of its wound."""
    id, place = before.id, table.sheet(before.id).body.find(whole_of(place)) or place
    urges = moments.occur(table, id, "wounded", true) if "dead" not in before.conditions else ()
    steps = rolls.after_loss(table, before, true if wound.injury else 0)
    felled = () if before.is_down or blow.attacker in (None, id) else _if_felled(table, blow)
    _stick(table, blow, place, wound)
    knockback = 0 if seats.seat_of(table, id) else wound.knockback  # a rider may keep his seat
    crash = movement.knock_back(table, blow, knockback)
    if "dead" in table[id].conditions:
        return felled
    if before.ailments:
        poisons.worsen(table, blow, wound.injury)
    urges = fire.catch(table, blow, wound, true) + urges
    if wound.dismembered and place.id not in before.crippled:
        lost = Effect(msg("injury.lost", place=place.name), location=place.id, disables=True)
        lasting.begin_effect(table, id, lost, quiet=True)
    if wound.crippled:
        disable(table, id, place)
    _apply_critical(table, blow, place, wound)
    if place.kind == "wing" and _has_lost_his_wings(table, before):
        crash += movement.plummet(table, id)
        status.fall(table, id)
    if wound.type == DamageType.CORROSION:
        _corrode(table, id, place, min(wound.basic // _CORRODES_PER, wound.armor))
    if injury.must_roll_knockdown(wound, victim) and not asking.has(table, id, "no_stun"):
        penalty = injury.knockdown_penalty(wound, victim)
        part = wound.part.name.lower()
        where = facts(f"part:{part}")
        steps += (rolls.health(table, id, "knockdown", msg(f"body_part.{part}"), penalty, where),)
    if knockback and condition.can_trip(table, id):
        penalty = -wound.knockback + (not blow.rolled_with)
        steps += (rolls.balance(table, id, msg("injury.knockback"), penalty),)
    steps += upsets.after_a_wound(table, blow, wound)
    distraction = rolls.distraction(table, id, hurt=True) if wound.injury else ()
    return steps + urges + crash + distraction + felled


def _has_lost_his_wings(table: Table, before: Character) -> bool:
    """While he was in the air (B56)."""
    id = before.id
    was_up = (before.token and before.token.elevation > 0) or asking.has(table, id, "aloft")
    return bool(was_up) and asking.has(table, id, "winged") and not condition.can_fly(table, id)


def _if_felled(table: Table, blow: Blow) -> Steps:
    """Whether he is, only the rolls to come will tell."""
    minds = blow.attacker in table.game.characters and asking.rows_on(
        table, blow.attacker or 0, "felling"
    )
    return (Fell(blow),) if minds else ()


def fell(table: Table, blow: Blow) -> Steps:
    is_felled = blow.attacker is not None and table[blow.target].is_down
    return moments.occur(table, blow.attacker or 0, "felling") if is_felled else ()


def disable(table: Table, id: int, place: Location) -> None:
    """A leg gives way, and an arm or a hand lets go. A lone "hand" is the weapon hand."""
    if is_leg_or_foot(place.part):
        if condition.is_lame(table, id) and not condition.is_aloft(table, id):
            status.fall(table, id)
    elif in_hands.is_shield_side(place.id, place.part):
        if table.is_fighting(id) and (shield := in_hands.shield_of(table, id)):
            grips.set_weapon(table, id, shield, "dropped")
    elif place.is_arm_or_hand:
        grips.disarm(table, id)


def _apply_critical(table: Table, blow: Blow, place: Location, wound: Wound) -> None:
    id, critical, penetrated = blow.target, blow.critical_result, wound.penetrating > 0
    limb = is_limb(place.part) or is_extremity(place.part)
    if critical.numbing and penetrated and limb and not wound.crippled:
        seconds = numb_seconds(table.sheet(id).ht)
        name = msg("effect_name.numb", place=place.name)
        numb = Effect(name, seconds, location=place.id, disables=True)
        lasting.begin_effect(table, id, numb)
        disable(table, id, place)
    if critical.disarms:
        grips.disarm(table, id)
    if critical.dazes:
        lasting.begin_effect(table, id, DAZED)
    if critical.mars and penetrated:
        crushed = wound.type == DamageType.CRUSHING
        name = msg("effect_name.deafened") if crushed else msg("effect_name.scarred")
        lasting.begin_effect(table, id, Effect(name))


def corroded(place: str) -> Message:
    """The name of the one effect that holds all the DR which this location has lost."""
    return msg("effect_name.corroded", place=place)


def _corrode(table: Table, id: int, place: Location, lost: int) -> None:
    if not lost:
        return
    name = corroded(place.name)
    for each in list(table.game.effects.values()):
        effect = each.effect
        is_corrosion = isinstance(effect.name, Message) and effect.name.key == name.key
        if is_corrosion and (each.character, effect.location) == (id, place.id):
            lost -= effect.dr
            lasting.end_effect(table, each.id)
    lasting.begin_effect(table, id, Effect(name, dr=-lost, location=place.id))


def _stick(table: Table, blow: Blow, place: Location, wound: Wound) -> None:
    """A pick that goes in stays in (B405). A tip slash is a cut, so it does not."""
    swung = blow.swung and blow.delivery == "melee" and not blow.secondary
    picks = swung and wound.type == DamageType.IMPALING and wound.penetrating > 0
    if picks and blow.attacker and (attack := find_attack(table, blow.attacker, blow.attack_id)):
        grips.lodge(table, blow.attacker, attack, Lodging(blow.target, place.id, wound.injury))
