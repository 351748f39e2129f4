from tests.support.fight import stats


def test_a_reminder_is_in_the_gms_search_and_replay_and_in_no_recap(table):
    gm, ana = table.gm, table.ana
    session = gm.send("open_session")["seq"]
    orc = gm.send("add_character", stats=stats("Orc", hp=40, traits=["Zorbling"]))["seq"]
    gm.send("start_encounter", characters=[orc])
    end = gm.send("damage", target=orc, damage="3 cr", location="torso")["seq"]
    gm.send("close_session")
    gm.send("reveal_session", session=session)

    assert len(gm.get("search", text="zorbling").json()["cards"]) == 2
    assert gm.get("state", at=end).json()["encounter"]["reminders"][0]["trait"] == "Zorbling"
    recap = gm.get("recap.md", session=session, secrets="true").getvalue()
    assert b"3 injury" in recap
    assert b"Zorbling" not in recap
    assert ana.get("search", text="zorbling").json()["cards"] == []
    for route in ("state", "cards"):
        assert b"Zorbling" not in ana.get(route, at=end).content
