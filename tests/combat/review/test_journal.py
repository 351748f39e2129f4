from tests.support.api import problem
from tests.support.fight import typed


def test_a_session_groups_the_fights_played_in_it(evening):
    gm = evening.gm
    gm.send("start_encounter", characters=[evening.orc], name="Between sessions")
    gm.send("end_encounter")
    second = gm.send("open_session")["seq"]
    gm.send("start_encounter", characters=[evening.orc], name="A mistake")
    gm.send("undo")
    gm.send("start_encounter", characters=[evening.orc], name="Under way")
    gm.send("rename_session", session=evening.session, name="The first ford")
    journal = evening.fan.get("journal").json()
    sessions = [(each["name"], bool(each["closed"])) for each in journal["sessions"]]
    assert sessions == [("The first ford", True), ("Session 2", False)]
    fights = {each["name"]: each["session"] for each in journal["encounters"]}
    assert fights == {"At the ford": evening.session, "Between sessions": None, "Under way": second}


def test_only_the_gm_keeps_sessions_and_one_at_a_time(evening):
    gm, reveal = evening.gm, {"type": "reveal_session", "session": evening.session}
    assert problem(gm.post({"type": "close_session"})) == (409, "no_session")
    assert {evening.ana.post(each).status_code for each in (reveal, {"type": "open_session"})} == {
        403
    }
    open = gm.send("open_session")["seq"]
    assert problem(gm.post({"type": "open_session"})) == (409, "session_open")
    assert problem(gm.post(reveal | {"session": open})) == (422, "session_open")
    assert problem(gm.post(reveal | {"session": 1})) == (422, "unknown_session")


def test_a_reveal_covers_its_own_session_and_no_later_fight(evening):
    gm, ana, orc = evening.gm, evening.ana, str(evening.orc)
    gm.send("reveal_session", session=evening.session)
    gm.send("start_encounter", characters=[evening.mira, evening.orc])
    later = gm.send("damage", target=evening.orc, damage="5 cr")["seq"]
    assert ana.get("state", at=evening.cards.graze).json()["characters"][orc]["numbers"]["hp"] == 31
    assert ana.get("state", at=later - 1).json()["characters"][orc]["numbers"] is None
    assert ana.get("state").json()["characters"][orc]["numbers"] is None
    (course,) = ana.get("statistics", character=orc).json()["hp"]
    assert [point["hp"] for point in course["points"]] == [31, 28]
    assert ana.get(f"characters/{orc}/sheet").status_code == 403


def test_a_reveal_opens_no_secret_roll_and_nothing_that_came_after_its_end(evening):
    gm, fighters = evening.gm, {"attacker": evening.mira, "target": evening.orc}
    session = gm.send("open_session")["seq"]
    evening.bo.send("roll", to="gm", label="Pickpocket")
    gm.send("attack", attack="1", dice=typed(attack=8), **fighters)
    gm.send("close_session")
    gm.send("reveal_session", session=session)
    prompt = gm.get("state").json()["prompts"][0]["id"]
    gm.send("answer", prompt=prompt, choice="dodge", dice=typed(defense=14, damage=8))
    events = evening.ana.get("events", after=session).json()["events"]
    assert events[0]["type"] == "hidden"
    (wound,) = (each["data"] for each in events if each["type"] == "wound_taken")
    assert "hp" not in wound
    assert not evening.ana.get(f"cards/{prompt}").json()["what_if"]


def test_a_note_is_private_unless_shared_and_no_undo_takes_it_back(evening):
    gm, ana, bo, die = evening.gm, evening.ana, evening.bo, evening.cards.hit + 2

    def texts(seat, **scope):
        return [each["note"]["text"] for each in seat.get("notes", **scope).json()["results"]]

    shared = ana.send("add_note", about=die, text=" What a swing ", shared=True)["seq"]
    bo.send("add_note", about=evening.mira)
    gm.send("undo")
    assert texts(gm) == texts(bo) == ["", "What a swing"]
    (noted,) = ana.get("notes").json()["results"]
    assert (noted["note"]["card"], noted["title"]) == (
        evening.cards.hit,
        "Mira's Sword hits Orc: a minor wound.",
    )
    assert texts(bo, encounter=gm.get("journal").json()["encounters"][0]["id"]) == ["What a swing"]
    assert problem(bo.post({"type": "remove_note", "note": shared})) == (403, "not_your_note")
    gm.send("remove_note", note=shared)
    assert texts(ana) == []


def test_an_event_that_is_hidden_or_yet_to_come_takes_no_note_and_has_no_closeup(evening):
    whisper = evening.bo.send("say", text="psst", to="gm")["seq"]
    for seq in (0, whisper, whisper + 1, 10**30):
        assert evening.ana.post({"type": "add_note", "about": seq}).status_code in (400, 422)
        assert evening.ana.get(f"cards/{seq}").status_code == 404
