"""`/hp -3`, `/status on prone`, `/resource Mana -2`: changes to a character."""

import re
from typing import Literal, get_args

from combat.engine.chat_commands.damage_rolls import reading
from combat.engine.chat_commands.names import Speaker, bad_line, pick, split_at
from combat.engine.core.commands import MAX_CHANGE
from combat.engine.core.refusal import Refusal
from combat.engine.features.campaign.commands import Adjust
from combat.engine.features.chat.commands import RollAdjustment
from combat.engine.features.hazards.commands import Drop
from combat.engine.features.party.commands import AdjustResource
from combat.engine.features.second_chances.commands import AskGm
from combat.engine.values.fighting import Condition, condition_name
from rules.core.dice import result
from rules.core.message import msg
from rules.core.scores import Posture, posture_name

_POSTURES: dict[str, Posture] = {each: each for each in get_args(Posture)} | {"prone": "lying"}
_CONDITIONS: dict[str, Condition] = {each.replace("_", " "): each for each in get_args(Condition)}
STATUSES = {**_POSTURES, **_CONDITIONS}

_DICE = r"[0-9]{1,3}\s*d6?(?:\s*[-+x*×]\s*[0-9]{1,3}){0,2}"
# A reason is a word, so that the d of -1 d is not taken for one.
_CHANGE = re.compile(
    rf"(?:(?P<way>[-+])\s*(?P<dice>{_DICE})"
    r"|(?P<sign>[-+]|=\s*-?)\s*(?P<amount>[0-9]{1,9})|reset)(?:\s+(?P<reason>[^\W\d]{2}.*))?",
    re.IGNORECASE,
)


def _or_request(speaker: Speaker, adjust: Adjust) -> Adjust | AskGm:
    return adjust if speaker.scene.viewer.is_gm else AskGm(adjust)


def pool(
    which: Literal["hp", "fp"], speaker: Speaker, text: str
) -> Adjust | RollAdjustment | AskGm | None:
    text, name = split_at(text)
    found = _CHANGE.fullmatch(text)
    if found is None:
        return None
    scene, id, sign = speaker.scene, speaker.character(name), found["sign"]
    now, full = getattr(scene[id], which), getattr(scene.sheet(id), which)
    if now is None:
        raise Refusal("no_fp", msg("campaign.no_fp", name=scene[id].name), "text")
    if found["dice"]:
        rolled = reading(found["dice"])
        if rolled is None or result(rolled.dice, 6 * rolled.dice.number) > MAX_CHANGE:
            return None
        return RollAdjustment(id, which, found["way"] == "-", found["dice"], found["reason"] or "")
    amount = int(found["amount"]) * (-1 if "-" in sign else 1) if sign else full
    change = amount if sign in ("-", "+") else amount - now
    hp, fp = (change, 0) if which == "hp" else (0, change)
    return _or_request(speaker, Adjust(id, hp, fp, reason=found["reason"] or ""))


def status(speaker: Speaker, text: str) -> Adjust | AskGm | None:
    """With neither on nor off, it is switched."""
    text, name = split_at(text.lower())
    found = re.fullmatch(r"(on|off|toggle)?\s*(.*)", text, re.DOTALL)
    if not (found and found[2]):
        return None
    id = speaker.character(name)
    now = speaker.scene[id]
    lacking = msg("line.unknown_status", statuses=tuple(STATUSES), typed=found[2])
    wanted = pick(found[2], STATUSES.items(), lacking).replace("_", " ")
    posture, condition = _POSTURES.get(wanted), _CONDITIONS.get(wanted)
    has = posture == now.posture or condition in now.conditions
    on = found[1] == "on" or (found[1] != "off" and not has)
    if on == has:
        told = condition_name(condition) if condition else posture_name(_POSTURES[wanted])
        message = msg("line.is_already" if on else "line.is_not", name=now.name, status=told)
        raise Refusal("no_change", message, "text")
    if condition:
        adjust = Adjust(id, add=(condition,)) if on else Adjust(id, remove=(condition,))
    elif posture == "standing" and not on:
        raise bad_line(msg("line.which_posture"))
    else:
        adjust = Adjust(id, posture=posture if on else "standing")
    return _or_request(speaker, adjust)


def resource(speaker: Speaker, text: str) -> AdjustResource | None:
    text, name = split_at(text)
    found = re.fullmatch(r"(.+?)\s*([-+])\s*([0-9]{1,9})", text)
    if found is None:
        return None
    id = speaker.character(name)
    return AdjustResource(id, speaker.resource(id, found[1]), int(found[2] + found[3]))


def fall(speaker: Speaker, text: str) -> Drop | None:
    text, name = split_at(text)
    found = re.fullmatch(r"([0-9]{1,9})\s*(?:yds?|yards?)?\s*(soft)?", text, re.IGNORECASE)
    return found and Drop((speaker.character(name),), int(found[1]), hard=not found[2])
