import os

import pytest

from campaigns.importers.text import UnreadableFile, decode, lines_of

BLOCK = "{}\r\nST 12; DX 11; IQ 10; HT 12"
WESTERN = ["João", "Inês", "Conceição", "Açaí", "José", "Éloïse", "Œil-de-bœuf", "Größe", "Jürgen"]
SIGNS = ["“Red” O’Neil", "Half ½", "6d×2", "Reach 1–3"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("encoding", ["cp1252", *UNICODE])
def test_a_short_text_with_few_accents_is_not_misread(encoding):
    texts = [BLOCK.format(name) for name in WESTERN + SIGNS]
    assert [decode(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_may_be_in_any_script(encoding):
    texts = [BLOCK.format(name) for name in ("Иван", "李小凤", "Łukasz", "🐉")]
    assert [decode(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_the_only_accent_may_come_late_and_belie_the_declaration(encoding):
    text = f'<?xml version="1.0" encoding="US-ASCII"?><a>{"portrait " * 50_000}Zoë</a>'
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("padding", [b"\x1a", bytes(500)], ids=["DOS", "zeros"])
def test_padding_is_dropped(padding):
    assert decode(b"ST 12; DX 11" + padding) == "ST 12; DX 11"


def test_what_is_not_text_is_refused():
    with pytest.raises(UnreadableFile, match="not text"):
        decode(bytes(range(256)) * 10)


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
