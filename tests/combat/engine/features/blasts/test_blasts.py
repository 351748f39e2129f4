"""Throwing a grenade, whom its blast and fragments reach, and the GM's rulings."""

from tests.support.fight import ANA, BO, GM, duel, melee, terms, typed
from tests.support.grenades import (
    DIVES,
    FAILS,
    ON_TARGET,
    STOUT,
    armed,
    card,
    injuries,
    throw,
    two_players_in_a_blast,
)


def test_the_preview_has_the_skill_the_radii_and_who_is_inside():
    fight, mira, orc = armed("fragmentation")
    friend = fight.add(BO, "Friend")
    fight.put(friend, (10, 8))
    option = fight.option(ANA, mira, None, "fragmentation", hex=(10, 10))
    assert terms(option.score) == {"at the ground": 4, "at 15 yd": -5}
    assert option.blast.radii == {"blast": 16, "fragments": 15}
    inside = [(each.character, each.yards, each.friend) for each in option.blast.inside]
    assert inside == [(friend, 2, True), (orc, 5, False), (mira, 15, True)]


def test_a_throw_is_refused_beyond_reach_behind_a_wall_or_off_the_map():
    fight, mira, _ = armed()
    fight.do(GM, "set_map", columns=60, rows=30)
    fight.paint("wall", (10, 20))

    def refusal(hex, attack="concussion_tl6"):
        return fight.refusal(ANA, "attack", attacker=mira, attack=attack, hex=hex)

    assert not fight.option(ANA, mira, None, "concussion_tl6", hex=(45, 25)).objections
    assert [refusal(hex) for hex in ((46, 25), (10, 5), (60, 1))] == [
        "out_of_range",
        "wall",
        "off_map",
    ]
    assert refusal((10, 24), "1") == "no_area"


def test_the_untrained_throw_at_dx_less_3_and_flyers_may_drop():
    fight, mira, orc = melee(orc={"skills": ["Dropping 13"]})
    fight.do(GM, "hand_out", characters=[orc], grenade="plasma")
    assert fight.option(GM, orc, mira, "plasma").score.base == 7
    fight.put(orc, (10, 9), elevation=50)
    dropped = fight.option(GM, orc, mira, "plasma", dropping=True)
    assert dropped.score.base == 13
    assert "out_of_range" not in [each.code for each in dropped.objections]


def test_grenades_are_used_up_and_the_next_takes_two_readies():
    fight, mira, _ = armed()
    throw(fight, mira, ON_TARGET, hex=(28, 25))
    for label in ("Ready TL6 concussion grenade", "Arm TL6 concussion grenade"):
        fight.do(GM, "end_turn")
        assert (
            fight.refusal(ANA, "attack", attacker=mira, attack="concussion_tl6", hex=(28, 25))
            == "not_ready"
        )
        fight.run(ANA, fight.offers(ANA, mira)[label].command, None)
    fight.do(GM, "end_turn")
    assert throw(fight, mira, ON_TARGET, hex=(28, 25)).magazine_changed.magazine.shots == 0
    fight.do(GM, "end_encounter")
    assert fight.option(ANA, mira, None, "concussion_tl6", hex=(28, 25)).shots_left == 0
    fight.do(GM, "hand_out", characters=[mira], grenade="concussion_tl6", count=3)
    assert fight.option(ANA, mira, None, "concussion_tl6", hex=(28, 25)).shots_left == 3


def test_whoever_is_struck_takes_it_all_and_one_fragment_whatever_the_roll():
    fight, mira, orc = armed("fragmentation")
    happened = throw(fight, mira, ON_TARGET, FAILS, [3] * 8, 17, 10, target=orc)
    assert "dived" not in happened.types
    assert injuries(happened) == [(orc, 24), (orc, 15)]
    assert card(fight).title == "Mira's Fragmentation grenade hits Orc: 1 of 1 hurt."


def test_an_explosive_can_only_be_dodged():
    fight, mira, orc = armed(orc={"block": 12})
    fight.do(GM, "set_control", character=orc, automatic=False)
    throw(fight, mira, ON_TARGET, target=orc)
    assert list(fight.defenses(GM)) == ["Dodge"]


def test_a_wall_stops_the_scatter_and_the_blast():
    fight, mira, _ = armed()
    fight.paint("wall", *((column, 7) for column in range(30)))
    happened = throw(fight, mira, 17 - 1, [1], hex=(10, 9))
    assert (happened.scattered.yards, happened.landed.marks.center) == (3, (10, 8))
    assert (happened.caught.cover, injuries(happened)) == ("full", [])


def test_the_gm_overrides_cover_afterwards_and_the_others_keep_their_dice():
    fight, mira, orc = armed("fragmentation")
    other = fight.enlist("Other", (10, 2), **STOUT)
    throw(fight, mira, ON_TARGET, FAILS, FAILS, [3] * 8, 13, 6, 12, 12, hex=(10, 6))
    assert fight.chances(GM).victims == [orc, other]
    assert (
        fight.refusal(ANA, "rule_on_blast", victims=[{"character": orc, "cover": "full"}])
        == "gm_only"
    )
    happened = fight.do(GM, "rule_on_blast", victims=[{"character": orc, "cover": "full"}])
    assert injuries(happened) == [(other, 2), (other, 18)]
    assert fight[orc].hp == 200


def test_without_a_map_the_gm_types_distance_and_cover():
    fight, mira, orc = armed(mapped=False)
    walled, crouched = (fight.add(GM, name, **STOUT) for name in ("Walled", "Crouched"))
    fight.do(GM, "join_encounter", characters=[walled, crouched])
    throw(fight, mira, 16, [4], target=orc, ground=True, yards=10)
    likely = fight.view(GM).prompts[0].question.victims
    assert [(each.character, each.yards) for each in likely] == [(orc, 1), (mira, 9)]
    assert fight.refusal(ANA, "answer", prompt=fight.prompt.id) == "gm_only"
    assert (
        fight.refusal(GM, "answer", prompt=fight.prompt.id, victims=[{"character": orc}])
        == "bad_answer"
    )
    victims = [
        {"character": orc, "yards": 1},
        {"character": walled, "yards": 1, "cover": "full"},
        {"character": crouched, "yards": 2, "cover": "low"},
    ]
    happened = fight.answer(GM, DIVES, DIVES, [6] * 6, victims=victims)
    assert injuries(happened) == [(orc, 6)]
    assert [(row.yards, row.harm) for row in card(fight).victims] == [
        (2, "6 injury"),
        (1, "sheltered"),
        (3, "sheltered"),
    ]


def test_a_rocket_keeps_its_armor_divisor_only_for_whom_it_hits():
    rocket = {"damage": "30(10) cr ex", "delivery": "shot", "skill": 20}
    fight, mira, orc = melee(rocket, STOUT | {"dr": 10})
    fight.put(mira, (10, 29))
    other = fight.enlist("Other", (10, 8), dr=4, **STOUT)
    assert injuries(fight.attack(ANA, mira, orc, ON_TARGET, FAILS, FAILS)) == [
        (orc, 29),
        (other, 6),
    ]


def test_an_explosive_follow_up_bursts_where_its_carrier_hits():
    shell = {"riders": [{"name": "Shell", "damage": "9 cr ex"}]}
    fight, mira, orc = melee(
        {"damage": "4 pi", "delivery": "shot", "skill": 20, "weapon": shell}, STOUT
    )
    fight.put(mira, (10, 29))
    other = fight.enlist("Other", (11, 9), **STOUT)
    happened = fight.attack(ANA, mira, orc, ON_TARGET, FAILS, FAILS)
    assert injuries(happened) == [(orc, 4), (orc, 9), (other, 3)]


def test_a_blast_knocks_people_away_from_its_center():
    fight, _, orc = armed(orc={"st": 10})
    fight.do(
        GM,
        "set_off",
        5,
        damage="48 cr ex",
        hex=(10, 6),
        awareness="unaware",
        victims=[{"character": fight.game.encounter.order[0], "cover": "full"}],
    )
    assert fight[orc].token.hex == (10, 3)


def test_a_charge_must_explode_or_have_an_area():
    fight, *_ = armed()

    def refusal(who=GM, **fields):
        return fight.refusal(who, "set_off", **{"hex": (1, 1)} | fields)

    assert refusal(damage="3d cr") == "no_area"
    assert refusal(damage="lots") == "bad_notation"
    assert refusal() == "bad_source"
    assert refusal(damage="3d cr ex", hex=None) == "no_target"
    assert refusal(damage="3d cr ex", dice=typed(damage=19)) == "impossible_roll"
    assert refusal(ANA, grenade="smoke") == "gm_only"


def test_a_ruling_outlasts_other_commands_while_the_blast_waits():
    fight, mira, friend, _ = two_players_in_a_blast()
    fight.do(GM, "rule_on_blast", victims=[{"character": friend, "cover": "full"}])
    fight.paint("wall", (0, 0))
    assert injuries(fight.answer(ANA, [6] * 6, choice="none")) == [(mira, 6)]


def test_luck_turns_ones_own_fragments_away():
    fight, mira, _ = melee(
        {"damage": "1d cr ex [1d]", "delivery": "thrown", "traits": ["Luck"], "hp": 99}
    )
    fight.attack(ANA, mira, None, ON_TARGET, hex=(10, 15))
    fight.answer(ANA, 13, [2], choice="none")
    (roll,) = (each for each in fight.chances(ANA).rolls if each.label == "Mira: fragments at Mira")
    assert (
        fight.do(ANA, "use_luck", 4, 16, roll=roll.roll, character=mira).fragments_rolled.hits == 0
    )


def test_a_shell_goes_off_among_the_others_when_whom_it_struck_is_removed():
    fight, mira, orc = duel({"damage": "2d cr ex", "delivery": "shot"}, {"hp": 99})
    other = fight.add(GM, "Other", hp=99, dx=9)
    fight.do(GM, "join_encounter", characters=[other])
    fight.attack(ANA, mira, orc, 9, 14)
    fight.do(GM, "remove_character", character=mira)
    fight.do(GM, "remove_character", character=orc)
    victims = [{"character": other, "yards": 1, "awareness": "unaware"}]
    wound = fight.answer(GM, [3, 3], victims=victims).wound_taken
    assert (wound.target, wound.injury) == (other, 2)
