"""All of a draft's attacks, and what its report says of them."""

from collections import Counter

from msgspec.structs import replace

from campaigns.importers.attacks import Mode, Modifier, attack_from
from campaigns.importers.attacks.carriers import joined
from campaigns.importers.attacks.owners import with_their_attacks
from campaigns.importers.attacks.reading import powers_of
from campaigns.importers.attacks.unfinished import finished_damage, is_blank, is_no_attack
from campaigns.importers.draft import Draft
from campaigns.importers.traits import listed
from rules.catalog.reading import makeup_of
from rules.catalog.trait import Trait
from rules.character import sheet_limits
from rules.character.sheet import GRABS, Attack, Skill
from rules.core.message import msg
from rules.damage.notation import Muscle, NotationError, readable
from rules.damage.riders import split_damage
from rules.fighting.spell_weapons import spells_share
from rules.gear.ammunition import spare_rounds, stock_in
from rules.magic import grimoire
from rules.magic.spell_text import damage_for

_HAS_RULES = GRABS | {"slam"}  # these need no damage of their own


def attacks_of(draft: Draft, traits: tuple[Trait, ...], uncounted: int, bonus: int) -> list[Attack]:
    """`bonus` is what his defenses all count, of which the file has left the `uncounted` DB out."""
    stock = stock_in(tuple(draft.inventory.items.values()))
    is_a_swarm = makeup_of(traits).has("swarm")
    _lend(traits, draft.modes)
    for mode in draft.modes:
        written, mode.damage = mode.damage, finished_damage(mode)
        if mode.damage.startswith(f"{written} "):
            told = msg("report.type_assumed", attack=mode.title or mode.name, damage=mode.damage)
            draft.warnings.append(told)
    made = [
        attack_from(str(id), mode, powers_of(mode), uncounted, bonus)
        for id, mode in enumerate(draft.modes, 1)
    ]
    made, carried = joined(draft.modes, made)
    attacks = []
    for mode, attack in zip(draft.modes, made, strict=True):
        if is_a_swarm and not (mode.item or mode.ranged or mode.owner == "spell"):
            attack = replace(attack, manner="swarm")
        if carrier := carried.get(attack.id):
            draft.warnings.append(msg("report.follows_up", attack=attack.label, carrier=carrier))
        attack = _leveled(attack, mode, draft)
        attacks.append(_abridged(replace(attack, spare=spare_rounds(attack, stock)), draft))
    return attacks


def armed_traits(
    draft: Draft, traits: tuple[Trait, ...], attacks: list[Attack], muscle: Muscle
) -> tuple[Trait, ...]:
    """The `attacks` are those of all its modes."""
    pairs = list(enumerate(zip(draft.modes, attacks, strict=True)))
    idle = {nth for nth, (mode, each) in pairs if not each.offered and is_no_attack(mode)}
    played = {
        nth for nth, (mode, each) in pairs if mode.owner == "trait" and is_rolled(each, muscle)
    }
    return tuple(with_their_attacks(traits, draft.modes, played, idle))


def is_rolled(attack: Attack, muscle: Muscle) -> bool:
    """Whether the rules know what a hit does, without asking the GM."""
    own, riders = split_damage(attack.label, attack.damage)
    is_known = readable(own, muscle) if own else riders or attack.riders
    return bool(is_known) or not _HAS_RULES.isdisjoint(attack.tags)


def _lend(traits: tuple[Trait, ...], modes: list[Mode]) -> None:
    """Some formats keep a power's modifiers and notes only on its trait."""
    counts = Counter(each.name for each in traits)
    by_name = {each.name: each for each in traits if counts[each.name] == 1}
    for mode in (each for each in modes if each.owner == "trait"):
        if trait := by_name.get(mode.title or listed(mode.name).name):
            own = (
                Modifier(each.name, each.level or 1, each.notes) for each in trait.modifiers or ()
            )
            mode.modifiers = mode.modifiers or list(own)
            mode.notes = mode.notes or trait.notes


def _needs_a_level(attack: Attack) -> bool:
    return attack.offered and attack.level <= 0 and attack.manner in (None, "malediction")


def _leveled(attack: Attack, mode: Mode, draft: Draft) -> Attack:
    """A creature is taken to be able to use what it was born with."""
    if mode.owner != "trait" or not _needs_a_level(attack):
        return attack
    trained = "Innate Attack" if mode.ranged else "Brawling"
    known = (each for each in draft.skills if each.name.partition(" (")[0] == trained)
    skill = max([Skill("DX", int(draft.scores["dx"])), *known], key=lambda each: each.level)
    if attack.manner == "malediction":
        skill = Skill("Will", int(draft.scores["will"]))
    label, name, level = attack.label, skill.name, skill.level
    if mode.inferred:
        draft.warnings.append(msg("report.attack_inferred", attack=label, skill=name, level=level))
    else:
        draft.warnings.append(msg("report.level_assumed", attack=label, skill=name, level=level))
    return replace(attack, level=skill.level)


def _abridged(attack: Attack, draft: Draft) -> Attack:
    """Some players keep a power's whole description in its notes."""
    most = sheet_limits.LONGEST_NOTES
    if max(len(attack.notes), len(attack.damage)) > most:
        draft.warnings.append(msg("report.text_cut", attack=attack.label, most=most))
    return replace(attack, notes=attack.notes[:most], damage=attack.damage[:most])


def _is_cast(attack: Attack, draft: Draft) -> bool:
    """Whether it is a spell's, with damage that a casting can work out: "1d burn/point"."""
    spell = next((each for each in draft.spells if each.name == attack.name), None)
    if spell is None:
        return False
    if (entry := grimoire.entry_named(attack.name)) and (entry.use.attack or entry.use.area):
        return True
    if "area" in spell.kind.lower():  # its row is never an attack, and so has no skill
        return True
    try:
        damage = spells_share(attack) or attack.damage
        return bool(attack.offered and attack.level > 0 and damage_for(damage, 1))
    except NotationError:
        return False


def warn_of_damage(draft: Draft, attacks: list[Attack], muscle: Muscle) -> None:
    warnings = draft.warnings
    for attack in (each for each in attacks if not _is_cast(each, draft)):
        own, _ = split_damage(attack.label, attack.damage)
        if not (attack.offered or attack.riders) and is_blank(attack.damage):
            warnings.append(msg("report.harmless", attack=attack.label))
        elif _needs_a_level(attack):
            warnings.append(msg("report.no_level", attack=attack.label))
        if attack.offered and own and not is_rolled(attack, muscle):
            warnings.append(msg("report.gm_resolves", attack=attack.label, damage=attack.damage))
