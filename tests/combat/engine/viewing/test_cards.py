"""What any card may be made from. Each feature's tests have its sentences."""

import pytest

from combat.engine.core.audience import Sight
from combat.engine.secrecy.visibility import WithheldError, known, seen_as
from rules.core.message import msg
from tests.support.fight import ANA, GM, duel
from wording.text import text
from wording.wire import encode


def wound_in_outline():
    fight, _, orc = duel()
    fight.do(GM, "damage", target=orc, damage="3 cr")
    (entry,) = (each for each in fight.log if each.event.type == "wound_taken")
    return seen_as(entry, Sight.OUTLINE).event


@pytest.mark.parametrize(
    "use",
    [bool, str, hash, "{}".format, lambda hp: hp == 7, lambda hp: hp != 7, lambda hp: hp.real,
     lambda hp: text(msg("list.commas", parts=hp))],
)  # fmt: skip
def test_a_narrator_cannot_use_a_field_that_the_viewer_may_not_see(use):
    wound = wound_in_outline()
    assert (known(wound.hp), known(wound.severity)) == (None, "minor")
    with pytest.raises(WithheldError):
        use(wound.hp)


def test_what_is_withheld_cannot_be_sent_either():
    with pytest.raises((WithheldError, TypeError)):
        encode(wound_in_outline())


def test_a_gms_effect_has_a_card_whatever_its_name_and_a_lost_limb_is_told_once():
    fight, mira, _ = duel(mira={"hp": 30})
    fight.do(GM, "add_effect", characters=[mira], effect={"name": "Lost in thought"})
    assert fight.news(ANA) == "Mira: Lost in thought."
    fight.do(GM, "damage", target=mira, damage="40 cut", location="right_arm")
    assert fight.effects(mira)[-1].name == "Lost right arm"
    assert "Mira's right arm is destroyed." in fight.news(ANA)
    assert "Lost" not in fight.news(ANA)
