import pytest

from rules.catalog.properties import listed_as, sources_named


@pytest.mark.parametrize(
    ("name", "sources"),
    [
        ("Silver dagger", ("silver",)),
        ("Blessed Silver-Coated Mace (Swung)", ("silver", "holy")),
        ("Cold Iron Spear", ("iron",)),
        ("Frostlash", ("cold",)),
        ("Lightning Bolt", ("electricity",)),
        ("Ice Breath", ("cold",)),
        ("Acid Spray", ("acid",)),
        ("Silver Dragon's Frost Breath", ("cold",)),
        ("Silver Dragon's bite", ()),
        ("Frost Giant Club", ()),
        ("Firearm", ()),
        ("Fire Axe", ()),
        ("Ice Pick", ()),
        ("Carbine (Rapid Fire)", ()),
        ("Light Crossbow", ()),
        ("Holy Water Sprinkler", ()),
    ],
)
def test_a_name_says_what_it_deals_only_where_it_means_to(name, sources):
    assert sources_named(name) == sources


def test_a_poisoned_blade_still_cuts_those_whom_poison_spares():
    assert sources_named("Venomous Bite") == ()
    assert sources_named("Venomous Bite", solid=False) == ("poison",)


def test_a_note_counts_only_if_it_says_nothing_else():
    named = [listed_as(each) for each in ("Solid silver", "Puissance +2", "Accuracy 1")]
    assert [each.sources for each in named] == [("silver",), ("magic",), ("magic",)]
    assert not any(map(listed_as, ("Not silver", "Worth 3 silver", "Useless against magic")))
