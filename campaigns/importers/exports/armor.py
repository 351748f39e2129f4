"""Which of an export's items gives which DR. Each location states only a total, and names."""

from collections import defaultdict
from itertools import islice

from msgspec.structs import replace

from campaigns.importers.armor import Plate, plates_on
from campaigns.importers.inventory import Inventory
from campaigns.importers.own_dr import hide_at, hides_among
from rules.catalog.trait import Trait
from rules.character.items import Layer
from rules.character.sheet_limits import MAX_ITEMS
from rules.damage.body import Body, Location

_MOST_PLACES = 100
_LONGEST_LIST = 1000


def share_out(body: Body, plates: list[Plate], traits: list[Trait], inventory: Inventory) -> None:
    """An item that is alone somewhere shows its DR. The other layers share what is left."""
    on_him = (each.name for each in inventory.items.values() if each.is_on_him)
    names = sorted(islice(on_him, MAX_ITEMS), key=len, reverse=True)
    hides = hides_among(traits)
    covered = [
        (place, _named(plate.armor[:_LONGEST_LIST], names))
        for place, plate in islice(plates_on(body, plates), _MOST_PLACES)
        if plate
    ]
    known: dict[str, int] = {}
    armor: dict[str, list[Layer]] = defaultdict(list)
    for place, worn in sorted(covered, key=lambda each: len(each[1])):
        left = max(place.dr - place.natural_dr - hide_at(place, hides), 0)
        for index, name in enumerate(sorted(worn, key=lambda each: each not in known)):
            sharers = len(worn) - index
            dr = left if sharers == 1 else min(known.get(name, left // sharers), left)
            known.setdefault(name, dr)
            left -= dr
            armor[name].append(Layer(place.id, dr, _split(place, dr) if sharers == 1 else {}))
    for name, layers in armor.items():
        is_soft = any(place.flexible for place, worn in covered if name in worn)
        inventory.items[name] = replace(
            inventory.items[name], state="equipped", armor=tuple(layers), flexible=is_soft
        )


def _named(text: str, names: list[str]) -> list[str]:
    """Commas part the list, and stand in names too, so the longest names are taken out first."""
    found, text = [], f", {text.replace(';', ',')},"
    for name in names:
        if (entry := f", {name.replace(';', ',')},") in text:
            found.append(name)
            text = text.replace(entry, ",", 1)
    return found


def _split(place: Location, dr: int) -> dict[str, int]:
    return {kind: max(dr + total - place.dr, 0) for kind, total in place.dr_against.items()}
