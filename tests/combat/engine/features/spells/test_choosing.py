import pytest

from combat.engine.features.spells.preview import Trial, casting_preview, spellbook_of
from tests.support.casting import camp, cast, wizard_duel
from tests.support.fight import ANA, BO, GM
from wording.wire import worded


def knowing(*names):
    return [{"name": name, "level": 15} for name in names]


def suggestion(fight, caster, spell, **fields):
    trial = Trial(character=caster, spell=spell, suggest=True, **fields)
    return worded(casting_preview(fight.scene(ANA), trial))


@pytest.mark.parametrize(
    ("hp", "lost", "spent", "energy", "says"),
    [
        (10, 0, 0, 1, "Restores 2 HP"),
        (10, 5, 0, 3, "Restores 6 HP"),
        (10, 12, 0, 4, "Restores 8 HP"),
        (10, 12, 8, 2, "Restores 4 HP"),
        (22, 8, 0, 2, "Restores 8 HP"),
    ],
)
def test_healing_starts_at_enough_for_the_wound_if_he_can_afford_it(hp, lost, spent, energy, says):
    fight, mira, _ = camp(spells=knowing("Major Healing"))
    patient = fight.add(BO, "Tam", hp=hp)
    for id, change in ((patient, {"hp": -lost}), (mira, {"fp": -spent})):
        if any(change.values()):
            fight.do(GM, "adjust", character=id, **change)
    shown = suggestion(fight, mira, "Major Healing", targets=(patient,))
    assert (shown.energy, shown.energies, shown.summary) == (energy, [1, 2, 3, 4], says)


def test_a_suggestion_tells_nothing_of_an_npcs_hp_or_wounds():
    fight, mira, orc = wizard_duel(spells=knowing("Major Healing"))
    before = suggestion(fight, mira, "Major Healing", targets=(orc,))
    fight.do(GM, "adjust", character=orc, hp=-9)
    assert suggestion(fight, mira, "Major Healing", targets=(orc,)) == before
    assert before.summary == "Restores 8 HP"


@pytest.mark.parametrize(("name", "energy"), [("Armor", 4), ("Fireball", 3), ("Resist Fire", 2)])
def test_another_spell_takes_a_third_of_his_energy_if_that_does_more_as_quickly(name, energy):
    fight, mira, _ = wizard_duel(spells=knowing(name))
    assert suggestion(fight, mira, name).energy == energy
    assert suggestion(fight, mira, name, energy=6).energy == 6


def test_the_list_says_what_each_does_and_which_are_of_use():
    names = ("Major Healing", "Resist Pain", "Sleep", "Create Fire", "Iron Arm", "Purify Water")
    fight, mira, _ = camp(spells=knowing(*names))
    book = worded(spellbook_of(fight.scene(ANA), mira)).spells
    assert [(each.is_of_use, each.is_hostile, each.aimed_at) for each in book[:4]] == [
        (True, False, "subject"),
        (True, False, "subject"),
        (True, True, "subject"),
        (True, True, "area"),
    ]
    assert [each.is_of_use for each in book[4:]] == [False, False]
    assert (book[0].summary, book[2].summary) == (
        "Restores 2 HP per energy",
        "Sleep; Cannot act; Cannot defend; HT resists",
    )


def test_a_second_major_healing_is_at_12_and_minor_healing_still_at_15():  # B248
    fight, mira, wren = camp(spells=knowing("Major Healing", "Minor Healing"))
    cast(fight, mira, "Major Healing", 10, targets=[wren], energy=4)
    shown = (suggestion(fight, mira, f"{it} Healing", targets=(wren,)) for it in ("Major", "Minor"))
    assert [each.score.total for each in shown] == [12, 15]
