"""A watched fight is played once, within bounds, and replays as it was played."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import msgspec
import pytest

from campaigns.progress import listener
from combat.engine.core.scene import Scene
from combat.engine.viewing.views import view_of
from combat.memory_cache import MemoryCache
from combat.models import Simulation
from combat.simulation.reference.bout import Bout
from combat.simulation.report import recording, watching
from combat.simulation.scenario.lineup import GM
from tests.support.scenarios import SWORD, fighter, lineup, scenario

SLOG = scenario([fighter("Ana", SWORD, hp=900)], [fighter("Bo", SWORD, hp=900)], turn_limit=40)
JOB = Simulation(pk=1, trial=msgspec.json.encode({"scenario": SLOG, "seed": 4}).decode())


@pytest.fixture(autouse=True)
def played(monkeypatch):
    """The number of each fight that is played."""
    fights = []

    def counted(lineup, seed, fight, is_enough):
        fights.append(fight)
        time.sleep(0.01)  # for the other threads to ask meanwhile
        return Bout(lineup, seed, fight, is_enough)

    monkeypatch.setattr(recording, "Bout", counted)
    monkeypatch.setattr(watching, "_kept", MemoryCache(10**8))
    return fights


def watch(fight=0, user=1):
    return watching.recording_of(JOB, 0, fight, user)


def test_it_is_played_once_for_all_who_ask_at_once(played):
    together = Barrier(3)

    def ask(user):
        together.wait()
        return watch(user=user)

    with ThreadPoolExecutor(3) as threads:
        assert len({id(each) for each in threads.map(ask, range(3))}) == 1
    assert played == [0]


def test_it_tells_its_progress():
    heard = []
    token = listener.set(heard.append)
    watch()
    listener.reset(token)
    done = [each.done for each in heard if each.doing == "fighting"]
    assert (done == sorted(done), done[-1]) == (True, heard[-1].of)


def test_a_step_from_a_snapshot_shows_the_table_as_it_stood_and_is_slight():
    states, kept = [], watch()
    bout = Bout(lineup(SLOG), 4, 0, lambda bout: states.append(bout.state))
    assert len(kept.snapshots) > 1
    for state in (*states[::9], bout.state):
        lane, work = watching.state_at(kept, state.seq)
        assert (lane, work()) == (None, view_of(Scene(state, bout.archive, GM)))


def test_what_is_kept_has_a_size_and_goes_with_the_rules(played, monkeypatch):
    monkeypatch.setattr(watching, "_kept", MemoryCache(watch(0).size * 2.5))
    played.clear()
    for fight in (0, 1, 0, 2, 0, 1):
        watch(fight)
    assert played == [0, 1, 2, 1]
    monkeypatch.setattr(watching, "rules_hash", lambda: "upgraded")
    watch(1)
    assert played == [0, 1, 2, 1, 1]


@pytest.mark.parametrize(
    ("limit", "most"), [("MOST_EVENTS", 20), ("MOST_BYTES", 9000), ("MOST_SECONDS", 1e-9)]
)
def test_a_fight_that_is_too_long_is_shown_in_part(monkeypatch, limit, most):
    monkeypatch.setattr(recording, limit, most)
    assert "too long to show past turn" in msgspec.json.decode(watch().timeline)["title"]
    assert len(watch().entries) < 50
