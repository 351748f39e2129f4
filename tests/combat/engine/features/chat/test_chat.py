import pytest

from tests.support.fight import ANA, BO, FAN, GM, Fight


def heard(fight):
    return [[card.title for card in fight.cards(who)] for who in (GM, ANA, BO, FAN)]


@pytest.mark.parametrize(
    ("line", "rolls", "title"),
    [
        ("[aside] hello", [], "[aside] hello"),
        ("/r", [9], "3d: 9"),
        ("/ROLL 2d6 + 10", [[1, 2]], "2d+10: 13"),
        ("/r [2dx2 cr]", [[1, 2]], "2d×2 cr: 6"),
        ("[1d-4 cut]", [[1]], "1d-4 cut: 1"),
        ("[/r 3d]", [9], "3d: 9"),
        ("/ra 13", [14], "3d against 13: 14, a failure"),
        ("/ra 12-2", [10], "3d against 10: 10, a success"),
        ("/ra Guns/TL8-12 +1", [9], "Guns/TL8 against 13: 9, a success"),
        ("/ra Fast-Talk-12", [4], "Fast-Talk against 12: 4, a critical success"),
    ],
)
def test_everyone_hears(line, rolls, title):
    fight = Fight()
    fight.do(ANA, "line", *rolls, text=line)
    assert heard(fight) == [[title]] * 4


@pytest.mark.parametrize(
    ("line", "rolls", "titles"),
    [
        ("/w gm psst", [], [["psst"], ["psst"], [], []]),
        ("/w Bo psst", [], [["psst"], ["psst"], ["psst"], []]),
        ("/gmroll 3d", [9], [["3d: 9"], ["3d: 9"], [], []]),
        ("[!3d]", [9], [["3d: 9"], ["3d, rolled blind"], [], []]),
    ],
)
def test_secrets(line, rolls, titles):
    fight = Fight()
    fight.do(ANA, "line", *rolls, text=line)
    assert heard(fight) == titles


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("/wgm my secret", "bad_line"),
        ("/ra 2d6 8", "bad_line"),
        ("/w gm", "bad_line"),
        ("/w nobody hello", "unknown_member"),
        ("/r 1001d", "bad_notation"),
    ],
)
def test_a_mistyped_line_is_not_said_aloud(line, code):
    assert Fight().refusal(ANA, "line", text=line) == code
