"""An explosion that hurts nobody: what it would deal at each distance (B414)."""

from combat.engine.core.refusal import Refusal
from combat.engine.features.blasts.commands import RollExplosion
from combat.engine.features.blasts.events import BlastMeasured, ExplosionRolled
from combat.engine.features.chat.decide import free_roll, typed_roll
from combat.engine.table import Table
from rules.core.dice import MAX_DICE, Dice
from rules.core.message import Message, msg
from rules.core.scores import range_penalty
from rules.damage import explosions
from rules.damage.types import Damage, DamageType, damage_text


def explode(table: Table, command: RollExplosion) -> None:
    damage, distances = _explosive(command.damage), command.yards
    shard = Damage(*damage.fragments) if damage.fragments else None
    if (damage.dice.number + (shard.dice.number if shard else 0)) * len(distances) > MAX_DICE:
        message = msg("blast.too_many_dice", most=MAX_DICE)
        raise Refusal("too_many", message, "yards")
    table.emit(ExplosionRolled(damage_text(damage)))
    rolls, shared = table.rules.explosions.damage_rolls, dict[Message, int]()

    def roll(what: Message, dice: Damage, once: bool, yards: int) -> int:
        if not once or what not in shared:
            rolled = free_roll(table, dice, what if once else _at(what, yards))
            table.emit(rolled)
            shared[what] = rolled.result
        return shared[what]

    for yards in distances:
        blast, fragments = None, None
        if yards <= explosions.blast_radius(damage):
            blast = roll(msg("blast.blast"), damage, rolls != "per_target", yards)
            blast //= explosions.blast_divisor(yards)
        if shard and yards <= explosions.fragment_radius(damage):
            hits = range(_hits(table, yards))
            fragments = tuple(
                roll(msg("blast.fragment"), shard, rolls == "all_once", yards) for _ in hits
            )
        table.emit(BlastMeasured(yards, blast, fragments))


def _at(what: Message, yards: int) -> Message:
    return msg("blast.roll_at", roll=what, yards=yards)


def _explosive(text: str) -> Damage:
    """`8d` stands for `8d cr ex`."""
    damage = typed_roll(text, None, "damage")
    kind = DamageType.CRUSHING if damage.type is None else damage.type
    return damage._replace(type=kind, modifiers=tuple(dict.fromkeys(("ex", *damage.modifiers))))


def _hits(table: Table, yards: int) -> int:
    """On someone of human size, who stands in the open."""
    skill = explosions.FRAGMENT_SKILL + range_penalty(yards)
    rolled = free_roll(table, Damage(Dice(3)), _at(msg("blast.fragments"), yards), skill)
    table.emit(rolled)
    return explosions.fragment_hits(skill, rolled.result, False)
