"""Writes docs/spell_list.md from the catalog: `make spell-list`."""

from combat.engine.features.spells.choosing.suggesting import summary
from rules.casting.columns import as_played
from rules.casting.played import is_played
from rules.character.sheet import Spell
from rules.magic import grimoire
from tests.docs.trait_list import table
from tests.support.server import ROOT
from wording.text import english

PAGE = ROOT / "docs/spell_list.md"
TEXT = """# The list of spells

`make spell-list` writes this page from the catalog. [Spells known by name](known_spells.md)
explains it. Pages are those of the books: M is Magic. A sheet's own figures come first.

## Automated

| Spell | Page | Class | Cost | Upkeep | Time | Lasts | Does |
|---|---|---|---|---|---|---|---|
{automated}

## Reminders

These have their figures filled in, and the GM says what they do. Any spell that is not on this
page is a reminder too, unless its file gives it an attack.

{reminders}

## No bearing on a fight

{harmless}
"""


def row(it):
    does = english(summary(as_played(Spell(it.names[0], 15)), it.use, magery=1))
    does = does[:1].upper() + does[1:]
    time = "By the energy" if it.use.timed_by else it.time
    return "; ".join(it.names), it.page, it.kind, it.cost, it.upkeep, time, it.duration, does


def page():
    entries = sorted(grimoire.spells().values(), key=lambda each: each.names)
    left = (f"{it.names[0]} ({it.page})" for it in entries if not is_played(it.use))
    return TEXT.format(
        automated=table(row(each) for each in entries if is_played(each.use)),
        reminders="; ".join(left) + ".",
        harmless="; ".join(sorted(grimoire.without_bearing())) + ".",
    )


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
