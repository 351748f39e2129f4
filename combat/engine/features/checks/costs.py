"""What a roll from the chat or the sheet costs: FP, HP or some of a counter."""

from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.injury import condition, fatigue
from combat.engine.features.party import spending
from combat.engine.features.party.resources import count_of, require_resource
from combat.engine.table import Table
from combat.engine.values.rolls import Cost
from rules.core.message import msg

_CAUSE = msg("check.cause_effort")  # not the roll's own name, which may be a secret


def vet(table: Table, id: int, costs: tuple[Cost, ...]) -> None:
    if len({each.pool for each in costs}) < len(costs):
        raise Refusal("bad_roll", msg("check.cost_twice"), "costs")
    for cost in costs:
        if cost.pool == "FP" and condition.fp_to_spend(table, id) is None:
            raise Refusal("no_fp", msg("campaign.no_fp", name=table[id].name), "costs")
        if cost.pool not in ("FP", "HP"):
            left = count_of(table, id, require_resource(table, id, cost.pool, "costs"))
            if left < cost.amount:
                raise Refusal(
                    "too_few", msg("check.counter_low", counter=cost.pool, left=left), "costs"
                )


def pay(table: Table, id: int, costs: tuple[Cost, ...]) -> Steps:
    """It refuses nothing, though a counter may have run low while a prompt waited."""
    steps: Steps = ()
    counters = {each.name: each for each in table.sheet(id).resources}
    for cost in costs:
        if cost.pool == "FP":
            steps += fatigue.fuel(table, id, _CAUSE, cost.amount)
        elif cost.pool == "HP":
            steps += rolls.hurt(table, id, _CAUSE, cost.amount)
        elif counter := counters.get(cost.pool):
            spent = min(cost.amount, count_of(table, id, counter))
            spending.change(table, id, counter, -spent, _CAUSE)
    return steps
