"""What a card says of passing time, and of its dangers."""

from combat.engine.features.clock.events import Forewarned, TimePassed, TimeStopped
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, duration, listed, msg


def time_passed(seen: Seen[TimePassed], story: Story) -> Words | None:
    """All of its stretches are told as one, where the first is."""
    stretches = story.all(TimePassed)
    if seen.seq != stretches[0].seq:
        return None
    time = duration(sum(each.event.seconds for each in stretches))
    return msg(
        "clock.card.rest_passes" if seen.event.resting else "clock.card.time_passes", time=time
    )


def dangers_in(warning: Forewarned) -> Words:
    risks = [msg(f"clock.card.risk.{each}") for each in warning.risks]
    return listed([*risks, *(msg("clock.card.effect", name=each) for each in warning.harms)])


def forewarned(seen: Seen[Forewarned], story: Story) -> Words:
    return msg(
        "clock.card.began_in_danger", who=seen.who, hp=seen.event.hp, dangers=dangers_in(seen.event)
    )


def time_stopped(seen: Seen[TimeStopped], story: Story) -> Words:
    return msg("clock.card.time_stops", who=seen.who, time=duration(seen.event.seconds))
