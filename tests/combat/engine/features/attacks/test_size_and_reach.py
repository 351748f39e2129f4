import pytest

from campaigns.importers import read_character
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.features.weapons.attack_list import find_attack
from rules.gear.reach import reach_of
from tests.support.fight import ANA, GM, duel, melee, on_map, terms

HALBERD = {"weapon": {"name": "Halberd", "hands": 2, "stats": {"reach": "2,3*"}}}
OGRE = "Ogre\nST 20; DX 10; IQ 7; HT 12\nSM +3\nClub (12): 3d cr. Reach 1-3."


def codes(fight, attacker, target, **fields):
    return [each.code for each in fight.option(ANA, attacker, target, **fields).objections]


def reach(fight, id, attack="1"):
    scene = fight.scene(GM)
    return str(reach_of(find_attack(scene, id, attack), scene.sheet(id)))


@pytest.mark.parametrize(
    ("own", "theirs", "skill"), [(0, -2, 12), (0, 3, 17), (2, 0, 14), (3, 3, 17)]
)
def test_the_targets_size_counts_in_melee_whatever_the_attackers(own, theirs, skill):  # B19
    fight, mira, orc = duel({"sm": own}, {"sm": theirs})
    assert fight.option(ANA, mira, orc).score.total == skill


def test_size_is_no_help_to_a_feint():
    fight, mira, orc = duel(orc={"sm": 3})
    assert fight.option(ANA, mira, orc, feint=True).score.total == 14


def test_a_miss_meets_the_bystanders_own_size():  # B389
    fight, mira, orc = duel({"delivery": "shot", "skill": 10}, {"sm": 3})
    rat = fight.add(GM, "Rat", sm=-4)
    fight.do(GM, "join_encounter", characters=[rat])
    shots = fight.attack(ANA, mira, orc, 15, 15, yards=2, behind=[rat]).all("attack_rolled")
    assert [each.score.total for each in shots] == [13, 6]


@pytest.mark.parametrize(
    ("listed", "sm", "real"),
    [
        ("1", 3, "1-3"),
        ("1", 1, "1"),
        ("C", 1, "C-1"),
        ("C", 0, "C"),
        ("C,1", 2, "C-2"),
        ("2, 3*", 4, "2-6"),
        ("1,3", 0, "1,3"),
        ("1–2", 5, "1-7"),
        ("1", 6, "1-8"),
        ("1", 7, "1-11"),
        ("1", -3, "1"),
        ("special", 0, "C-1"),
    ],
)
def test_size_lengthens_the_longest_reach(listed, sm, real):  # B402
    fight, mira, _ = duel({"sm": sm, "weapon": {"stats": {"reach": listed}}})
    assert reach(fight, mira) == real


def test_a_giant_strikes_and_grapples_from_afar_but_must_run_up_to_slam():
    fight, mira, orc = duel({"sm": 3, "weapon": {"stats": {"reach": "1"}}})
    on_map(fight, {mira: (10, 10, 0), orc: (10, 7, 3)})
    assert codes(fight, mira, orc) == []
    fight.put(orc, (10, 8))
    assert codes(fight, mira, orc, attack="grapple") == []
    assert codes(fight, mira, orc, attack="slam") == ["out_of_reach"]


def test_a_files_reach_includes_its_owners_size_and_one_added_by_hand_does_not():
    fight, mira, _ = duel()
    fight.run(GM, ImportCharacter(read_character(OGRE.encode())), None)
    ogre = max(fight.game.characters)
    assert reach(fight, ogre) == "1-3"
    axe = {"name": "Axe", "skill": 10, "damage": "sw cut", "stats": {"reach": "1"}}
    fight.do(GM, "add_attack", character=ogre, weapon=axe)
    assert reach(fight, ogre, fight.scene(GM).sheet(ogre).attacks[-1].id) == "1-3"
    fight.do(GM, "hand_over", character=ogre, to=mira, item="Axe")
    taken = fight.scene(GM).sheet(mira)
    axes = [each for each in (*taken.attacks, *taken.stowed) if each.name == "Axe"]
    assert [str(reach_of(each, taken)) for each in axes] == ["1"]


def test_a_halberd_strikes_only_at_its_listed_reaches_and_he_may_step_back():  # B269
    fight, mira, orc = melee(HALBERD)
    assert fight.refusal(ANA, "attack", attacker=mira, target=orc, attack="1") == "too_close"
    fight.do(ANA, "move", character=mira, to=(10, 11), facing=0)
    assert fight.attack(ANA, mira, orc, 15).attack_declared.yards == 2


def test_without_a_map_the_stated_distance_must_be_within_its_reach():
    fight, mira, orc = duel(HALBERD)
    found = [codes(fight, mira, orc, yards=yards) for yards in (0, 1, 2, 4, 5, None)]
    assert found == [["too_close"], ["too_close"], [], [], ["out_of_reach"], []]


def at_levels(upper, lower=0, **mira):
    fight, first, second = duel(mira, {"skill": 14})
    on_map(fight, {first: (0, 0), second: (0, 1)})
    fight.put(first, (10, 10), elevation=upper)
    fight.put(second, (10, 9), facing=3, elevation=lower)
    return fight, first, second


@pytest.mark.parametrize(
    ("levels", "face", "foot", "parry"),
    [((1, 0), 1, -2, 9), ((0, 1), -2, 2, 11), ((3, 3), 0, 0, 10)],
)
def test_a_yard_of_height_in_melee(levels, face, foot, parry):  # B402
    fight, mira, orc = at_levels(*levels)
    at = (terms(fight.option(ANA, mira, orc, location=each).score) for each in ("face", "foot"))
    assert [each.get("height", 0) for each in at] == [face, foot]
    assert fight.option(GM, mira, orc).odds.defense == f"Parry {parry}"
    assert fight.attack(ANA, mira, orc, 9, 6).defense_rolled.score.total == parry


@pytest.mark.parametrize(("levels", "open", "parry"), [((2, 0), "face", 7), ((0, 2), "leg", 13)])
def test_at_two_yards_only_the_head_meets_the_legs(levels, open, parry):  # B403
    fight, mira, orc = at_levels(*levels)
    places = ("face", "leg", "torso", "random")
    assert [each for each in places if not codes(fight, mira, orc, location=each)] == [open]
    assert fight.option(GM, mira, orc, location=open).odds.defense == f"Parry {parry}"


def test_higher_than_that_takes_a_longer_weapon():
    fight, mira, orc = at_levels(3)
    assert "out_of_reach" in codes(fight, mira, orc, location="face")
    fight, mira, orc = at_levels(3, weapon={"stats": {"reach": "1-3"}})
    assert codes(fight, mira, orc) == []
    assert fight.option(GM, mira, orc).odds.defense == "Parry 9"


@pytest.mark.parametrize(
    ("ground", "own", "theirs", "beam", "yards"),
    [
        (40, 10, 0, False, 35),
        (40, 0, 10, False, 50),
        (20, 6, 0, False, 17),
        (20, 0, 6, False, 26),
        (10, 30, 0, False, 5),
        (0, 4, 0, False, 1),
        (40, 0, 10, True, 41),
    ],
)
def test_height_shortens_a_shot_down_and_lengthens_one_up(ground, own, theirs, beam, yards):  # B407
    fight, mira, orc = duel({"delivery": "shot", "weapon": {"beam": beam}})
    on_map(fight, {mira: (0, 0), orc: (0, 1)}, rows=50)
    fight.put(mira, (5, 45), elevation=own)
    fight.put(orc, (5, 45 - ground), elevation=theirs)
    assert fight.attack(ANA, mira, orc, 15).attack_declared.yards == yards
