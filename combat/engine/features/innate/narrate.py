"""What a card says of auras and swarms."""

from combat.engine.features.blasts.events import Caught
from combat.engine.features.contests.events import ContestDecided
from combat.engine.features.injury.events import StatusChanged
from combat.engine.features.innate.events import Dispersed, WeaponExposed
from combat.engine.narration.story import Story
from combat.engine.narration.workings import Working, dice_roll
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, msg


def weapon_exposed(seen: Seen[WeaponExposed], story: Story) -> Words:
    it = seen.event
    return msg(
        "innate.card.weapon_exposed",
        who=seen.who,
        weapon=it.weapon,
        aura=it.aura,
        points=it.points,
        damage=it.damage,
    )


def weapon_workings(seen: Seen[WeaponExposed], story: Story) -> list[Working]:
    it = seen.event
    return [dice_roll(it.aura, it.damage, str(it.points), "B102", it.roll)]


def disperses(seen: Seen[StatusChanged], story: Story) -> Words | None:
    is_so = story.at(seen.seq - 1, Dispersed) is not None
    return msg("innate.card.disperses", who=seen.who) if is_so else None


def curse_resisted(seen: Seen[ContestDecided], story: Story) -> Words | None:
    """Where there is one target, the headline says so."""
    decided = seen.event
    if decided.stake != "malediction" or decided.won or not story.has(Caught):
        return None
    return msg("innate.card.resists", who=seen.name(decided.target))
