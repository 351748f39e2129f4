"""What every reader hands over, and the one way in which that becomes a sheet."""

import re
from collections.abc import Sized

from msgspec import Struct, field
from msgspec.structs import replace

from campaigns.importers.attacks import Mode, attack_from
from campaigns.importers.inventory import Inventory
from campaigns.importers.text import UnreadableFile, damaged, number_in, one_line, whole
from campaigns.importers.traits import Listed, tolerance_in, traits_from
from campaigns.importers.workload import require_workable
from rules.character import sheet_limits
from rules.character.sheet import GRABS, Attack, Sheet, Skill, Source, Spell
from rules.core.dice import dice_text, swing, thrust
from rules.core.scores import basic_lift, dodge_score, parry_score
from rules.damage.body import Body
from rules.damage.notation import Muscle, NotationError, read_roll, readable
from rules.damage.riders import split_damage
from rules.gear.ammunition import spare_rounds, stock_in
from rules.gear.outfit import armed, clashes
from rules.magic.spell_text import damage_for

_LOADS = ("no", "light", "medium", "heavy", "extra-heavy")
_NOT_MALE = ("female", "f", "woman", "n/a", "none")


class Draft(Struct, kw_only=True):
    """`scores` go by the sheet's field names. What is missing follows from the rest."""

    format: str
    name: str
    scores: dict[str, float]
    body: Body
    thrust: str = ""
    swing: str = ""
    db: int = 0
    counts_db: bool | None = None  # in its defenses. None: see whether Dodge has room for it
    encumbrance: int = 0
    lift: float | None = None  # Basic Lift
    tech_level: str = ""
    gender: str = ""
    modes: list[Mode] = []
    skills: list[Skill] = []
    spells: list[Spell] = []
    traits: list[Listed] = []
    inventory: Inventory = field(default_factory=Inventory)
    portrait: str = ""  # base64
    computed: list[str] = []
    warnings: list[str] = []

    def give_block(self, score: str, needed: bool) -> None:
        """For a format that states Block once. If one is `needed`, a shield is added to hold it."""
        shields = [
            mode
            for mode in self.modes
            if mode.owner == "item"
            and re.search("Shield|Buckler|Cloak", f"{mode.name} {mode.skill}")
        ]
        if needed and not shields:
            level = max(2 * (whole(score) - parry_score(0)), 0)
            held = (each for each in self.inventory.items.values() if each.db and each.is_in_use)
            item = next((each.name for each in held), "")
            shields = [
                Mode(
                    name="Shield",
                    owner="item",
                    item=item,
                    level=level,
                    damage="thr cr",
                    ranged=False,
                )
            ]
            self.modes += shields
        for shield in shields:
            shield.block = shield.block or score


def is_halved(stated: float, full: float) -> bool:
    """As a file has it that was saved while he was reeling or tired. Half is rounded up."""
    return stated < 0.7 * full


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
    stock, idle = stock_in(items), {each.name for each in items if not each.is_in_use}
    bonus = draft.db + ("Combat Reflexes" in levels)
    made = (attack_from(str(id), mode, uncounted, bonus) for id, mode in enumerate(draft.modes, 1))
    every = [_abridged(replace(each, spare=spare_rounds(each, stock)), draft) for each in made]
    attacks = [each for each in every if each.source not in idle]
    weapons = {each.source for each in every}
    draft.warnings += [
        f"{each.name} is not equipped, so its attacks and DR are left out."
        for each in items
        if each.name in idle and (each.armor or each.name in weapons)
    ]
    _warn_of_damage([each for each in attacks if not _is_cast(each, draft)], muscle, draft.warnings)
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
    found = (*_found(draft, attacks), *clashes(sheet))
    computed = tuple(dict.fromkeys(draft.computed))
    sheet = replace(sheet, source=Source(draft.format, found, computed, uncounted))
    sheet_limits.vet(sheet)
    return sheet


def _trim_counters(draft: Draft) -> None:
    """He can be played without them, so they are no reason to refuse his file."""
    counters, most = draft.inventory.counters, sheet_limits.MAX_COUNTERS
    if surplus := list(counters)[most:]:
        left_out = f"Those from {surplus[0]} on are left out."
        draft.warnings.append(f"A sheet holds {most} counters at most. {left_out}")
    for name in surplus:
        del counters[name]


def _require_sane_size(draft: Draft) -> None:
    rows = _rows(draft, draft.modes)
    amounts = {what: len(each) for what, each in rows.items() if what != "counters"}
    amounts["characters in a name"] = max((len(each.name) for each in draft.modes), default=0)
    sheet_limits.vet_amounts(amounts)
    # Each of a weapon's usages reads all of its modifiers.
    modifiers = (each for mode in draft.modes for each in mode.modifiers)
    require_workable((10 + len(each.name) for each in modifiers), "modifiers on its weapons")


def _abridged(attack: Attack, draft: Draft) -> Attack:
    """Some players keep a power's whole description in its notes."""
    most = sheet_limits.LONGEST_NOTES
    if max(len(attack.notes), len(attack.damage)) > most:
        draft.warnings.append(f"{attack.label}: its text is cut to {most:,} characters.")
    return replace(attack, notes=attack.notes[:most], damage=attack.damage[:most])


def _scores(draft: Draft, traits: dict[str, int]) -> dict[str, float]:
    scores = draft.scores
    for needed in ("st", "dx", "iq", "ht"):
        if needed not in scores:
            raise UnreadableFile("broken_file", f"The character has no {needed.upper()}.")
    speed = scores.get("basic_speed", (scores["dx"] + scores["ht"]) / 4)
    usual = {
        "hp": ("HP, from ST", scores["st"]),
        "will": ("Will, from IQ", scores["iq"]),
        "per": ("Per, from IQ", scores["iq"]),
        "basic_speed": ("Basic Speed, from DX and HT", speed),
        "basic_move": ("Basic Move, from Basic Speed", int(speed)),
        "dodge": ("Dodge, from Basic Speed", bare_dodge(speed, traits)),
    }
    for name, (how, value) in usual.items():
        if name not in scores:
            scores[name] = value
            draft.computed.append(how)
    if scores["hp"] < 1:
        raise UnreadableFile("broken_file", "The character has no hit points.")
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
    draft.computed.append(f"Dodge, Parry and Block, by adding the shield's DB {draft.db}")
    return draft.db


def _muscle(draft: Draft) -> Muscle:
    if not (draft.thrust and draft.swing):
        st = min(int(draft.scores["st"]), 5000)
        draft.computed.append("Thrust and swing, from ST")
        return Muscle(thrust(st), swing(st))
    try:
        return Muscle(read_roll(draft.thrust).dice, read_roll(draft.swing).dice)
    except NotationError as error:
        raise damaged(f"damaged at thrust or swing: {str(error).rstrip('.')}") from None


def _is_cast(attack: Attack, draft: Draft) -> bool:
    """Whether it is a spell's, with damage that a casting can work out: "1d burn/point"."""
    if all(spell.name != attack.name for spell in draft.spells):
        return False
    try:
        return bool(attack.offered and attack.level > 0 and damage_for(attack.damage, 1))
    except NotationError:
        return False


def _warn_of_damage(attacks: list[Attack], muscle: Muscle, warnings: list[str]) -> None:
    for attack in attacks:
        own, _ = split_damage(attack.label, attack.damage)
        if not attack.offered:
            warnings.append(f"{attack.label} does no damage, so it is not offered as an attack.")
        elif attack.level <= 0:
            warnings.append(f"{attack.label} has no skill level in the file: edit it to give one.")
        if attack.offered and own and not readable(own, muscle) and GRABS.isdisjoint(attack.tags):
            warnings.append(f'{attack.label}: the GM resolves its damage, "{attack.damage}".')


def _rows(draft: Draft, attacks: Sized) -> dict[str, Sized]:
    return {
        "attacks": attacks,
        "skills": draft.skills,
        "spells": draft.spells,
        "traits": draft.traits,
        "items": draft.inventory.items,
        "counters": draft.inventory.counters,
    }


def _found(draft: Draft, attacks: list[Attack]) -> tuple[str, ...]:
    found = [
        ", ".join(
            f"{len(rows)} {re.sub('s$', '', name) if len(rows) == 1 else name}"
            for name, rows in _rows(draft, attacks).items()
            if rows
        ),
        f"{draft.body.name}: {len(draft.body.locations)} hit locations",
        f"{_LOADS[draft.encumbrance].capitalize()} encumbrance",
        f"A shield of DB {draft.db}" if draft.db else "",
        *(f"{each.weapon}: {each.spare} spare shots" for each in attacks if each.spare is not None),
        "A portrait" if draft.portrait else "",
    ]
    return tuple(dict.fromkeys(filter(None, found)))
