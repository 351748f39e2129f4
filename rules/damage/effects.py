"""Lasting effects, and the riders that an attack carries. The log stores these."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Annotated, Literal, cast, get_args

from msgspec import Meta, Struct

from rules.catalog import entries
from rules.core.message import MessageError, Words, msg
from rules.damage.notation import read_damage, readable
from rules.damage.types import DamageType, damage_text, sources_of
from rules.damage.vetting import ElementError, vet_elements
from rules.elements.facts import SOURCES, DamageSource
from rules.elements.fold import row_of
from rules.elements.hooks import Flag, Hook, Key
from rules.elements.kinds import BonusElement, Elements, FlagElement, Short
from rules.elements.makeup import Makeup

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
MONTH = 30 * DAY

Symptom = Literal["coughing", "blindness"]
Sources = Annotated[tuple[DamageSource, ...], Meta(max_length=len(SOURCES))]
# What gets in by the breath, the skin or the blood, and so past any DR (B108, B110-111).
AGENTS: frozenset[DamageSource] = frozenset({"inhaled", "contact", "blood"})

SHORT_BONUSES: tuple[Hook, ...] = ("attack", "defense", "dr", "move", "damage", "dx", "iq")
SHORT_FLAGS: tuple[Flag, ...] = ("no_action", "no_defense", "blind")
# What an effect may have. Each has a name.
Aspect = Literal[Key, "name", "disables", "harm", "symptoms"]


class Resistance(Struct, frozen=True, forbid_unknown_fields=True):
    attribute: Literal["ht", "will", "dx", "st"] = "ht"
    modifier: int = 0


class Recovery(Struct, frozen=True, forbid_unknown_fields=True):
    """The roll that ends an affliction's stun, in place of plain HT (B35)."""

    name: Words
    roll: Resistance
    sources: Sources = ()


class Effect(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, dict=True):
    """The numbers are added to rolls and scores. Without `seconds`, it lasts until it is ended.

    With a `location`, `dr` counts only there, and `disables` makes that limb useless.
    `harm` is damage taken `every` so many seconds, until a roll to `resist` succeeds.
    `sight` is added to attacks on the bearer or by him, and to those that pass through its area.
    `dx` and `iq` count for those attributes and their skills, but not for defenses (B421).
    To the `blind`, every foe is unseen. Whoever bears it rolls to `resist` each of its `symptoms`.

    The numbers and switches are short for the commonest `elements`. `entry` is the condition that
    it is, and `sources` what may make one immune. Of a `secret` one, only those learn who have its
    bearer's numbers. A `trait`'s is on while that is switched on.
    """

    name: Words
    seconds: int | None = None
    attack: int = 0
    defense: int = 0
    dr: int = 0
    move: int = 0
    damage: int = 0
    no_action: bool = False
    no_defense: bool = False
    location: str | None = None
    disables: bool = False
    harm: str | None = None
    every: int = 1
    ignores_dr: bool = False
    resist: Resistance | None = None
    grazes: int = 0  # levels by which `harm` is lessened
    sight: int = 0
    dx: int = 0
    iq: int = 0
    blind: bool = False
    symptoms: Annotated[tuple[Symptom, ...], Meta(max_length=2)] = ()
    elements: Elements = ()
    entry: Short = ""
    sources: Sources = ()
    secret: bool = False
    trait: str = ""

    @cached_property
    def makeup(self) -> Makeup:
        return _makeup_of(self)

    def touches(self, aspect: Aspect) -> bool:
        if aspect in ("name", "disables", "harm", "symptoms"):
            return bool(getattr(self, aspect))
        return aspect in self.makeup.filed


@lru_cache(maxsize=1024)
def _makeup_of(effect: Effect) -> Makeup:
    places = () if effect.location is None else (effect.location,)
    bonuses = (
        BonusElement(at=hook, value=value, places=places if hook == "dr" else ())
        for hook in SHORT_BONUSES
        if (value := getattr(effect, hook))
    )
    flags = (FlagElement(flag=flag) for flag in SHORT_FLAGS if getattr(effect, flag))
    elements = (*bonuses, *flags, *effect.elements)
    return Makeup(row_of(each, effect.name, effect.entry) for each in elements)


class Stage(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A poison's symptoms, `at` this share of his HP lost to it. Only the worst count (B438)."""

    at: Literal["1/3", "1/2", "2/3"]
    dx: Annotated[int, Meta(ge=-100, le=0)] = 0
    iq: Annotated[int, Meta(ge=-100, le=0)] = 0


Stages = Annotated[tuple[Stage, ...], Meta(max_length=3)]


class Rider(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A follow-up comes in behind the attack's damage. A linked one meets the armor by itself.

    Unless resisted, it deals `damage` (`cycles` times, `every` so many seconds) and leaves its
    `effect`. That lasts a minute for each point of failure, unless it has its own `seconds`.
    One that `stuns` does so until he makes the same roll, without his DR. A `side_effect` needs
    damage to penetrate, and is resisted at -1 for each 2 points that do (B109).
    With a `delay`, all that waits so many seconds for a victim of SM 0 (B437).
    """

    name: Words
    kind: Literal["follow_up", "linked"] = "follow_up"
    damage: str | None = None
    cycles: int = 1
    every: int = 1
    resist: Resistance | None = None
    armor_divisor: float = 1  # of the DR that helps to resist a linked affliction
    effect: Effect | None = None
    stuns: bool = False
    sources: Sources = ()
    side_effect: bool = False
    delay: Annotated[int, Meta(ge=0, le=12 * MONTH)] = 0
    stages: Stages = ()
    after_armor: bool = False  # it needs damage to penetrate, and no hit location multiplies it


def seconds_for(margin: int) -> int:
    """How long an effect lasts when the roll to resist it fails: a minute a point (B35, B438)."""
    return max(-margin, 1) * MINUTE


def displaces_the_usual(source: DamageSource) -> bool:
    """Cold does, since a cold burn is no fire. Silver and magic only add to what a blow is."""
    return sources_of(DamageType.BURNING, [source]) == (source,)


def as_the_gm_says(own: Sources, said: Sources) -> Sources:
    """What he says that a blow is takes the place of what it was: fire for cold, not for silver."""
    is_replaced = any(map(displaces_the_usual, said))
    kept = (each for each in own if not (is_replaced and displaces_the_usual(each)))
    return tuple(dict.fromkeys((*kept, *said)))


def with_sources(text: str, own: Sources, said: Sources) -> tuple[str, Sources]:
    """Damage and the sources beside it, once the GM has spoken. Any in its `text` are moved."""
    damage = readable(text) if said else None
    if damage and damage.sources:
        text, own = damage_text(damage._replace(sources=())), (*damage.sources, *own)
    return text, as_the_gm_says(own, said)


class EffectError(MessageError, ValueError):
    """The message names the field at fault."""


NUMBERS = ("attack", "defense", "dr", "move", "damage", "sight", "dx", "iq")
_Bounded = Literal[
    "attack", "defense", "dr", "move", "damage", "sight", "dx", "iq", "modifier", "seconds",
    "every", "cycles", "grazes", "armor_divisor",
]  # fmt: skip
MOST_BONUS = 1000
_BONUS = (-MOST_BONUS, MOST_BONUS)
_RANGES: dict[str, tuple[float, float]] = {
    **dict.fromkeys(get_args(_Bounded), _BONUS),
    "seconds": (1, 120 * MONTH),
    "every": (1, MONTH),
    "cycles": (1, 1000),
    "grazes": (0, 6),
    "armor_divisor": (0.01, 1000),
}


def vet(value: Effect | Rider | Recovery | Resistance) -> None:
    """For what people type. Raises EffectError, or NotationError for unreadable damage."""
    for name, each in _fields(value):
        if isinstance(each, str) and name == "name" and not _is_a_name(each):
            raise EffectError(msg("effect_field.name.bad"))
        if isinstance(each, str) and name in ("harm", "damage"):
            read_damage(each)
        elif name == "entry" and each and each not in entries.conditions():
            raise EffectError(msg("effect_field.entry.unknown", name=str(each)))
        elif name == "elements":
            _vet_elements(cast(Elements, each))
        elif isinstance(each, int | float) and name in _RANGES:
            low, high = _RANGES[name]
            if not low <= each <= high:
                field = msg(f"effect_field.{name}")
                raise EffectError(
                    msg("effect_field.number.out_of_range", field=field, low=low, high=high)
                )
    if isinstance(value, Rider) and not (value.damage or value.effect or value.stuns):
        raise EffectError(msg("rider.does_nothing", name=value.name))


def _vet_elements(elements: Elements) -> None:
    try:
        vet_elements(elements, in_an_effect=True)
    except ElementError as error:
        raise EffectError(error.message) from None


def _is_a_name(text: str) -> bool:
    return 0 < len(text.strip()) <= 100 and text.isprintable()


def _fields(value: Struct) -> Iterator[tuple[str, object]]:
    for name in value.__struct_fields__:
        each = getattr(value, name)
        yield from _fields(each) if isinstance(each, Struct) else [(name, each)]
