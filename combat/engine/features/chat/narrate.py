"""What a card says of the chat, and of dice that were rolled in it."""

from combat.engine.features.blasts.events import ExplosionRolled
from combat.engine.features.chat.events import DiceRolled, Said
from combat.engine.narration.phrases import as_written, labeled, rolled_blind
from combat.engine.narration.story import Story
from combat.engine.narration.workings import Working, dice_roll
from combat.engine.secrecy.visibility import AnySeen, Seen
from combat.engine.values.rolls import outcome_name
from rules.core.dice import Dice
from rules.core.message import Words, commas, msg
from rules.damage.notation import readable
from rules.damage.types import damage_text


def said(seen: Seen[Said], story: Story) -> Words:
    return as_written(seen.event.text)


def said_line(seen: Seen[Said], story: Story) -> Words:
    return _signed(seen.author_name, seen.event.to, seen.event.text)


def rolled(seen: Seen[DiceRolled], story: Story) -> Words | None:
    """An explosion's dice are only in its workings."""
    return None if story.has(ExplosionRolled) else _result(seen)


def rolled_line(seen: Seen[DiceRolled], story: Story) -> Words:
    return _signed(seen.author_name, seen.event.to, _result(seen))


def _signed(author: str, to: str | None, text: Words) -> Words:
    return (
        msg("chat.card.whispered", author=author, to=to, text=text) if to else labeled(author, text)
    )


def _result(seen: Seen[DiceRolled]) -> Words:
    dice = seen.event
    if dice.against is None:
        what: Words = commas(filter(None, (dice.label, dice.text)))
    else:
        what = _against(dice.label or dice.text, dice.against)
    if dice.location:
        what = msg("chat.card.at_location", roll=what, location=dice.location)
    if not seen.has_numbers:
        return rolled_blind(what)
    if dice.outcome is None:
        return labeled(what, str(dice.result))
    return msg("chat.card.judged", roll=what, total=dice.result, outcome=outcome_name(dice.outcome))


def _against(roll: Words, score: int) -> Words:
    return msg("chat.card.against", roll=roll, score=score)


def rolled_workings(seen: Seen[DiceRolled], story: Story) -> list[Working]:
    if not seen.has_numbers:
        return []
    dice = seen.event
    what = dice.text if dice.against is None else _against(dice.text, dice.against)
    text = labeled(dice.label, what) if dice.label else what
    return [dice_roll(msg("chat.working.roll"), text, str(dice.result), "", dice.roll)]


def rolled_damage(seen: AnySeen) -> str | None:
    """What a roll of damage came to, as `/damage` takes it."""
    dice = seen.event
    if not (type(dice) is DiceRolled and seen.has_numbers and (damage := readable(dice.text))):
        return None
    text = damage_text(damage._replace(dice=Dice(0, dice.result)))
    return f"{text} @{dice.location}" if dice.location else text
