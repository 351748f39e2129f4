"""What a card says of beams that meet, of a Power Parry and of a volley."""

from combat.engine.features.attacks.events import AttackDeclared
from combat.engine.features.attacks.headline import blow_of, has_strayed, on_target
from combat.engine.features.beams.events import BeamWeakened, ForceRolled, VolleyEnded, VolleyKept
from combat.engine.features.checks.events import CheckRolled
from combat.engine.features.contests.events import ContestDecided
from combat.engine.features.defenses.events import DefenseRolled
from combat.engine.features.injury.events import WoundTaken
from combat.engine.narration.phrases import has_succeeded, owned
from combat.engine.narration.story import Headline, Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, msg


def parry_headline(story: Story) -> Headline | None:
    """For a Power Parry that let nothing through."""
    story = on_target(story)
    weakened, declared = story.last(BeamWeakened), story.last(AttackDeclared)
    if not (weakened and declared) or weakened.event.through or story.has(WoundTaken):
        return None
    force = story.all(ForceRolled)[0]
    parry = owned(force.who, force.event.label)
    return Headline(msg("beams.card.stops", parry=parry, blow=blow_of(declared)), "defended")


def beam_weakened(seen: Seen[BeamWeakened], story: Story) -> Words | None:
    beam, who = seen.event, seen.name(seen.event.target)
    if not beam.parried:
        if seen.has_numbers:
            return msg("beams.card.share_through", share=beam.share)
        return msg("beams.card.part_through" if beam.through else "beams.card.none_through")
    if not beam.through:
        return None if parry_headline(story) else msg("beams.card.stops_a_hit", who=who)
    if not seen.has_numbers:
        return msg("beams.card.stops_part", who=who)
    return msg("beams.card.stops_some", who=who, stopped=beam.stopped, rolled=beam.rolled)


def volley_kept(seen: Seen[VolleyKept], story: Story) -> Words:
    return msg("beams.card.may_return_fire", who=seen.who)


def volley_ended(seen: Seen[VolleyEnded], story: Story) -> Words:
    return msg("beams.card.volley_over")


def failed_to_meet(seen: Seen[DefenseRolled], story: Story) -> Words | None:
    rolled = seen.event
    if rolled.defense not in ("power_parry", "counterfire") or has_succeeded(rolled.outcome):
        return None
    return msg("beams.card.fails_to_meet", who=seen.name(rolled.target))


def drawn_in(seen: Seen[CheckRolled], story: Story) -> Words | None:
    if seen.event.check != "drawn_in":
        return None
    return msg(
        "beams.card.not_drawn_in" if has_succeeded(seen.event.outcome) else "beams.card.drawn_in",
        who=seen.who,
    )


def met_a_stray(seen: Seen[ContestDecided], story: Story) -> Words | None:
    """A contest with the beam's own target is in the headline."""
    decided, who = seen.event, seen.name(seen.event.target)
    if decided.stake != "beams" or not has_strayed(seen, story):
        return None
    if decided.tied:
        return msg("beams.card.meets_and_ties", who=who)
    return msg(
        "beams.card.meets_and_loses" if decided.won else "beams.card.meets_and_wins", who=who
    )
