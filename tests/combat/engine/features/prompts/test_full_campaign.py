"""A campaign's limits hold on every road, and a blow still lands."""

import msgspec
import pytest
from msgspec.structs import replace

from combat.engine.core import changes, limits, unions
from combat.engine.features.attacks.commands import Approach
from combat.engine.features.attacks.preview import attack_options
from combat.engine.features.effects import bearing
from combat.engine.viewing.views import view_of
from tests.support.casting import cast, wizard_duel
from tests.support.fight import ANA, GM, Fight, duel, melee
from tests.support.spells import BOOK, spell
from wording.text import text

RAIN = {"name": "Rain"}
FULL = "a campaign holds 1 effects at most."
VENOM = {"name": "Venom", "damage": "1 tox", "cycles": 3, "effect": {"name": "Nausea"}}


@pytest.fixture
def room_for_one(monkeypatch):
    monkeypatch.setattr(limits, "MAX_EFFECTS", 1)


def full(fight, *ids):
    fight.do(GM, "add_effect", effect=RAIN)
    return fight, *ids


def names(fight):
    return [each.effect.name for each in fight.game.effects.values()]


def warnings(fight, who):
    lines = (line for card in fight.cards(who) for line in (card.title, *card.notes))
    return [line for line in lines if "no room" in line]


def roll_out(fight, who, type, **fields):
    """Every die shows 3."""
    return fight.run(
        who, msgspec.convert({"type": type, **fields}, unions.PublicCommand), lambda: 3
    )


@pytest.mark.usefixtures("room_for_one")
class TestEffects:
    def test_a_poisoned_blow_lands_and_the_gm_alone_is_told_what_is_left_out(self):
        fight, mira, orc = full(*duel({"weapon": {"riders": [VENOM]}}, {"hp": 50, "dodge": 1}))
        roll_out(fight, ANA, "attack", attacker=mira, target=orc, attack="1", arc="rear")
        assert fight[orc].hp == 40
        assert names(fight) == ["Rain"]
        assert warnings(fight, GM)[-2:] == [
            f"There is no room to record {name} for Orc: {FULL}" for name in ("Nausea", "Venom")
        ]
        assert warnings(fight, ANA) == []
        assert "Nausea" not in str(fight.seen(ANA)[-12:])

    def test_an_affliction_that_leaves_nothing_is_still_a_hit(self):
        curse = {"name": "Curse", "kind": "linked", "effect": {"name": "Hexed"}}
        fight, mira, orc = full(*duel({"damage": "", "weapon": {"riders": [curse]}}, {"skill": 1}))
        roll_out(fight, ANA, "attack", attacker=mira, target=orc, attack="1")
        assert fight.story(ANA).startswith("Mira's Sword hits Orc.")
        assert names(fight) == ["Rain"]

    @pytest.mark.parametrize(
        ("damage", "location", "left_out"),
        [("30 cut", "arm", "Lost right arm"), ("10 cor", "torso", "Corroded torso armor")],
    )
    def test_a_wound_is_taken_without_its_lasting_mark(self, damage, location, left_out):
        fight, _, orc = full(*duel(orc={"dr": 2}))
        happened = roll_out(fight, GM, "damage", target=orc, damage=damage, location=location)
        assert happened.wound_taken
        assert happened.left_out.name == left_out
        assert names(fight) == ["Rain"]

    def test_a_spell_does_its_damage_and_one_that_would_do_nothing_is_refused(self):
        frost = spell("Frost", use={"damage": "3 burn", "effect": {"name": "Chilled"}})
        fight, mira, orc = full(*wizard_duel(spells=[frost, *BOOK]))
        assert (
            fight.refusal(ANA, "cast", character=mira, spell="Drowse", targets=[orc]) == "too_many"
        )
        assert cast(fight, mira, "Frost", 9, targets=[orc]).left_out.name == "Chilled"
        assert (fight[orc].hp, names(fight)) == (27, ["Rain"])

    def test_a_gas_that_fills_the_last_place_leaves_no_symptom(self):
        fight, _, orc = duel()
        gas = {"name": "Gas", "symptoms": ["coughing"]}
        added = fight.do(GM, "add_effect", effect=gas, characters=[orc])
        assert text(added.left_out.name) == "Coughing"

    def test_a_grenade_with_nowhere_to_lie_goes_off_at_once(self):
        bomb = {"damage": "1d cr ex", "delivery": "thrown", "weapon": {"fuse": 3, "max_yards": 20}}
        fight, mira, orc = full(*melee(bomb))
        fight.do(GM, "set_control", character=mira, automatic=True)
        roll_out(fight, ANA, "attack", attacker=mira, hex=(10, 8), attack="1")
        assert fight[orc].hp < 10 or fight[orc].dive
        assert names(fight) == ["Rain"]
        assert fight.refusal(GM, "set_off", damage="1d cr ex", hex=(1, 1), fuse=2) == "too_many"


def test_a_campaign_past_the_limit_may_put_one_effect_in_the_place_of_another(monkeypatch):
    fight, _, orc = full(*duel(orc={"dr": 9, "hp": 50}))
    fight.do(GM, "damage", target=orc, damage="5 cor")
    monkeypatch.setattr(limits, "MAX_EFFECTS", 1)
    fight.do(GM, "damage", target=orc, damage="5 cor")
    assert [each.dr for each in fight.effects(orc)] == [-2]


def test_a_hold_past_the_limit_is_left_out(monkeypatch):
    monkeypatch.setattr(limits, "MAX_HOLDS", 0)
    fight, mira, orc = duel(orc={"skill": 1, "dx": 1})
    happened = roll_out(fight, ANA, "attack", attacker=mira, target=orc, attack="grapple")
    assert (happened.left_out.what, fight.game.holds) == ("holds", ())


def test_an_item_past_the_limit_is_dropped_but_not_put_on_the_map(monkeypatch):
    monkeypatch.setattr(limits, "MAX_LYING", 1)
    fight, mira, _ = melee()
    for item in ("Rope", "Lamp"):
        fight.do(GM, "add_item", character=mira, name=item)
        fight.do(ANA, "drop_item", character=mira, item=item)
    assert [each.item for each in fight.view(ANA).map.lying] == ["Rope"]
    assert "the place of Lamp for Mira" in warnings(fight, GM)[-1]


def test_with_all_its_prompts_open_a_campaign_takes_answers_and_no_new_roll(monkeypatch):
    monkeypatch.setattr(limits, "MAX_PROMPTS", 2)
    fight, mira, orc = duel()
    fight.do(GM, "call_checks", characters=[mira], name="HT")
    assert fight.refusal(GM, "call_checks", characters=[mira, orc], name="HT") == "too_many"
    fight.do(GM, "call_checks", characters=[mira], name="HT")
    assert fight.refusal(ANA, "check", character=mira, name="DX") == "too_many"
    fight.answer(ANA, 10)
    assert fight.do(ANA, "check", 10, character=mira, name="DX").check_made


def test_counters_that_come_and_go_do_not_pile_up(monkeypatch):
    monkeypatch.setattr(changes, "_MOST_NAMES", 2)
    fight, mira, _ = duel()
    for name in "ABC":
        fight.do(GM, "edit_sheet", character=mira, resources=[{"name": name, "count": 5}])
        fight.do(GM, "adjust_resource", character=mira, resource=name, change=-1)
    assert fight[mira].resources == {"B": 4, "C": 4}


def test_who_played_the_longest_gone_is_forgotten(monkeypatch):
    monkeypatch.setattr("combat.engine.features.campaign.evolve.MAX_CHARACTERS", 1)
    fight, ids = Fight(), []
    stays = fight.add(ANA, "Mira")
    for _ in range(4):
        ids.append(fight.add(ANA, "Wren"))
        fight.do(GM, "remove_character", character=ids[-1])
    assert [*fight.states[-1].control] == [stays, *ids[-2:]]


def test_a_sheet_far_past_its_limit_offers_only_its_first_attacks(monkeypatch):
    monkeypatch.setattr("combat.engine.features.attacks.preview.MOST_LISTED", 1)
    fight, mira, orc = duel({"also": [{"name": "Axe", "skill": 12, "damage": "1d cut"}]})
    listed = attack_options(fight.scene(ANA), Approach(attacker=mira, target=orc)).attacks
    assert {"Sword", "Axe"} & {each.label for each in listed} == {"Sword"}


class Counted(dict):
    """It counts the times that it is looked through."""

    walks = 0

    def values(self):
        Counted.walks += 1
        return super().values()


def test_a_view_looks_through_the_effects_once_however_many_the_characters(monkeypatch):
    fight, _, orc = melee()
    fight.do(GM, "add_character", copy_of=orc, count=30)
    crowd = [*fight.game.characters]
    fight.do(GM, "add_effect", effect=RAIN | {"move": -1}, characters=crowd)
    fight.do(GM, "add_effect", effect=RAIN)
    scene, memo = fight.scene(GM), {}
    scene.state = replace(
        scene.state, game=replace(scene.game, effects=Counted(scene.game.effects))
    )
    monkeypatch.setattr(bearing, "bears", None)  # which would be asked of every pair
    before = view_of(scene, memo).characters
    assert Counted.walks == 2  # to file them, and for the map's zones
    assert before[str(orc)].numbers.move == 4

    fight.do(GM, "add_effect", effect=RAIN, characters=[orc])
    after = view_of(fight.scene(GM), memo).characters
    assert [id for id in after if after[id] is not before[id]] == [str(orc)]
