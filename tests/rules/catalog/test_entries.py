"""Every entry is sound, whichever file it is in."""

from collections import Counter
from graphlib import TopologicalSorter
from typing import get_args

from rules.catalog import entries
from rules.catalog.filling import Filler
from rules.catalog.names import entry_named, plain
from rules.catalog.reading import read
from rules.catalog.subjects import subjects_in, vocabulary
from rules.damage.vetting import ElementError, vet_elements
from rules.elements.facts import FACTS
from rules.elements.hooks import Flag, Hook, Moment
from tests.rules.catalog.spelling import spelled

TRAITS = entries.traits()


def test_no_two_entries_share_a_name() -> None:
    names = Counter(name for it in TRAITS.values() for name in {*map(plain, it.names)})
    names.update(pattern.lower() for it in TRAITS.values() for pattern in it.patterns)
    assert [name for name, count in names.items() if count > 1] == []


def test_each_name_and_pattern_leads_to_its_entry() -> None:
    for id, entry in TRAITS.items():
        assert all(pattern.count("*") == 1 for pattern in entry.patterns), id
        for name in (*entry.names, *(each.replace("*", "Xyz") for each in entry.patterns)):
            assert entry_named(name) == id


def test_includes_are_entries_and_do_not_go_round() -> None:
    graph = {
        id: {*it.includes, *(part for form in it.forms.values() for part in form.includes)}
        for id, it in TRAITS.items()
    }
    assert set(TopologicalSorter(graph).static_order()) == set(TRAITS)


def test_every_entry_and_form_fills_and_could_do_something() -> None:
    """Each is given all that a blank may ask for, and failing that, each other form too."""
    faults = []
    for id, entry in TRAITS.items():
        names = [form.names[0] for form in entry.forms.values() if not form.unplayed]
        for form in [""] * (not entry.needs_form) + names:
            for other in ("", *reversed(names)):
                words = (f"{form}|Fire", other, "Fire", "2", "x2 1d", "Except silver", "Bow")
                filler = Filler(spelled(entry.names[0], *words, level=2, places=("skull",)))
                elements = [each for _, each in filler.elements(id)]
                if not filler.is_missing:
                    break
            try:
                vet_elements([*elements, *entry.left_over])
            except ElementError as error:
                faults.append((id, form, error.field))
            faults += [(id, form, "unfilled")] * filler.is_missing
    assert faults == []


def test_no_reminder_is_dropped_for_a_slip_in_its_entry() -> None:
    for id, entry in TRAITS.items():
        if len(entry.elements) and all(each["kind"] == "reminder" for each in entry.elements):
            assert len(read(spelled(entry.names[0])).rows) >= len(entry.elements), id


def test_every_condition_could_do_something() -> None:
    for entry in entries.conditions().values():
        vet_elements(entry.elements, in_an_effect=True)


def test_each_subject_is_read_as_its_own_facts() -> None:
    for subject in vocabulary().subjects.values():
        assert set(subject.facts) <= set(FACTS)
        for name in subject.names:
            assert subjects_in(name) == (tuple(sorted(subject.facts)), (), True), name


def test_hooks_flags_and_moments_have_different_names() -> None:
    """A makeup files them all in one table."""
    names = Counter([*get_args(Hook), *get_args(Flag), *get_args(Moment), "periodic"])
    assert [name for name, count in names.items() if count > 1] == []
