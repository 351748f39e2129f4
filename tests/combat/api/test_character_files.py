import io

from combat.models import Picture
from tests.support.api import problem
from tests.support.files import formats


def send(seat, route, content):
    return seat.client.post(f"{seat.url}/{route}", {"file": io.BytesIO(content)})


def test_a_portrait_comes_with_the_file_and_is_as_secret_as_its_character(table):
    pc, npc = (
        seat.upload(formats.GCS_XML.encode()).json()["seq"] for seat in (table.ana, table.gm)
    )
    assert table.bo.get(f"characters/{pc}/portrait")["Content-Type"] == "image/webp"
    assert problem(table.bo.get(f"characters/{npc}/portrait")) == (404, "not_found")
    before = table.bo.get(f"characters/{pc}/portrait").content
    assert send(table.bo, f"characters/{pc}/portrait", formats.picture("red")).status_code == 403
    assert Picture.objects.count() == 1
    assert send(table.ana, f"characters/{pc}/portrait", formats.picture("red")).status_code == 200
    assert table.bo.get(f"characters/{pc}/portrait").content != before
    assert table.bo.get(f"characters/{pc}/portrait", at=npc).content == before


def test_a_damaged_portrait_is_reported_and_the_rest_is_read(table):
    answer = table.ana.upload(formats.GCS_XML.replace(formats.PORTRAIT, "AAAA").encode()).json()
    assert answer["events"][0]["data"]["sheet"]["warnings"][-1].startswith(
        "The portrait is left out"
    )


def test_a_reimport_is_previewed_without_a_trace_and_only_by_its_player(table):
    id = table.ana.upload(formats.GCS_XML.encode()).json()["seq"]
    newer = formats.GCS_XML.replace("<HP>1<", "<HP>2<").encode()
    assert send(table.ana, f"characters/{id}/file/preview", newer).json()["changes"] == [
        "HP 13 → 14"
    ]
    for route in ("file", "file/preview"):
        assert problem(send(table.bo, f"characters/{id}/{route}", newer)) == (
            403,
            "not_your_character",
        )
        assert problem(send(table.ana, f"characters/{id}/{route}", newer[:-9])) == (
            422,
            "broken_file",
        )
    assert table.gm.get("state").json()["seq"] == id
    assert send(table.ana, f"characters/{id}/file", newer).status_code == 200
    assert table.ana.get(f"characters/{id}/sheet").json()["hp"] == 14


def test_the_bestiary_is_the_gms(table):
    assert send(table.gm, "bestiary", formats.MONSTER.encode()).status_code == 200
    beasts = table.gm.get("bestiary").json()["beasts"]
    assert (beasts["Fen Stalker"]["starter"], beasts["Hill ogre"]["starter"]) == (False, True)
    assert (
        problem(table.ana.get("bestiary"))[0]
        == send(table.ana, "bestiary", b"x").status_code
        == 403
    )
    assert [each["type"] for each in table.ana.get("events").json()["events"]] == ["hidden"]
    table.gm.send("drop_beast", name="Fen Stalker")
    assert "Fen Stalker" not in table.gm.get("bestiary").json()["beasts"]


def test_a_file_of_a_name_that_is_kept_can_be_kept_beside_it(table):
    send(table.gm, "bestiary", formats.MONSTER.encode())
    other = b"Fen Stalker\nST 30; DX 10; IQ 10; HT 10"
    assert problem(send(table.gm, "bestiary?replace=false", other))[1] == "name_taken"
    assert send(table.gm, "bestiary?replace=false&name=Fen King", other).status_code == 200
    beasts = table.gm.get("bestiary").json()["beasts"]
    assert beasts["Fen Stalker"]["sheet"]["st"] != beasts["Fen King"]["sheet"]["st"] == 30
