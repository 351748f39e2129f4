"""Statistics that are written in another order, put in the one that `figures` reads."""

import re

from campaigns.importers.stat_block.vocabulary import PLACES, TERRAINS

_DR = r"[0-9][0-9/*]{0,6}"
_PLACE = rf"({PLACES.pattern}):? ({_DR})"
_DR_BY_PLACE = re.compile(
    rf"\b((?:DR|RD):?\s(?:{_DR} \()?)((?:{_PLACE}(?:[,;] (?={_PLACE}))?){{1,12}})"
)
_TERRAIN = rf"(?i:{'|'.join(TERRAINS.values())})[a-z]{{0,4}}\b"
# In "Move 5 Flight" and "Move 5 flying 12", the word is not about that 5.
_MOVE = rf"([0-9]{{1,4}}) (\({_TERRAIN}\)|(?=[a-z]){_TERRAIN}(?![: ]{{1,2}}(?i:[0-9]|move)))"
_MOVES = re.compile(rf"\b((?i:move|deslocamento):?\s)((?:{_MOVE}(?:[,;/] ?(?={_MOVE}))?){{1,3}})")
_DEFENSE_BY_WEAPON = re.compile(
    r"\b(Parry|Block|Aparar|Bloqueio) (\([^()\n]{1,40}\)):? ([0-9]{1,2}[FU]?)\b"
)


def reordered(text: str) -> str:
    text = _DEFENSE_BY_WEAPON.sub(r"\1 \3 \2", text)
    return _MOVES.sub(_each_move, _DR_BY_PLACE.sub(_amounts_first, text))


def _amounts_first(found: re.Match[str]) -> str:
    """ "DR: Torso 4, Limbs 2" as "DR: 4 on Torso, 2 on Limbs"."""
    return found[1] + ", ".join(f"{dr} on {place}" for place, dr in re.findall(_PLACE, found[2]))


def _each_move(found: re.Match[str]) -> str:
    """ "Move 12 air, 3 ground" as "Move 12 (air), Move 3 (ground)"."""
    moves = re.findall(_MOVE, found[2])
    return found[1] + ", Move ".join(f"{yards} ({word.strip('()')})" for yards, word in moves)
