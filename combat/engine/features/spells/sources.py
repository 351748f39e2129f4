"""What a spell is made of, for the traits that ask. It is always magic."""

from msgspec.structs import replace

from combat.engine.features.attacks.harm import sources_of_attack
from combat.engine.values.spells import Casting
from rules.character.sheet import Attack
from rules.damage.effects import Sources, with_sources
from rules.damage.notation import readable
from rules.damage.types import sources_of
from rules.magic.spells import HELD


def of_its_damage(casting: Casting, damage: str) -> tuple[str, Sources]:
    """As an attack of its name would have them."""
    attack = casting.attack or Attack(id=HELD, name=casting.spell, level=casting.level, damage="")
    own = sources_of_attack(replace(attack, damage=damage))
    return with_sources(damage, own, (*casting.sources, "magic"))


def of_its_effect(casting: Casting) -> Sources:
    """The name counts only if it is resisted: Resist Fire is no fire."""
    effect, is_resisted = casting.use.effect, casting.use.resisted_by is not None
    named = of_its_damage(casting, "")[1] if is_resisted else (*casting.sources, "magic")
    return tuple(dict.fromkeys((*named, *(effect.sources if effect else ()))))


def to_resist(casting: Casting) -> Sources:
    """One that Will or IQ resists counts as of the mind for the roll, though for no immunity."""
    damage = readable(casting.use.damage)
    dealt = sources_of(damage and damage.type, of_its_damage(casting, casting.use.damage)[1])
    mind: Sources = ("mind",) if casting.use.resisted_by in ("will", "iq") else ()
    return tuple(dict.fromkeys((*of_its_effect(casting), *dealt, *mind)))
