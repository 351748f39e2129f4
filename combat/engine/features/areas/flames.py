"""Spending only a part of a second in a fire (B433)."""

from collections.abc import Iterator
from itertools import takewhile

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.entry import Entry
from combat.engine.core.state import Lasting
from combat.engine.core.steps import Steps
from combat.engine.features.areas.events import Singed
from combat.engine.features.blasts.events import PatchCrossed
from combat.engine.features.injury.steps import RollDamage
from combat.engine.features.maps import positions
from combat.engine.features.maps.events import Moved
from combat.engine.features.turns.events import TurnStarted
from combat.engine.table import Table
from combat.engine.values.blows import AREA, Blow


def singe(table: Table) -> Steps:
    """Whoever has just gone into one, out of it or through it. In a fight, once a second."""
    if not table.game.effects or table.exchange in table.game.waiting_exchanges:
        return ()
    steps: Steps = ()
    fires = [(each, harm) for each in table.game.effects.values() if (harm := _passing(each))]
    latest = list(takewhile(_is_unsettled, reversed(table.entries))) if fires else []
    for fire, harm in fires:
        for id in dict.fromkeys(_crossers(table, fire, latest)):
            if "dead" in table[id].conditions or (id in fire.singed and table.is_fighting(id)):
                continue
            table.emit(Singed(fire.id, id), id, audience=GM_ONLY)
            blow = Blow(
                target=id,
                cause=fire.effect.name,
                damage=harm,
                location=AREA,
                secondary=True,
                sources=fire.effect.sources,
                ignores_dr=fire.effect.ignores_dr,
            )
            steps += (RollDamage(blow),)
    return steps


def _passing(lasting: Lasting) -> str:
    return lasting.spell.area.passing if lasting.spell and lasting.spell.area else ""


def _is_unsettled(entry: Entry) -> bool:
    return not isinstance(entry.event, Singed | TurnStarted)


def _crossers(table: Table, fire: Lasting, entries: list[Entry]) -> Iterator[int]:
    for event in (each.event for each in entries if each.seq > fire.id):
        if isinstance(event, PatchCrossed) and event.effect == fire.id:
            has_crossed = event.entered or not event.depth
        elif isinstance(event, Moved) and (zone := fire.zone):
            way = {positions.is_inside(table, zone, hex, event.elevation) for hex in event.path}
            has_crossed = len(way) > 1
        else:
            continue
        if has_crossed and event.character in table.game.characters:
            yield event.character
