"""What an export holds. A released version never changes: add another, and keep reading this."""

from datetime import datetime
from hashlib import sha256
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from combat.engine.values.members import Role
from combat.pictures import MAX_PICTURES
from rules.character.stats import Name

FORMAT, VERSION = "fleshwound-campaign", 1
MANIFEST, EVENTS = "campaign.json", "events.jsonl"

Count = Annotated[int, Meta(ge=0, le=10**9)]
Digest = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]


def picture_path(digest: str) -> str:
    return f"pictures/{digest}.webp"


class Heading(Struct):
    """All that every version has in common."""

    format: str
    version: int


class Seat(Struct, frozen=True):
    number: Count
    username: Annotated[str, Meta(min_length=1, max_length=150, pattern=r"^[^\x00-\x1f]*\Z")]
    role: Role


class Contents(Struct, frozen=True):
    """`hash` is the last event's, and so covers them all."""

    name: Name
    exported: datetime
    events: Count
    hash: str
    last_member_number: Count
    members: list[Seat]
    pictures: Annotated[list[Digest], Meta(max_length=MAX_PICTURES)]

    @property
    def checksum(self) -> str:
        return sha256(msgspec.json.encode(self)).hexdigest()


class Manifest(Heading):
    campaign: Contents
    checksum: str


class Line(Struct):
    """`event` is the stored text, byte for byte."""

    hash: str
    event: msgspec.Raw
