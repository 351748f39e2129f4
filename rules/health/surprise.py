"""Total and partial surprise (B393). Both are mental stun."""

FREEZE_DICE = 1  # seconds


def is_frozen(frozen: int, turns: int) -> bool:
    """After this many `turns` of surprise, whether he still may not roll to recover."""
    return turns < frozen


def recovery_bonus(frozen: int, turns: int) -> int:
    """Partial surprise, which does not freeze, wears off by 1 each turn."""
    return 0 if frozen else turns
