"""What is true of an attack, for the elements that ask."""

from rules.character.sheet import Attack
from rules.elements.facts import Facts, facts


def facts_of(attack: Attack) -> Facts:
    grapples = ["attack:grapple"] * ("grapple" in attack.tags)
    return facts("attack:ranged" if attack.is_ranged else "attack:melee", *grapples)
