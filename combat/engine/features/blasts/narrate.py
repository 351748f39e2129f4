"""What a card says of areas, of lying on a grenade, and of an explosion rolled in the chat."""

from combat.engine.features.blasts.events import (
    BlastMeasured,
    Caught,
    ExplosionRolled,
    LainOn,
    PatchCrossed,
)
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, listed, msg
from rules.damage.notation import readable
from rules.damage.types import ABBREVIATIONS, DamageType


def lain_on(seen: Seen[LainOn], story: Story) -> Words:
    return msg("blasts.card.lies_on", who=seen.who, charge=seen.event.name)


def caught_line(seen: Seen[Caught], story: Story) -> Words:
    return msg("blasts.card.caught", who=seen.who, count=seen.event.yards)


def patch_crossed(seen: Seen[PatchCrossed], story: Story) -> Words:
    crossed = seen.event
    if crossed.entered:
        return msg("blasts.card.goes_into", who=seen.who, area=crossed.name)
    if crossed.depth:
        return msg("blasts.card.still_inside", who=seen.who, count=crossed.depth, area=crossed.name)
    return msg("blasts.card.gets_out", who=seen.who, area=crossed.name)


def explosion_rolled(seen: Seen[ExplosionRolled], story: Story) -> Words:
    return msg("blasts.card.explosion", damage=seen.event.damage)


def blast_measured(seen: Seen[BlastMeasured], story: Story) -> Words:
    explosion, measured = story.first(ExplosionRolled), seen.event
    damage, parts = readable(explosion.event.damage) if explosion else None, []
    if measured.blast is not None:
        parts.append(
            msg(
                "blasts.card.blast_for",
                damage=_typed(str(measured.blast), damage.type if damage else None),
            )
        )
    if hits := measured.fragments:
        amounts = _typed(
            listed(hits), damage.fragments.type if damage and damage.fragments else None
        )
        parts.append(msg("blasts.card.fragments_for", count=len(hits), damage=amounts))
    elif hits is not None:
        parts.append(msg("blasts.card.no_fragments"))
    if not parts:
        return msg("blasts.card.out_of_reach", yards=measured.yards)
    return msg("blasts.card.measured", yards=measured.yards, harms=tuple(parts))


def _typed(amounts: Words, kind: DamageType | None) -> Words:
    return (
        amounts
        if kind is None
        else msg("blasts.card.typed_damage", amounts=amounts, type=ABBREVIATIONS[kind])
    )
