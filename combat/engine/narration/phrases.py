"""Turns of phrase that several features use."""

from combat.engine.values.rolls import TYPED_MODIFIER, OutcomeName, Score
from rules.core.message import Message, Words, msg

THEMSELF = msg("phrase.themself")


def owned(owner: Words, thing: Words) -> Message:
    return msg("phrase.owned", owner=owner, thing=thing)


def labeled(label: Words, text: Words) -> Message:
    return msg("phrase.labeled", label=label, text=text)


def remarked(text: Words, remark: Words | None) -> Words:
    return msg("phrase.remarked", text=text, remark=remark) if remark else text


def stopped(clause: Words, detail: Words | None = None) -> Message:
    """A sentence, of a clause that is whole but for its full stop."""
    if detail:
        return msg("phrase.stopped_with_detail", clause=clause, detail=detail)
    return msg("phrase.stopped", clause=clause)


def unstopped(text: Words) -> Words:
    """A user's sentence, to go where a full stop follows."""
    return text and msg("phrase.unstopped", text=text)


def rolled_blind(roll: Words) -> Message:
    return msg("phrase.rolled_blind", roll=roll)


def capital(words: Words) -> Message:
    return msg("phrase.capital", words=words)


def as_written(text: Words) -> Message:
    """A user's text, made as safe to show as it is within a sentence."""
    return msg("phrase.as_written", text=text)


def has_succeeded(outcome: OutcomeName) -> bool:
    return outcome in ("success", "critical_success")


def typed_modifier(score: Score | None) -> int:
    """The server takes one on trust, so a card does not bury it in the workings."""
    modifiers = score.modifiers if score else ()
    return next((each.value for each in modifiers if each.label == TYPED_MODIFIER), 0)


def copies(name: str, quantity: int) -> Words:
    return msg("phrase.copies", quantity=quantity, name=name) if quantity > 1 else name
