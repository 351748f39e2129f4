"""What a GM may not build."""

import msgspec
import pytest

from rules.catalog import entries
from rules.damage.vetting import ElementError, vet_elements, vet_own_trait
from rules.elements.kinds import Elements


def bonus(at, value, **more):
    return {"kind": "bonus", "at": at, "value": value, **more}


def grant(on, **more):
    return {"kind": "grant", "on": on, **more}


def scale(at, **more):
    return {"kind": "scale", "at": at, **more}


@pytest.mark.parametrize(
    ("elements", "field"),
    [
        ([bonus("attacks", 1000)], "value"),
        ([bonus("attacks", 6), bonus("attacks", 7)], "value"),
        ([bonus("attack", 1), bonus("attack", 1)], "kind"),
        ([bonus("injury", 1)], "at"),
        ([bonus("defense", 1, in_sheet=True, switched=True)], "switched"),
        ([bonus("magery", 1, when={"all": ["self:below_zero"]})], "when.all"),
        ([bonus("move", 1, when={"any": ["source:fire"]})], "when.any"),
        ([bonus("dr", 1, when={"all": ["part:arm", "part:leg"]})], "when.all"),
        ([{"kind": "limit", "at": "move", "most": -5}], "most"),
        ([{"kind": "flag", "flag": "no_head", "switched": True}], "switched"),
        ([scale("attacks", times=2)], "at"),
        ([scale("wounding", times=1000)], "times"),
        ([scale("wounding", times=each) for each in (98, 99, 100)], "times"),
        ([grant("wounded", harm="1d cr")], "harm"),
        ([grant("turn", harm="0")], "harm"),
        ([grant("turn", harm="1d frog")], "harm"),
        ([grant("turn", gives="daze", modifier=-2)], "modifier"),
        ([grant("turn", gives="daze", cures="daze")], "cures"),
        ([grant("turn", gives="daze", roll="death")], "gives"),
        ([grant("turn", gives="frogs")], "gives"),
        ([grant("begins", gives="daze")], "on"),
    ],
)
def test_a_bad_element_is_refused_with_its_field(elements, field):
    with pytest.raises(ElementError) as refused:
        vet_own_trait(msgspec.convert(elements, Elements))
    assert refused.value.field == f"elements[{len(elements) - 1}].{field}"


def test_what_the_catalog_does_a_gm_may_do_too():
    vet_own_trait(msgspec.convert([grant("wounded", harm="1d"), bonus("move", -5)], Elements))
    for each in entries.conditions().values():
        vet_elements(each.elements, in_an_effect=True)
