import csv

import pytest

from tests.support.fight import typed


def rows(seat, name):
    return list(csv.DictReader(seat.get(name).getvalue().decode("utf-8-sig").splitlines()))


def test_the_spreadsheets_have_what_the_viewer_may_see(evening):
    def column(seat, name, title):
        return [row[title] for row in rows(seat, name)]

    assert column(evening.gm, "wounds.csv", "injury") == ["9", "3", "9"]
    assert column(evening.ana, "wounds.csv", "injury") == ["", "", "9"]
    assert column(evening.ana, "rolls.csv", "total") == ["8", "8", "8", "12", "16", "14", "16"]
    assert set(column(evening.gm, "rolls.csv", "player")) == {"ana", "NPCs"}


def test_a_regular_contests_rolls_have_the_scores_that_they_were_against(table):
    table.gm.send("contest", first={"score": 18}, second={"score": 16}, regular=True)
    assert [row["score"] for row in rows(table.gm, "rolls.csv")][:2] == ["12", "10"]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", '=A1;"=B1'])
def test_a_name_is_never_a_formula_and_a_number_stays_one(table, name):
    table.gm.send("damage", target=table.gm.add(name, ht=99), damage="15 cr")
    (row,) = rows(table.gm, "wounds.csv")
    assert (row["target"], row["hp"]) == (f"'{name}", "-5")


def test_the_recap_tells_the_fight_with_its_shared_notes(evening):
    evening.ana.send("add_note", about=evening.cards.graze, text="So close", shared=True)
    response = evening.gm.get("recap.md", session=evening.session)
    lines = response.getvalue().decode().splitlines()
    assert response["Content-Disposition"] == 'attachment; filename="the-ford.md"'
    assert lines[0] == "# The ford"
    assert {
        "| Mira | 2 of 3 | 0 of 1 | 2 wounds | 9 injury |",
        "- **ana:** So close *(Mira's Sword grazes Orc: a minor wound.)*",
        "## At the ford",
    } <= set(lines)
    assert sum(line.startswith("- Mira's Sword hits") for line in lines) == 1
    assert b"hits Orc: 9 injury" in evening.gm.get("recap.md", secrets="true").getvalue()


def test_a_files_name_says_whose_secrets_it_holds(evening):
    def named(seat, route, **query):
        response = seat.get(route, session=evening.session, **query)
        return response["Content-Disposition"].split('"')[1]

    gm, ana = evening.gm, evening.ana
    assert named(gm, "recap.md") == named(ana, "recap.md") == "the-ford.md"
    assert named(gm, "recap.md", secrets="true") == "the-ford.GM-SECRETS.md"
    assert named(ana, "recap.md", secrets="true") == "the-ford.private-ana.md"
    for sheet in ("rolls", "wounds"):
        viewpoints = {}, {"as": ana.member.number}, {"as": "spectator"}
        assert [named(gm, f"{sheet}.csv", **each) for each in viewpoints] == [
            f"the-ford-{sheet}{whose}.csv" for whose in (".GM-SECRETS", ".private-ana", "")
        ]
    assert b"has secrets" in gm.get("recap.md", secrets="true").getvalue()
    assert b"has secrets" not in gm.get("recap.md").getvalue()


def test_the_recap_leaves_out_the_gms_reminders(table):
    ray = {"name": "Ray", "damage": "4 burn sur"}
    mira, orc = table.ana.add("Mira", weapon=ray), table.gm.add("Orc")
    table.gm.send("start_encounter", characters=[mira, orc])
    blow = {"attacker": mira, "target": orc, "attack": "1", "unaware": True}
    table.gm.send("attack", dice=typed(attack=8), **blow)
    assert b"Left to the GM: surge." in table.gm.get("cards").content
    recap = table.gm.get("recap.md", secrets="true").getvalue()
    assert b"- Mira's Ray hits Orc: 4 injury." in recap
    assert b"surge" not in recap


def test_users_text_stays_text_in_a_recap_and_its_file_name(evening):
    text = "<img src=x> [a](b) @everyone\n# Big | *bold*"
    evening.ana.send("add_note", about=evening.mira, text=text, shared=True)
    evening.gm.send("rename_session", session=evening.session, name='../"Inês"; x=1')
    response = evening.ana.get("recap.md", session=evening.session)
    plain = "\\<img src=x\\> \\[a\\](b) @\u200beveryone \\# Big \\| \\*bold\\*"
    assert plain in response.getvalue().decode()
    assert response["Content-Disposition"] == "attachment; filename*=utf-8''in%C3%AAs-x1.md"
