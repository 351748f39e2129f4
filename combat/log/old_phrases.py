"""English that older releases logged, where code now looks for a Message.

The phrases are frozen: they are what was stored, whatever the catalog says today. Prose that no
code branches on needs no line here. It stays a str, and is shown as it is.
"""

import re
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.core.entry import Entry
from combat.engine.features.attacks.events import SOLID_HIT, AttackDeclared
from combat.engine.features.checks.events import DISMISSED, ChanceRolled, CheckSkipped
from combat.engine.features.defenses.events import Undefended
from combat.engine.features.defenses.plan import OUT_OF_THE_FIGHT
from combat.engine.features.injury.aftermath import corroded
from combat.engine.features.injury.events import WoundTaken
from combat.engine.features.injury.phrases import hp_of
from combat.engine.values.blows import Blow
from combat.engine.values.fighting import A_COLLISION, AN_ATTACK
from combat.engine.values.rolls import TYPED_MODIFIER, Modifier, Score
from rules.core.message import Message, msg
from rules.damage.effects import Effect
from wording.wire import fields_with_messages

# An effect's name, with that of any hit location in it, in lower case.
_CORRODED = re.compile("Corroded (.+) armor")

# (the class, its field) -> {the phrase: its Message}. The class may lie at any depth in an event.
PHRASES: dict[tuple[type[Struct], str], dict[str, Message]] = {
    (Score, "label"): {"Fright Check": msg("check.fright")},
    (Effect, "name"): {"Guard down": msg("effect_name.guard_down")},
    # An attack that was interrupted has these worked out again.
    (Modifier, "label"): {
        "held": msg("modifier.held"),
        "crouching": msg("posture.crouching"),
        "kneeling": msg("posture.kneeling"),
        "sitting": msg("posture.sitting"),
        "crawling": msg("posture.crawling"),
        "lying": msg("posture.lying"),
        "modifier": TYPED_MODIFIER,
    },
    (AttackDeclared, "label"): {"attack": AN_ATTACK},
    (Blow, "cause"): {"a collision": A_COLLISION},
    (WoundTaken, "cause"): {"a collision": A_COLLISION},
    (ChanceRolled, "result"): {"a solid hit": SOLID_HIT, "1 HP": hp_of(1)},
    (CheckSkipped, "why"): {"dismissed": DISMISSED},
    (Undefended, "why"): {"No defense while out of the fight.": OUT_OF_THE_FIGHT},
}


def with_messages(entry: Entry) -> Entry:
    """An entry of the time when events held English, as it would be logged today."""
    event, aliases = _converted(entry.event), entry.aliases
    if aliases:
        aliases = {name: _field(type(event), name, alias) for name, alias in aliases.items()}
    return replace(entry, event=event, aliases=aliases)


def _converted(value: Any) -> Any:
    kind: Any = type(value)
    for name in fields_with_messages(kind):
        if (old := getattr(value, name)) and (new := _field(kind, name, old)) is not old:
            value = replace(value, **{name: new})
    return value


def _field(kind: type[Struct], name: str, value: Any) -> Any:
    if type(value) is str:
        if kind is Effect and (found := _CORRODED.fullmatch(value)) and found[1].islower():
            return corroded(found[1])
        return phrases.get(value, value) if (phrases := PHRASES.get((kind, name))) else value
    if type(value) is tuple:
        return tuple([_field(kind, name, each) for each in value])
    return _converted(value)
