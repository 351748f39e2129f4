"""Traits in a simulation: their engine, the orders, the report, and what carries over."""

import msgspec
import pytest
from msgspec.structs import replace

from campaigns.importers import read_character
from combat.engine.core.refusal import Refusal
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.features.sheets.shown import shown
from combat.simulation.jobs.plan import plan_of
from combat.simulation.jobs.running import Reference
from combat.simulation.kernel import allow_list
from combat.simulation.kernel.coverage import beyond_the_kernel
from combat.simulation.reference.bout import Bout
from combat.simulation.report.briefing import briefing_of
from combat.simulation.report.outcome import Ending
from combat.simulation.scenario import capture
from combat.simulation.scenario.lineup import DRAW, line_up
from combat.simulation.scenario.reading import convert, read_scenario
from combat.simulation.scenario.trial import Trial
from rules.catalog import entries
from rules.catalog.trait import Trait
from rules.character.stats import Stats, sheet_of
from rules.damage.conditions import condition
from rules.elements.kinds import BonusElement, When
from rules.space.areas import Area
from tests.support.fight import ANA, GM, Fight
from tests.support.fight import duel as at_the_table
from tests.support.refusals import raises_saying
from tests.support.scenarios import BOW, SWORD, fighter, lineup, scenario
from wording import wire
from wording.wire import worded

SILVER = {"name": "Silver knife", "skill": 12, "damage": "1d cut silver"}
PIKE = {"name": "Pike", "skill": 14, "damage": "1d imp", "hands": 2, "stats": {"reach": "2,3"}}
TORCH = {"name": "Torch", "skill": 12, "damage": "1d burn"}


def as_written(value):
    return msgspec.json.decode(wire.encode(value))


def against(*traits, weapon=SWORD, state=None, **fields):
    beast = fighter("Bo", SWORD, traits=traits, state=state)
    return scenario([fighter("Ana", weapon)], [beast], **fields)


def as_a_sheet(sheet, **fields):
    """Against Ana."""
    ana = fighter("Ana", SWORD | {"skill": 15}, hp=20, dr=3, ht=12)
    sheets = {"bo": msgspec.to_builtins(sheet)}
    return scenario([ana], [{"sheet": "bo"}], sheets=sheets, **fields)


def bo(**fields):
    return replace(sheet_of(convert({"name": "Bo", "weapons": [SWORD]}, Stats)), **fields)


def reasons(document):
    return worded(beyond_the_kernel(lineup(document)))


def events(document, type, fights=1):
    ready = lineup(document)
    found = [each.event for n in range(fights) for each in Bout(ready, 1, n).entries]
    assert "rule_waived" not in {each.type for each in found}
    return [each for each in found if each.type == type]


PLAYED = [
    *("Damage Resistance 5 (Limited, Cutting)", "Damage Resistance 5 (Bane, Silver; Hardened)"),
    *("Vulnerability (Cutting x3)", "Damage Reduction 2", "Immunity (Cutting)", "Skinny"),
    *("Fragile (Unnatural, Brittle)", "Unkillable (Achilles' Heel, Fire)", "Enhanced Time Sense"),
    *("Regeneration (Very Fast; Bane, Silver)", "Supernatural Durability", "No Head", "Machine"),
    *("Quadruped", "Weapon Master (Swords)", "Gunslinger", "One Eye", "Reluctant Killer"),
]
IDLE = [
    *("Night Vision 5", "Fearlessness 3", "Very Rapid Healing", "Peripheral Vision", "Luck"),
    *("Insubstantiality", "Weakness (Sunlight)", "Fragile (Combustible)", "Moon-Touched"),
    *("Resistant to Poison", "Doesn't Breathe", "Regeneration (Slow)", "Flight", "Magery 2"),
    *("Flight (Winged)", "Bad Sight (Nearsighted)", "Extra Arms 2", "Enhanced Move 1"),
    "Damage Resistance 5 (Limited, Fire; Ablative)",
]


def test_the_kernel_keeps_what_it_plays_and_what_cannot_matter():
    assert reasons(against(*PLAYED, *IDLE)) == []


@pytest.mark.parametrize(
    "trait",
    [
        *("Berserk", "Altered Time Rate", "Fragile (Explosive)", "Fragile (Combustible)"),
        "Damage Resistance (Limited, Fire; Ablative)",
    ],
)
def test_any_other_trait_is_named_as_the_reason_for_the_live_engine(trait):
    assert reasons(against(trait, weapon=TORCH)) == [f"Bo has {trait}"]


def test_what_is_not_on_the_allow_list_goes_to_the_live_engine(monkeypatch):
    grit = BonusElement(at="attack", value=2, when=When(all=("self:out_of_hp",)))
    assert reasons(as_a_sheet(bo(traits=(Trait("Grit", elements=(grit,)),)))) == ["Bo has Grit"]
    sword, fist = bo().attacks
    slow = bo(attacks=(replace(sword, recharge=5), fist))
    assert reasons(as_a_sheet(slow)) == ["Bo has Sword, which has rules of its own"]
    assert reasons(as_a_sheet(bo(attacks=(sword, replace(fist, uses=1, offered=False))))) == []
    ward = {"name": "Ward", "dr": 2, "seconds": 60}
    assert reasons(against(state={"effects": [ward]})) == ["Bo is under Ward"]
    assert reasons(against(state={"effects": [ward]}, turn_limit=30)) == []
    monkeypatch.delitem(allow_list.STEADY, "knockback")
    assert reasons(against("Skinny")) == ["Bo has Skinny"]


def test_the_kernel_plays_darkness_while_it_hinders_him_alike_all_through(kernel):
    def under(attack, **fields):
        dark = {"name": "Darkness", "attack": attack, **fields}
        return against("Night Vision 3", effects=[dark], turn_limit=8)

    assert reasons(under(-5)) == []
    compiled, live = (each(lineup(under(-5))).play(1, range(3)) for each in (kernel, Reference))
    assert [each.tolist() for each in compiled] == [each.tolist() for each in live]
    assert [each[:17] for each in reasons(under(-5, seconds=3))] == ["Bo is in darkness"]
    assert len(reasons(under(-10))) == 2


@pytest.mark.parametrize("trait", ["Supernatural Durability", "Regeneration (Extreme)"])
def test_a_fight_that_cannot_end_stops_at_the_turn_limit(kernel, trait):
    pin = SWORD | {"damage": "2 cut"}
    sides = ([fighter(name, pin, traits=[trait], hp=hp)] for name, hp in (("Ana", 30), ("Bo", 40)))
    ready = lineup(scenario(*sides, turn_limit=30, yards=1))
    compiled, live = (each(ready).play(1, range(2)) for each in (kernel, Reference))
    assert [each.tolist() for each in compiled] == [each.tolist() for each in live]
    assert {Ending(*row)[:2] for row in live[0].tolist()} == {(DRAW, 30)}


@pytest.mark.parametrize(
    ("traits", "weapon"),
    [
        ((), "Sword"),
        (("Vulnerability (Silver x4)",), "Silver knife"),
        (("Immunity (Cutting)",), "Torch"),
        (("Regeneration (Very Fast; Bane, Silver)",), "Silver knife"),
        (("Supernatural Durability (Bane, Silver)",), "Silver knife"),
    ],
)
def test_he_chooses_his_weapon_by_the_foes_traits(traits, weapon):
    ana = fighter("Ana", SWORD, SILVER, TORCH)
    ready = lineup(scenario([ana], [fighter("Bo", traits=traits)]))
    assert ready.entrants[0].repertoire[0].name == weapon


def test_a_berserker_attacks_all_out_and_never_gives_up():
    raging = {"effects": [as_written(condition("raging"))], "hp": 5}
    timid = {"maneuver": "all_out_dodge", "gives_up_at": 90}
    document = scenario([fighter("Ana", SWORD, state=raging, tactics=timid)], [fighter("Bo")])
    taken = {each.maneuver for each in events(document, "maneuver_taken") if each.character == 1}
    assert taken - {"move"} == {"all_out_determined"}


def test_altered_time_rate_gives_its_maneuvers():
    quick = fighter("Ana", SWORD | {"damage": "1 cr"}, traits=["Altered Time Rate 2"])
    post = fighter("Bo", hp=99, tactics={"maneuver": "all_out_dodge", "defense": "none"})
    document = scenario([quick], [post], yards=1, turn_limit=1)
    assert [each.character for each in events(document, "maneuver_taken")].count(1) == 3
    quick["stats"]["traits"] = ["Altered Time Rate 500"]
    with raises_saying(Refusal, "extra maneuvers"):
        lineup(document)


def with_a_power(*traits, **fields):
    """It is his best attack."""
    sword, fist = bo().attacks
    power = replace(sword, **{"name": "Power", "hands": 0, "damage": "3d burn cold"} | fields)
    return bo(attacks=(power, fist), traits=tuple(map(Trait, traits)), hp=200)


def attacks_of_bo(document):
    document["sides"][0]["fighters"][0]["stats"] |= {"hp": 500}
    return [each.label for each in events(document, "attack_declared") if each.attacker == 2]


def test_he_does_without_an_attack_that_is_recharging_or_used_up():
    slow = attacks_of_bo(as_a_sheet(with_a_power(recharge=3), yards=1, turn_limit=4))
    assert slow == ["Power", "Punch", "Punch", "Power"]
    twice = as_a_sheet(with_a_power(uses=2), yards=1, turn_limit=3)
    twice["sides"][1]["fighters"][0]["state"] = {"used": {"Power": [60]}}
    assert attacks_of_bo(twice) == ["Power", "Punch", "Punch"]


@pytest.mark.parametrize(
    "power",
    [
        {"manner": "swarm", "level": 0},
        {"manner": "emanation", "level": 0, "area": Area("circle", 2)},
        {"manner": "malediction", "level": 0, "delivery": "shot"},
        {"manner": "aura", "level": 0},
    ],
    ids=lambda each: each["manner"],
)
@pytest.mark.parametrize("mapped", [False, True], ids=["on a line", "on a map"])
def test_he_closes_in_and_strikes_with_a_power_of_any_manner(power, mapped):
    document = as_a_sheet(replace(with_a_power(**power), dx=16, will=16), yards=8, turn_limit=5)
    ana, beast = (each["fighters"][0] for each in document["sides"])
    ana["tactics"] = {"maneuver": "all_out_dodge", "defense": "none"}
    if mapped:
        document["map"] = ["." * 10] * 3
        ana["token"], beast["token"] = {"hex": [0, 1]}, {"hex": [8, 1]}
    wounds = events(document, "wound_taken")
    assert {(each.target, each.cause) for each in wounds} == {(1, "Power")}


def test_the_explosive_take_their_foes_with_them():
    document = against("Fragile (Explosive)", state={"hp": -9}, yards=1)
    assert (1, "blast") in {(each.target, each.by) for each in events(document, "wound_taken", 12)}


def test_the_report_names_each_trait_that_is_not_modeled():
    traits = ("Moon-Touched", "Combat Reflexes", "Fit (Only by night)", "Insubstantiality")
    document = against(*traits)
    document["sides"][1]["fighters"][0]["stats"]["skills"] = ["Arm Lock 12", "Ground Fighting 12"]
    briefing = briefing_of(plan_of(convert({"scenario": document}, Trial)))
    assert [each for each in worded(briefing.not_modeled) if each.startswith("Bo")] == [
        "Bo fights without Moon-Touched, which the rules leave to the GM.",
        "Bo has only as much of Fit (Only by night) as the rules play.",
        "Bo does not use Arm Lock.",
        "Bo has Insubstantiality switched off throughout.",
    ]


def test_a_scenario_file_carries_what_traits_have_left_on_a_fighter():
    traits = ["Regeneration (Fast; Bane, Fire)", "Damage Resistance 4 (Ablative)", "Weakness"]
    fight, _, orc = at_the_table(orc={"traits": traits, "dr": 4, "hp": 30})
    fight.do(GM, "damage", target=orc, damage="9 burn", location="torso")
    fight.do(GM, "switch_trait", character=orc, trait="Weakness", on=True)
    fight.do(GM, "add_effect", characters=[orc], condition="nauseated")
    for _ in range(4):
        fight.do(GM, "end_turn")
    saved = wire.encode(capture.of_encounter(fight.scene(GM), mapped=False))
    scene = line_up(read_scenario(saved)).scene
    assert (scene[2].hp, scene[2].beyond_regeneration, scene[2].since.hurt) == (25, 5, -2)
    was, now = (
        [(each.effect.entry, each.effect.trait, each.effect.elements) for each in effects.values()]
        for effects in (fight.game.effects, scene.game.effects)
    )
    assert (now, len(now)) == (was, 3)


def test_a_scenario_carries_the_uses_of_an_attack():
    fight = Fight()
    mira = fight.add(ANA, "Mira", hp=99)
    fight.execute(
        GM, ImportCharacter(replace(with_a_power(recharge=9), basic_speed=9), "npc"), None
    )
    beast = max(fight.game.characters)
    fight.do(GM, "start_encounter", characters=[mira, beast])
    fight.attack(GM, beast, mira, 14)
    fight.do(GM, "end_turn")
    scenario = read_scenario(wire.encode(capture.of_encounter(fight.scene(GM), mapped=False)))
    assert line_up(scenario).scene[2].used == {"Power": (-1,)}


def test_a_fighter_may_begin_under_any_condition():
    for id in entries.conditions():
        state = {"effects": [as_written(condition(id))]}
        assert Bout(lineup(against(state=state, yards=1, turn_limit=2)), 1, 0).ending().turns <= 2


def test_a_sheet_may_be_as_the_api_gives_it():
    sheet = bo(traits=(Trait("DR (Limited, Fire)", 3, modifiers=()),))
    assert lineup(as_a_sheet(as_written(shown(sheet)))).scene.sheet(2).traits == sheet.traits


def test_a_bad_element_in_a_sheet_is_refused_with_its_field():
    odd = BonusElement(at="attack", value=1, when=When(all=("moon:full",)))
    with raises_saying(Refusal, "when.all"):
        lineup(as_a_sheet(bo(traits=(Trait("Odd", elements=(odd,)),))))


def test_the_live_engine_plays_each_sample_monster_to_the_end_by_the_rules(samples):
    paths = sorted((samples / "monsters").glob("*.gcs"))
    assert paths
    for path in paths:
        sheet = as_written(read_character(path.read_bytes()))
        wounds = events(as_a_sheet(sheet, yards=3, turn_limit=15), "wound_taken", 2)
        assert 1 in {each.target for each in wounds}, path.name


@pytest.mark.parametrize("mapped", [False, True], ids=["on a line", "on a map"])
@pytest.mark.parametrize("weapon", [BOW, PIKE], ids=["a bow", "a pike"])
def test_a_bite_that_holds_on_is_fought_out_by_the_rules(weapon, mapped):
    jaws = {"name": "Bite", "skill": 15, "damage": "1d cut", "tags": ["bite"], "hands": 0}
    party = [fighter("Ana", weapon, hp=25), fighter("Cy", weapon, hp=5)]
    beast = fighter("Bo", jaws, traits=["Born Biter 1", "Constriction Attack"], hp=30, st=16)
    document = scenario(party, [beast], yards=2, turn_limit=12)
    if mapped:
        document["map"] = ["." * 8] * 3
        for place, each in enumerate((*party, beast)):
            each["token"] = {"hex": [2 * place, 1]}
    assert events(document, "hold_changed", 3)
