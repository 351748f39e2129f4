"""A party between fights, for the tests of hazards and of care."""

from combat.engine.features.hazards.preview import Exposure, hazards_of
from tests.support.fight import ANA, BO, GM, Fight
from wording.text import text


def camp(tam=None, tech_level=None, **mira):
    """Ana's Mira and Bo's Tam, who both roll by themselves."""
    fight = Fight()
    first, second = fight.add(ANA, "Mira", **mira), fight.add(BO, "Tam", **tam or {})
    for id in (first, second):
        fight.do(GM, "set_control", character=id, automatic=True)
    if tech_level is not None:
        fight.do(GM, "edit_sheet", character=second, tech_level=tech_level)
    return fight, first, second


def wait(fight, seconds, *rolls, **fields):
    return fight.do(GM, "advance_time", *rolls, seconds=seconds, **fields)


def borne(fight, id):
    return [each.name for each in fight.effects(id)]


def checks(happened):
    return [(each.check, each.score.total) for each in happened.all("check_rolled")]


def outlook(fight, id, hazard, **figures):
    return text(hazards_of(fight.scene(GM), Exposure(id, hazard, **figures)).outlook)
