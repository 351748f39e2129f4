"""Spending only a part of a second in a fire (B433)."""

from collections.abc import Iterator
from itertools import takewhile

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.entry import Entry
from combat.engine.core.state import Lasting
from combat.engine.core.steps import Steps
from combat.engine.features.areas import overlaps
from combat.engine.features.areas.events import Singed
from combat.engine.features.blasts.events import PatchCrossed
from combat.engine.features.effects import bearing
from combat.engine.features.injury.steps import RollDamage
from combat.engine.features.maps import positions
from combat.engine.features.maps.events import Moved
from combat.engine.features.traits import immunity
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
    crossers = {fire.id: dict.fromkeys(_crossers(table, fire, latest)) for fire, _ in fires}
    burned = set[tuple[int, int]]()
    for fire, harm in sorted(fires, key=lambda each: overlaps.rank(each[0])):
        twins = overlaps.others_like(table, fire)
        for id in crossers[fire.id]:
            if "dead" in table[id].conditions or (id in fire.singed and table.is_fighting(id)):
                continue
            around = (each for each in twins if id not in crossers.get(each.id, ()))
            if any(bearing.bears(table, id, each) for each in around):
                continue  # he has been in flames all along
            had = any(id in it.singed and table.is_fighting(id) for it in twins)
            had |= any((each.id, id) in burned for each in twins)
            burned.add((fire.id, id))
            table.emit(Singed(fire.id, id), id, audience=GM_ONLY)
            if had or immunity.is_proof_against(table, id, harm, fire.effect.sources):
                continue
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
