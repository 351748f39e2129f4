"""Grenades, cones and areas. Mira has Throwing 15, and nobody here is easily felled."""

import json

import msgspec

from tests.support.fight import ANA, BO, GM, duel, melee, on_map, terms, typed

ON_TARGET, FAILS, DIVES = 8, 15, 7
STOUT = {"hp": 200, "st": 100}
BREATH = {
    "damage": "12 burn",
    "delivery": "shot",
    "weapon": {"hands": 0, "area": {"shape": "cone", "yards": 10, "width": 5}},
}


def armed(grenade="concussion_tl6", rules=None, mapped=True, orc=None):
    """The orc is 20 yards north of her, in hex 10, 5."""
    mira = {"skills": ["Throwing 15"], "hp": 200}
    fight, first, second = duel(mira, STOUT | (orc or {}), {"explosions": rules or {}})
    fight.do(GM, "hand_out", characters=[first], grenade=grenade, count=2)
    if mapped:
        on_map(fight, {first: (10, 25), second: (10, 5, 3)})
    return fight, first, second


def throw(fight, mira, *rolls, who=ANA, **fields):
    grenade = fight.sheet(fight[mira].sheet).attacks[-1].id
    return fight.do(who, "attack", *rolls, attacker=mira, attack=grenade, **fields)


def injuries(happened):
    return [(each.target, each.injury) for each in happened.all("wound_taken")]


def card(fight, who=GM):
    return [each for each in fight.cards(who) if each.kind == "attack"][-1]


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


def test_a_dive_is_one_step_and_ends_prone():
    fight, mira, orc = armed()
    happened = throw(fight, mira, ON_TARGET, DIVES, [6] * 6, hex=(10, 6))
    assert (fight[orc].token.hex, fight[orc].posture) == ((10, 4), "lying")
    assert injuries(happened) == [(orc, 6)]


def test_the_helpless_and_the_unaware_do_not_dive():
    fight, mira, orc = armed()
    assert (
        throw(fight, mira, ON_TARGET, [1] * 6, hex=(10, 6), unaware=True).dived.result == "unaware"
    )
    fight.do(GM, "undo")
    assert (
        throw(fight, mira, ON_TARGET, FAILS, [1] * 6, hex=(10, 6), perception=True).dived.result
        == "unaware"
    )
    fight.do(GM, "undo")
    assert (
        throw(fight, mira, ON_TARGET, 9, DIVES, [1] * 6, hex=(10, 6), perception=True).dived.result
        == "made"
    )
    fight.do(GM, "undo")
    fight.do(GM, "adjust", character=orc, add=["unconscious"])
    assert throw(fight, mira, ON_TARGET, [1] * 6, hex=(10, 6)).dived.result == "unable"


def two_players_in_a_blast():
    fight, mira, orc = armed()
    friend = fight.add(BO, "Friend", **STOUT)
    fight.put(friend, (10, 22))
    fight.do(GM, "set_off", damage="6d cr ex", hex=(10, 23))
    return fight, mira, friend, orc


def test_the_players_are_all_asked_at_once_and_one_undo_takes_it_back():
    fight, mira, friend, _ = two_players_in_a_blast()
    before = fight.game_at(fight.prompt.undo_point)
    first, second = fight.view(GM).prompts
    assert (first.character, second.character) == (friend, mira)
    assert "detonated" not in fight.do(ANA, "answer", DIVES, prompt=second.id, to=(11, 25)).types
    happened = fight.do(BO, "answer", [6] * 6, prompt=first.id, choice="none")
    assert injuries(happened) == [(friend, 12), (mira, 4)]
    assert [(row.name, row.dive) for row in card(fight).victims] == [
        ("Friend", "stays put"),
        ("Mira", "dives"),
    ]
    fight.do(GM, "undo")
    assert fight.game == before


def test_a_victim_cannot_be_removed_from_under_the_others_blast():
    fight, _, friend, _ = two_players_in_a_blast()
    assert fight.refusal(GM, "remove_character", character=friend) == "prompt_open"
    fight.do(GM, "cancel", prompt=fight.prompt.id)
    assert not fight.game.prompts


def test_a_hidden_npc_is_hurt_and_nothing_betrays_it():
    def play(lurking):
        fight, mira, orc = armed("fragmentation")
        lurker = fight.enlist("Lurker", (10, 8) if lurking else (29, 29), hidden=True, **STOUT)
        fight.do(GM, "set_control", character=lurker, automatic=False)
        preview = fight.option(ANA, mira, None, "fragmentation", hex=(10, 7))
        dice = [ON_TARGET, FAILS, *[FAILS] * lurking, [6] * 8, 14, 10, *[14, 10] * lurking]
        happened = throw(fight, mira, *dice, hex=(10, 7))
        assert injuries(happened) == [(orc, 8), (orc, 15), *[(lurker, 16), (lurker, 15)] * lurking]
        view = fight.view(ANA)
        events = [(each.type, each.data) for each in fight.seen(ANA) if each.type != "hidden"]
        rolls = [each.label for each in fight.chances(ANA).rolls]
        return preview, card(fight, ANA), view.characters, view.map, view.prompts, events, rolls

    assert play(lurking=True) == play(lurking=False)
    assert "Lurker" not in json.dumps(msgspec.to_builtins(play(lurking=True)))


def test_a_thrower_with_real_dice_is_not_asked_for_damage_that_only_the_hidden_take():
    fight, mira, orc = armed()
    fight.put(orc, (10, 5), hidden=True)
    fight.do(GM, "set_options", real_dice=True)
    fight.do(ANA, "set_control", character=mira, real_dice=True)
    happened = throw(fight, mira, FAILS, [6] * 6, hex=(10, 5), dice=typed(attack=ON_TARGET))
    assert (injuries(happened), fight.game.prompts) == ([(orc, 36)], {})
    assert card(fight, ANA).title == "Mira's TL6 concussion grenade lands on its mark."
    assert [each.label for each in card(fight, ANA).workings] == ["Attack"]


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


def test_a_cone_is_one_roll_and_a_dive_for_each_who_is_in_it():
    fight, mira, orc = melee(BREATH, STOUT | {"dr": 4})
    edge, beside = fight.enlist("Edge", (12, 2), **STOUT), fight.enlist("Beside", (12, 9), **STOUT)
    happened = fight.attack(ANA, mira, orc, ON_TARGET, FAILS, DIVES)
    assert injuries(happened) == [(orc, 10)]
    assert [(each.character, each.escaped) for each in happened.all("caught")] == [
        (orc, False),
        (edge, True),
    ]
    assert fight[beside].posture == "standing"


def test_without_a_map_the_gm_is_asked_who_is_in_a_cone():
    fight, mira, orc = duel(BREATH, STOUT)
    fight.attack(ANA, mira, orc, ON_TARGET, yards=4)
    assert (
        fight.view(GM)
        .prompts[0]
        .question.text.endswith(
            "sweeps Orc. Who is in the cone (10 yd long and 5 yd wide), and how far along it?"
        )
    )


def test_smoke_obscures_shots_through_it_until_it_clears():
    fight, mira, orc = armed("smoke")
    throw(fight, mira, ON_TARGET, hex=(10, 15))
    assert card(fight, BO).title == "Mira's Smoke grenade lands on its mark."
    assert terms(fight.option(ANA, mira, orc, "smoke").score)["Smoke"] == -10
    assert "Smoke" not in terms(fight.option(ANA, mira, None, "smoke", hex=(25, 25)).score)
    fight.do(GM, "end_encounter")
    fight.do(GM, "advance_time", seconds=79)
    assert [each.name for each in fight.view(ANA).map.zones] == ["Smoke"]
    fight.do(GM, "advance_time", seconds=1)
    assert fight.view(ANA).map.zones == []


def test_a_molotov_burns_whoever_stays_in_it_for_10d_seconds():
    fight, mira, orc = armed("molotov", orc={"dr": 5})
    happened = throw(fight, mira, ON_TARGET, FAILS, [6], [2] * 10, hex=(10, 5))
    assert (injuries(happened), happened.effect_began.effect.seconds) == ([(orc, 5)], 20)
    assert injuries(fight.do(GM, "end_turn", [6])) == [(orc, 4)]
    fight.put(orc, (10, 2))
    fight.do(GM, "end_turn")
    assert injuries(fight.do(GM, "end_turn")) == []


def test_a_molotov_bursts_on_hard_armor_and_clings():
    fight, mira, orc = armed("molotov", orc={"dr": 5})
    happened = throw(fight, mira, ON_TARGET, FAILS, 11, [2] * 10, [4], target=orc)
    assert injuries(happened) == [(orc, 10), (orc, 3)]
    assert ([each.name for each in fight.effects(orc)], fight.view(GM).map.zones) == (
        ["Burning fuel"],
        [],
    )


def test_a_molotov_breaks_at_the_feet_of_the_unarmored_and_may_not_light():
    fight, mira, orc = armed("molotov")
    throw(fight, mira, ON_TARGET, FAILS, FAILS, [2], [2] * 10, target=orc)
    assert [each.name for each in fight.view(GM).map.zones] == ["Fire"]
    fight.do(GM, "undo")
    throw(fight, mira, 12, hex=(10, 5))
    assert card(fight).title == "Mira's Molotov cocktail fails to ignite."


def live_grenade():
    fight, mira, orc = armed("plasma", {"fuse": "timed"}, orc={"dr": 4, "skills": ["Throwing 15"]})
    assert "detonated" not in throw(fight, mira, ON_TARGET, hex=(10, 6)).types
    (charge,) = fight.game.effects
    return fight, mira, orc, charge


def test_a_timed_grenade_lies_there_until_its_fuse_ends():
    fight, mira, orc, _ = live_grenade()
    fight.put(mira, (29, 29))
    fight.paint("wall", *((column, 20) for column in range(30)))
    assert card(fight).title.endswith("lands on its mark, with 2 seconds on its fuse.")
    fight.do(GM, "end_turn")
    fight.do(GM, "end_turn")
    assert injuries(fight.do(GM, "end_turn", FAILS, [1] * 6)) == [(orc, 4)]
    assert card(fight).title == "Mira's Plasma grenade goes off: 1 of 2 hurt."


def test_a_live_grenade_may_be_thrown_back_from_a_yard_away():
    fight, mira, orc, charge = live_grenade()
    far = fight.option(ANA, mira, None, f"charge:{charge}", hex=(10, 20))
    assert "out_of_reach" in [each.code for each in far.objections]
    fight.do(GM, "attack", ON_TARGET, attacker=orc, attack=f"charge:{charge}", hex=(10, 24))
    ((live, view),) = zip(fight.game.effects.values(), fight.view(ANA).map.zones, strict=True)
    assert (live.seconds_left, view.zone.center) == (1, (10, 24))


def smothered():
    """The orc lies on it, and Mira is asked whether she dives."""
    fight, mira, orc, charge = live_grenade()
    fight.put(mira, (10, 7))
    fight.do(GM, "lie_on", character=orc, charge=charge)
    fight.do(GM, "end_turn")
    fight.do(GM, "end_turn")
    return fight, mira, orc


def test_one_who_lies_on_it_takes_the_most_and_shields_the_others():
    fight, mira, orc = smothered()
    happened = fight.answer(ANA, [6] * 6, 9, choice="none")
    assert injuries(happened) == [(orc, 140), (mira, 0)]
    assert happened.all("wound_taken")[1].arithmetic.cover_dr == 204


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


def test_a_fuse_burns_on_however_often_it_is_thrown_back():
    fight, mira, orc, charge = live_grenade()
    fight.do(GM, "attack", ON_TARGET, attacker=orc, attack=f"charge:{charge}", hex=(10, 24))
    (live,) = fight.game.effects.values()
    assert (live.effect.name, live.seconds_left) == ("Plasma grenade", 1)
    fight.do(ANA, "attack", 5, attacker=mira, attack=f"charge:{live.id}", hex=(29, 25))
    fight.do(GM, "end_turn", FAILS)
    assert (fight.game.effects, fight.prompt.opened.kind) == ({}, "dive")


def test_an_npc_who_lies_on_it_does_not_show_his_numbers():
    fight, *_ = smothered()
    fight.answer(ANA, [6] * 6, 9, choice="none")
    assert "cover_dr" not in json.dumps(msgspec.to_builtins(fight.seen(ANA)))


def test_nobody_walks_out_of_a_blast_while_it_waits():
    fight, mira, _, _ = two_players_in_a_blast()
    fight.answer(ANA, FAILS)
    assert fight.refusal(ANA, "move", character=mira, to=(10, 28)) == "prompt_open"


def test_a_ruling_outlasts_other_commands_while_the_blast_waits():
    fight, mira, friend, _ = two_players_in_a_blast()
    fight.do(GM, "rule_on_blast", victims=[{"character": friend, "cover": "full"}])
    fight.paint("wall", (0, 0))
    assert injuries(fight.answer(ANA, [6] * 6, choice="none")) == [(mira, 6)]


def test_a_ruling_keeps_the_damage_roll_when_only_the_hidden_are_left():
    fight, mira, orc = armed()
    lurker = fight.enlist("Lurker", (10, 6), hidden=True, **STOUT)
    throw(fight, mira, ON_TARGET, FAILS, FAILS, [2] * 6, hex=(10, 6))
    happened = fight.do(GM, "rule_on_blast", victims=[{"character": orc, "cover": "full"}])
    assert injuries(happened) == [(lurker, 12)]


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


def test_a_fire_does_not_reach_one_who_flies_over_it():
    fight, mira, orc = armed("molotov")
    fight.put(orc, (10, 5), elevation=20)
    throw(fight, mira, ON_TARGET, [2] * 10, hex=(10, 5))
    assert injuries(fight.do(GM, "end_turn")) == []


def test_a_hidden_dragons_cone_is_not_drawn_for_the_players():
    fight, mira, orc = melee(orc=BREATH)
    fight.put(orc, (10, 5), hidden=True)
    fight.attack(GM, orc, mira, ON_TARGET)
    assert fight.view(GM).map.marks
    assert fight.view(ANA).map.marks is None


def test_a_charge_for_the_unaware_is_the_gms_secret_until_it_goes_off():
    fight, mira, _ = armed()
    fight.do(
        GM, "set_off", name="Mine", damage="6 cr ex", hex=(10, 25), fuse=1, awareness="unaware"
    )
    sent = (fight.view(ANA), fight.seen(ANA), fight.offers(ANA, mira))
    assert "Mine" not in json.dumps(msgspec.to_builtins(sent))
    assert fight.view(ANA).map.marks is None
    fight.do(GM, "end_turn")
    fight.do(GM, "end_turn")
    assert fight.story(ANA) == "Mine goes off: 1 of 1 hurt."


def test_one_who_lies_on_it_and_is_removed_before_it_bursts_shields_nobody():
    fight, mira, orc = smothered()
    fight.do(GM, "remove_character", character=orc)
    wound = fight.answer(ANA, [1] * 6, choice="none").wound_taken
    assert (wound.target, wound.arithmetic.cover_dr) == (mira, 0)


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


def set_off_unawares(fight, id, *rolls):
    victims = [{"character": id, "yards": 1}]
    return fight.do(GM, "set_off", *rolls, grenade="stun", victims=victims, awareness="roll")


def choices(fight, who):
    return [each.id for each in fight.view(who).prompts[-1].question.choices]


def test_with_real_dice_he_rolls_to_notice_it_before_he_may_dive():
    fight, mira, _ = duel()
    fight.do(GM, "set_options", real_dice=True)
    fight.do(ANA, "set_control", character=mira, real_dice=True)
    set_off_unawares(fight, mira)
    assert choices(fight, ANA) == ["roll"]
    assert fight.refusal(ANA, "answer", prompt=fight.prompt.id, choice="dive") == "bad_answer"
    assert fight.answer(ANA, dice=typed(perception=9)).check_rolled.outcome == "success"
    assert choices(fight, ANA) == ["dive", "none"]


def test_the_gm_can_show_a_held_roll_to_notice_it():
    fight, _, orc = duel()
    fight.do(GM, "set_options", hold_npcs=True)
    set_off_unawares(fight, orc, 9)
    assert fight.view(GM).prompts[-1].question.text.startswith("Held: Orc rolls to notice it")
    assert choices(fight, GM) == ["show", "show_all"]
