"""What a card says of a defense, where its headline does not."""

from combat.engine.features.attacks.events import AttackRolled, Grazed
from combat.engine.features.attacks.headline import avoids, has_strayed
from combat.engine.features.blasts.events import Landed
from combat.engine.features.defenses.events import DefenseRolled, Undefended
from combat.engine.features.defenses.plan import AN_OBJECT, OUT_OF_THE_FIGHT
from combat.engine.narration.phrases import as_written, typed_modifier
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen, known
from combat.engine.values.fighting import defense_name
from rules.core.message import Words, msg, sentences


def defense_rolled(seen: Seen[DefenseRolled], story: Story) -> Words | None:
    result = _avoided(seen, story) if seen.event.avoided else _failed(seen, story)
    if typed := typed_modifier(known(seen.event.score)):
        return sentences([msg("defenses.card.modifier", value=typed), result])
    return result


def _avoided(seen: Seen[DefenseRolled], story: Story) -> Words | None:
    rolled, who = seen.event, seen.name(seen.event.target)
    if has_strayed(seen, story) or any(not each.event.struck for each in story.all(Landed)):
        return avoids(who, rolled.defense, msg("defenses.card.it"))
    if any(each.event.hits > rolled.avoided for each in story.all(AttackRolled)):
        return avoids(who, rolled.defense, msg("defenses.card.hits", count=rolled.avoided))
    return None


def _failed(seen: Seen[DefenseRolled], story: Story) -> Words | None:
    """Only where he has tried more than one."""
    tries = sum(each.event.target == seen.event.target for each in story.all(DefenseRolled))
    if tries < 2 or story.at(seen.seq + 1, Grazed):
        return None
    return msg("defenses.card.fails", defense=defense_name(seen.event.defense))


def undefended(seen: Seen[Undefended], story: Story) -> Words | None:
    why = seen.event.why
    return as_written(why) if why and why not in (AN_OBJECT, OUT_OF_THE_FIGHT) else None
