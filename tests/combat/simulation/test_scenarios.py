"""Scenario files, the plans that are made of them, and the `simulate` command."""

import json

import msgspec
import pytest

from campaigns.importers import read_character
from combat.engine.core.refusal import Refusal
from combat.engine.features.bestiary.catalog import starters
from combat.simulation.jobs.plan import plan_of
from combat.simulation.jobs.running import FightRunner
from combat.simulation.report.tally import interval, merged_by_variant
from combat.simulation.scenario.reading import convert, read_scenario
from combat.simulation.scenario.trial import Trial
from combat.simulation.shell import simulate
from tests.support.refusals import raises_saying
from tests.support.scenarios import SKIRMISH, SWORD, duel, fighter, scenario, skirmish
from wording.text import text

ANA, ORCS = fighter("Ana", SWORD), {"beast": "Orc raider", "count": 4}
BANDIT = msgspec.json.decode(msgspec.json.encode(starters()["Road bandit"].sheet))


def plan(document, **trial):
    return plan_of(convert({"scenario": document, **trial}, Trial))


def with_sheet(**changes):
    return scenario([ANA], [{"sheet": "it"}], sheets={"it": BANDIT | changes})


@pytest.fixture
def run(kernel, capsys):
    def command(file, *arguments):
        status, printed = simulate([str(file), *map(str, arguments)]), capsys.readouterr()
        return (
            printed.err
            if status
            else json.loads(printed.out)
            if "--json" in arguments
            else printed.out
        )

    return command


@pytest.mark.parametrize(
    ("document", "trial", "code", "named"),
    [
        ({"sides": [{"name": "Us", "fighters": [ANA]}]}, {}, "two_sides", "this has 1"),
        (scenario([ANA], []), {}, "two_sides", "Foes has nobody"),
        (duel(weather="rain"), {}, "invalid", "weather"),
        (scenario([ANA], [ORCS | {"tactics": {"mood": 1}}]), {}, "invalid", "tactics.mood"),
        (with_sheet(luck=3), {}, "invalid", "sheets.it.luck"),
        (with_sheet(hp=0), {}, "bad_fighter", "hp must be"),
        (with_sheet(body={"name": "", "locations": []}), {}, "bad_fighter", "no hit locations"),
        (scenario([ANA], [{"beast": "Orc"}]), {}, "bad_fighter", 'no beast "Orc"'),
        (scenario([ANA], [{"file": "orc.gcs"}]), {}, "bad_fighter", "Only the simulate command"),
        (scenario([ANA], [ORCS | {"tactics": {"attack": "Bow"}}]), {}, "unknown_attack", "Axe"),
        (scenario([ANA], [ORCS | {"count": 200}]), {}, "too_many", "201"),
        (
            duel(rules={"preset": "basic"}),
            {"sweep": {"number": "toughness", "values": [1]}},
            "bad_sweep",
            "no Toughness",
        ),
        (duel(map=["..."]), {}, "no_token", "fighters[0]"),
        (duel(rules={"graze": {"trigger": "no"}}), {}, "bad_ruleset", "graze.trigger"),
        (duel(format=2), {}, "unsupported_version", "format 2"),
        (duel(), {"fights": 10_000_001}, "too_many_fights", "10,000,000"),
        (
            duel(),
            {"fights": 6_000_000, "compare": {"toughness": ["on", "off"]}},
            "too_many_fights",
            "12,000,000",
        ),
        (
            duel(),
            {"sweep": {"number": "count", "values": [1], "fighter": 4}},
            "bad_sweep",
            "no fighter 4",
        ),
        (
            scenario([ANA], [{"beast": "Cinder drake"}]),
            {"engine": "kernel"},
            "beyond_the_kernel",
            "Fiery breath",
        ),
    ],
)
def test_bad_input_is_refused_by_name(document, trial, code, named):
    with pytest.raises(Refusal) as refused:
        plan(document, **trial)
    assert (refused.value.code, named in text(refused.value.message)) == (code, True), refused.value


def test_a_file_reads_the_same_however_it_was_saved():
    text = SKIRMISH.read_text()
    saved = (text.replace("\n", "\r\n").encode(codec) for codec in ("utf-8-sig", "utf-16"))
    assert [read_scenario(each) for each in saved] == [read_scenario(text.encode())] * 2
    with raises_saying(Refusal, "not a whole scenario"):
        read_scenario(text[:-20].encode())


def test_a_comparison_changes_only_the_rules_that_it_names():
    own = {"graze": {"tip_slash": True}, "toughness": {"mode": "required"}, "beams": {"scale": 10}}
    compare = {"grazes": ["none", "2009", "1.5"], "toughness": ["on", "off"]}
    rules = {
        text(each.title): each.lineup.scene.rules
        for each in plan(duel(rules=own), compare=compare).variants
    }
    assert {
        title: (each.graze.trigger, each.graze.divisor, each.toughness.mode)
        for title, each in rules.items()
    } == {
        "No grazes, Toughness": ("off", 2, "required"),
        "No grazes, no Toughness": ("off", 2, "off"),
        "2009 grazes, Toughness": ("classic", 2, "required"),
        "2009 grazes, no Toughness": ("classic", 2, "off"),
        "1.5 grazes, Toughness": ("success_0", 1.5, "required"),
        "1.5 grazes, no Toughness": ("success_0", 1.5, "off"),
    }
    assert {(each.beams.scale, each.explosions.dive_bonus) for each in rules.values()} == {(10, 0)}


@pytest.mark.parametrize(
    ("number", "values"),
    [("count", [1, 2, 5]), *((each, [-1, 1, 4]) for each in ("dr", "skill", "hp", "toughness"))],
)
def test_the_more_of_a_swept_number_the_foes_have_the_less_the_party_wins(kernel, number, values):
    fight = scenario([ANA | {"count": 4}], [ORCS | {"count": 3}])
    swept = plan(fight, seed=1, sweep={"number": number, "values": values})
    wins = [each.won_by(0) for each in FightRunner(swept).play(range(5000))]
    assert wins[0] > wins[1] > wins[2]


def test_a_tally_is_the_same_however_the_fights_are_cut_and_merged(kernel):
    runner = FightRunner(plan(skirmish(), seed=5))
    parts = [runner.play(each) for each in (range(700, 3000), range(1), range(1, 700))]
    assert merged_by_variant(merged_by_variant(parts[0], parts[1]), parts[2]) == runner.play(
        range(3000)
    )


def test_the_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe, 1998
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_simulate_gives_the_same_report_from_either_engine(run):
    kernel, live = (
        run(SKIRMISH, "--fights", 8, "--seed", 4, "--engine", each, "--json")
        for each in ("auto", "live")
    )
    assert (kernel["engine"], live["engine"], kernel["fights"]) == ("kernel", "live", 8)
    assert live["attacks"] == kernel["attacks"] > 100
    assert 0 < kernel["seconds"] < live["seconds"]
    own = {"engine": None, "why": None}
    assert kernel["variants"][0] | own == live["variants"][0] | own


def test_a_report_adds_up(run):
    (variant,) = run(SKIRMISH, "--seed", 4, "--json")["variants"]
    party = variant["fighters"][:4]
    assert sum(variant[each]["chance"] for each in ("win", "loss", "draw")) == pytest.approx(1)
    for chances in (variant["turns"], variant["deaths"], *(each["injury"] for each in party)):
        assert sum(chances) == pytest.approx(1)
    dead = sum(count * chance for count, chance in enumerate(variant["deaths"]))
    assert dead == pytest.approx(sum(each["killed"] for each in party))
    assert variant["any_death"]["chance"] == pytest.approx(1 - variant["deaths"][0])
    assert all(0 < each["grazes_taken"] < each["hits_taken"] for each in party)


def test_it_stops_once_the_win_rate_is_as_precise_as_wanted(run):
    report = run(SKIRMISH, "--seed", 4, "--precision", 0.02, "--json")
    win = report["variants"][0]["win"]
    assert (report["fights"], report["is_precise"]) == (3200, True)
    assert "too few for the precision" in run(SKIRMISH, "--precision", 0.02, "--fights", 500)
    assert 0.02 / 2**0.5 < (win["high"] - win["low"]) / 2 <= 0.02


def test_simulate_reads_character_files_beside_the_scenario_and_tells_its_faults(run, tmp_path):
    file = tmp_path / "fight.json"
    file.write_text(json.dumps(scenario([{"file": "hero.txt"}], [ORCS])))
    assert "hero.txt: No such file" in run(file)
    (tmp_path / "hero.txt").write_text("Hero\nST 14; DX 13; IQ 10; HT 12\nSword (16): 2d+1 cut\n")
    told = run(file, "--fights", 50, "--grazes", "none", "2023")
    assert "Hero: Goes for the nearest foe with Sword" in told
    assert told.count("Won by Party") == 2
    assert "10,000,000 fights at most" in run(file, "--fights", 10**8)


def test_gear_may_weigh_nothing():
    fight = with_sheet(items=[{"name": "Signet ring"}])
    assert [each.engine for each in plan(fight).variants] == ["kernel"]


def test_an_imported_fantasy_party_against_orcs_gets_the_kernel(samples):
    names = ("gcs-json-v5-split-dr.gcs", "gcs-xml-v3-text-damage.gcs", "gcs-json-v2-thief.gcs")
    names += ("export-xml-fantasy-grounds.xml", "gcs-json-v5-rifles-and-innate-attacks.gcs")
    sheets = {name: read_character((samples / "sheets" / name).read_bytes()) for name in names}
    fight = scenario([{"sheet": name} for name in names], [ORCS], sheets=sheets)
    assert [each.engine for each in plan(fight).variants] == ["kernel"]
