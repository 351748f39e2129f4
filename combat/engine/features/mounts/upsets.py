"""What throws a rider, spooks his mount or snaps his lance (B397-398)."""

from msgspec.structs import replace

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.hazards import falling
from combat.engine.features.injury import condition, status
from combat.engine.features.maps import movement, positions
from combat.engine.features.mounts import seats
from combat.engine.features.mounts.events import (
    LanceSnapped,
    MountSpooked,
    RiderShaken,
    Unseated,
    Unseating,
)
from combat.engine.features.mounts.skill import riding_of
from combat.engine.features.mounts.steps import KeepSeat, SteadyMount
from combat.engine.features.traits import asking
from combat.engine.features.weapons import grips
from combat.engine.features.weapons.attack_list import find_attack
from combat.engine.table import Table
from combat.engine.values.blows import Blow
from combat.engine.values.riding import Seat
from rules.core.message import msg
from rules.core.scores import PRONE
from rules.damage.wounding import Wound
from rules.fighting import riding


def check_seats(table: Table) -> Steps:
    """Whatever has floored or stunned either of a pair, it is answered for here."""
    steps: Steps = ()
    for seat in table.game.seats:
        rider, mount = table[seat.rider], table[seat.mount]
        has_dropped = rider.token and mount.token and rider.token.elevation > mount.token.elevation
        if has_dropped or any(each.is_down or each.posture in PRONE for each in (rider, mount)):
            steps += throw(table, seat)
        elif table.is_fighting(rider.id) != table.is_fighting(mount.id):
            unseat(table, seat, "dismounted")
        elif seat.shaken != (stunned := "stunned" in rider.conditions):
            table.emit(RiderShaken(rider.id, stunned), rider.id, audience=GM_ONLY)
            steps += (KeepSeat(rider.id, msg("condition.stunned"), riding.STUNNED),) * stunned
    return steps


def unseat(table: Table, seat: Seat, how: Unseating, beside: bool = True) -> int:
    """He comes down `beside` it, if there is room. This gives how high in the air he was."""
    id, token = seat.rider, table[seat.rider].token
    unseated, height = Unseated(id, seat.mount, how), 0
    if token:
        is_flown = asking.has(table, seat.mount, "flies") and not condition.can_fly(table, id)
        height = max(token.elevation, 0) * is_flown
        under = table[seat.mount].token or token
        free = positions.ways_out(table, id, token.hex) if beside else []
        to = next((hex for hex in free if hex not in under.hexes), token.hex)
        unseated = replace(unseated, to=to, elevation=token.elevation - height)
    table.emit(unseated, id, seat.mount)
    return height


def throw(table: Table, seat: Seat, knocked: KeepSeat | None = None) -> Steps:
    id = seat.rider
    is_knocked = knocked is not None and knocked.yards > 0
    height = unseat(table, seat, "thrown", beside=not is_knocked)
    steps: Steps = ()
    if knocked and is_knocked:
        blow = Blow(target=id, cause=knocked.why, damage="", location=None, line=knocked.line)
        steps = movement.knock_back(table, blow, knocked.yards, past=seat.mount)
    if "dead" in table[id].conditions:
        status.fall(table, id)
        return ()
    return steps + falling.fall(table, id, riding.FALL + height)


def dive_off(table: Table, id: int) -> Steps:
    """A rider who dives for cover leaves his mount where it is."""
    seat = seats.seat_of(table, id)
    if seat is None:
        return ()
    return falling.fall(table, id, riding.FALL + unseat(table, seat, "dismounted", beside=False))


def after_a_wound(table: Table, blow: Blow, wound: Wound) -> Steps:
    seat = table.game.seat_with(blow.target)
    if seat is None:
        return ()
    if seat.rider == blow.target:
        penalty = riding.PER_YARD_OF_KNOCKBACK * wound.knockback
        keep = KeepSeat(seat.rider, msg("injury.knockback"), penalty, wound.knockback, blow.line)
        return (keep,) if wound.knockback else ()
    is_an_animal = table.sheet(seat.mount).iq <= riding.ANIMAL_IQ
    may_shy = is_an_animal and not asking.has(table, seat.mount, "unfazeable")
    if wound.injury and may_shy and seats.steers(table, seat) and table.is_fighting(seat.rider):
        return (SteadyMount(seat.rider, wound.shock),)
    return ()


def keep_seat(table: Table, step: KeepSeat) -> Steps:
    id, seat = step.character, seats.seat_of(table, step.character)
    if seat is None:
        return ()
    if table[id].is_down or (step.yards and seat.tack == "bareback"):
        return throw(table, seat, step)
    total = condition.skilled(table, id, "dx", riding_of(table.sheet(id)))
    total = total.plus(step.why, step.modifier)
    braced = riding.WAR_SADDLE * (seat.tack == "war_saddle")
    total = total.plus(msg("mounts.modifier.war_saddle"), braced)
    return () if rolls.roll(table, id, "seat", total, step.why).passed else throw(table, seat, step)


def steady(table: Table, step: SteadyMount) -> Steps:
    id, seat = step.character, seats.seat_of(table, step.character)
    if seat is None or seat.spooked is not None:
        return ()
    if any(table[each].is_down or table[each].posture in PRONE for each in (id, seat.mount)):
        return ()
    total = condition.skilled(table, id, "dx", riding_of(table.sheet(id)))
    total = total.plus(msg("mounts.modifier.mounts_shock"), -step.shock)
    if not rolls.roll(table, id, "riding", total).passed:
        table.emit(MountSpooked(id, seat.mount, 0), id, seat.mount)
    return ()


def snap(table: Table, blow: Blow, basic: int) -> int:
    """The damage that a blunt lance does, which is no more than it can bear."""
    if not blow.snaps or blow.secondary or basic <= riding.SNAPS_ABOVE:
        return basic
    if blow.attacker and (lance := find_attack(table, blow.attacker, blow.attack_id)):
        table.emit(LanceSnapped(blow.attacker), blow.attacker, blow.target)
        grips.set_weapon(table, blow.attacker, lance, "broken")
    return riding.SNAPS_ABOVE
