"""What a character's present condition does to his scores."""

from operator import attrgetter
from typing import Literal

from combat.engine.core.indexes import Aspect
from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting
from combat.engine.features.grappling.holds import holds_on, is_held_bodily
from combat.engine.features.maps import positions
from combat.engine.values.rolls import CheckName, Score, score
from rules.core.message import Words, msg
from rules.core.ratio import half_up
from rules.core.scores import GRAPPLED_DX, encumbered_move, move_in
from rules.damage import toughness
from rules.damage.body import Location, is_leg_or_foot
from rules.damage.effects import Effect
from rules.damage.targets import whole_of
from rules.damage.types import DamageType
from rules.damage.wounding import Armor, Victim
from rules.fighting import exposure
from rules.health.injury import is_low
from rules.house_rules.ruleset import wound_rules

# What each level of a trait adds to which rolls (B58-59, B74, B142).
_TRAIT_BONUSES: dict[CheckName, dict[str, int]] = {
    "knockdown": {"High Pain Threshold": 3, "Low Pain Threshold": -4},
    "consciousness": {"Hard to Subdue": 1},
    "death": {"Hard to Kill": 1},
    "mortal_wound": {"Hard to Kill": 1},
    "balance": {"Perfect Balance": 4},
    "healing": {"Rapid Healing": 5, "Very Rapid Healing": 5},
    "crippling": {"Rapid Healing": 5, "Very Rapid Healing": 5},
}
_FITNESS = {"Fit": 1, "Very Fit": 2}  # B55

HELD = msg("modifier.held")
SHOCK = msg("modifier.shock")
REELING = msg("injury.reeling")
VERY_TIRED = msg("injury.very_tired")


def weaknesses(scene: Scene, id: int) -> list[Words]:
    """Each of these halves Move and Dodge (B419, B426)."""
    character, sheet = scene[id], scene.sheet(id)
    found: list[Words] = [REELING] if is_low(character.hp, sheet.hp) else []
    if character.fp is not None and sheet.fp and is_low(character.fp, sheet.fp):
        found.append(VERY_TIRED)
    return found


def shock(scene: Scene, id: int) -> int:
    return scene[id].turn.shock or scene[id].shock


def lastings_on(scene: Scene, id: int, aspect: Aspect = "name") -> list[Lasting]:
    """His own, the scene's if he is in it, and those of the areas that he stands in.

    Those without that `aspect` are passed over.
    """
    if not scene.game.effects:
        return []
    index = scene.effects
    everywhere, zones = index.ambient_with(aspect)
    found = [
        each for each in index.placed_on[id] + index.around[id] if getattr(each.effect, aspect)
    ]
    if everywhere and scene.is_in_scene(id):
        found += everywhere
    if token := scene[id].token:
        (column, row), spread = token.hex, token.length + token.girth
        found += (
            each
            for each in zones
            if (zone := each.zone)
            and abs(zone.center[0] - column) <= zone.yards + spread >= abs(zone.center[1] - row)
            and bears(scene, id, each)
        )
    return sorted(found, key=attrgetter("id"))


def effects_on(scene: Scene, id: int, aspect: Aspect = "name") -> list[Effect]:
    return [each.effect for each in lastings_on(scene, id, aspect)]


def bears(scene: Scene, id: int, lasting: Lasting) -> bool:
    if lasting.charge or lasting.character:
        return lasting.character == id
    if lasting.patch:
        return id in lasting.patch.depths
    if lasting.zone is None:
        return scene.is_in_scene(id)
    token = scene[id].token
    return token is not None and any(
        positions.is_inside(scene, lasting.zone, hex, token.elevation) for hex in token.hexes
    )


def armor_on(scene: Scene, id: int, victim: Victim, place: Location, kind: DamageType) -> Armor:
    """With what his effects add."""
    armor, here = exposure.armor_at(scene.rules, victim, place, kind), (whole_of(place), place.kind)
    effects = effects_on(scene, id)
    bonus = sum(each.dr for each in effects if each.location is None or each.location in here)
    return armor._replace(dr=max(armor.dr + bonus, 0))


def hindrance(scene: Scene, id: int) -> Words | None:
    """Why he has to Do Nothing, if he does."""
    if scene[id].is_stunned:
        return msg("condition.stunned")
    return next((effect.name for effect in effects_on(scene, id, "no_action")), None)


def is_mobile(scene: Scene, id: int) -> bool:
    return not (scene[id].is_down or hindrance(scene, id)) and move(scene, id) > 0


def is_blind(scene: Scene, id: int) -> bool:
    return any(effect.blind for effect in effects_on(scene, id))


def impaired(scene: Scene, id: int, attribute: Literal["dx", "iq"], total: Score) -> Score:
    """A roll against that attribute or what is based on it, with what his effects add (B421)."""
    for effect in effects_on(scene, id):
        total = total.plus(effect.name, getattr(effect, attribute))
    return total


def useless_parts(scene: Scene, id: int) -> list[Location]:
    disabled = (effect.location for effect in effects_on(scene, id, "disables"))
    body = scene.sheet(id).body
    places = (body.find(name or "") for name in dict.fromkeys((*scene[id].crippled, *disabled)))
    return [place for place in places if place]


def is_lame(scene: Scene, id: int) -> bool:
    return any(is_leg_or_foot(place.part) for place in useless_parts(scene, id))


def dexterous(scene: Scene, id: int, total: Score) -> Score:
    """A roll against DX or a skill based on it, with the penalties that all of those take."""
    held = GRAPPLED_DX if is_held_bodily(scene, id) else 0
    return impaired(scene, id, "dx", total.plus(SHOCK, -shock(scene, id)).plus(HELD, held))


def with_traits(
    scene: Scene, id: int, check: CheckName, total: Score, on_ht: bool = False
) -> Score:
    sheet = scene.sheet(id)
    fitness = _FITNESS if on_ht else {}
    bonuses = fitness | _TRAIT_BONUSES.get(check, {})
    for trait, bonus in bonuses.items():
        total = total.plus(trait, bonus * sheet.level_of(trait))
    return total


def strength(scene: Scene, id: int) -> Score:
    st = score(msg("attribute.st"), scene.sheet(id).st)
    tired = VERY_TIRED in weaknesses(scene, id)
    return st.plus(VERY_TIRED, half_up(st.total) - st.total if tired else 0)


def dodge(scene: Scene, id: int) -> Score:
    """Without a shield's DB, which is a bonus to the roll and so is never halved."""
    sheet = scene.sheet(id)
    result = score(msg("defense.dodge"), sheet.dodge - sheet.db).plus(
        msg("modifier.encumbrance"), -sheet.encumbrance
    )
    for weakness in weaknesses(scene, id):
        result = result.plus(weakness, half_up(result.total) - result.total)
    return result


def move(scene: Scene, id: int) -> int:
    sheet = scene.sheet(id)
    for hold in holds_on(scene, id):
        if not (hold.kind == "grapple" and sheet.st >= 2 * scene.sheet(hold.holder).st):  # B371
            return 0
    basic = max(sheet.basic_move + sum(effect.move for effect in effects_on(scene, id, "move")), 0)
    yards = encumbered_move(basic, sheet.encumbrance)
    for _ in weaknesses(scene, id):
        yards = half_up(yards)
    return move_in(scene[id].posture, yards)


def toughness_level(scene: Scene, id: int) -> int:
    mode = wound_rules(scene.rules).toughness.mode
    return toughness.level(mode, scene.sheet(id).st, scene[id].toughness)
