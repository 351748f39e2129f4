"""Traits drawn from the catalog, with details, so that a new entry is tried by itself."""

from functools import cache

from rules.catalog import entries
from rules.catalog.reading import read
from rules.catalog.trait import Trait
from rules.elements.kinds import ReminderElement, key_of

SUBJECTS = ("Fire", "Cold", "Silver", "Poison", "Crushing", "Cutting", "Impaling", "Piercing")
AT_A_WOUND = (
    *("dr", "hardening", "wounding", "injury", "immune", "no_crippling", "ablative_dr"),
    *("homogenous", "unliving", "no_brain", "no_vitals", "no_eyes", "no_neck", "no_legs"),
)


@cache
def every_trait():
    """Of each entry that does anything: each form, bare, against each subject and but for each."""
    found = {}
    for id, entry in entries.traits().items():
        name, forms = entry.names[0], ["", *(each.names[0] for each in entry.forms.values())]
        details = ["", *SUBJECTS, *(f"Bane, {each}" for each in SUBJECTS)]
        for parts in ((form, detail) for form in forms for detail in details):
            said = "; ".join(filter(None, parts))
            trait = Trait(f"{name} ({said})" if said else name, 2, modifiers=())
            rows = [row.element for row in read(trait).rows]
            if played := tuple(each for each in rows if not isinstance(each, ReminderElement)):
                found.setdefault(id, {}).setdefault(played, trait)
    return {id: list(each.values()) for id, each in found.items()}


@cache
def entries_at(keys):
    """A swarm is hit with no roll, and so is another matter."""

    def takes_hold(trait):
        own = {key_of(row.element) for row in read(trait).rows}
        return own & keys and "swarm" not in own

    return [id for id, traits in every_trait().items() if any(map(takes_hold, traits))]


def drawn(chance, count, keys=None):
    """With `keys`, only of entries that take hold at one of those."""
    ids = entries_at(frozenset(keys)) if keys else list(every_trait())
    return tuple(chance.choice(every_trait()[id]) for id in chance.sample(ids, count))
