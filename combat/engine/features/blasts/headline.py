"""A throw or a blast, in one sentence."""

from collections.abc import Sequence

from combat.engine.features.attacks.events import AttackDeclared, Foiled
from combat.engine.features.attacks.headline import blow_of
from combat.engine.features.blasts.events import Detonated, Landed
from combat.engine.features.blasts.victim_rows import VictimRow
from combat.engine.features.effects.events import EffectBegan
from combat.engine.narration.phrases import owned, stopped
from combat.engine.narration.story import Headline, Story
from combat.engine.secrecy.visibility import Seen
from combat.engine.values.fighting import AN_ATTACK
from rules.core.message import Words, msg


def blast_headline(story: Story, rows: Sequence[VictimRow]) -> Headline | None:
    declared, landed = story.first(AttackDeclared), story.first(Landed)
    if landed is None:
        return _before_landing(declared, story.first(Foiled)) if declared else None
    flight = _flight(landed, is_aimed=declared is not None)
    others = tuple(each.event.cause for each in story.all(Landed)[1:])
    if others and not declared:
        flight = msg("blasts.card.and_others", flight=flight, others=others, count=len(others))
    if fuse := landed.event.fuse:
        return Headline(msg("blasts.card.on_its_fuse", flight=flight, count=fuse), "live")
    if not story.has(Detonated):
        return Headline(stopped(flight), "unfinished")
    if hurt := sum(row.hurt for row in rows):
        return Headline(
            msg("blasts.card.hurt", flight=flight, count=hurt, victims=len(rows)), "hit"
        )
    does_more = story.has(EffectBegan) or any(row.notes for row in rows) or declared is None
    return Headline(stopped(flight), None if does_more else "miss")


def _flight(seen: Seen[Landed], is_aimed: bool) -> Words:
    landed = seen.event
    what = owned(seen.name(landed.attacker), landed.cause) if landed.attacker else landed.cause
    if landed.struck:
        return msg("blasts.card.hits", what=what, who=seen.name(landed.struck))
    if not is_aimed:
        return msg("blasts.card.is_set" if landed.fuse else "blasts.card.goes_off", what=what)
    if landed.emanates:
        return msg("blasts.card.spreads", what=what)
    if landed.cone:
        return msg("blasts.card.goes_wide" if landed.off else "blasts.card.sweeps", what=what)
    if landed.off:
        return msg("blasts.card.lands_off", what=what, count=landed.off)
    return msg("blasts.card.lands", what=what)


def _before_landing(declared: Seen[AttackDeclared], foiled: Seen[Foiled] | None) -> Headline | None:
    if foiled and foiled.event.by == "malfunction":
        return Headline(msg("blasts.card.dud", what=blow_of(declared)), "miss")
    if not declared.event.ground:
        return None
    if foiled:
        return Headline(msg("blasts.card.spoiled", what=blow_of(declared)), "miss")
    return Headline(_aims(declared), "unfinished")


def _aims(seen: Seen[AttackDeclared]) -> Words:
    attack, who = seen.event, seen.name(seen.event.attacker)
    spot = (
        msg("blasts.card.feet", who=seen.name(attack.target))
        if attack.target
        else msg("blasts.card.the_ground")
    )
    if attack.label == AN_ATTACK:
        return msg("blasts.card.aims", who=who, spot=spot)
    return msg("blasts.card.aims_weapon", who=who, weapon=attack.label, spot=spot)
