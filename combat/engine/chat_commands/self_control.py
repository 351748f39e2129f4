"""`CR: 12 Bad Temper`: a roll not to give in to a disadvantage (B120)."""

import re

from combat.engine.chat_commands.names import Speaker, bad_line, matches, only, split_at
from combat.engine.chat_commands.sheet_rolls import MODIFIERS, total_of
from combat.engine.features.chat.commands import RollTitled
from combat.engine.features.checks.commands import MakeCheck
from rules.character.ratings import Rating, ratings_of
from rules.core.message import msg

FORM = re.compile(r"cr\s*(?::|(?=[0-9]))\s*", re.IGNORECASE)
_PARTS = re.compile(
    rf"(?P<number>[0-9]{{1,3}})?(?P<early>{MODIFIERS})(?P<name>.*?)(?P<late>{MODIFIERS})", re.DOTALL
)


def read(speaker: Speaker, text: str) -> MakeCheck | RollTitled:
    """A number that is typed stands, whatever the sheet has."""
    text, who = split_at(FORM.sub("", text, count=1))
    found = _PARTS.fullmatch(text)
    assert found
    name, modifier = found["name"].strip(), total_of(found["early"] + found["late"])
    if not (name or found["number"]):
        raise bad_line(msg("line.empty_self_control"))
    number = int(found["number"]) if found["number"] else None
    id = speaker.character(who) if who or number is None else speaker.usual
    traits = _traits(speaker, id, name) if id else {}
    if number is not None and [each.level for each in traits] != [number]:
        title = msg("line.self_control_for", trait=name) if name else msg("line.self_control")
        return RollTitled(against=number + modifier, title=title, character=id if who else None)
    assert id
    lacking = msg("line.no_self_control", name=speaker.scene[id].name, typed=name)
    trait = only(name, traits, lacking)
    return MakeCheck(id, trait.name, modifier, group=trait.group)


def _traits(speaker: Speaker, id: int, name: str) -> dict[Rating, str]:
    ratings = ratings_of(speaker.scene.sheet(id))
    return matches(name, ((each.name, each) for each in ratings if each.group == "Self-control"))
