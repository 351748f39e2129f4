"""How much work a GCS character's levels and attacks will be, so that too much is refused."""

from collections import Counter
from collections.abc import Iterator

from campaigns.importers.gcs.rows import Character, Default, Row, enabled, every

_PASSES = 10  # over each row, whatever it holds
_TEXT, _USUAL = 20, 1000  # what a text costs besides its length, and what those of one row may


def comparisons_in(file: Character) -> int:
    """Each row and weapon is tried against each bonus, and each default against namesakes."""
    learned = [row for row in enabled(file.skills + file.spells) if row.children is None]
    rows = file.usable
    weapons = [weapon for row in rows for weapon in row.weapons]
    askers = sum(1 + len(each.defaults) for each in weapons)
    askers += sum(1 + len(each.defaults) + len(each.colleges) for each in learned)
    namesakes = Counter(row.filled(row.name).lower() for row in learned)
    answers = _count(rows, "skill_bonus", "spell_bonus", "weapon_bonus")
    answers += max(namesakes.values(), default=0)
    longest = max((sum(_TEXT + len(x) for x in each) for each in _compared(rows)), default=0)
    tries = askers * answers + len(rows) * _count(rows, "trait_bonus")
    return tries * (1 + longest // _USUAL)


def passes_over(file: Character) -> int:
    """The rest of the work, in the same measure. By itself it is in step with the file's length."""
    rows = [*every(file.traits + file.skills + file.spells), *file.owned]
    lines = len(rows) + len(file.attributes) + len(file.settings.attributes)
    lines += _count(rows, "attribute_bonus") + sum(len(row.defaults) for row in rows)
    lines += sum(1 + len(each.defaults) for row in rows for each in row.weapons)
    return _PASSES * lines + sum(len(x) for each in _compared(rows) for x in each) // _TEXT


def _count(rows: list[Row], *kinds: str) -> int:
    return sum(1 for row in rows for kind in kinds for _ in row.bonuses(kind))


def _compared(rows: list[Row]) -> Iterator[tuple[str, ...]]:
    """The texts of each thing that is compared. Long ones count as several comparisons."""
    for row in rows:
        yield row.title, row.name, row.difficulty, row.power_source, *row.categories, *row.colleges
        yield from map(_named_by, row.defaults)
        for weapon in row.weapons:
            yield weapon.usage, weapon.range, weapon.damage.text, weapon.damage.base
            yield from map(_named_by, weapon.defaults)
        for features in row.features_by_type.values():
            yield from (feature.texts for feature, _ in features)


def _named_by(default: Default) -> tuple[str, ...]:
    return default.type, default.skill, default.specialty
