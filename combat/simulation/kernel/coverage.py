"""What in a scenario the kernel cannot play: all that is not on its `allow_list`."""

from collections.abc import Container, Iterator
from itertools import chain, islice, product
from math import prod

from msgspec import Struct
from msgspec.structs import fields

from combat.engine.core.scene import Scene
from combat.engine.core.state import Encounter, Lasting
from combat.engine.features.arms import jams
from combat.engine.features.effects import bearing
from combat.engine.features.hazards import fire
from combat.engine.features.sight import seeing
from combat.engine.features.traits import asking
from combat.engine.features.weapons import in_hands
from combat.engine.values.rolls import score
from combat.simulation.kernel import allow_list, armory, records
from combat.simulation.kernel.allow_list import Allowed
from combat.simulation.kernel.receptions import Nature
from combat.simulation.scenario.lineup import Entrant, Lineup, aimed_at, changed
from combat.simulation.scenario.repertoire import harm_with, is_plain
from rules.character.sheet import Attack
from rules.core.message import Message, msg
from rules.damage.conditions import condition
from rules.damage.notation import readable
from rules.damage.types import ABBREVIATIONS, Damage, DamageType
from rules.elements.facts import FAMILIES, Facts, facts, family
from rules.elements.fold import Row
from rules.elements.hooks import Key
from rules.elements.kinds import (
    BonusElement,
    LimitElement,
    PeriodicElement,
    ReminderElement,
    ScaleElement,
    key_of,
)
from rules.elements.makeup import Makeup
from rules.fighting import arms
from rules.fighting.beams import may_meet
from rules.fighting.techniques import learned, targeted_gain
from rules.gear.attack_facts import facts_of_target
from rules.gear.weapons import profile_of
from rules.health.fire import Blaze
from rules.odds.rolls import NEVER

Threats = dict[tuple[int, int], list[Nature]]

_LARGEST = 10**6  # of damage and DR, so that no product of theirs outgrows 64 bits
_MOST_TIMES, _MOST_OVER = 100, 10**4  # of all that scales a wound, likewise
_FLAGS = family("has", FAMILIES["has"])


def beyond_the_kernel(lineup: Lineup) -> list[Message]:
    scene, threats = lineup.scene, armory.threats_to(lineup)
    reasons = [msg("kernel.map")] * bool(scene.game.map)
    for me in lineup.one_of_each:
        name = me.fighter.name or scene.sheet(me.id).name
        reasons += _in_his_gear(scene, me, name)
        reasons += _in_what_may_fail(scene, me, name)
        reasons += _in_his_elements(lineup, me, name, threats[me.side, me.group])
        reasons += _in_his_skill(lineup, me, name, threats)
        reasons += _in_himself(scene, me, name)
        reasons += _in_his_beam(lineup, me, name)
    if len({*chain(*threats.values())}) > records.MOST_NATURES:
        reasons.append(msg("kernel.many_sources"))
    return list(dict.fromkeys(reasons))


def _has_only(value: Struct, allowed: Container[str]) -> bool:
    """Each other field is empty, or has its default."""
    others = (each for each in fields(value) if each.name not in allowed)
    return all(getattr(value, each.name) in (each.default, {}, []) for each in others)


def _in_his_gear(scene: Scene, me: Entrant, name: str) -> Iterator[Message]:
    modes = armory.modes_of(scene, me)
    for attack in scene.sheet(me.id).attacks:
        yield from islice(_in_an_attack(scene, me, name, attack, attack in modes), 1)
    held = {each.source for each in scene.sheet(me.id).attacks if each.hands}
    for item in scene.sheet(me.id).items:
        if item.slipped:
            yield msg("kernel.dropped_item", name=name, item=item.name)
        elif item.name in held and (item.bonuses or item.armor):
            yield msg("kernel.held_bonuses", name=name, item=item.name)
    if len(modes) > records.MOST_MODES or len(armory.weapons_of(scene, me)) > records.MOST_WEAPONS:
        yield msg("kernel.many_weapons", name=name)


def _in_what_may_fail(scene: Scene, me: Entrant, name: str) -> Iterator[Message]:
    id, sheet = me.id, scene.sheet(me.id)
    yield from (msg("kernel.jammed", name=name, item=each) for each in scene[id].jams)
    for attack in me.repertoire:
        if jams.malf_of(scene, id, attack.id) < NEVER:
            yield msg("kernel.malfunctions", name=name, item=attack.weapon)
    for attack in in_hands.held_weapons(scene, id).values():
        item = arms.item_of(sheet, attack)
        if attack.block and sheet.db and scene.rules.arms.shield_damage:
            yield msg("kernel.shield_damage", name=name, item=attack.weapon)
        build = arms.build_of(sheet, item) if item and item.hp_lost else None
        if item and build and item.hp_lost >= build.hp:
            yield msg("kernel.failing", name=name, item=attack.weapon)


def _in_an_attack(
    scene: Scene, me: Entrant, name: str, attack: Attack, is_a_mode: bool
) -> Iterator[Message]:
    used = attack in me.repertoire
    if used and in_hands.reaches_many(scene, me.id, attack):
        yield msg("kernel.area", name=name, attack=attack.label)
    is_known = is_plain(scene, me.id, attack) and allow_list.TAGS.issuperset(attack.tags)
    if (used and not is_known) or (is_a_mode and in_hands.is_used_up(attack)):
        yield msg("kernel.more_than_damage", name=name, attack=attack.label)
    allowed = allow_list.ATTACK_FIELDS if used else allow_list.UNUSED_ATTACK_FIELDS
    if not (_has_only(attack, allowed) and attack.manner in allow_list.UNUSED_MANNERS):
        yield msg("kernel.own_rules", name=name, attack=attack.label)
    own = readable(attack.damage, scene.muscle(me.id)) if is_a_mode else None
    harms = (own, harm_with(scene, me.id, attack).damage if used else own)
    if any(each and each.type == DamageType.CORROSION for each in harms):
        yield msg("kernel.corrosion", name=name, attack=attack.label)
    if any(each and _is_vast(each, attack) for each in harms):
        yield msg("kernel.vast_damage", name=name, attack=attack.label)


def _is_vast(damage: Damage, attack: Attack) -> bool:
    dice = damage.dice
    most = (6 * dice.number * dice.multiplier + abs(dice.adds)) * profile_of(attack).pellets
    return most > _LARGEST or max(damage.divisor) > _LARGEST // 100


def _in_his_elements(
    lineup: Lineup, me: Entrant, name: str, threats: list[Nature]
) -> Iterator[Message]:
    sieve, traits = _Sieve(lineup, me, threats), lineup.scene.sheet(me.id).makeup
    beyond = sieve.beyond(traits, allow_list.STEADY)
    if regeneration := next(filter(_regenerates, beyond), None):
        beyond.remove(regeneration)
    yield from (msg("kernel.trait", name=name, trait=row.label) for row in beyond)
    for effect in bearing.effects_on(lineup.scene, me.id):
        if lineup.is_outlasted_by(effect):
            beyond = sieve.beyond(effect.makeup, allow_list.STEADY, idle=allow_list.AT_THE_END)
        else:
            beyond = sieve.beyond(effect.makeup, allow_list.PASSING, may_ask_of_him=False)
        if beyond or not _has_only(effect, allow_list.EFFECT_FIELDS):
            yield msg("kernel.effect", name=name, effect=effect.name)


def _regenerates(row: Row) -> bool:
    heals = isinstance(row.element, PeriodicElement) and row.element.heal > 0
    return heals and _is_allowed(row, allow_list.REGENERATION, 0)


def _is_allowed(row: Row, allowed: Allowed | None, settled: Facts) -> bool:
    if allowed is None or not isinstance(row.element, allowed.kinds):
        return False
    return not (row.all | row.any | row.none) & ~allowed.facts & ~settled


class _Sieve:
    """It knows which facts are `true` or `false` of one fighter all through the fight."""

    def __init__(self, lineup: Lineup, me: Entrant, threats: list[Nature]) -> None:
        self.lineup, self.me = lineup, me
        self.true = lineup.scene.sheet(me.id).makeup.flags
        passing = facts("has:no_action", "has:alight", "has:ablaze")
        for effect in bearing.effects_on(lineup.scene, me.id):
            if lineup.is_outlasted_by(effect):
                self.true |= effect.makeup.flags
            else:
                passing |= effect.makeup.flags
        dealt = family("damage", (ABBREVIATIONS[each.type] for each in threats))
        dealt |= family("source", chain(*(each.sources for each in threats)))
        self.false = allow_list.NEVER_TRUE | allow_list.OF_DAMAGE & ~dealt
        self.false |= _FLAGS & ~self.true & ~passing
        scene, id, self.idle = lineup.scene, me.id, allow_list.IDLE
        is_dark = any(seeing.darkness_on(scene, each.id) for each in lineup.one_of_each)
        for keys, matters in (
            (allow_list.A_LIGHT, is_dark),
            (allow_list.IN_THE_DARK, seeing.darkness_on(scene, id)),
            (allow_list.IN_THE_AIR, asking.every_row(scene, id, "aloft")),
            (allow_list.AT_RANGE, any(each.is_ranged for each in me.repertoire)),
            (allow_list.WITH_A_BITE, any("bite" in each.tags for each in me.repertoire)),
        ):
            self.idle |= frozenset() if matters else keys
        kinds = {facts_of_target(scene.sheet(each.id)) for each in _kinds_of_foe(lineup, me)}
        self.of_every_foe = facts("attack:at_a_person") * (len(kinds) == 1)

    def beyond(
        self,
        makeup: Makeup,
        played: dict[Key, Allowed],
        idle: Container[Key] = (),
        may_ask_of_him: bool = True,
    ) -> list[Row]:
        """Those that may matter, and are not `played`."""
        settled = self.false | (self.true | self.of_every_foe) * may_ask_of_him
        return [
            row
            for key, rows in makeup.filed.items()
            for row in rows
            if key not in idle and self._may_matter(row)
            if not _is_allowed(row, played.get(key), settled)
        ]

    def _may_matter(self, row: Row) -> bool:
        it = row.element
        if isinstance(it, PeriodicElement):
            return self.lineup.may_come_round(self.me, it.every)
        if isinstance(it, ReminderElement) or key_of(it) in self.idle:
            return False
        lacks_any = row.any and not row.any & ~self.false
        return not (row.all & self.false or row.none & self.true or lacks_any)


def _kinds_of_foe(lineup: Lineup, me: Entrant) -> list[Entrant]:
    return [each for each in lineup.one_of_each if each.side != me.side]


def _lightings(lineup: Lineup, threats: Threats) -> Iterator[Scene]:
    """Darkness may end, a torch leave with one who gives up, and a cold foe catch fire."""
    scene, everyone = lineup.scene, lineup.entrants
    yield from (scene, lineup.steady)
    staunch = [each for each in everyone if each.fighter.tactics.gives_up_at is None]
    for present in (everyone, staunch):
        yield changed(scene, encounter=Encounter(0, "", tuple(each.id for each in present)))
    flames = condition(fire.CONDITIONS[Blaze.PART])
    alight = (each.id for each in everyone if armory.may_kindle(threats[each.side, each.group]))
    fires = {-id: Lasting(-id, id, id, flames) for id in alight}
    yield changed(scene, effects=scene.game.effects | fires)


def _in_his_skill(lineup: Lineup, me: Entrant, name: str, threats: Threats) -> Iterator[Message]:
    """The kernel has one figure for it, whoever the foe and whenever the turn."""
    scene, id, sheet = lineup.scene, me.id, lineup.scene.sheet(me.id)
    foes = [each.id for each in _kinds_of_foe(lineup, me)]
    if seeing.darkness_on(scene, id):
        pairs = list(product(_lightings(lineup, threats), foes))
        reliefs = {seeing.with_his_eyes(it, id, foe, score("", 0)).total for it, foe in pairs}
        if len(reliefs) > 1 or any(seeing.cannot_see(it, id, foe) for it, foe in pairs):
            yield msg("kernel.darkness", name=name)
    for foe, attack in product(foes, me.repertoire) if learned(sheet, "targeted_attack") else ():
        place = aimed_at(me.fighter.tactics.location, scene.sheet(foe))
        if place and (gain := targeted_gain(sheet, attack, place, 2 * place.penalty)).value:
            yield msg("kernel.trait", name=name, trait=gain.name)
    shields = [each for each in armory.modes_of(scene, me) if each.block]
    edges = {
        tuple(armory.edge_of(scene, id, "block", each, it) for it in ("melee", "ranged"))
        for each in shields
    }
    if len(edges) > 1:
        yield msg("kernel.unlike_shields", name=name)


def _in_himself(scene: Scene, me: Entrant, name: str) -> Iterator[Message]:
    effects, places = bearing.effects_on(scene, me.id), scene.sheet(me.id).body.locations
    if recovery := scene[me.id].recovery:
        yield msg("kernel.stun", name=name, cause=recovery.name)
    if len(effects) > records.MOST_EFFECTS // 4:
        yield msg("kernel.many_effects", name=name)
    if len(places) > records.MOST_PLACES:
        yield msg("kernel.many_locations", name=name)
    worn = max(max(each.dr, each.ep, *each.dr_against.values()) for each in places)
    if _at_most(scene, me.id, "dr", worn) > _LARGEST:
        yield msg("kernel.vast_dr", name=name)
    rows = (*asking.every_row(scene, me.id, "wounding"), *asking.every_row(scene, me.id, "injury"))
    ratios = [row.element for row in rows if isinstance(row.element, ScaleElement)]
    times, over = prod(each.times or 1 for each in ratios), prod(each.over for each in ratios)
    largest = max(_at_most(scene, me.id, key, 1) for key in allow_list.STEADY)
    if times > _MOST_TIMES or over > _MOST_OVER or largest > _LARGEST:
        yield msg("kernel.vast_traits", name=name)


def _at_most(scene: Scene, id: int, key: Key, base: int) -> int:
    """Whichever of his elements hold."""
    times = 1
    for row in asking.every_row(scene, id, key):
        match row.element:
            case BonusElement(value=int(more)) | LimitElement(least=int(more)):
                base += abs(more)
            case ScaleElement() as it:
                times *= it.times or 1
    return base * times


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
