"""A swarm of tiny creatures, which takes some seconds to get under clothes or armor (B461)."""

from msgspec.structs import replace

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.scene import Scene
from combat.engine.features.attacks.events import Foiled
from combat.engine.features.innate.events import Crept
from combat.engine.features.traits import asking
from combat.engine.table import Table
from combat.engine.values.blows import Blow
from rules.elements.facts import facts
from rules.fighting.hides import is_unclothed, worn_dr

UNDER_CLOTHES, UNDER_ARMOR = 2, 5  # seconds for which each keeps them out


def _protects_for(scene: Scene, id: int) -> int:
    sheet = scene.sheet(id)
    if is_unclothed(sheet):
        return 0
    return UNDER_ARMOR if worn_dr(sheet, sheet.body.center) else UNDER_CLOTHES


def creep(table: Table, blow: Blow) -> Blow | None:
    """None while they are kept out. A second in which they leave him alone starts it again."""
    swarm, id, now = blow.attacker, blow.target, table.game.clock
    if not (blow.sure and blow.delivery == "melee" and swarm and asking.has(table, swarm, "tiny")):
        return blow
    first, latest = table[swarm].creeping.get(id, (now, now))
    first = first if now - latest <= 1 else now
    table.emit(Crept(swarm, id, first), swarm, id, audience=GM_ONLY)
    is_sealed = asking.has(table, id, "immune", facts("source:contact"))
    if is_sealed or now - first < _protects_for(table, id):
        table.emit(Foiled(blow.attack, id, blow.cause, "armor"), id)
        return None
    return replace(blow, under_armor=True)
