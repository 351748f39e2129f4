from combat.simulation.scenario.reading import convert
from rules.character.sheet import Sheet
from tests.combat.api.test_character_files import send

BLOCK = b"Imp\nST 8; DX 12; IQ 9; HT 11\nTraits: Combat Reflexes; Zorbling."


def test_every_route_that_gives_a_sheet_says_how_its_traits_are_supported(table):
    uploaded = send(table.gm, "characters", BLOCK).json()
    kept = send(table.gm, "bestiary", BLOCK).json()
    id = uploaded["seq"]
    sheets = [
        *(answer["events"][0]["data"]["sheet"] for answer in (uploaded, kept)),
        table.gm.get(f"characters/{id}/sheet").json(),
        table.gm.get("bestiary").json()["beasts"]["Imp"]["sheet"],
        send(table.gm, f"characters/{id}/file/preview", BLOCK).json()["sheet"],
    ]
    for sheet in sheets:
        assert [each["support"] for each in sheet["traits"]] == ["automated", "reminder"]
        assert convert(sheet, Sheet).name == "Imp", "A scenario takes it as it came."
    assert "support" not in table.gm.get("events").content.decode()
