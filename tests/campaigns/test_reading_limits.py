"""What a file may ask of its reader. tests/bench/readers.py measures the time and the memory."""

import io
import unicodedata

import pytest

from campaigns.errands import runners
from campaigns.importers import read_file
from campaigns.importers.decoding import decode
from campaigns.limits import is_too_deep
from combat.engine.core.refusal import Refusal
from combat.simulation.scenario.reading import read_scenario
from rules.damage.notation import NotationError, read_roll
from rules.damage.riders import split_damage
from tests.support.errands import in_this_process
from tests.support.fight import ANA, duel
from tests.support.files import gcs
from tests.support.files.formats import GCS_XML, MONSTER, PORTRAIT, export, gca, listed, tags
from tests.support.files.hard_files import (
    MARKS,
    SKILL_BONUS,
    SWING,
    armor,
    gca_with,
    gcs_with,
    nested,
)
from tests.support.lines import refusal, type_in
from tests.support.reading import read, refusal_of
from wording.text import text
from wording.wire import worded


@pytest.mark.parametrize(
    "text", ["Nguyễn Việt", "שָּׁלוֹם", "बाज़ार", "한글", "─" * 45 + " é", "Z" + MARKS * 14]
)
def test_text_with_a_few_marks_is_composed(text):
    assert decode(unicodedata.normalize("NFD", text).encode()) == unicodedata.normalize("NFC", text)


def test_every_mark_is_put_in_order_thirty_at_a_time(monkeypatch):
    letters = map(chr, range(0x20000))
    marks = "".join(x for x in letters if unicodedata.combining(unicodedata.normalize("NFD", x)[0]))
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, x: lengths.append(len(x)) or normalize(form, x)
    )
    decode(marks.encode())
    assert max(lengths) == 30
    lengths.clear()
    read(f"{MONSTER}{'&#769;&#790;' * 1000}\tST")
    assert sorted(set(lengths))[:-1] == [1]  # all but the file itself, which has no marks


def test_a_sheet_with_a_long_run_of_marks_is_read():
    sheet = read(gcs_with(traits=[{"name": "Curse", "notes": MARKS * 40_000, "weapons": [SWING]}]))
    assert {len(each.notes) for each in sheet.attacks if each.name == "Curse"} == {4000}


_MODE = tags(attackmode=tags(chardamage="1d"))
_DX = tags(bonus=tags(targetprefix="st", targetname="dx", value=1, affects="level"))
REFUSED = {
    "1,000,000 values": [
        lambda: '{"a": [' + "1," * 1_000_000,
        lambda: "<gca5>" + "<a/>" * 1_000_000,
    ],
    "100,000 entries": [
        lambda: gcs_with(notes=[1] * 100_000),
        lambda: GCS_XML.replace("<HP>", "<a/>" * 100_000 + "<HP>"),
    ],
    "200 attacks": [
        lambda: gcs_with(traits=[{"weapons": [{}] * 2000, "features": [SKILL_BONUS] * 1000}]),
        lambda: gca_with(advantages=tags(trait=tags(attackmodes=_MODE * 201))),
        lambda: export().replace("</meleemodelist>", listed(*[{}] * 101) + "</meleemodelist>"),
    ],
    "200 hit locations": [lambda: gcs_with(places=200), lambda: gca_with(body="<bodyitem/>" * 200)],
    "skills, weapons and bonuses to work out in 1,000,000 comparisons": [
        lambda: gcs_with(traits=[{"features": [SKILL_BONUS] * 2000}], skills=[{}] * 600),
        lambda: gcs_with(traits=[{"features": [SKILL_BONUS] * 2000, "tags": ["a"] * 2000}]),
    ],
    "pieces of armor": [
        lambda: gcs_with(places=180, traits=[{"features": [armor(*map(str, range(6000)))]}])
    ],
    "modifiers": [
        lambda: gcs_with(traits=[{"weapons": [{}] * 150, "modifiers": [{"name": "Fine"}] * 500}])
    ],
    "1,024 KB": [
        lambda: gca_with(
            skills=tags(trait=tags(name="Lore", type="DX/A")) * 200,
            equipment=tags(trait=tags(name="Ring", bonuses=_DX * 10)) * 20,
        )
    ],
    "default attributes, or a long namespace": [
        lambda: gca().replace('"gca5"', f'"{"a" * 200}"'),
        lambda: '<!DOCTYPE character [<!ATTLIST a b CDATA "c">]><character/>',
    ],
}


@pytest.mark.parametrize(("limit", "make"), [(x, each) for x in REFUSED for each in REFUSED[x]])
def test_a_file_past_a_limit_is_told_which_before_any_work(limit, make, monkeypatch):
    monkeypatch.setattr("campaigns.importers.finishing.attacks_of", None)
    assert limit in refusal_of(make()).words


def test_a_scenario_has_the_same_limit_on_values():
    with pytest.raises(Refusal) as refusal:
        read_scenario(b"[" + b"1," * 1_000_000)
    assert "1,000,000 values" in worded(refusal.value.message)


@pytest.mark.parametrize("route", ["characters", "bestiary", "{}/file", "{}/file/preview"])
def test_an_upload_is_read_in_an_errand_unless_it_is_short(table, route, monkeypatch):
    gm, errands = table.gm, []
    monkeypatch.setattr(runners, "carry_out", lambda x: errands.append(x) or in_this_process(x))
    id = gm.upload(MONSTER.encode()).json()["events"][-1]["seq"]
    assert not errands
    url = f"{gm.url}/{route.format(f'characters/{id}')}"
    read, refused = (
        gm.client.post(url, {"file": io.BytesIO(gcs_with(places=places).encode())})
        for places in (0, 200)
    )
    assert (read.status_code, refused.status_code, len(errands)) == (200, 422, 2)
    assert "200 hit locations" in refused.json()["detail"]


def test_a_portrait_is_not_cut_as_other_long_texts_are():
    long, document = "AAAA" * 2000, gcs.character()
    document["profile"]["portrait"] = long
    for file in (
        gcs.saved(document).decode(),
        GCS_XML.replace(PORTRAIT, long),
        gca_with(character=tags(vitals=tags(portraitimage=long))),
        export().replace("</character>", f"{tags(portrait=long)}</character>"),
    ):
        assert read_file(file.encode()).portrait == bytes(6000)


def test_filling_in_blanks_lengthens_a_text_only_so_much():
    row = {"name": "Ray", "notes": "@a@" * 100, "replacements": {"a": "b" * 900}}
    sheet = read(gcs_with(traits=[row | {"weapons": [SWING]}]))
    assert [each.notes for each in sheet.attacks if each.name == "Ray"] == ["b" * 1299 + "…"]


@pytest.mark.parametrize("quantity", [1e9, -1e9])
def test_containers_within_containers_never_weigh_infinitely_much(quantity):
    sheet = read(gcs_with(equipment=[nested(45, quantity=quantity)]))
    assert max(each.pounds for each in sheet.items) < float("inf")


def test_namesakes_take_the_numbers_that_are_free():
    names = ["Coin #3", "Coin #4", "Coin", "Coin", "Coin", "Coin"]
    sheet = read(gcs_with(equipment=[{"description": name} for name in names]))
    assert [each.name for each in sheet.items[-4:]] == ["Coin", "Coin #2", "Coin #5", "Coin #6"]


def test_a_character_reference_of_thousands_of_digits_is_no_character():
    assert read(MONSTER.replace("Fen", f"Fen&#{'1' * 5000};")).name == "Fen\ufffd Stalker"


def test_what_a_pattern_takes_for_a_letter_or_a_space_is_read_as_one():
    sheet = read(MONSTER.replace("impaling", "\u0131mpaling"))
    assert sheet.attacks == read(MONSTER).attacks
    assert split_damage("Gaze", "HT-\u00a04 aff")[1][0].resist.modifier == -4


def test_only_brackets_outside_of_texts_count_as_depth():
    assert not is_too_deep(b'["\\"' + b"[" * 200 + b'", ' + b"[]," * 200 + b"1]")
    assert is_too_deep(b' ["]]]", ' + b'{"a": ' * 100)


def test_multiplying_dice_stops_once_they_are_too_large():
    with pytest.raises(NotationError) as refused:
        read_roll("1d" + "x9999999" * 2 + "x oops")
    assert refused.value.message.key == "notation.too_large"


def test_a_typed_roll_is_the_best_of_ten_at_most():
    fight, *_ = duel()
    assert type_in(fight, ANA, f"[{'IQ|' * 9}DX]").check_made.name == "DX"
    assert "best of 10 at most" in text(refusal(fight, ANA, f"[{'IQ|' * 10}DX]").message)
