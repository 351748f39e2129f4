"""The GM's bestiary and prepared encounters. Undo never rewinds these."""

from combat.engine.events.base import Versioned
from combat.engine.values import Foes
from rules.sheet import Sheet


class BeastSaved(Versioned, frozen=True):
    version = 2

    name: str
    sheet: Sheet


class BeastDropped(Versioned, frozen=True):
    name: str


class EncounterPrepared(Versioned, frozen=True):
    name: str
    foes: tuple[Foes, ...]
    notes: str


class EncounterRenamed(Versioned, frozen=True):
    name: str
    to: str


class EncounterDropped(Versioned, frozen=True):
    name: str


BestiaryEvent = BeastSaved | BeastDropped | EncounterPrepared | EncounterRenamed | EncounterDropped
