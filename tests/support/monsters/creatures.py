"""A monster with some traits, and a way to hurt him."""

from tests.support.fight import GM, Fight, duel

STEADY = 3  # a roll that anyone makes


def monster(*traits, **numbers):
    """Outside a fight."""
    fight = Fight()
    return fight, fight.add(GM, "Monster", traits=traits, **numbers)


def in_a_fight(*traits, mira=None, **numbers):
    """Mira is up, and he is next."""
    return duel(mira, {"traits": traits, **numbers})


def hurt(fight, id, damage, *rolls, location="torso", **fields):
    return fight.do(GM, "damage", *rolls, target=id, damage=damage, location=location, **fields)


def injury(fight, id, damage, *rolls, **fields):
    return hurt(fight, id, damage, *rolls, **fields).wound_taken.injury


def checks(happened):
    return [each.check for each in happened.all("check_rolled")]


def end_turns(fight, count, *rolls):
    """The last of them has the dice."""
    for _ in range(count - 1):
        fight.do(GM, "end_turn")
    return fight.do(GM, "end_turn", *rolls)
