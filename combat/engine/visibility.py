"""The allow-list: which fields of which events a viewer gets. What is not listed is the GM's."""

from datetime import datetime
from enum import IntEnum
from typing import Any, get_args

import msgspec

from combat.engine.entry import Entry, Members
from combat.engine.events.blasts import BlastEvent
from combat.engine.events.blows import BlowEvent
from combat.engine.events.condition import ConditionEvent
from combat.engine.events.contests import ContestEvent
from combat.engine.events.maps import MapEvent
from combat.engine.events.prompts import PromptEvent
from combat.engine.events.spells import SpellEvent
from combat.engine.events.talk import RollChanged
from combat.engine.events.time import TimeEvent
from combat.engine.events.turns import TurnEvent
from combat.engine.values import SOMEONE, Viewer

# For each event: the fields of its outline, then its numbers.
_ALLOWED: dict[str, tuple[str, str]] = {
    "rules_changed": ("rules", ""),
    "options_changed": ("options", ""),
    "sheet_recorded": ("", "sheet"),
    "sheet_changed": ("character name", "sheet changes toughness pools arrived"),
    "character_added": ("name", "kind sheet owner hp fp toughness"),
    "gear_changed": ("character change item count to", ""),
    "outfitted": ("character", "sheet changes magazines resources hp_gained fp_gained"),
    "character_removed": ("character", ""),
    "control_changed": ("character owner owner_name", "automatic real_dice"),
    "adjusted": ("character", "reason hp_change fp_change toughness_change hp fp toughness healed"),
    "vitals_changed": ("character cause", "hp_change fp_change hp fp healed"),
    "status_changed": ("character posture gained lost", ""),
    "afflicted": ("character", "recovery"),
    "encounter_started": ("name", ""),
    "order_changed": ("change", ""),
    "encounter_ended": ("name", ""),
    "turn_started": ("character round", ""),
    "turn_ended": ("character", ""),
    "maneuver_taken": (
        "character maneuver interrupts target weapon move forfeit after_moving",
        "defenseless attacks shots trigger",
    ),
    "edge_changed": ("character", "edge"),
    "attack_declared": (
        "attacker target label weapon delivery location location_name yards feint manner shots "
        "ground",
        "attack_id damage notes attacks_left sequel",
    ),
    # No faces in an outline: with the outcome, they betray the score.
    "attack_rolled": ("attack attacker target outcome hits strayed", "score roll"),
    "defense_rolled": (
        "attack attacker target defense weapon retreat outcome avoided acrobatic",
        "score roll",
    ),
    "undefended": ("attack target reason why", ""),
    "grazed": ("attack hit target cause levels", ""),
    "strayed": ("attack target spent", "yards_left"),
    "foiled": ("attack target by", "what"),
    "location_rolled": ("attack hit target location location_name", "roll"),
    "critical_rolled": ("character table roll result", ""),
    "chance_rolled": ("about roll result", ""),
    "damage_ruled": ("attack hit target", "damage"),
    "damage_rolled": ("attack hit", "damage roll half_damage basic notes"),
    "fragments_rolled": ("attack target hits", "score roll"),
    "slammed": ("attack attacker target speed speed_kept", ""),
    "flesh_wound_bought": ("character", ""),
    "wound_taken": (
        "attack hit attacker target cause location location_name severity crippled grazes "
        "secondary dismembered by conditions",
        "arithmetic injury fatigue hp fp shock bleeds prevented",
    ),
    "scattered": ("attack yards roll", ""),
    "landed": ("attack attacker cause struck off fuse cone", ""),
    "lain_on": ("character charge name", ""),
    "dived": ("attack character result stepped", "score roll"),
    "detonated": ("attack", ""),
    "caught": ("attack character yards cover sheltered escaped", ""),
    "patch_crossed": ("effect character name depth entered", "yards"),
    "map_laid": ("columns rows", ""),
    "map_removed": ("", ""),
    # No path: part of it may be under the fog.
    "moved": ("character cause to facing elevation yards", ""),
    "pinged": ("hex", ""),
    "check_rolled": ("character check outcome about", "score roll"),
    "contest_entered": ("side character label", "score derivation"),
    "contest_began": ("stake title regular turn_spent_by extreme", "scores"),
    "contest_rolled": ("side character regular outcome", "score roll"),
    "round_fought": ("round", "scores lead"),
    "contest_decided": ("stake character target won tied", "margin"),
    "contest_lapsed": ("character", ""),
    "unswayed": ("character foe", ""),
    "force_rolled": ("character label", "dice roll force"),
    "beam_weakened": ("attack attacker target parried through", "rolled stopped share left"),
    "volley_kept": ("character foe label foe_label", "attack_id yards"),
    "volley_ended": ("character foe", ""),
    "effect_began": ("character name", "effect"),
    "left_out": ("character", ""),
    "effect_ended": ("effect character name", ""),
    "hold_changed": ("change hold", ""),
    "weapon_changed": ("character weapon state", ""),
    "weapon_jammed": ("character weapon", ""),
    "distances_stated": ("character", "distances"),
    "magazine_changed": ("character weapon change", "key magazine"),
    "resource_changed": ("character", "resource cause change count"),
    "spell_begun": ("character spell", "seconds"),
    "spell_cast": ("character spell targets outcome", "energy cost score roll"),
    "spell_held": ("character spell", ""),
    "spell_enlarged": ("character spell", "energy"),
    "spell_released": ("character spell how", ""),
    "skill_capped": ("character", "skill cap"),
    "spell_kept": ("character spell", "cast kept"),
    "spell_maintained": ("character spell", "cast"),
    "checks_called": ("name modifier reason secrecy", ""),
    # No outcome in its outline, which is all that one who rolls blind gets.
    "check_made": ("character name secrecy", "score roll outcome margin reason"),
    "check_skipped": ("character", "why"),
    "fright_rolled": ("character", "roll total"),
    "awarded": ("character", "points loot reason"),
    "bleeding_changed": ("character clotting", ""),
    "treated": ("character healer treatment minutes", ""),
    "time_passed": ("seconds resting", ""),
    "time_stopped": ("character seconds", ""),
    "waking_missed": ("character", ""),
    "surprised": ("character", "frozen"),
    "prompt_opened": ("character kind", "purpose dice"),
    "prompt_closed": ("prompt cancelled", ""),
    "said": ("text to", ""),
    "rolled": ("text label to blind against location", "roll result outcome"),
    "explosion_rolled": ("damage", ""),
    "blast_measured": ("yards blast fragments", ""),
    "override_asked": ("character what objections", ""),
    "override_answered": ("request granted", ""),
    "roll_changed": ("seq roller purpose lucky", "was rerolls total"),
    "undone": ("to exchanges replayed", ""),
    "redone": ("to exchanges", ""),
    "session_opened": ("name", ""),
    "session_closed": ("session name", ""),
    "session_renamed": ("session name", ""),
    "session_revealed": ("session closed name revealed", ""),
    "note_added": ("about card text shared", ""),
    "note_removed": ("note", ""),
}

# What a reveal opens: play and its dice. Not sheets, the bestiary, chat, free rolls or notes.
_REVEALABLE = frozenset(
    kind
    for family in (TurnEvent, BlowEvent, BlastEvent, MapEvent, ConditionEvent, ContestEvent)
    for kind in get_args(family | SpellEvent | TimeEvent | PromptEvent | RollChanged)
)


class Sight(IntEnum):
    NOTHING = 0
    OUTLINE = 1
    NUMBERS = 2
    REVEALED = 3  # the numbers, and who it was that was hidden
    EVERYTHING = 4


_FIELDS = {
    (kind, sight): " ".join(allowed[:sight]).split()
    for kind, allowed in _ALLOWED.items()
    for sight in (Sight.OUTLINE, Sight.NUMBERS, Sight.REVEALED)
}


class SeenEvent(msgspec.Struct, frozen=True, omit_defaults=True):
    """`data` has those of the event's fields that the viewer may see. `hash` is the GM's."""

    seq: int
    type: str
    data: dict[str, Any]
    version: int | None = None
    time: datetime | None = None
    author: int | None = None
    author_name: str | None = None
    exchange: int | None = None
    names: dict[int, str] = {}
    hash: str | None = None


def sight_of(entry: Entry, viewer: Viewer) -> Sight:
    if viewer.is_gm:
        return Sight.EVERYTHING
    if entry.event.type not in _ALLOWED or not _is_among(viewer, entry.audience.outline):
        return Sight.NOTHING
    if not _is_among(viewer, entry.audience.numbers):
        return Sight.OUTLINE
    return Sight.REVEALED if viewer.member == entry.insider else Sight.NUMBERS


def is_revealable(entry: Entry) -> bool:
    return type(entry.event) in _REVEALABLE and entry.event.type in _ALLOWED


def _is_among(viewer: Viewer, members: Members) -> bool:
    return members == "all" or viewer.member in members


def see(entry: Entry, sight: Sight, hash: str | None = None) -> SeenEvent:
    if sight == Sight.NOTHING:
        return SeenEvent(entry.seq, "hidden", {})
    event, everything = entry.event, sight == Sight.EVERYTHING
    fields = event.__struct_fields__ if everything else _FIELDS[event.type, sight]
    veiled, aliases = (entry.veiled, entry.aliases) if sight < Sight.REVEALED else ((), {})
    data = {field: aliases.get(field, getattr(event, field)) for field in fields}
    return SeenEvent(
        seq=entry.seq,
        type=event.type,
        data=msgspec.to_builtins(data),
        version=entry.version,
        time=entry.time,
        author=entry.author,
        author_name=entry.author_name,
        exchange=entry.exchange,
        names=entry.names | dict.fromkeys(veiled, SOMEONE),
        hash=hash if everything else None,
    )
