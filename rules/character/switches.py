"""The traits that count only at times, and the effect that each is while it is switched on."""

from collections import Counter
from functools import lru_cache

from msgspec.structs import replace

from rules.catalog.reading import own_words, read
from rules.catalog.trait import Trait
from rules.character.sheet import Sheet
from rules.core.message import msg
from rules.damage.effects import Effect

_LONGEST_DETAILS = 100
# What players call it when such a trait is on.
_STATES = {
    "weakness": msg("switch.exposed"),
    "dependency": msg("switch.deprived"),
    "unhealing": msg("switch.condition_met"),
    "higher_purpose": msg("switch.in_its_cause"),
    "flight": msg("switch.aloft"),
    "bad_sight": msg("switch.uncorrected"),
    "chronic_pain": msg("switch.in_pain"),
    "daredevil": msg("switch.at_risk"),
}


def switches_of(sheet: Sheet) -> dict[Trait, Effect]:
    """An effect's `trait` names the switch. Two Weaknesses are told apart by their details."""
    return _switches(sheet.traits) if sheet.makeup.switched else {}


@lru_cache(maxsize=128)
def _switches(traits: tuple[Trait, ...]) -> dict[Trait, Effect]:
    switched = {
        trait: elements
        for trait in traits
        if (elements := [row.element for row in read(trait).rows if row.element.switched])
    }
    names, seen, effects = Counter(each.name for each in switched), Counter[str](), {}
    for trait, elements in switched.items():
        details = own_words(trait)[:_LONGEST_DETAILS] if names[trait.name] > 1 else ""
        name = f"{trait.name} ({details})" if details else trait.name
        seen[name] += 1
        name = name if seen[name] == 1 else f"{name} #{seen[name]}"
        state = _STATES.get(read(trait).entry or "", msg("switch.on"))
        effects[trait] = Effect(
            msg("effect_name.switched", trait=name, state=state),
            elements=tuple(replace(each, switched=False) for each in elements),
            secret=True,
            trait=name,
        )
    return effects
