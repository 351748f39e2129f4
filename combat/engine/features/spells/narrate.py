"""What a card says of a spell."""

from combat.engine.features.contests.events import ContestDecided
from combat.engine.features.spells.events import (
    Backfired,
    ManaSet,
    SpellBegun,
    SpellCast,
    SpellEnlarged,
    SpellHeld,
    SpellKept,
    SpellMaintained,
    SpellRecited,
    SpellReleased,
    SpellStrayed,
)
from combat.engine.features.spells.mana import name_of
from combat.engine.narration.phrases import THEMSELF
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen, known
from rules.core.message import Words, duration, listed, msg


def spell_begun(seen: Seen[SpellBegun], story: Story) -> Words:
    begun = seen.event
    if not seen.has_numbers:
        return msg("spells.card.begins", who=seen.who, spell=begun.spell)
    return msg(
        "spells.card.begins_for", who=seen.who, spell=begun.spell, time=duration(begun.seconds)
    )


def spell_cast(seen: Seen[SpellCast] | Seen[SpellRecited], story: Story) -> Words:
    cast = seen.event
    spell: Words = cast.spell
    if energy := known(cast.energy):
        spell = msg("spells.card.with_energy", spell=spell, energy=energy)
    if others := [seen.name(id) for id in cast.targets if id != cast.character]:
        targets = (*others, THEMSELF) if cast.character in cast.targets else tuple(others)
        spell = msg("spells.card.on_targets", spell=spell, targets=targets)
    outcome = cast.outcome if isinstance(cast, SpellCast) else "success"
    if outcome == "critical_failure" and story.has(Backfired):  # the table has said how
        return msg("spells.card.backfires", who=seen.who, spell=spell)
    return msg(f"spells.card.cast.{outcome}", who=seen.who, spell=spell)


def backfired(seen: Seen[Backfired], story: Story) -> Words:
    it = seen.event
    what: Words = msg(f"spells.backfire.{it.result}")
    if it.result == "opposite" and it.strays:
        what = msg("spells.card.backfire_reversed")
    elif it.whom and it.victim is None:
        what = msg("spells.card.backfire_but_nobody", what=what)
    elif it.whom and not it.strays:
        what = msg("spells.card.backfire_left_to_gm", what=what, who=seen.name(it.victim))
    return msg("spells.card.backfire", total=it.roll.total, what=what)


def spell_strayed(seen: Seen[SpellStrayed], story: Story) -> Words:
    return msg("spells.card.strays", who=seen.who)


def mana_set(seen: Seen[ManaSet], story: Story) -> Words:
    levels = ((seen.event.mana, False), (seen.event.sanctity, True))
    names = [name_of(level, divine) for level, divine in levels if level]
    return msg("spells.card.mana", levels=listed(names))


def spell_held(seen: Seen[SpellHeld], story: Story) -> Words:
    return msg("spells.card.holds", who=seen.who, spell=seen.event.spell)


def spell_enlarged(seen: Seen[SpellEnlarged], story: Story) -> Words:
    missile = seen.event
    if not seen.has_numbers:
        return msg("spells.card.enlarges", who=seen.who, spell=missile.spell)
    return msg("spells.card.enlarges_to", who=seen.who, spell=missile.spell, energy=missile.energy)


def spell_released(seen: Seen[SpellReleased], story: Story) -> Words | None:
    if (how := seen.event.how) == "delivered":
        return None
    return msg(
        "spells.card.lets_go" if how == "dismissed" else "spells.card.loses_hold",
        who=seen.who,
        spell=seen.event.spell,
    )


def spell_kept(seen: Seen[SpellKept], story: Story) -> Words | None:
    if not seen.has_numbers:
        return None
    return msg(
        "spells.card.will_keep" if seen.event.kept else "spells.card.will_not_keep",
        who=seen.who,
        spell=seen.event.spell,
    )


def spell_maintained(seen: Seen[SpellMaintained], story: Story) -> Words | None:
    if not story.run_ending_at(seen, lambda each: (each.character, each.spell, known(each.cast))):
        return None
    return msg("spells.card.keeps", who=seen.who, spell=seen.event.spell)


def resisted(seen: Seen[ContestDecided], story: Story) -> Words | None:
    if seen.event.stake != "spell":
        return None
    return msg(
        "spells.card.fails_to_resist" if seen.event.won else "spells.card.resists",
        who=seen.name(seen.event.target),
    )
