"""Everything that can be typed. The reader, the help and the completions all go by these lists."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from combat.engine.chat_commands import damage_rolls, formulas, numbers, vitals
from combat.engine.chat_commands.names import Speaker
from combat.engine.features.blasts.commands import RollExplosion
from combat.engine.features.campaign.commands import Adjust
from combat.engine.features.chat.commands import RollAdjustment, RollDice, Say
from combat.engine.features.checks.commands import MakeCheck
from combat.engine.features.contests.commands import CallContest
from combat.engine.features.hazards.commands import Drop
from combat.engine.features.injury.commands import DealDamage
from combat.engine.features.party.commands import AdjustResource
from combat.engine.features.second_chances.commands import AskGm
from rules.core.message import Message, msg

Rolling = RollDice | RollExplosion | MakeCheck | CallContest
Meaning = Say | Rolling | Adjust | RollAdjustment | AskGm | AdjustResource | DealDamage | Drop
# What may follow an @.
Mention = Literal["character", "location"]


class Formula(NamedTuple):
    examples: tuple[str, ...]
    purpose: Message
    start: str = ""  # what completion offers
    mention: Mention = "character"


class Slash(NamedTuple):
    """`read` gives None for what it cannot make sense of."""

    words: tuple[str, ...]
    examples: tuple[str, ...]
    purpose: Message
    read: Callable[[Speaker, str], Meaning | None] | None
    mention: Mention | None = None
    is_message: bool = False
    gm_only: bool = False


def _whisper(speaker: Speaker, text: str) -> Say | None:
    words = text.split(maxsplit=1)
    return Say(words[1], to=words[0].strip("[]:,") or words[0]) if len(words) == 2 else None


FORMULAS = (
    Formula(("[HT-1]", "[Vision]", "[Dodge]"), msg("help.score")),
    Formula(("[S:Stealth +3]",), msg("help.skill"), "[S:"),
    Formula(("[A:Broadsword -2]",), msg("help.attack"), "[A:"),
    Formula(("[P:Broadsword]",), msg("help.parry"), "[P:"),
    Formula(("[B:Shield]",), msg("help.block"), "[B:"),
    Formula(("[D:Broadsword]",), msg("help.weapon_damage"), "[D:", "location"),
    Formula(("[CR: 12]", "[CR: 12 Bad Temper]"), msg("help.self_control"), "[CR:"),
    Formula(("[S:Climbing | DX-5]",), msg("help.best_of")),
    Formula(("[2d+8(2) imp]", "[sw+1 cut]", "[3d cr @Vitals]"), msg("help.typed_damage")),
    Formula(("[HT *Costs 2FP]", '["Sneak past" S:Stealth]'), msg("help.cost_or_label")),
    Formula(("[!HT-1]", "[!3d]"), msg("help.blind_formula")),
)

# fmt: off
SLASHES = (
    Slash(("roll", "r"), ("/r 3d", "/roll 2d+10 for the door"), msg("help.roll"),
          formulas.read, "location"),
    Slash(("ra",), ("/ra 13", "/ra Stealth-12"), msg("help.against"), numbers.against),
    Slash(("gmroll", "gmr"), ("/gmroll 3d",), msg("help.gmroll"),
          partial(formulas.read, secrecy="private"), "location"),
    Slash(("blind", "blindroll", "broll", "br"), ("/blind 3d",), msg("help.blind"),
          partial(formulas.read, secrecy="blind"), "location"),
    Slash(("whisper", "w"), ("/w gm text",), msg("help.whisper"),
          _whisper, is_message=True),
    Slash(("hp",), ("/hp -3", "/hp -1d", "/hp =5", "/hp reset"), msg("help.hp"),
          partial(vitals.pool, "hp"), "character"),
    Slash(("fp",), ("/fp +1",), msg("help.fp"),
          partial(vitals.pool, "fp"), "character"),
    Slash(("status",), ("/status on prone", "/status off stunned"), msg("help.status"),
          vitals.status, "character"),
    Slash(("resource",), ("/resource Mana -2",), msg("help.resource"),
          vitals.resource, "character"),
    Slash(("damage",), ("/damage 2d cr @Vitals",), msg("help.damage"),
          damage_rolls.deal, "location", gm_only=True),
    Slash(("fall",), ("/fall 6", "/fall 6 soft"), msg("help.fall"),
          vitals.fall, "character", gm_only=True),
    Slash(("explosion",), ("/explosion 8d[3d] 0 2 4",), msg("help.explosion"),
          damage_rolls.explode),
    Slash(("quick-contest", "qc"), ("/quick-contest 10 vs 12",), msg("help.quick_contest"),
          lambda _, text: numbers.contest(text, regular=False)),
    Slash(("regular-contest", "rc"), ("/rc Door 14 vs 12",), msg("help.regular_contest"),
          lambda _, text: numbers.contest(text, regular=True), gm_only=True),
    Slash(("say",), ("/say 3d",), msg("help.say"),
          lambda _, text: Say(text) if text else None, is_message=True),
    Slash(("help", "?"), ("/help",), msg("help.help"), None),
)
# fmt: on
