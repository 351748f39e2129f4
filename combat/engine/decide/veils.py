"""Hiding NPCs from the players, and keeping them as secret as they were."""

from collections.abc import Collection, Iterable

from combat.engine.entry import GM_ONLY
from combat.engine.events.campaign import VeilChanged
from combat.engine.refusal import Refusal
from combat.engine.table import Table
from combat.engine.values import Veil


def require_npc(table: Table, id: int, field: str) -> None:
    if table.require_known(id, field).kind == "pc":
        raise Refusal("bad_option", "Only an NPC can be hidden from the players.", field)


def set_hidden(table: Table, ids: Iterable[int], hidden: bool) -> None:
    ids = table.require_all_known(ids, "characters")
    for id in ids if hidden else ():
        require_npc(table, id, "characters")
    change(table, ids, "hidden" if hidden else None)
    if not table.entries:
        why = "are hidden already" if hidden else "are not hidden. Fog is lifted on the map"
        raise Refusal("no_change", f"They {why}.", "characters")


def bring_in(
    table: Table, ids: Collection[int], hidden: Iterable[int] = (), shown: Collection[int] = ()
) -> None:
    """Before they enter a fight. Where there is fog, whoever has no token may be under it."""
    change(table, [id for id in hidden if table[id].kind != "pc"], "hidden")
    change(table, shown, None)
    unplaced = (id for id in ids if id not in shown and table.concealment(id) == "unplaced")
    change(table, unplaced, "unplaced")


def off_the_map(table: Table, id: int) -> Veil | None:
    """What keeps him as secret as he is, once he has no token."""
    is_unseen = table.is_fighting(id) and table.is_concealed(id)
    return table[id].veil or ("unplaced" if is_unseen else None)


def change(table: Table, ids: Iterable[int], veil: Veil | None) -> None:
    if changed := tuple(id for id in dict.fromkeys(ids) if table[id].veil != veil):
        table.emit(VeilChanged(changed, veil), *changed, audience=GM_ONLY)
