"""The one way in which a draft becomes a sheet."""

from msgspec.structs import replace

from campaigns.importers.arsenal import attacks_of, warn_of_damage
from campaigns.importers.draft import Draft
from campaigns.importers.errors import UnreadableFile
from campaigns.importers.text import number_in, one_line
from campaigns.importers.traits import tolerance_in, traits_from
from campaigns.importers.workload import require_workable
from rules.character import sheet_limits
from rules.character.sheet import Attack, Sheet, Source
from rules.core.dice import dice_text, swing, thrust
from rules.core.message import Message, Words, commas, msg
from rules.core.scores import basic_lift, dodge_score
from rules.damage.notation import Muscle, NotationError, read_roll
from rules.gear.outfit import armed, clashes

_LOADS = (
    msg("found.no_encumbrance"),
    msg("found.light_encumbrance"),
    msg("found.medium_encumbrance"),
    msg("found.heavy_encumbrance"),
    msg("found.extra_heavy_encumbrance"),
)
_NOT_MALE = ("female", "f", "woman", "n/a", "none")


def finish(draft: Draft) -> Sheet:
    """Raises OverLimit: for too many rows, before any work is done on them."""
    _require_sane_size(draft)
    traits = traits_from(draft.traits, draft.warnings)
    levels = {trait.name.partition(" (")[0]: trait.level for trait in traits}
    scores, muscle = _scores(draft, levels), _muscle(draft)
    uncounted = _uncounted_db(draft, levels)
    draft.inventory.add_reserves(traits)
    _trim_counters(draft)
    items = tuple(draft.inventory.items.values())
    idle = {each.name for each in items if not each.is_in_use}
    bonus = draft.db + ("Combat Reflexes" in levels)
    every = attacks_of(draft, traits, uncounted, bonus)
    attacks = [each for each in every if each.source not in idle]
    weapons = {each.source for each in every}
    draft.warnings += [
        msg("report.not_equipped", item=each.name)
        for each in items
        if each.name in idle and (each.armor or each.name in weapons)
    ]
    warn_of_damage(draft, attacks, muscle)
    st = max(int(scores["st"]), 0)
    tech_level = number_in(draft.tech_level)
    sheet = Sheet(
        name=one_line(draft.name)[:100] or "Unnamed",
        st=st,
        dx=int(scores["dx"]),
        iq=int(scores["iq"]),
        ht=int(scores["ht"]),
        will=int(scores["will"]),
        per=int(scores["per"]),
        hp=int(scores["hp"]),
        fp=int(scores["fp"]) if "fp" in scores else None,
        basic_speed=float(scores["basic_speed"]),
        basic_move=int(scores["basic_move"]),
        dodge=int(scores["dodge"]) + uncounted,
        db=draft.db,
        encumbrance=draft.encumbrance,
        sm=int(scores.get("sm", 0)),
        thrust=dice_text(muscle.thrust),
        swing=dice_text(muscle.swing),
        tech_level=None if tech_level is None else int(tech_level),
        male=draft.gender.strip().lower() not in _NOT_MALE,
        toughness=sum(trait.level for trait in traits if trait.name == "Toughness"),
        tolerance=tolerance_in(traits),
        body=draft.body,
        skills=tuple(draft.skills),
        spells=tuple(draft.spells),
        traits=traits,
        resources=tuple(draft.inventory.counters.values()),
        items=items,
        extra_lift=round(draft.lift - basic_lift(st), 3) if draft.lift else 0,
        warnings=tuple(dict.fromkeys(draft.warnings)),
    )
    sheet = armed(sheet, every)
    found: tuple[Words, ...] = (*_found(draft, attacks), *clashes(sheet))
    computed = tuple(dict.fromkeys(draft.computed))
    sheet = replace(sheet, source=Source(draft.format, found, computed, uncounted))
    sheet_limits.vet(sheet)
    return sheet


def _trim_counters(draft: Draft) -> None:
    """He can be played without them, so they are no reason to refuse his file."""
    counters, most = draft.inventory.counters, sheet_limits.MAX_COUNTERS
    if surplus := list(counters)[most:]:
        draft.warnings.append(msg("report.too_many_counters", most=most, first=surplus[0]))
    for name in surplus:
        del counters[name]


def _require_sane_size(draft: Draft) -> None:
    sheet_limits.vet_amounts(
        {
            "attacks": len(draft.modes),
            "skills": len(draft.skills),
            "spells": len(draft.spells),
            "traits": len(draft.traits),
            "items": len(draft.inventory.items),
            "name": max((len(each.name) for each in draft.modes), default=0),
        }
    )
    # Each of a weapon's usages reads all of its modifiers.
    modifiers = (each for mode in draft.modes for each in mode.modifiers)
    require_workable((10 + len(each.name) for each in modifiers), "modifiers")


def _scores(draft: Draft, traits: dict[str, int]) -> dict[str, float]:
    scores = draft.scores
    for needed in ("st", "dx", "iq", "ht"):
        if needed not in scores:
            message = msg("file.no_attribute", attribute=msg(f"attribute.{needed}"))
            raise UnreadableFile("broken_file", message)
    speed = scores.get("basic_speed", (scores["dx"] + scores["ht"]) / 4)
    usual = {
        "hp": (msg("computed.hp"), scores["st"]),
        "will": (msg("computed.will"), scores["iq"]),
        "per": (msg("computed.per"), scores["iq"]),
        "basic_speed": (msg("computed.basic_speed"), speed),
        "basic_move": (msg("computed.basic_move"), int(speed)),
        "dodge": (msg("computed.dodge"), bare_dodge(speed, traits)),
    }
    for name, (how, value) in usual.items():
        if name not in scores:
            scores[name] = value
            draft.computed.append(how)
    if scores["hp"] < 1:
        raise UnreadableFile("broken_file", msg("file.no_hit_points"))
    return scores


def bare_dodge(speed: float, traits: dict[str, int]) -> int:
    return dodge_score(speed) + ("Combat Reflexes" in traits) + traits.get("Enhanced Dodge", 0)


def _uncounted_db(draft: Draft, traits: dict[str, int]) -> int:
    """The sheet's defenses count a shield's DB. Some files' do, and some do not."""
    counted = draft.counts_db
    if counted is None:
        room = draft.scores["dodge"] - bare_dodge(draft.scores["basic_speed"], traits)
        counted = room >= draft.db
    if counted or not draft.db:
        return 0
    draft.computed.append(msg("computed.defenses_with_db", db=draft.db))
    return draft.db


def _muscle(draft: Draft) -> Muscle:
    if not (draft.thrust and draft.swing):
        st = min(int(draft.scores["st"]), 5000)
        draft.computed.append(msg("computed.thrust_and_swing"))
        return Muscle(thrust(st), swing(st))
    try:
        return Muscle(read_roll(draft.thrust).dice, read_roll(draft.swing).dice)
    except NotationError as error:
        raise UnreadableFile("broken_file", msg("file.bad_thrust", reason=error.message)) from None


def _found(draft: Draft, attacks: list[Attack]) -> tuple[Message, ...]:
    counts = [
        msg("found.attacks", count=len(attacks)),
        msg("found.skills", count=len(draft.skills)),
        msg("found.spells", count=len(draft.spells)),
        msg("found.traits", count=len(draft.traits)),
        msg("found.items", count=len(draft.inventory.items)),
        msg("found.counters", count=len(draft.inventory.counters)),
    ]
    rows = [each for each in counts if each.args["count"]]
    spares = (
        msg("found.spare_shots", weapon=each.weapon, count=each.spare)
        for each in attacks
        if each.spare is not None
    )
    found = [
        commas(rows) if rows else None,
        msg("found.body", body=draft.body.name, count=len(draft.body.locations)),
        _LOADS[draft.encumbrance],
        msg("found.shield", db=draft.db) if draft.db else None,
        *spares,
        msg("found.portrait") if draft.portrait else None,
    ]
    return tuple(dict.fromkeys(filter(None, found)))
