"""A player learns no trait of an NPC, whatever it is and whatever happens."""

from random import Random

import pytest

from campaigns.importers import read_character
from rules.catalog.trait import Trait
from rules.elements.kinds import FlagElement, GrantElement, PeriodicElement
from tests.support.casting import cast, wizard_duel
from tests.support.fight import ANA, GM, terms
from tests.support.monsters.creatures import in_a_fight
from tests.support.monsters.drawn_traits import every_trait
from tests.support.monsters.fights import MARK, MonsterFight, creature

OWN = [
    Trait("Rooted", elements=(FlagElement(flag="no_defense"),)),
    Trait(
        "Brittle mind",
        self_control=9,
        elements=(GrantElement(on="wounded", roll="self_control", gives="daze"),),
    ),
    Trait("Smoldering", elements=(PeriodicElement(harm="1d burn", switched=True),)),
]
FIGHTS = 12


@pytest.mark.parametrize("seed", range(FIGHTS))
def test_no_entry_of_the_catalog_is_named_to_a_player(seed):
    chance, ids = Random(seed), list(every_trait())[seed::FIGHTS]
    traits = [*(chance.choice(every_trait()[id]) for id in ids), OWN[seed % len(OWN)]]
    fight = MonsterFight(creature(chance, traits), seed).play(30)
    words = [MARK, *(f'"entry":"{id}"' for id in ids)]
    assert fight.found(words) == {}
    assert MARK in fight.found(words, [fight.seen(GM)])


def test_no_trait_of_a_sample_monster_is_named_but_by_the_attack_that_he_makes(samples):
    for seed, path in enumerate(sorted((samples / "monsters").glob("*.gcs"))):
        sheet = read_character(path.read_bytes())
        fight = MonsterFight(sheet, seed).play(30)
        seen = [
            *(f"{each.label} {each.weapon}" for each in sheet.attacks),
            *(each.name for each in sheet.body.locations),
        ]
        names = {each.name for each in sheet.traits} - {
            each.name for each in fight.scene(GM).sheet(fight.mira).traits
        }
        secret = [name for name in names if name not in " ".join([sheet.name, *seen])]
        assert fight.found(secret) == {}, sheet.name


def test_why_an_npc_has_no_defense_is_told_only_if_it_can_be_seen():
    for secret, why in ((True, "No defense."), (False, "No defense under Trance.")):
        fight, mira, orc = in_a_fight(hp=50)
        trance = {"name": "Trance", "no_defense": True}
        fight.do(GM, "add_effect", characters=[orc], effect=trance, secret=secret)
        assert fight.attack(ANA, mira, orc, 10, [1, 1]).undefended.why == why


def test_an_npcs_roll_for_self_control_does_not_name_the_trait():
    fight, _, orc = in_a_fight()
    fight.do(GM, "edit_sheet", character=orc, traits=[{"name": "Bloodlust", "self_control": 12}])
    fight.do(GM, "check", 9, character=orc, name="Bloodlust")
    assert fight.news(ANA) == "Orc rolls Self-control."


def test_a_casters_own_sum_leaves_out_an_npcs_magic_resistance():
    fight, mira, orc = wizard_duel(orc={"traits": ["Magic Resistance 3"]})
    fight.do(GM, "set_options", real_dice=True)
    fight.do(ANA, "set_control", character=mira, real_dice=True)
    cast(fight, mira, "Drowse", targets=[orc])
    assert "Magic Resistance" not in str(fight.view(ANA))
    happened = fight.answer(ANA, 9, 9)
    assert terms(happened.spell_cast.score) == {"Magic Resistance": -3}
    told = [each.data["score"]["total"] for each in fight.seen(ANA) if each.type == "spell_cast"]
    assert told == [13]
    assert "Magic Resistance" not in str([fight.seen(ANA), fight.cards(ANA)])


def test_a_healer_is_not_told_whether_an_npc_is_whole_again():
    fight, mira, orc = in_a_fight(mira={"traits": ["Healing"]})
    assert "touched_to_heal" in fight.do(ANA, "heal", 9, character=mira, target=orc, hp=2).types
