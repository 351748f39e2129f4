"""Getting past a foe, through his own hex (B368)."""

from rules.core.scores import PRONE, Arc, Posture


def for_posture(posture: Posture) -> int:
    """The foe's."""
    if posture in PRONE:
        return 5
    return -2 if posture in ("kneeling", "sitting") else -5


def for_arc(arc: Arc) -> int:
    """One who has run round behind him was seen, and counts as coming from the side."""
    return {"front": 0, "rear": 5}.get(arc, 2)
