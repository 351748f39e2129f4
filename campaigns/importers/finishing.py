"""The one way in which a draft becomes a sheet."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import get_args

from msgspec.structs import replace

from campaigns.importers.armor import dr_by_kind
from campaigns.importers.arsenal import armed_traits, attacks_of, warn_of_damage
from campaigns.importers.attacks.swarms import mark_tiny
from campaigns.importers.draft import Draft
from campaigns.importers.errors import UnreadableFile
from campaigns.importers.own_dr import is_dr
from campaigns.importers.text import number_in, one_line
from campaigns.importers.traits import abridged, traits_from
from campaigns.importers.workload import require_workable
from rules.catalog.names import entry_named
from rules.catalog.reading import makeup_of, own_words, read
from rules.catalog.trait import Trait
from rules.character import sheet_limits
from rules.character.sheet import Attack, Sheet, Source, ToleranceName
from rules.core.dice import dice_text, swing, thrust
from rules.core.message import Message, Words, commas, msg
from rules.core.scores import basic_lift, dodge_score
from rules.damage.notation import Muscle, NotationError, read_roll
from rules.elements.facts import DODGE
from rules.elements.kinds import PeriodicElement
from rules.elements.makeup import Makeup
from rules.gear.outfit import armed, clashes

_LOADS = (
    msg("found.no_encumbrance"),
    msg("found.light_encumbrance"),
    msg("found.medium_encumbrance"),
    msg("found.heavy_encumbrance"),
    msg("found.extra_heavy_encumbrance"),
)
_NOT_MALE = ("female", "f", "woman", "n/a", "none")
_RATE = re.compile(r"\b([1-9][0-9]{0,2}) ?HP ?(?:/ ?|per |an? |every )[a-z]{2,8}", re.I)
_SHORTER_NOTES = (400, 100)


def finish(draft: Draft) -> Sheet:
    """Raises OverLimit: for too many rows, before any work is done on them."""
    _require_sane_size(draft)
    mark_tiny(draft)
    traits = _traits(draft)
    makeup = makeup_of(traits)
    scores, muscle = _scores(draft, traits), _muscle(draft)
    uncounted, fp = _uncounted_db(draft, traits), _fp(draft, makeup)
    draft.inventory.add_reserves(traits)
    _trim_counters(draft)
    items = tuple(draft.inventory.items.values())
    idle = {each.name for each in items if not each.is_in_use}
    bonus = draft.db + makeup.counted("defense")
    every = attacks_of(draft, traits, uncounted, bonus)
    traits = armed_traits(draft, traits, every, muscle)
    _check_healing(draft, traits, int(scores["hp"]))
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
        fp=fp,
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
        toughness=sum(trait.level for trait in traits if entry_named(trait.name) == "toughness"),
        tolerance=_tolerance(makeup),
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
    unused_fp, dr = 0 if fp else int(scores.get("fp", 0)), dr_by_kind(draft.body)
    stated_dr = {kind: each for kind, each in draft.stated_dr.items() if each != dr.get(kind)}
    source = Source(draft.format, found, computed, uncounted, unused_fp, stated_dr, draft.hexes)
    return _fitted(replace(sheet, source=source))


def _traits(draft: Draft) -> tuple[Trait, ...]:
    whole = traits_from(draft.traits)
    traits = tuple(map(abridged, whole))
    if traits != whole:
        draft.warnings.append(msg("report.trait_text_cut", most=sheet_limits.LONGEST_NOTES))
    return traits


def _check_healing(draft: Draft, traits: Iterable[Trait], hp: int) -> None:
    """A rate is played by its unit, and scaled for HP (B424). A file may state another."""
    for trait in traits:
        for it in (row.element for row in read(trait).rows):
            if isinstance(it, PeriodicElement) and it.heal:
                found = _RATE.search(f"{trait.name} {own_words(trait)}")
                healed = it.heal * max(hp // 10, 1)
                if found and int(found[1]) not in (it.heal, healed):
                    told = msg("report.other_rate", trait=trait.name, stated=found[0], hp=healed)
                    draft.warnings.append(told)


def _fitted(sheet: Sheet) -> Sheet:
    """What is said of his traits is no reason to refuse his file."""

    def vetted(traits: Iterable[Trait], *told: Message) -> Sheet:
        shorter = replace(sheet, traits=tuple(traits), warnings=(*sheet.warnings, *told))
        sheet_limits.vet(shorter)
        return shorter

    with suppress(sheet_limits.OverLimit):
        return vetted(sheet.traits)
    for most in _SHORTER_NOTES:
        with suppress(sheet_limits.OverLimit):
            cut = msg("report.trait_text_cut", most=most)
            return vetted((abridged(each, most) for each in sheet.traits), cut)
    bare = (
        abridged(each, most) if is_dr(each) else Trait(each.name, each.level, each.self_control, ())
        for each in sheet.traits
    )
    return vetted(bare, msg("report.trait_text_left_out"))


def _fp(draft: Draft, makeup: Makeup) -> int | None:
    fp = int(draft.scores.get("fp", 0))
    if fp and makeup.has("tireless"):
        draft.computed.append(msg("computed.no_fp"))
        return None
    return fp or None


def _tolerance(makeup: Makeup) -> ToleranceName | None:
    strongest_first: tuple[ToleranceName, ...] = get_args(ToleranceName)[::-1]
    return next((name for name in strongest_first if makeup.has(name)), None)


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


def _scores(draft: Draft, traits: Iterable[Trait]) -> dict[str, float]:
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
    if scores["hp"] < 0:
        raise UnreadableFile("broken_file", msg("file.no_hit_points"))
    if scores["hp"] < 1:  # the rules of injury go by multiples of it
        scores["hp"] = 1
        draft.warnings.append(msg("report.no_hit_points"))
    return scores


def bare_dodge(speed: float, traits: Iterable[Trait]) -> int:
    return dodge_score(speed) + makeup_of(tuple(traits)).counted("defense", DODGE)


def _uncounted_db(draft: Draft, traits: Iterable[Trait]) -> int:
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
