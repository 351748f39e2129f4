"""What a card says of weapons and shields that are struck, jammed or mended."""

from combat.engine.features.arms.events import (
    BreakageRolled,
    ItemMended,
    ItemStruck,
    JamChanged,
    Malfunctioned,
    Overpenetrated,
)
from combat.engine.features.checks.events import CheckRolled
from combat.engine.features.contests.events import ContestDecided
from combat.engine.features.gear.events import Outfitted
from combat.engine.features.weapons.events import WeaponChanged
from combat.engine.narration.phrases import has_succeeded, stopped
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen, known
from rules.core.message import Words, msg, sentences


def item_struck(seen: Seen[ItemStruck], story: Story) -> Words:
    struck = seen.event
    said: Words = msg(f"arms.card.struck.{struck.result}", who=seen.who, item=struck.item)
    hurt = seen.has_numbers and struck.arithmetic.injury
    said = stopped(said, msg("arms.hp", hp=struck.hp, most=struck.max_hp) if hurt else None)
    if not struck.shield:
        return said
    yards = known(struck.knockback)
    shoved = [msg("injury.card.knocked_back", who=seen.who, count=yards)] if yards else []
    return sentences([msg("arms.card.shield_takes_it"), said, *shoved])


def item_mended(seen: Seen[ItemMended], story: Story) -> Words:
    return msg("arms.card.mended", who=seen.who, item=seen.event.item)


def breakage_rolled(seen: Seen[BreakageRolled], story: Story) -> Words:
    broke, weapon = seen.event.broke, seen.event.weapon
    return msg("arms.card.too_much" if broke else "arms.card.bears_it", who=seen.who, weapon=weapon)


def malfunctioned(seen: Seen[Malfunctioned], story: Story) -> Words:
    return msg(f"arms.card.malfunction.{seen.event.result}", who=seen.who, weapon=seen.event.weapon)


def jam_changed(seen: Seen[JamChanged], story: Story) -> Words | None:
    jam, weapon = seen.event.jam, seen.event.weapon
    if story.has(Malfunctioned, WeaponChanged, Outfitted):  # the last, as it changes hands
        return None
    if jam is None:
        return msg("arms.card.cleared", who=seen.who, weapon=weapon)
    if jam.readies:
        return msg("arms.card.clearing", who=seen.who, weapon=weapon)
    return msg("arms.card.made_worse") if jam.kind == "mechanical" else None


def check_rolled(seen: Seen[CheckRolled], story: Story) -> Words | None:
    check, passed = seen.event.check, has_succeeded(seen.event.outcome)
    if check == "durability" and passed:
        return msg("arms.card.holds_together", who=seen.who, item=seen.event.about)
    if check == "clearing" and not passed:
        return msg("arms.card.still_jammed", who=seen.who, weapon=seen.event.about)
    return None


def contest_decided(seen: Seen[ContestDecided], story: Story) -> Words | None:
    if seen.event.stake != "disarm":
        return None
    who, foe = seen.name(seen.event.character), seen.name(seen.event.target)
    dropped = (each.event for each in story.all(WeaponChanged) if each.seq > seen.seq)
    loser = next((each.character for each in dropped if each.state == "dropped"), None)
    if loser == seen.event.character:
        return msg("arms.card.disarms_himself", who=who)
    has_won = loser == seen.event.target
    return msg("arms.card.disarms" if has_won else "arms.card.keeps_it", who=who, foe=foe)


def overpenetrated(seen: Seen[Overpenetrated], story: Story) -> Words:
    return msg("arms.card.goes_through", who=seen.who)
