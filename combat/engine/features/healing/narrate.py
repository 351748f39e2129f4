"""What a card says of First Aid, bleeding and waking."""

from combat.engine.features.checks.events import ChanceRolled, CheckRolled
from combat.engine.features.healing.events import (
    BleedingChanged,
    TouchedToHeal,
    Treated,
    WakingMissed,
)
from combat.engine.features.injury.phrases import hp_of
from combat.engine.narration.phrases import THEMSELF, stopped
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, duration, msg
from rules.damage.effects import MINUTE


def bleeding_changed(seen: Seen[BleedingChanged], story: Story) -> Words | None:
    return msg("healing.card.stops_bleeding", who=seen.who) if seen.event.clotting is None else None


def treated(seen: Seen[Treated], story: Story) -> Words | None:
    care = seen.event
    if not care.minutes:
        return None
    treats = msg(
        "healing.card.bandages" if care.treatment == "bandage" else "healing.card.gives_first_aid",
        healer=seen.name(care.healer),
        patient=THEMSELF if care.healer == care.character else seen.who,
        time=duration(care.minutes * MINUTE),
    )
    if care.treatment == "first_aid" and _heals_nothing(story):
        return msg("healing.card.no_more_than_a_bandage", treats=treats)
    checks = ((each.event.check, each.event.outcome) for each in story.all(CheckRolled))
    failed = ("first_aid", "failure") in checks
    return msg("healing.card.in_vain", treats=treats) if failed else stopped(treats)


def _heals_nothing(story: Story) -> bool:
    """The first point of First Aid is the bandage's (B424)."""
    last = story.events[-1].event
    return isinstance(last, ChanceRolled) and last.result == hp_of(1)


def touched_to_heal(seen: Seen[TouchedToHeal], story: Story) -> Words:
    touch = seen.event
    patient = THEMSELF if touch.healer == touch.character else seen.who
    treats = msg("healing.card.lays_hands", healer=seen.name(touch.healer), patient=patient)
    return stopped(treats) if touch.worked else msg("healing.card.in_vain", treats=treats)


def waking_missed(seen: Seen[WakingMissed], story: Story) -> Words:
    return msg("healing.card.will_not_wake", who=seen.who)
