"""What a piece of GCS equipment costs, with its modifiers."""

import math

from campaigns.importers.gcs.features import bounded
from campaigns.importers.gcs.rows import Row, enabled
from campaigns.importers.inventory import dollars
from campaigns.importers.text import number_in

# The order in which they apply. The oldest files name them without "to".
_STAGES = ("original_cost", "base_cost", "final_base_cost", "final_cost")
_LEAST_CF = -0.8


def price_of(row: Row) -> float:
    """Of one, without its contents. Where the file has worked it out, that is taken."""
    if row.calc.value is not None:
        return dollars(str(row.calc.value))
    if row.calc.extended_value is not None and row.count and not row.children:
        return dollars(str(row.calc.extended_value)) / row.count
    price = dollars(str(row.base_value or row.value))
    changes: dict[str, list[str]] = {stage: [] for stage in _STAGES}
    for each in enabled(row.modifiers):
        stage = str(each.cost_type).removeprefix("to_") or _STAGES[0]
        changes.get(stage, []).append(str(each.cost).strip().lower().replace("×", "x"))
    for stage, listed in changes.items():
        price = bounded((_factored if stage == "base_cost" else _adjusted)(price, listed))
    return max(price, 0)


def _amount(change: str) -> float:
    return number_in(change.lstrip("x").replace("$", "")) or 0


def _adjusted(price: float, changes: list[str]) -> float:
    """A percentage is of the price before any of these."""
    times = math.prod(_amount(each) for each in changes if "x" in each)
    percent = sum(_amount(each) for each in changes if "%" in each and "x" not in each)
    added = sum(_amount(each) for each in changes if "%" not in each and "x" not in each)
    return bounded(times) * price + price * percent / 100 + added


def _factored(price: float, changes: list[str]) -> float:
    """Cost factors add up, and "x4" is +3 CF."""
    return price * (1 + max(sum(_amount(each) - ("x" in each) for each in changes), _LEAST_CF))
