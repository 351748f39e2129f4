import io
import struct
import zlib

import pytest
from django.core.management import call_command
from django.test import Client
from PIL import Image

from combat.log.verifying import verify
from combat.models import Picture
from tests.support.api import problem

RED, BLUE = (220, 0, 0), (0, 0, 220)


def picture(format="PNG", mode="RGB", **options):
    """Red on the left, and blue on the right."""
    image, file = Image.new("RGB", (200, 100), RED), io.BytesIO()
    image.paste(BLUE, (100, 0, 200, 100))
    image.convert(mode).save(file, format, **options)
    return file.getvalue()


def claiming(width, height):
    png = picture()
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def upload(seat, content):
    return seat.client.post(f"{seat.url}/map/picture", {"file": io.BytesIO(content)})


def shown(seat, **query):
    response = seat.get("map/picture", **query)
    assert response["Content-Type"] == "image/webp"
    return Image.open(io.BytesIO(response.content)).convert("RGBA")


@pytest.fixture
def gm(table):
    table.gm.send("set_map", columns=20, rows=10)
    return table.gm


@pytest.mark.parametrize(
    ("format", "mode"),
    [
        ("PNG", "RGB"),
        ("PNG", "P"),
        ("PNG", "RGBA"),
        ("JPEG", "RGB"),
        ("JPEG", "CMYK"),
        ("WEBP", "RGB"),
    ],
)
def test_a_picture_is_read_by_its_content(table, gm, format, mode):
    assert upload(gm, picture(format, mode)).status_code == 200
    assert shown(table.fan).getpixel((50, 50))[:3] == pytest.approx(RED, abs=35)
    placed = table.ana.get("state").json()["map"]["picture"]
    assert (placed["width"], placed["height"]) == (17.32, 8.66)


def test_a_photograph_is_turned_upright_and_loses_its_metadata(gm):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "where the treasure is"
    upload(gm, picture("JPEG", exif=exif))
    assert shown(gm).size == (100, 200)
    assert b"treasure" not in gm.get("map/picture").content


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "not_a_picture"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not_a_picture"),
        (picture("GIF"), "not_a_picture"),
        (picture()[:120], "broken_picture"),
        (claiming(9000, 9000), "picture_too_large"),
        (claiming(90_000, 90_000), "picture_too_large"),
    ],
    ids=["empty", "svg", "gif", "cut short", "large", "enormous"],
)
def test_a_bad_picture_is_refused_and_nothing_is_stored(gm, content, code):
    assert problem(upload(gm, content)) == (422, code)
    assert not Picture.objects.exists()


def test_a_sliver_of_a_picture_can_still_be_fogged(table, gm):
    Image.new("RGB", (6000, 1)).save(file := io.BytesIO(), "PNG")
    upload(gm, file.getvalue())
    gm.send("paint_map", brush="fog", hexes=[[0, 0]])
    assert shown(table.ana).size == (4096, 1)


def test_only_the_gm_uploads_and_only_members_look(table, gm):
    assert problem(upload(table.ana, picture())) == (403, "gm_only")
    assert problem(gm.get("map/picture")) == (404, "not_found")
    upload(gm, picture())
    assert problem(table.stranger.get("map/picture")) == (404, "not_found")
    assert Client().get(f"{gm.url}/map/picture").status_code == 401


def test_the_fog_is_cut_out_of_a_players_picture(table, gm):
    def bluest(image):
        return image.getchannel("B").getextrema()[1]

    def version():
        return table.ana.get("state").json()["map"]["picture"]["version"]

    gm.send("paint_map", brush="fog", hexes=None)
    fogged = upload(gm, picture()).json()["seq"]
    before = version()
    gm.send(
        "paint_map",
        brush="clear",
        hexes=[[column, row] for column in range(8) for row in range(10)],
    )
    assert version() != before
    assert shown(table.ana).getpixel((30, 50)) == pytest.approx((*RED, 255), abs=12)
    assert bluest(shown(table.ana)) < 110 < 200 < bluest(shown(gm))
    assert shown(table.ana, at=fogged).getchannel("A").getextrema() == (0, 0)
    gm.send("align_picture", left=-9, top=0, width=17.32, height=8.66)
    assert bluest(shown(table.ana)) > 200


def test_undo_brings_a_picture_back_and_a_purge_erases_it(table, gm):
    upload(gm, picture())
    gm.send("remove_picture")
    assert gm.get("map/picture").status_code == 404
    gm.send("undo")
    assert shown(gm).size == (200, 100)
    call_command("purge", str(table.campaign.pk), "--yes")
    assert not Picture.objects.exists()


def test_a_log_that_ends_with_a_picture_is_sound(gm, table):
    upload(gm, picture())
    assert list(verify(table.campaign.pk)) == [2]
