"""The things that a character owns. The log stores these."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from itertools import count
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

MAX_QUANTITY = 10**9
MAX_VALUE = 10**12

# Only what is `equipped` protects or attacks. What is `dropped`, or left at home, is no load.
ItemState = Literal["equipped", "carried", "dropped"]
Boosted = Literal["score", "skill", "spell", "trait", "attack", "dice", "damage"]


class Layer(Struct, frozen=True, omit_defaults=True):
    """An item's DR at a location, which is given by its id or its kind."""

    location: str
    dr: int
    dr_against: dict[str, int] = {}


class Bonus(Struct, frozen=True):
    """`name` is a field of the sheet, or a row's name. `dice` and `damage` are an attack's."""

    to: Boosted
    name: str
    amount: float


class Item(Struct, frozen=True, omit_defaults=True):
    """No two on a sheet share a `name`.

    `pounds`, and its `value` in $, are for one, without whatever is `inside` it. `works_as` is the
    name of a potion or a scroll, if its own does not tell.
    """

    name: str
    quantity: int = 1
    pounds: float = 0
    state: ItemState = "carried"
    inside: str = ""
    armor: tuple[Layer, ...] = ()
    flexible: bool = False
    db: int = 0
    notes: str = ""
    was_equipped: bool = False  # when the container that it is in was dropped
    bonuses: tuple[Bonus, ...] = ()
    slipped: bool = False  # from his hand: it is still equipped, and one Ready from being used
    broken_in: bool = False  # he has worn it, so it has taken its share of a typed DR
    value: float = 0
    works_as: str = ""
    hp_lost: int = 0  # by a weapon or a shield

    @property
    def is_in_use(self) -> bool:
        return self.state == "equipped" and self.quantity > 0

    @property
    def is_working(self) -> bool:
        """Whether he has its DR and its bonuses."""
        return self.is_in_use and not self.slipped

    @property
    def is_slow_to_don(self) -> bool:
        """A shield is only taken up."""
        return bool(self.armor) and not self.db

    @property
    def is_on_him(self) -> bool:
        return self.state != "dropped" and self.quantity > 0


def load_of(items: Iterable[Item]) -> float:
    """Of a bundle, only one slips."""
    borne = (each for each in items if each.is_on_him)
    return round(sum((each.quantity - each.slipped) * each.pounds for each in borne), 3)


def worth_of(items: Iterable[Item]) -> float:
    return round(sum(each.quantity * each.value for each in items), 2)


def with_slipped(items: Iterable[Item], names: Container[str]) -> tuple[Item, ...]:
    return tuple(replace(each, slipped=each.name in names) for each in items)


def db_of(items: Iterable[Item]) -> int:
    return max((each.db for each in items if each.is_in_use), default=0)


def bonuses_of(items: Iterable[Item]) -> list[Bonus]:
    return [bonus for each in items if each.is_working for bonus in each.bonuses]


def with_contents(items: tuple[Item, ...], container: Item) -> list[Item]:
    """The item, and then all that is in it, however deep."""
    contents = defaultdict(list)
    for each in items:
        if each.name != container.name:
            contents[each.inside].append(each)
    found = [container]
    for outer in found:
        found += contents.pop(outer.name, [])
    return found


def portion(items: tuple[Item, ...], item: Item, number: int) -> list[Item]:
    """So many of it. The contents go with the last."""
    whole = number == item.quantity
    return with_contents(items, item) if whole else [replace(item, quantity=number)]


def merged_quantity(base: int, ours: int, theirs: int) -> int:
    """Both changes count, unless they agree: then the file has only caught up with play."""
    return ours if ours == theirs else min(max(ours + theirs - base, 0), MAX_QUANTITY)


def unnumbered(name: str) -> str:
    return re.sub(r" #[0-9]+$", "", name)


def numbered(name: str) -> Iterator[str]:
    bare = unnumbered(name)
    return (f"{bare} #{number}" for number in count(2))


def free_name(name: str, taken: Container[str]) -> str:
    """ "Dagger #2", where there is a Dagger."""
    return next(each for each in numbered(name) if each not in taken) if name in taken else name
