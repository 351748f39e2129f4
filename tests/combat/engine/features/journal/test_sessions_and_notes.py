from combat.engine.features.journal.sessions import notes_of, sessions_of
from tests.support.fight import ANA, BO, GM, Fight, duel


def test_sessions_are_numbered_unless_they_are_named():
    fight = Fight()
    for named in ({}, {"name": " The ford "}, {}):
        fight.do(GM, "open_session", **named)
        fight.do(GM, "close_session")
    fight.do(GM, "rename_session", session=1, name="The inn")
    names = [each.name for each in sessions_of(fight).values()]
    assert names == ["The inn", "The ford", "Session 3"]


def test_only_a_closed_session_is_revealed_and_only_once():
    fight = Fight()
    fight.do(GM, "open_session")
    assert fight.refusal(GM, "reveal_session", session=1) == "session_open"
    fight.do(GM, "close_session")
    assert fight.refusal(GM, "reveal_session", session=2) == "unknown_session"
    assert fight.refusal(GM, "reveal_session", session=1, revealed=False) == "no_change"
    fight.do(GM, "reveal_session", session=1)
    assert sessions_of(fight)[1].revealed
    assert fight.refusal(GM, "reveal_session", session=1) == "no_change"


def test_a_shared_note_is_removed_by_its_author_or_the_gm():
    fight, mira, _ = duel()
    for who in (ANA, GM):
        fight.do(ANA, "add_note", about=mira, text="Ha!", shared=True)
        (note,) = notes_of(fight, BO)
        assert fight.refusal(BO, "remove_note", note=note) == "not_your_note"
        fight.do(who, "remove_note", note=note)
        assert not notes_of(fight, BO)
