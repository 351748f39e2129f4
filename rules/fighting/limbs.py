"""What someone strikes with."""

from rules.character.sheet import Tag
from rules.damage.body import Body, Location


def limb_for(body: Body, tags: tuple[Tag, ...]) -> Location:
    kind = "leg" if "kick" in tags else "face" if "bite" in tags else "arm"
    return body.find(f"right_{kind}") or body.find(kind) or body.center
