"""All of a draft's attacks, and what its report says of them."""

from msgspec.structs import replace

from campaigns.importers.attacks import attack_from
from campaigns.importers.draft import Draft
from rules.catalog.trait import Trait
from rules.character import sheet_limits
from rules.character.sheet import GRABS, Attack
from rules.core.message import msg
from rules.damage.notation import Muscle, NotationError, readable
from rules.damage.riders import split_damage
from rules.gear.ammunition import spare_rounds, stock_in
from rules.magic.spell_text import damage_for


def attacks_of(draft: Draft, traits: tuple[Trait, ...], uncounted: int, bonus: int) -> list[Attack]:
    """`bonus` is what his defenses all count, of which the file has left the `uncounted` DB out."""
    stock = stock_in(tuple(draft.inventory.items.values()))
    made = (attack_from(str(id), mode, uncounted, bonus) for id, mode in enumerate(draft.modes, 1))
    return [_abridged(replace(each, spare=spare_rounds(each, stock)), draft) for each in made]


def _abridged(attack: Attack, draft: Draft) -> Attack:
    """Some players keep a power's whole description in its notes."""
    most = sheet_limits.LONGEST_NOTES
    if max(len(attack.notes), len(attack.damage)) > most:
        draft.warnings.append(msg("report.text_cut", attack=attack.label, most=most))
    return replace(attack, notes=attack.notes[:most], damage=attack.damage[:most])


def _is_cast(attack: Attack, draft: Draft) -> bool:
    """Whether it is a spell's, with damage that a casting can work out: "1d burn/point"."""
    if all(spell.name != attack.name for spell in draft.spells):
        return False
    try:
        return bool(attack.offered and attack.level > 0 and damage_for(attack.damage, 1))
    except NotationError:
        return False


def warn_of_damage(draft: Draft, attacks: list[Attack], muscle: Muscle) -> None:
    warnings = draft.warnings
    for attack in (each for each in attacks if not _is_cast(each, draft)):
        own, _ = split_damage(attack.label, attack.damage)
        if not attack.offered:
            warnings.append(msg("report.harmless", attack=attack.label))
        elif attack.level <= 0:
            warnings.append(msg("report.no_level", attack=attack.label))
        if attack.offered and own and not readable(own, muscle) and GRABS.isdisjoint(attack.tags):
            warnings.append(msg("report.gm_resolves", attack=attack.label, damage=attack.damage))
