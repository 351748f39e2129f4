import json

import httpx
import jsonpatch
import msgspec
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from combat.engine.values import Edge
from combat.live.patch import diff
from tests.support.server import PASSWORD, SeededServer, frames_until


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with SeededServer(
        tmp_path_factory.mktemp("data"), "--demo", FLESHWOUND_RATE_LIMIT="off"
    ) as server:
        yield server


def seqs(frames):
    return [event["seq"] for frame in frames for event in frame["events"]]


def cookie_of(server, username):
    credentials = {"username": username, "password": PASSWORD}
    login = httpx.post(f"{server.url}/api/v1/auth/login", json=credentials, trust_env=False)
    cookies = "; ".join(f"{name}={value}" for name, value in login.cookies.items())
    return {"Cookie": cookies, "X-CSRFToken": login.cookies["csrftoken"]}


def test_the_state_comes_first_then_events_and_patches_then_heartbeats(server):
    gm, player = server.client("gm"), server.client("player1")
    with player.socket() as socket:
        first = json.loads(socket.recv(20))
        assert (first["state"], first["events"]) == (player.get("state"), [])
        seq = gm.send("say", text="psst", to="gm")["seq"]
        frame = frames_until(socket, seq)[-1]
        assert frame["events"] == [{"seq": seq, "type": "hidden", "data": {}}]
        assert frame["patch"] == [{"op": "replace", "path": "/seq", "value": seq}]
        assert json.loads(socket.recv(20)) == {"seq": seq, "events": [], "patch": []}


def test_resuming_from_far_behind_gives_every_event_once_in_order(server):
    gm = server.client("gm")
    for _ in range(12):
        gm.send("add_character", stats={"name": "Rat"}, count=50)
    with gm.socket("?after=3") as socket:
        head = gm.send("say", text="while it catches up")["seq"]
        frames = frames_until(socket, head)
    assert seqs(frames) == list(range(4, head + 1))
    assert frames[0]["state"] == gm.get("state", at=503)


def test_a_cookie_counts_only_from_our_own_pages(server):
    client, cookie = server.client("player1"), cookie_of(server, "player1")
    with client.socket(headers=cookie, origin=server.url) as socket:
        assert "state" in json.loads(socket.recv(20))
    strangers = [(cookie, "http://127.0.0.1:1"), (cookie, None), ({}, server.url)]
    for headers, origin in [*strangers, ({"Authorization": "Bearer guess"}, None)]:
        with (
            pytest.raises(InvalidStatus, match="403"),
            client.socket(headers=headers, origin=origin),
        ):
            pass


def test_logging_out_closes_the_socket(server):
    cookie = cookie_of(server, "player2")
    with server.client("player2").socket(headers=cookie, origin=server.url) as socket:
        socket.recv(20)
        httpx.post(f"{server.url}/api/v1/auth/logout", headers=cookie, trust_env=False)
        with pytest.raises(ConnectionClosed, match="4403"):
            [socket.recv(20) for _ in range(3)]


def test_a_body_beyond_every_limit_is_cut_off(server):
    gm = server.client("gm")
    response = gm.http.post(f"/campaigns/{gm.campaign}/commands", content=b" " * 21 * 2**20)
    assert (response.status_code, response.json()["code"]) == (413, "too_large")


def test_a_patch_never_replaces_a_field_that_was_left_out():
    old, new = Edge("aim", 1), Edge("aim", 2, braced=True)
    patch = msgspec.to_builtins(diff({"edge": old}, {"edge": new}))
    patched = jsonpatch.apply_patch(msgspec.to_builtins({"edge": old}), patch)
    assert patched == msgspec.to_builtins({"edge": new})
