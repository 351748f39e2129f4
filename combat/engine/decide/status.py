"""Changes to a character that many rules make. Each logs only what is news."""

from combat.engine import weaponry
from combat.engine.blow import Blast
from combat.engine.casting import Sustained
from combat.engine.decide import ground, outfits, room
from combat.engine.entry import GM_ONLY, Audience
from combat.engine.events.condition import (
    EffectBegan,
    EffectEnded,
    HoldChanged,
    StatusChanged,
    VitalsChanged,
    WeaponChanged,
)
from combat.engine.events.contests import VolleyEnded
from combat.engine.events.spells import Release, SpellReleased
from combat.engine.events.turns import EdgeChanged, WeaponLodged
from combat.engine.map_values import Patch
from combat.engine.table import Table
from combat.engine.values import STUNS, Condition, Lodging, Readiness
from rules.character.sheet import Attack
from rules.core.scores import Posture
from rules.damage.effects import Effect
from rules.health.injury import Fate
from rules.space.areas import Zone

DAZES: tuple[Condition, ...] = (*STUNS, "recovering")

# Each fate's condition, and the lesser ones that it replaces.
_CONDITIONS: dict[Fate, tuple[Condition, tuple[Condition, ...]]] = {
    Fate.STUNNED: ("stunned", ("recovering",)),
    Fate.UNCONSCIOUS: ("unconscious", DAZES),
    Fate.MORTALLY_WOUNDED: ("mortally_wounded", DAZES),
    Fate.DEAD: ("dead", (*DAZES, "unconscious", "mortally_wounded")),
}


def set_status(
    table: Table,
    id: int,
    posture: Posture | None = None,
    gain: tuple[Condition, ...] = (),
    lose: tuple[Condition, ...] = (),
) -> None:
    now = table[id]
    changed = StatusChanged(
        character=id,
        posture=posture if posture != now.posture else None,
        gained=tuple(each for each in dict.fromkeys(gain) if each not in now.conditions),
        lost=tuple(each for each in now.conditions if each in lose),
    )
    if changed != StatusChanged(id):
        table.emit(changed, id)
    if changed.gained and table[id].is_down:
        for hold in table.game.holds:
            if hold.holder == id and hold.is_held:
                table.emit(HoldChanged("ended", hold), hold.holder, hold.victim)
        end_volleys(table, id)
        let_go(table, id, "dismissed")


def let_go(table: Table, id: int, how: Release) -> None:
    """Of the spell that he holds or is casting, if any."""
    if spell := table[id].spell_under_way:
        table.emit(SpellReleased(id, spell.spell, how), id)


def end_volleys(table: Table, id: int, only_if_due: bool = False) -> None:
    for volley in table.game.volleys:
        due, foe = volley.latest.character, volley.latest.foe
        if id == due or (id == foe and not only_if_due):
            table.emit(VolleyEnded(due, foe), due, foe)


def suffer(table: Table, id: int, fate: Fate) -> None:
    if fate != Fate.FINE:
        gained, replaced = _CONDITIONS[fate]
        set_status(table, id, posture="lying", gain=(gained,), lose=replaced)
    if fate in (Fate.STUNNED, Fate.UNCONSCIOUS):
        disarm(table, id)


def set_weapon(table: Table, id: int, attack: Attack, state: Readiness) -> None:
    if attack.hands and table[id].weapons.get(attack.weapon) != state:
        before = ground.dropped_so_far(table, id)
        table.emit(WeaponChanged(id, attack.weapon, state), id)
        ground.follow(table, id, before)
        outfits.follow_grips(table, id)


def lodge(table: Table, id: int, attack: Attack, lodging: Lodging) -> None:
    if attack.hands:
        set_weapon(table, id, attack, "stuck")
        table.emit(WeaponLodged(id, attack.weapon, lodging), id, audience=GM_ONLY)


def gather_weapons(table: Table, id: int) -> None:
    """Once he is out of the fight, he has again whatever fell from his hand."""
    ground.clear_away(table, id)
    outfits.follow_grips(table, id)


def disarm(table: Table, id: int) -> None:
    """A shield is strapped on. Before he has used anything, he holds the first on his sheet."""
    if not table.is_fighting(id):
        return
    known = table[id].weapons
    weapons = [each for each in weaponry.held_weapons(table, id).values() if not each.block]
    held = [each for each in weaponry.in_hand(table, id) if not each.block]
    if not any(each.weapon in known for each in weapons):
        held = weapons[:1]
    for attack in held:
        set_weapon(table, id, attack, "dropped")


def change_vitals(table: Table, id: int, cause: str, hp: int = 0, fp: int = 0) -> None:
    now = table[id]
    if hp or fp:
        healed = hp > 0 and now.hp + hp >= table.sheet(id).hp
        left = None if now.fp is None else now.fp + fp
        table.emit(VitalsChanged(id, cause, hp, fp, now.hp + hp, left, healed), id)


def lose_edge(table: Table, id: int) -> None:
    if table[id].edge:
        table.emit(EdgeChanged(id, None), id)


def begin_effect(
    table: Table,
    id: int | None,
    effect: Effect,
    zone: Zone | None = None,
    charge: Blast | None = None,
    spell: Sustained | None = None,
    patch: Patch | None = None,
) -> None:
    if room.admits(table, "effects", id, effect.name):
        began = EffectBegan(id, effect.name, effect, zone, charge, spell, patch)
        table.emit(began, id, audience=_audience(table, zone, charge))


def end_effect(table: Table, effect: int) -> None:
    if lasting := table.game.effects.get(effect):
        ended = EffectEnded(effect, lasting.character, lasting.effect.name)
        table.emit(
            ended, lasting.character, audience=_audience(table, lasting.zone, lasting.charge)
        )


def _audience(table: Table, zone: Zone | None, charge: Blast | None) -> Audience | None:
    return GM_ONLY if table.is_secret(zone, charge) else None
