"""The numbers that a character can roll against, each with its odds."""

from msgspec import Struct

from combat.engine.core.commands import Bonus
from combat.engine.core.scene import Scene
from combat.engine.features.checks.ratings import every_score
from combat.engine.secrecy.guards import require_own
from combat.engine.values.rolls import Score
from rules.character.ratings import RatingGroup
from rules.odds.rolls import check_odds


class Adjustment(Struct, frozen=True):
    modifier: Bonus = 0


class CheckOption(Struct, frozen=True):
    group: RatingGroup
    name: str
    score: Score
    chance: float


class CheckOptions(Struct, frozen=True):
    checks: list[CheckOption]


def check_options(scene: Scene, id: int, modifier: int) -> CheckOptions:
    found: dict[str, CheckOption] = {}
    for rating, total in every_score(scene, require_own(scene, id, "character").id, modifier):
        option = CheckOption(rating.group, rating.name, total, check_odds(total.total).success)
        found.setdefault(rating.name.casefold(), option)
    return CheckOptions(list(found.values()))
