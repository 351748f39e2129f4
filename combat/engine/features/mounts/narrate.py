"""What a card says of riders."""

from combat.engine.features.mounts.events import LanceSnapped, Mounted, MountSpooked, Unseated
from combat.engine.features.turns.events import PreparationChanged
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, msg
from rules.fighting.riding import IN_A_ROW, SNAPS_ABOVE


def mounted(seen: Seen[Mounted], story: Story) -> Words:
    return msg("mounts.card.mounts", who=seen.who, mount=seen.name(seen.event.mount))


def climbing(seen: Seen[PreparationChanged], story: Story) -> Words | None:
    edge = seen.event.edge if seen.has_numbers else None
    if edge is None or edge.kind != "mount":
        return None
    return msg("mounts.card.climbs", who=seen.who, mount=seen.name(edge.target))


def unseated(seen: Seen[Unseated], story: Story) -> Words:
    return msg(
        "mounts.card.thrown" if seen.event.how == "thrown" else "mounts.card.dismounts",
        who=seen.who,
        mount=seen.name(seen.event.mount),
    )


def mount_spooked(seen: Seen[MountSpooked], story: Story) -> Words:
    run, mount = seen.event.run, seen.name(seen.event.mount)
    if not run:
        return msg("mounts.card.calm" if run is None else "mounts.card.spooked", mount=mount)
    return msg(
        "mounts.card.settling" if run > 0 else "mounts.card.bucking",
        mount=mount,
        rolls=abs(run),
        needed=IN_A_ROW,
    )


def lance_snapped(seen: Seen[LanceSnapped], story: Story) -> Words:
    return msg("mounts.card.snaps", who=seen.who, most=SNAPS_ABOVE)
