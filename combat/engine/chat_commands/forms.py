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
from combat.engine.features.injury.commands import DealDamage
from combat.engine.features.party.commands import AdjustResource
from combat.engine.features.second_chances.commands import AskGm

Rolling = RollDice | RollExplosion | MakeCheck | CallContest
Meaning = Say | Rolling | Adjust | RollAdjustment | AskGm | AdjustResource | DealDamage
# What may follow an @.
Mention = Literal["character", "location"]


class Formula(NamedTuple):
    examples: tuple[str, ...]
    purpose: str
    start: str = ""  # what completion offers
    mention: Mention = "character"


class Slash(NamedTuple):
    """`read` gives None for what it cannot make sense of."""

    words: tuple[str, ...]
    examples: tuple[str, ...]
    purpose: str
    read: Callable[[Speaker, str], Meaning | None] | None
    mention: Mention | None = None
    is_message: bool = False
    gm_only: bool = False


def _whisper(speaker: Speaker, text: str) -> Say | None:
    words = text.split(maxsplit=1)
    return Say(words[1], to=words[0].strip("[]:,") or words[0]) if len(words) == 2 else None


FORMULAS = (
    Formula(("[HT-1]", "[Vision]", "[Dodge]"), "An attribute, a sense or a Dodge"),
    Formula(("[S:Stealth +3]",), "A skill or a spell", "[S:"),
    Formula(("[A:Broadsword -2]",), "A weapon's attack roll, by itself", "[A:"),
    Formula(("[P:Broadsword]",), "A Parry", "[P:"),
    Formula(("[B:Shield]",), "A Block", "[B:"),
    Formula(("[D:Broadsword]",), "A weapon's damage", "[D:", "location"),
    Formula(("[CR: 12]", "[CR: 12 Bad Temper]"), "Self-control", "[CR:"),
    Formula(("[S:Climbing | DX-5]",), "The best of several that he has"),
    Formula(("[2d+8(2) imp]", "[sw+1 cut]", "[3d cr @Vitals]"), "Damage, for the GM to apply"),
    Formula(("[HT *Costs 2FP]", '["Sneak past" S:Stealth]'), "A roll with a cost, or a label"),
    Formula(("[!HT-1]", "[!3d]"), "Any of these, rolled blind"),
)

# fmt: off
SLASHES = (
    Slash(("roll", "r"), ("/r 3d", "/roll 2d+10 for the door"), "Roll dice",
          formulas.read, "location"),
    Slash(("ra",), ("/ra 13", "/ra Stealth-12"), "Roll 3d against a number", numbers.against),
    Slash(("gmroll", "gmr"), ("/gmroll 3d",), "A roll that only you and the GM see",
          partial(formulas.read, secrecy="private"), "location"),
    Slash(("blind", "blindroll", "broll", "br"), ("/blind 3d",),
          "A roll whose result only the GM sees",
          partial(formulas.read, secrecy="blind"), "location"),
    Slash(("whisper", "w"), ("/w gm text",), "Whisper. The GM reads every whisper",
          _whisper, is_message=True),
    Slash(("hp",), ("/hp -3", "/hp -1d", "/hp =5", "/hp reset"), "Change HP. A player asks the GM",
          partial(vitals.pool, "hp"), "character"),
    Slash(("fp",), ("/fp +1",), "Change FP. A player asks the GM",
          partial(vitals.pool, "fp"), "character"),
    Slash(("status",), ("/status on prone", "/status off stunned"),
          "Set a posture or a condition. A player asks the GM", vitals.status, "character"),
    Slash(("resource",), ("/resource Mana -2",), "Spend from a counter, or add to it",
          vitals.resource, "character"),
    Slash(("damage",), ("/damage 2d cr @Vitals",), "Deal damage to the target",
          damage_rolls.deal, "location", gm_only=True),
    Slash(("explosion",), ("/explosion 8d[3d] 0 2 4",), "Blast and fragments at so many yards",
          damage_rolls.explode),
    Slash(("quick-contest", "qc"), ("/quick-contest 10 vs 12",), "A Quick Contest",
          lambda _, text: numbers.contest(text, regular=False)),
    Slash(("regular-contest", "rc"), ("/rc Door 14 vs 12",), "A Regular Contest",
          lambda _, text: numbers.contest(text, regular=True), gm_only=True),
    Slash(("say",), ("/say 3d",), "Say something that would be read as a command",
          lambda _, text: Say(text) if text else None, is_message=True),
    Slash(("help", "?"), ("/help",), "List the commands", None),
)
# fmt: on
