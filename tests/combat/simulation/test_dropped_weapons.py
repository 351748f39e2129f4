import msgspec
from msgspec.structs import replace

from combat.simulation.kernel.coverage import beyond_the_kernel
from rules.character.items import Bonus, Item
from rules.character.stats import Stats, sheet_of
from tests.combat.simulation.test_footwork import on_a_field
from tests.combat.simulation.test_tactics import DUMMY, events
from tests.support.scenarios import SWORD, fighter, lineup, scenario
from wording.wire import worded


def test_nobody_readies_a_spear_that_lies_across_the_field():
    spear = {"name": "Spear", "skill": 14, "damage": "1d imp", "delivery": "thrown", "quantity": 1}
    fight = on_a_field(fighter("Ana", spear), [4, 8])
    assert [each.state for each in events(fight, "weapon_changed")] == ["dropped"]


def test_a_charmed_sword_is_left_to_the_live_engine_which_takes_its_bonus_away():
    clumsy = msgspec.convert({"name": "Ana", "weapons": [SWORD | {"skill": 4}]}, Stats)
    charm = Item("Sword", state="equipped", bonuses=(Bonus("score", "dodge", 1),))
    sheets = {"ana": msgspec.to_builtins(replace(sheet_of(clumsy), items=(charm,)))}
    ana = {"sheet": "ana", "tactics": {"attack": "Sword"}}
    fight = scenario([ana], [DUMMY], sheets=sheets, turn_limit=20)
    assert worded(beyond_the_kernel(lineup(fight))) == [
        "Ana holds Sword, whose bonuses he would lose by dropping it"
    ]
    changes = {worded(each.changes) for each in events(fight, "outfitted", fights=4)}
    assert changes == {"Dodge 8 → 7", "Dodge 7 → 8"}
