"""GCS's two equipment lists as items, and its pools as counters."""

from campaigns.importers.gcs.body import armor_of
from campaigns.importers.gcs.features import bounded
from campaigns.importers.gcs.item_bonuses import Appraiser
from campaigns.importers.gcs.layers import wholes_in
from campaigns.importers.gcs.prices import price_of
from campaigns.importers.gcs.rows import Character, Row, equipped
from campaigns.importers.gcs.scores import Scores
from campaigns.importers.gcs.skills import Levels
from campaigns.importers.inventory import Inventory, pounds, shield_db
from rules.character.items import ItemState
from rules.damage.body import Body


class Gear:
    def __init__(self, file: Character, scores: Scores, levels: Levels, body: Body) -> None:
        self.scores, self.body = scores, body
        self.wholes = wholes_in(file.settings.body_type)
        self.appraiser = Appraiser(file, scores, levels)
        self.unit = file.settings.default_weight_units
        self.in_use = {id(row) for row in equipped(file.equipment)}
        self.inventory = Inventory()
        self.names: dict[int, str] = {}
        self._add_pools(file)
        for rows, carried in ((file.equipment, True), (file.other_equipment, False)):
            for row in rows:
                self._add(row, carried)

    def _add_pools(self, file: Character) -> None:
        pools = {each.id: each for each in file.settings.attributes if each.type == "pool"}
        for each in file.attributes:
            if each.attr_id in pools and each.attr_id not in ("hp", "fp"):
                pool, left = pools[each.attr_id], each.calc.current
                most = int(each.adj if each.calc.value is None else each.calc.value)
                self.inventory.pool(
                    pool.full_name or pool.name, None if left is None else int(left), most
                )

    def _add(
        self, row: Row, carried: bool, inside: str = "", copies: float = 1, share: float = 1
    ) -> None:
        """Its containers make so many `copies` of it, and let this `share` of its weight count."""
        carried = carried and not row.disabled
        state: ItemState = "carried" if carried else "dropped"
        whole = self.scores.weight(row)
        contents = row.count * sum(
            self.scores.weight(each) for each in row.children or [] if not each.disabled
        )
        own = whole - contents
        if contents and any(row.bonuses("contained_weight_reduction")):
            own = min(row.count * pounds(str(row.weight), self.unit), whole)
        armor, flexible = armor_of(row, self.body, self.wholes, self.scores.warnings)
        db = max(int(row.bonus_to("dodge")) or shield_db(row.wording), 0) * row.is_shield
        name = self.names[id(row)] = self.inventory.add(
            row.title,
            row.count * copies,
            own * copies * share if row.count else pounds(str(row.weight), self.unit),
            row.remarks,
            price_of(row),
            state="equipped" if id(row) in self.in_use else state,
            inside=inside,
            armor=armor,
            flexible=flexible,
            db=db,
            bonuses=self.appraiser.bonuses(row, db),
            was_equipped=bool(inside) and row.equipped and id(row) not in self.in_use,
        )
        self.inventory.charge(name, int(row.uses) if row.max_uses else None, int(row.max_uses))
        share *= bounded((whole - max(own, 0)) / contents) if contents else 1
        for each in row.children or []:
            self._add(each, carried, name, bounded(copies * row.count), bounded(share))
