"""What a card says of counters and rewards."""

from combat.engine.features.party.events import Awarded, ResourceChanged
from combat.engine.narration.phrases import copies, stopped, unstopped
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen, known
from rules.core.message import Words, msg


def resource_changed(seen: Seen[ResourceChanged], story: Story) -> Words | None:
    """Many changes of one kind are told as one sum."""
    if not seen.has_numbers or not (alike := story.run_ending_at(seen, _kind_of_change)):
        return None
    last, change = seen.event, sum(each.change for each in alike)
    who, resource, left = seen.who, last.resource, last.count
    if change > 0:
        return msg("party.card.gains", who=who, resource=resource, amount=change, left=left)
    if last.cause:
        return msg(
            "party.card.spends_on",
            who=who,
            amount=-change,
            resource=resource,
            cause=last.cause,
            left=left,
        )
    return msg("party.card.spends", who=who, amount=-change, resource=resource, left=left)


def _kind_of_change(change: ResourceChanged) -> object:
    return change.character, known(change.resource), known(change.cause)


def awarded(seen: Seen[Awarded], story: Story) -> Words | None:
    """One sentence for all who get it."""
    alike = [each for each in story.all(Awarded) if each.has_numbers]
    if not alike or seen.seq != alike[0].seq:
        return None
    return stopped(
        _deed(seen.event, tuple(each.who for each in alike)), unstopped(seen.event.reason)
    )


def _deed(award: Awarded, names: tuple[Words, ...]) -> Words:
    points = msg("party.card.points", count=abs(award.points))
    loot = tuple(copies(each.name, each.quantity) for each in award.loot)
    if award.points >= 0:
        prizes = (points, *loot) if award.points else loot
        return msg("party.card.gets", names=names, count=len(names), prizes=prizes)
    if loot:
        return msg(
            "party.card.pays_and_gets", names=names, count=len(names), points=points, prizes=loot
        )
    return msg("party.card.pays", names=names, count=len(names), points=points)
