"""What every reader hands over."""

import re
from collections.abc import Iterable

from msgspec import Struct, field

from campaigns.importers.attacks import Mode
from campaigns.importers.inventory import Inventory
from campaigns.importers.text import whole
from rules.catalog.trait import Trait
from rules.character.sheet import Skill, Spell
from rules.core.message import Message
from rules.core.scores import parry_score
from rules.damage.body import Body

_HEXES = re.compile(
    r"(?:^|[.;(] ?)([1-9][0-9]?)[ -]hex(?:es)?(?: long| in length| creature)?(?: ?[.,;)]|$)",
    re.IGNORECASE | re.MULTILINE,
)


def hexes_in(texts: Iterable[str]) -> int:
    """From a remark such as "3 hexes long", but not from a sentence about a distance."""
    return next((int(found[1]) for each in texts if (found := _HEXES.search(each))), 0)


class Draft(Struct, kw_only=True):
    """`scores` go by the sheet's field names. What is missing follows from the rest."""

    format: str
    name: str
    scores: dict[str, float]
    body: Body
    stated_dr: dict[str, int] = {}  # with any Limited DR that the file counts, by kind
    thrust: str = ""
    swing: str = ""
    db: int = 0
    counts_db: bool | None = None  # in its defenses. None: see whether Dodge has room for it
    encumbrance: int = 0
    lift: float | None = None  # Basic Lift
    hexes: int = 0
    tech_level: str = ""
    gender: str = ""
    modes: list[Mode] = []
    skills: list[Skill] = []
    spells: list[Spell] = []
    traits: list[Trait] = []
    inventory: Inventory = field(default_factory=Inventory)
    portrait: str = ""  # base64
    computed: list[Message] = []
    warnings: list[Message] = []

    def give_block(self, score: str, needed: bool) -> None:
        """For a format that states Block once. If one is `needed`, a shield is added to hold it."""
        shields = [
            mode
            for mode in self.modes
            if mode.owner == "item"
            and re.search("Shield|Buckler|Cloak", f"{mode.name} {mode.skill}")
        ]
        if needed and not shields:
            level = max(2 * (whole(score) - parry_score(0)), 0)
            held = (each for each in self.inventory.items.values() if each.db and each.is_in_use)
            item = next((each.name for each in held), "")
            shields = [
                Mode(
                    name="Shield",
                    owner="item",
                    item=item,
                    level=level,
                    damage="thr cr",
                    ranged=False,
                )
            ]
            self.modes += shields
        for shield in shields:
            shield.block = shield.block or score


def is_halved(stated: float, full: float) -> bool:
    """As a file has it that was saved while he was reeling or tired. Half is rounded up."""
    return stated < 0.7 * full
