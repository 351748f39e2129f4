import pytest

from combat.live import capacity
from combat.live.capacity import Capacity, Full, place_for_a_socket


def test_many_users_at_many_addresses_meet_the_servers_own_limit_on_sockets(monkeypatch):
    monkeypatch.setattr(capacity, "capacity", lambda: Capacity.of(20))
    places = [place_for_a_socket({"client": (f"192.0.2.{n}", 1)}, n) for n in range(10)]
    with pytest.raises(Full, match="The server has 10 tables open"):
        place_for_a_socket({}, 10)
    for leave in places:
        leave()
    place_for_a_socket({}, 10)()


@pytest.mark.parametrize("files", [100, 944, 10_000])
def test_all_that_is_let_in_fits_the_files(files):
    room = Capacity.of(files)
    assert room.sockets + 2 * room.requests < room.connections  # probes are counted apart
    assert room.connections + 3 * room.requests <= files
