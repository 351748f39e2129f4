"""A table of functions has no type checker to say that a case is missing."""

from collections import Counter
from importlib import import_module
from pkgutil import walk_packages

import pytest

from combat import engine
from combat.engine.core.audience import Sight
from combat.engine.core.commands import BaseCommand
from combat.engine.core.dispatch import EVENTS
from combat.engine.core.events import BaseEvent, Numbers, Outline
from combat.engine.core.steps import Step
from combat.engine.registry import FEATURES
from combat.engine.secrecy.visibility import fields_for, is_for_players


def tagged(base):
    """Bases and queries have no tag of their own."""
    for kind in base.__subclasses__():
        if kind.__module__.startswith("combat.") and kind.__struct_config__.tag.islower():
            yield kind
        yield from tagged(kind)


@pytest.mark.parametrize(
    ("part", "base"), [("commands", BaseCommand), ("steps", Step), ("events", BaseEvent)]
)
def test_each_kind_is_listed_by_exactly_one_feature(part, base):
    for module in walk_packages(engine.__path__, "combat.engine."):
        import_module(module.name)
    listed = Counter(each.kind for feature in FEATURES for each in getattr(feature, part))
    assert listed == Counter(tagged(base))


def test_a_disguise_names_real_fields():
    named = [(kind, each) for kind in EVENTS for each in kind.disguises]
    assert named
    for kind, disguise in named:
        assert {disguise.field, disguise.whose} <= set(kind.__struct_fields__)


def test_a_field_or_an_event_with_no_mark_is_the_gms():
    class Plotted(BaseEvent, frozen=True):
        plot: str

    class Hinted(Plotted, frozen=True):
        hint: Outline[str]
        odds: Numbers[int]

    assert not is_for_players(Plotted)
    assert [fields_for(Hinted, sight) for sight in Sight] == [
        (),
        ("hint",),
        ("hint", "odds"),
        ("hint", "odds"),
        ("plot", "hint", "odds"),
    ]
