"""The stash and the spoils, as a viewer may know them."""

from collections.abc import Callable

from msgspec import Struct

from combat.engine.core.scene import Scene
from combat.engine.features.gear.preview import attack_line
from combat.engine.features.loot import lots, spoils
from combat.engine.features.potions.preview import UseView, book_at_hand, use_of
from combat.engine.features.traits.book.projection import Book
from combat.engine.secrecy.guards import require_own
from combat.engine.secrecy.knowledge import knows_of
from combat.engine.values.loot import Lot, Pile
from rules.character.items import Item, load_of, worth_of
from rules.character.sheet import Sheet
from rules.core.message import Words
from rules.gear.consumables import without_notes
from rules.gear.outfit import Coverage
from rules.gear.spoils import ANYONE


class Looter(Struct, frozen=True):
    character: int | None = None


class LotView(Struct, frozen=True):
    """`pounds` and `value` are for them all. `covers` has the ids of a humanoid's locations.

    With `private_notes`, the item's notes are the GM's alone, and do not go with it.
    """

    id: int
    item: Item
    pounds: float
    value: float
    attacks: list[Words]
    covers: list[str]
    charges: int | None
    use: UseView | None
    private_notes: bool


class PileView(Struct, frozen=True):
    lots: list[LotView]
    pounds: float
    value: float


class StashView(Struct, frozen=True):
    """Only the GM has anything `unfound`. The NPCs who are `beaten` can be searched."""

    stash: PileView
    spoils: PileView
    unfound: PileView
    beaten: list[int]


def stash_of(scene: Scene, looter: Looter) -> StashView:
    id = looter.character
    wielder = None if id is None else scene.sheet(require_own(scene, id, "character").id)
    seen = sorted(lots.visible(scene), key=lambda each: each.item.casefold())

    book = book_at_hand(scene)

    def pile(name: Pile) -> PileView:
        views = [_view(scene, each, wielder, book) for each in seen if each.pile == name]
        items = [each.item for each in views]
        return PileView(views, load_of(items), worth_of(items))

    beaten = [
        id
        for id in scene.game.characters
        if knows_of(scene, id) and not (scene.is_players(id) or scene.is_fighting(id))
        if spoils.is_beaten(scene, id) and spoils.loot_on(scene, id)
    ]
    return StashView(pile("stash"), pile("spoils"), pile("unfound"), beaten)


def _view(scene: Scene, lot: Lot, wielder: Sheet | None, book: Callable[[], Book]) -> LotView:
    item = lots.loose(lots.item_in(scene, lot))
    if lot.private and not scene.viewer.is_gm:
        item = without_notes(item)
    coverage = Coverage([item])
    return LotView(
        id=lot.id,
        item=item,
        pounds=load_of([item]),
        value=worth_of([item]),
        attacks=[
            attack_line(each) if wielder else f"{each.usage or ''} {each.damage}".lstrip()
            for each in lots.attacks_in(scene, lot, wielder or ANYONE)
        ],
        covers=[each.id for each in ANYONE.body.locations if item.armor and coverage.at(each)],
        charges=lot.charges,
        use=use_of(item, book),
        private_notes=lot.private and bool(item.notes),
    )
