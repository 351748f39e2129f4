"""A small fight to try things on."""

from django.db import transaction

from campaigns.models import Campaign, Member, Role, User
from combat.engine.commands.campaign import AddCharacter
from combat.engine.commands.encounters import StartEncounter
from combat.engine.commands.talk import SetOptions
from combat.log import projection
from combat.log.writer import execute
from rules.stats import Stats, Weapon

USERNAMES = ("gm", "player1", "player2")

MAREN = Stats(
    "Maren the Shieldmaid",
    st=13,
    dx=13,
    ht=12,
    dr=3,
    toughness=2,
    block=10,
    traits=("Combat Reflexes",),
    weapons=(Weapon("Broadsword", 15, "sw+1 cut"), Weapon("Spear", 13, "thr+2 imp")),
)
LONGBOW = Weapon(
    "Longbow",
    15,
    "thr+2 imp",
    "missile",
    hands=2,
    half_damage_yards=165,
    max_yards=220,
    stats={"accuracy": "3", "shots": "1(2)", "bulk": "-8"},
)
TOBBLE = Stats(
    "Tobble Quickstring",
    st=11,
    dx=13,
    iq=12,
    ht=11,
    dr=1,
    traits=("Luck",),
    skills=("Acrobatics 13", "Fast-Draw 14", "First Aid 13"),
    weapons=(LONGBOW, Weapon("Long knife", 13, "sw-1 cut")),
)
GOBLIN = Stats("Goblin", st=9, dx=11, dr=1, weapons=(Weapon("Hatchet", 12, "sw cut"),))
TROLL = Stats(
    "Toll Troll",
    st=18,
    iq=8,
    ht=12,
    dr=2,
    toughness=3,
    sm=1,
    traits=("High Pain Threshold",),
    weapons=(Weapon("Gatepost", 12, "sw+1 cr"),),
)


@transaction.atomic
def create_demo(passwords: dict[str, str]) -> bool:
    """False, with nothing changed, if any of the demo's users exists."""
    if User.objects.filter(username__in=USERNAMES).exists():
        return False
    campaign = Campaign.objects.create(name="Trouble at the Toll Bridge")

    def seat(name: str) -> Member:
        user = User.objects.create_user(name, password=passwords[name])
        return campaign.members.create(user=user, role=Role.GM if name == "gm" else Role.PLAYER)

    gm, first, second = map(seat, USERNAMES)
    execute(gm, SetOptions(real_dice=True))
    execute(first, AddCharacter(MAREN))
    execute(second, AddCharacter(TOBBLE))
    execute(gm, AddCharacter(GOBLIN, count=2))
    execute(gm, AddCharacter(TROLL))
    everyone = tuple(projection.head(campaign.pk).game.characters)
    execute(gm, StartEncounter(everyone, "The ambush"))
    return True
