"""Withdrawing a prompt. `Answer` is in `core.prompts`."""

from combat.engine.core.commands import BaseCommand


class Cancel(BaseCommand, frozen=True, tag="cancel"):
    """End the exchange that this prompt belongs to, and keep what is logged.

    It is for the GM, but for a `dismissible` prompt: a `check` that its player began himself.
    """

    prompt: int
