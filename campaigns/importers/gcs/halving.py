"""GCS saves a reeling or tired character with figures halved. The table does its own halving."""

from math import ceil

from campaigns.importers.attacks import with_gain
from campaigns.importers.draft import is_halved
from campaigns.importers.gcs.rows import Character, WeaponCalc, enabled
from campaigns.importers.gcs.scores import Scores
from campaigns.importers.gcs.skills import Levels
from campaigns.importers.gcs.weapons import weapons_of
from rules.core.dice import dice_text
from rules.core.message import Message, msg
from rules.gear.bonuses import leading_dice, with_more_dice


def undo_halving(file: Character, computed: list[Message]) -> None:
    """Rewrites what the file states. Its thresholds are scripts, so the figures have to tell."""
    if not any(each.is_drained for each in file.attributes):
        return
    saved, calc = Scores(file, [], []), file.calc
    if calc.dodge and is_halved(calc.dodge[0], saved.full_dodge):
        calc.dodge = [saved.full_dodge]
        computed.append(msg("computed.halved_dodge"))
    if not is_halved(saved.lift, saved.full_lift):
        return
    calc.basic_lift = ""
    computed.append(msg("computed.halved_lift"))
    half = ceil(saved.striking_st / 2)
    if (calc.thrust, calc.swing) == tuple(map(dice_text, saved.muscle(half))):
        saved.striking_st, calc.thrust, calc.swing = half, "", ""
    _restore(file, saved, Scores(file, [], []))


def _restore(file: Character, saved: Scores, rested: Scores) -> None:
    """What a greater encumbrance, or less ST, took from his skills and his weapons."""
    tired = Levels(file, saved)
    weak, fresh = list(weapons_of(file, saved, tired)), Levels(file, rested, like=tired)
    skills = [row for row in enabled(file.skills) if row.children is None]
    for techniques in (False, True):  # they rest on the skills
        so_far = Levels(file, rested)
        for row in skills:
            if row.calc.level is not None and bool(row.default) == techniques:
                moved = fresh.levels[id(row)]
                row.calc.level = max(min(moved, so_far.afresh(row) or moved), row.calc.level)
    for was, now in zip(weak, weapons_of(file, rested, Levels(file, rested)), strict=True):
        if stated := was.weapon.calc:
            _restore_weapon(stated, was.calc, now.calc)


def _restore_weapon(stated: WeaponCalc, was: WeaponCalc, now: WeaponCalc) -> None:
    gain = int(max(min(now.level - was.level, now.level - stated.level), 0))
    stated.parry, stated.block = (
        score and with_gain(score, int(stated.level), gain)
        for score in (stated.parry, stated.block)
    )
    stated.level += gain
    weak, strong = leading_dice(was.damage), leading_dice(now.damage)
    if weak and strong and leading_dice(stated.damage) != strong:
        more = strong.number - weak.number, strong.adds - weak.adds
        stated.damage = with_more_dice(stated.damage, *more)
    if stated.range == was.range:
        stated.range = now.range
