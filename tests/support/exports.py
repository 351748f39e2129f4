"""Long exports, made without a database."""

import io
from datetime import UTC, datetime
from zipfile import ZipFile

import msgspec

from combat.log.codec import chain
from combat.log.export.format import EVENTS, FORMAT, MANIFEST, VERSION, Contents, Manifest, Seat

_SAID = (
    '{"seq":SEQ,"version":1,"time":"2026-03-14T19:00:00Z","author":1,"author_name":"gm",'
    '"exchange":SEQ,"audience":{"outline":"all","numbers":"all"},"names":{},'
    '"event":{"type":"said","text":"Hello","to":null}}'
)


def endless_chatter(gm, events):
    hash, lines, file = "", [], io.BytesIO()
    for seq in range(1, events + 1):
        body = _SAID.replace("SEQ", str(seq))
        hash = chain(hash, body)
        lines.append(f'{{"hash":"{hash}","event":{body}}}\n')
    contents = Contents("Chatter", datetime.now(UTC), events, hash, 1, [Seat(1, gm, "gm")], [])
    with ZipFile(file, "w") as archive:
        manifest = Manifest(FORMAT, VERSION, contents, contents.checksum)
        archive.writestr(MANIFEST, msgspec.json.encode(manifest))
        archive.writestr(EVENTS, "".join(lines))
    return file.getvalue()
