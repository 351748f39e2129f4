"""What a lot holds, and how like things are stacked."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from combat.engine.core.audience import GM_ONLY, Audience
from combat.engine.core.limits import MAX_SPOILS, MAX_STASH, too_many
from combat.engine.core.refusal import Stale
from combat.engine.core.scene import Scene
from combat.engine.features.gear import handovers
from combat.engine.features.loot.events import LootChange, LootMoved, LotsChanged
from combat.engine.features.party.events import Prize
from combat.engine.features.party.resources import count_of
from combat.engine.table import Table
from combat.engine.values.fighting import Magazine
from combat.engine.values.loot import Lot, Pile
from rules.character.items import MAX_QUANTITY, Item, unnumbered
from rules.character.sheet import Attack, Sheet
from rules.core.message import msg
from rules.gear.outfit import all_attacks, armed, attacks_of, items_of
from rules.gear.spoils import ANYONE, priced
from rules.gear.typed_gear import is_typed
from rules.gear.weapons import profile_of
from rules.gear.wielding import armed_by_name, wielded

_IDS_IN_A_SEQ = 1000  # more than the piles can hold


def sheet_at(scene: Scene, seq: int) -> Sheet:
    return scene.sheet_at(seq) if isinstance(scene, Table) else scene.archive.sheet(seq)


def sheet_of(scene: Scene, lot: Lot) -> Sheet:
    """A weapon that was only listed has its attacks here."""
    sheet = sheet_at(scene, lot.sheet)
    gained = armed_by_name(sheet, Item(lot.item)) if is_typed(sheet) else ()
    return armed(sheet, (*all_attacks(sheet), *gained)) if gained else sheet


def item_in(scene: Scene, lot: Lot) -> Item:
    """As its last owner had it, with the GM's notes."""
    sheet = sheet_at(scene, lot.sheet)
    item = {each.name: each for each in items_of(sheet)}[lot.item]
    return replace(priced(sheet, item) if lot.private else item, quantity=lot.quantity)


def loose(item: Item) -> Item:
    """With nothing of how it was carried."""
    item = replace(item, name=unnumbered(item.name), state="carried", inside="")
    return replace(item, was_equipped=False, slipped=False, broken_in=False)


def attacks_in(scene: Scene, lot: Lot, wielder: Sheet = ANYONE) -> list[Attack]:
    sheet = sheet_of(scene, lot)
    return [wielded(each, sheet, wielder) for each in attacks_of(sheet, Item(lot.item))]


def gms_notes_on(scene: Scene, name: str) -> str:
    """Of the latest spoils of that name. It reads the log, so it is for what is rare."""
    changes = (each.event for each in scene.archive.entries_of([LotsChanged]))
    stored = (lot for each in changes if isinstance(each, LotsChanged) for lot in each.lots)
    found = [lot for lot in stored if lot.private and unnumbered(lot.item) == unnumbered(name)]
    return item_in(scene, found[-1]).notes if found else ""


def visible(scene: Scene) -> list[Lot]:
    return [each for each in scene.game.lots if each.pile != "unfound" or scene.viewer.is_gm]


def require_lot(scene: Scene, id: int, field: str = "lot") -> Lot:
    """One that he may not see is refused in the same words as one that is gone."""
    for lot in visible(scene):
        if lot.id == id:
            return lot
    raise Stale("unknown_item", msg("loot.gone"), field)


def lot_from(scene: Scene, id: int, item: Item, pile: Pile, whole: bool = True) -> Lot:
    """Of something that he has. Its counter goes with the last of them."""
    sheet = scene.sheet(id)
    counter = next((each for each in sheet.resources if each.name == item.name and whole), None)
    shoots = (each for each in attacks_of(sheet, item) if each.delivery in ("missile", "shot"))
    load, jam = Magazine(), None
    if attack := next(shoots, None):
        load, jam, _ = handovers.condition_of(scene, id, attack, whole)
        # Its next owner has only his own spares. Foes' bows stack, whether or not they were drawn.
        is_counted = pile == "stash" or (profile_of(attack).magazine or 0) > 1
        load = Magazine(load.shots if is_counted else None, load.spare and 0, load.ammunition)
    return Lot(
        id=0,
        sheet=scene[id].sheet,
        item=item.name,
        quantity=item.quantity,
        pile=pile,
        private=not scene.is_players(id),
        charges=count_of(scene, id, counter) if counter else None,
        load=None if load == Magazine() else load,
        jam=jam and replace(jam, readies=0),
    )


def _likeness(scene: Scene, lot: Lot) -> object:
    """Two broadswords are alike whatever their owners' ST."""
    item = replace(loose(item_in(scene, lot)), quantity=1)
    attacks = [(each.usage, each.damage, each.riders) for each in attacks_in(scene, lot)]
    return item, attacks, lot.load, lot.jam, lot.private and bool(item.notes)


def store(table: Table, added: Iterable[Lot] = (), changed: Iterable[Lot] = ()) -> None:
    """What is `added` joins its like. One that is `changed` to none is gone.

    A full stash refuses more. Of too many spoils, the oldest are left behind.
    """
    before = {each.id: each for each in table.game.lots}
    after = {each.id: each for each in (*table.game.lots, *changed)}
    lots = [each for each in after.values() if each.quantity]
    namesakes = defaultdict[tuple[Pile, str], list[int]](list)
    for place, lot in enumerate(lots):
        namesakes[lot.pile, unnumbered(lot.item)].append(place)
    for lot in added:
        places = namesakes[lot.pile, unnumbered(lot.item)]
        at = next((each for each in places if _joins(table, lot, lots[each])), None)
        if at is None:
            places.append(len(lots))
            lots.append(replace(lot, id=0))
        else:
            lots[at] = replace(lots[at], quantity=lots[at].quantity + lot.quantity)
    if sum(each.pile == "stash" for each in lots) > MAX_STASH:
        raise too_many(MAX_STASH, "stash")
    spoils = [place for place, each in enumerate(lots) if each.pile != "stash"]
    lost = set(spoils[:-MAX_SPOILS])
    tell(table, "left", (lots[place] for place in sorted(lost)))
    lots = [each for place, each in enumerate(lots) if place not in lost]
    # What the players cannot see is numbered last, and so leaves no gap.
    fresh = sorted((each for each in lots if not each.id), key=lambda each: each.pile == "unfound")
    first = table.next_seq * _IDS_IN_A_SEQ
    kept = {each.id: each for each in lots if each.id}
    news = (
        *(each for id, each in kept.items() if each != before[id]),
        *(replace(each, id=id) for id, each in enumerate(fresh, first)),
    )
    table.emit(LotsChanged(news, tuple(id for id in before if id not in kept)), audience=GM_ONLY)


def _joins(scene: Scene, new: Lot, old: Lot) -> bool:
    if (new.charges, old.charges) != (None, None) or new.quantity + old.quantity > MAX_QUANTITY:
        return False
    if replace(new, id=old.id, quantity=old.quantity) == old:
        return True
    return _likeness(scene, new) == _likeness(scene, old)


def tell(table: Table, change: LootChange, lots: Iterable[Lot], id: int | None = None) -> None:
    """Only the GM is told of what the party has not found."""
    found, unfound = Counter[str](), Counter[str]()
    for lot in lots:
        (unfound if lot.pile == "unfound" else found)[unnumbered(lot.item)] += lot.quantity
    told: tuple[tuple[Counter[str], Audience | None], ...] = ((found, None), (unfound, GM_ONLY))
    for counts, audience in told:
        if things := tuple(Prize(*each) for each in counts.items()):
            table.emit(LootMoved(change, things, id), id, audience=audience)
