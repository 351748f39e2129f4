import pytest

from tests.support.fight import GM, Fight


def test_merged_changes_keep_each_other_and_the_preset():
    fight = Fight()
    fight.do(GM, "set_rules", rules={"preset": "basic", "beams": {"mode": "quick"}})
    for change in ({"tip_slash": True}, {"half_miss": True}):
        fight.do(GM, "set_rules", rules={"graze": change}, merge=True)
    rules = fight.view(GM).rules
    assert (rules.preset, rules.beams.mode) == ("basic", "quick")
    assert (rules.graze.tip_slash, rules.graze.half_miss) == (True, True)


def test_without_merge_the_ruleset_is_replaced():
    fight = Fight()
    fight.do(GM, "set_rules", rules={"graze": {"tip_slash": True}})
    fight.do(GM, "set_rules", rules={"graze": {"half_miss": True}})
    assert not fight.view(GM).rules.graze.tip_slash


@pytest.mark.parametrize("rules", [{"graze": 1}, {"graze": {"nope": 1}}, {"preset": {}}])
def test_a_bad_change_is_refused(rules):
    fight = Fight()
    fight.do(GM, "set_rules", rules={"graze": {"tip_slash": True}})
    assert fight.refusal(GM, "set_rules", rules=rules, merge=True) == "bad_ruleset"
