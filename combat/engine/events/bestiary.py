"""The GM's bestiary and prepared encounters. Undo never rewinds these."""

from combat.engine.events.base import Versioned
from combat.engine.values import Foes
from rules.character.sheet import Sheet


class BeastSaved(Versioned, frozen=True, tag="beast_saved"):
    version = 2

    name: str
    sheet: Sheet


class BeastDropped(Versioned, frozen=True, tag="beast_dropped"):
    name: str


class EncounterPrepared(Versioned, frozen=True, tag="encounter_prepared"):
    name: str
    foes: tuple[Foes, ...]
    notes: str


class EncounterRenamed(Versioned, frozen=True, tag="encounter_renamed"):
    name: str
    to: str


class EncounterDropped(Versioned, frozen=True, tag="encounter_dropped"):
    name: str


BestiaryEvent = BeastSaved | BeastDropped | EncounterPrepared | EncounterRenamed | EncounterDropped
