import re

import pytest

from rules.house_rules.ruleset import RulesetError, read_ruleset, settings, spec_of
from tests.support.refusals import raises_saying
from tests.support.server import ROOT


def test_overrides_go_on_top_of_a_preset():
    rules = read_ruleset({"preset": "graze-2009", "graze": {"tip_slash": True}})
    assert (rules.graze.trigger, rules.graze.easier_defense) == ("classic", True)
    assert spec_of(rules) == {"preset": "graze-2009", "graze": {"tip_slash": True}}


@pytest.mark.parametrize(
    ("spec", "named"),
    [
        ({"preset": "3e"}, 'preset cannot be "3e"'),
        ({"preset": []}, "preset cannot be []"),
        ({"grace": {}}, "Unknown setting grace"),
        ({"graze": 1}, "graze must be an object"),
        ({"graze": {"tipslash": True}}, "Unknown setting graze.tipslash"),
        ({"graze": {"divisor": 3}}, "graze.divisor cannot be 3"),
        ({"graze": {"dr_multiplier": True}}, "graze.dr_multiplier cannot be true"),
        ({"graze": {"stacking": 1}}, "graze.stacking cannot be 1"),
        ({"beams": {"partial_damage": [0, 2]}}, "beams.partial_damage must be null, or 2 to"),
        ({"beams": {"partial_damage": True}}, "beams.partial_damage must be null, or 2 to"),
        ({"beams": {"partial_damage": [0.5, 1]}}, "beams.partial_damage must start with 0"),
    ],
)
def test_the_unknown_is_refused_by_name(spec, named):
    with raises_saying(RulesetError, re.escape(named)):
        read_ruleset(spec)


def test_every_named_value_has_a_label():
    for each in settings():
        assert set(each.labels) == {value for value in each.values if isinstance(value, str)}


def test_the_manual_has_every_setting():
    manual = "".join((ROOT / f"docs/{page}.md").read_text() for page in ("rules", "beams"))
    assert [each.key for each in settings() if f"| `{each.key}` |" not in manual] == []
