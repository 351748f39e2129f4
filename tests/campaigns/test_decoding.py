import io
import os

import pytest

from campaigns.importers.decoding import decode, lines_of
from tests.support.reading import refusal_of

BLOCK = "{}\r\nST 12; DX 11; IQ 10; HT 12"
WESTERN = ["João", "Inês", "Conceição", "Açaí", "José", "Éloïse", "Œil-de-bœuf", "Größe", "Jürgen"]
SIGNS = ["“Red” O’Neil", "Half ½", "6d×2", "Reach 1–3"]
CAPITALS = ["CORAÇÃO", "AÇÃO", "ÉLOÏSE"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("encoding", ["cp1252", *UNICODE])
def test_a_short_text_with_few_accents_is_not_misread(encoding):
    texts = [BLOCK.format(name) for name in WESTERN + SIGNS + CAPITALS]
    assert [decode(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_may_be_in_any_script(encoding):
    texts = [BLOCK.format(name) for name in ("Иван", "李小凤", "Łukasz", "🐉")]
    assert [decode(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_the_only_accent_may_come_late_and_belie_the_declaration(encoding):
    text = f'<?xml version="1.0" encoding="US-ASCII"?><a>{"portrait " * 50_000}Zoë</a>'
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("declared", "encoding", "name"),
    [
        ("GB2312", "gb2312", "李小凤"),
        ("GBK", "gbk", "朱镕基"),
        ("Big5", "big5", "李小鳳"),
        ("Shift_JIS", "shift_jis", "宮本武蔵"),
        ("Shift_JIS", "cp932", "髙橋"),
        ("EUC-JP", "euc_jp", "宮本武蔵"),
        ("EUC-KR", "euc_kr", "홍길동"),
        ("EUC-KR", "cp949", "똠방"),
        ("windows-1250", "cp1250", "Łukasz"),
        ("windows-1251", "cp1251", "Иван"),
        ("KOI8-R", "koi8_r", "Иван"),
        ("iso-8859-1", "cp1252", "“Red” O’Neil"),
        ("UTF-8", "cp1252", "Açaí " * 5),
        ("ANSI", "cp1252", "Half ½"),
    ],
)
def test_xml_is_read_as_it_declares_unless_it_was_resaved(declared, encoding, name):
    text = f'<?xml version="1.0" encoding="{declared}"?><name>{name}</name>'
    assert {decode(text.encode(each)) for each in (encoding, "utf-8", "utf-16")} == {text}


@pytest.mark.parametrize("padding", [b"\x1a", bytes(500)], ids=["DOS", "zeros"])
def test_padding_is_dropped(padding):
    assert decode(b"ST 12; DX 11" + padding) == "ST 12; DX 11"


def test_what_is_not_text_is_refused():
    assert "not text" in refusal_of(bytes(range(256)) * 10).words


@pytest.mark.parametrize("encoding", ["cp1252", *UNICODE])
def test_lines_may_be_in_the_encodings_that_a_file_may(encoding):
    lines = ['{"damage": "6d×2 cr"}', '{"damage": "1d cut"}']
    stream = io.BufferedReader(io.BytesIO("\r\n".join(lines).encode(encoding)))
    assert list(lines_of(stream)) == lines


def test_lines_that_begin_in_ascii_may_go_on_in_utf_8():
    stream = io.BufferedReader(io.BytesIO("{}\n6d×2".encode()), buffer_size=3)
    assert list(lines_of(stream)) == ["{}", "6d×2"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_line_is_given_before_the_next_arrives(encoding):
    output, input = os.pipe()
    with open(output, "rb") as stream, open(input, "wb", buffering=0) as writer:
        writer.write("\ufeff6d×2 上\n".encode(encoding))  # in UTF-16, 上 has a line feed's byte
        lines = lines_of(stream)
        assert next(lines) == "6d×2 上"
        writer.write("\r\n last".encode(encoding))
        writer.close()
        assert list(lines) == ["last"]
