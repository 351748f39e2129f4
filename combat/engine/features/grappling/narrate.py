"""What a card says of holds."""

from combat.engine.features.contests.events import ContestDecided
from combat.engine.features.grappling.events import HoldChanged
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, msg
from rules.fighting.grappling import TO_ESCAPE


def hold_changed(seen: Seen[HoldChanged], story: Story) -> Words | None:
    hold = seen.event.hold
    holder, who = seen.name(hold.holder), seen.name(hold.victim)
    grip = msg(f"grappling.card.hold.{hold.kind}", holder=holder)
    match seen.event.change:
        case "taken" if hold.weakness is None:
            return msg("grappling.card.caught", who=who, hold=grip)
        case "taken" if hold.weakness == "one_hand":
            return msg("grappling.card.caught_with_one_hand", who=who, hold=grip)
        case "taken" if hold.weakness == "loose":
            return msg("grappling.card.caught_loosely", who=who, hold=grip)
        case "taken":
            return msg("grappling.card.caught_weakly", who=who, hold=grip)
        case "firmed":
            return msg("grappling.card.firm", holder=holder, who=who)
        case "pinned":
            return msg("grappling.card.pinned", who=who)
        case "struggled" if hold.kind == "grapple":
            return None
        case "struggled" if hold.failures:
            return msg("grappling.card.still_tangled", who=who)
        case "struggled":
            return msg(
                "grappling.card.looser",
                who=who,
                hold=grip,
                successes=hold.successes,
                needed=TO_ESCAPE,
            )
    return msg("grappling.card.free", who=who, hold=grip)


def move_failed(seen: Seen[ContestDecided], story: Story) -> Words | None:
    decided = seen.event
    if decided.won:
        return None
    if decided.stake == "break_free":
        return msg("grappling.card.held_fast", who=seen.who)
    if decided.stake in ("takedown", "pin", "choke", "squeeze", "arm_lock", "neck_snap"):
        return msg("grappling.card.holds_out", who=seen.name(decided.target))
    return None
