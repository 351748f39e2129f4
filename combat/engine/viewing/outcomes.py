"""Where several hits land at once, a card tells how they came out, and not each in its turn."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence

from msgspec.structs import replace

from combat.engine.features.attacks.events import Foiled
from combat.engine.features.checks.events import CheckRolled
from combat.engine.features.clock.events import TimePassed
from combat.engine.features.effects.events import Afflicted, EffectBegan, EffectEnded
from combat.engine.features.injury.events import StatusChanged, WoundTaken
from combat.engine.features.injury.phrases import OUT, are_numbered, knockback_of, worst
from combat.engine.narration.phrases import has_succeeded
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import AnySeen, known
from combat.engine.values.fighting import STUNS

# What makes it untrue to tell of a roll that succeeded.
_BELIED_BY = {"knockdown": {*STUNS, *OUT}, "balance": {"lying"}, "holding": OUT}


def summed_up(story: Story) -> Sequence[AnySeen]:
    """The events to tell. A passage of time keeps its order, and an older card its words."""
    wounds = story.all(WoundTaken)
    if not (story.has(Afflicted) or any(each.event.conditions is not None for each in wounds)):
        return story.events
    events = _without_the_belied(story) if story.has(CheckRolled) else story.events
    if story.has(TimePassed):
        return events
    events = _once(_without_the_overtaken(events))
    if len(wounds) < 2:
        return events
    totals = _totals({each.seq: each.event for each in wounds})
    return [replace(each, event=totals.get(each.seq, each.event)) for each in events]


def _has_passed(seen: AnySeen) -> bool:
    return type(seen.event) is CheckRolled and has_succeeded(seen.event.outcome)


def _without_the_belied(story: Story) -> list[AnySeen]:
    plights = defaultdict[int, set[str | None]](set)
    for status in story.all(StatusChanged):
        plights[status.event.character] |= {*status.event.gained, status.event.posture}
    for wound in story.all(WoundTaken):
        plights[wound.event.target].update(wound.event.conditions or ())
    belied = {
        each.seq
        for each in story.all(CheckRolled)
        if _has_passed(each)
        and not plights[each.event.character].isdisjoint(_BELIED_BY.get(each.event.check, ()))
    }
    return [each for each in story.events if each.seq not in belied]


def _without_the_overtaken(events: Sequence[AnySeen]) -> list[AnySeen]:
    """One who ends up dead is not also stunned, or unconscious."""
    ended: dict[int, set[str]] = {}
    kept = []
    for seen in reversed(events):
        if type(status := seen.event) is StatusChanged:
            id, gained = status.character, set(status.gained)
            is_overtaken = id in ended and gained <= ended[id]
            if gained & OUT:
                ended.setdefault(id, set()).update(status.lost)
            if is_overtaken:
                continue
        kept.append(seen)
    return kept[::-1]


def _subject(seen: AnySeen) -> Hashable:
    """Events with one subject tell of the same thing."""
    match event := seen.event:
        case CheckRolled():
            return event.character, event.check, event.about
        case EffectBegan() | EffectEnded():
            return event.character, event.name
        case Foiled(by="armor"):
            return event.target, known(event.what)
    return seen.seq


def _once(events: list[AnySeen]) -> list[AnySeen]:
    """The last word on each subject, except that a failed roll outweighs one that succeeded."""
    by_weight = sorted(events, key=_has_passed, reverse=True)
    kept = set({_subject(each): each.seq for each in by_weight}.values())
    return [each for each in events if each.seq in kept]


def _totals(wounds: dict[int, WoundTaken]) -> dict[int, WoundTaken]:
    """Knockback adds up, and so do the doses of one poison. A limb is crippled once."""
    latest: dict[Hashable, int] = {}
    for seq, wound in wounds.items():
        for key, add_up in _sums_with(wound):
            if earlier := latest.get(key):
                wounds[earlier], wounds[seq] = add_up(wounds[earlier], wounds[seq])
            latest[key] = seq
    return wounds


Pair = tuple[WoundTaken, WoundTaken]


def _sums_with(
    wound: WoundTaken,
) -> Iterator[tuple[Hashable, Callable[[WoundTaken, WoundTaken], Pair]]]:
    """Each way of moving an earlier wound's news to this one, and what the two must share."""
    if wound.crippled:
        yield ("crippled", wound.target, wound.location_name), _crippled_once
    if knockback_of(wound):
        yield ("knockback", wound.target), _knocked_back_once
    if wound.secondary and wound.by == "blow":
        yield ("dose", wound.target, wound.cause, wound.location_name), _dosed_once


def _crippled_once(before: WoundTaken, wound: WoundTaken) -> Pair:
    dismembered = before.dismembered or wound.dismembered
    return replace(before, crippled=False), replace(wound, dismembered=dismembered)


def _knocked_back_once(before: WoundTaken, wound: WoundTaken) -> Pair:
    yards = knockback_of(before) + knockback_of(wound)
    return (
        replace(before, arithmetic=replace(before.arithmetic, knockback=0)),
        replace(wound, arithmetic=replace(wound.arithmetic, knockback=yards)),
    )


def _dosed_once(before: WoundTaken, wound: WoundTaken) -> Pair:
    total = replace(wound, severity=worst([before, wound]))
    if are_numbered([before, wound]):
        total = replace(
            total, injury=before.injury + wound.injury, fatigue=before.fatigue + wound.fatigue
        )
    return replace(before, by="blast"), total  # only a blow's harm has a sentence of its own
