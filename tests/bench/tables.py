"""Campaigns with a fight under way and a log of a given length, all played by the engine."""

import random

from django.db import transaction
from django.utils.timezone import now

from campaigns.models import Campaign, Token, User
from combat.engine.decide import decide
from combat.engine.features.attacks.commands import MakeAttack
from combat.engine.features.campaign.commands import AddCharacter, SetControl
from combat.engine.features.encounters.commands import StartEncounter
from combat.engine.features.second_chances.commands import Undo
from combat.engine.table import Context
from combat.engine.values.members import Viewer
from combat.log import projection
from combat.log.codec import encode
from combat.log.folding import wants_snapshot
from combat.log.locking import locked
from combat.log.reader import Reader
from combat.log.writer import append, execute
from rules.character.stats import Stats, Weapon


def fighter(name):
    # Nobody falls, so that every sample is a whole attack in the same fight.
    weapons = (Weapon("Broadsword", 14, "sw+1 cut"), Weapon("Knife", 12, "thr imp"))
    return Stats(name, st=13, dx=12, hp=100_000, dr=3, toughness=2, block=9, weapons=weapons)


@transaction.atomic
def build(events, players=7):
    """A GM and his players, whose characters face four NPCs."""
    campaign = Campaign.objects.create(name=f"{events:,} events")
    users = [User.objects.create(username=f"{campaign.pk.hex[:8]}-{n}") for n in range(players + 1)]
    gm = campaign.members.create(user=users[0], role="gm")
    for user in users[1:]:
        player = campaign.members.create(user=user, role="player")
        id = execute(player, AddCharacter(fighter(user.username)))[-1].entry.seq
        execute(player, SetControl(id, automatic=True))
    execute(gm, AddCharacter(fighter("Orc"), count=4))
    execute(gm, StartEncounter(tuple(projection.head(campaign.pk).game.characters)))
    state = projection.head(campaign.pk)
    order, turn, seq = state.game.encounter.order, 0, state.seq
    while seq < events:
        attacker, target = matchup(order, turn)
        attack = MakeAttack(attacker=attacker, target=target, attack="1")
        seq = execute(gm, attack, str(turn))[-1].entry.seq
        turn += 1
    return campaign.pk, [Token.issue(user, "bench") for user in users], order, turn


@transaction.atomic
def build_long(events):
    """As `build`, with an undo after every 200th attack. It stores 200 attacks at a time."""
    campaign, tokens, order, turn = build(1)
    gm, reader, chance = Viewer(1, "gm"), Reader(campaign), random.Random(0)
    state = projection.head(campaign)
    with locked(campaign) as log:
        while state.seq < events:
            pairs = (matchup(order, turn + n) for n in range(200))
            attacks = [MakeAttack(attacker=a, target=b, attack="1") for a, b in pairs]
            for commands in (attacks, [Undo()]):
                encoded = []
                for command in commands:
                    context = Context(gm, "gm", now(), lambda: chance.randint(1, 6), reader)
                    entries, state = decide(state, command, context)
                    encoded += [(entry, encode(entry)) for entry in entries]
                    if any(map(wants_snapshot, entries)):
                        projection.save(log, state, entries)
                append(log, encoded)
            turn += 199
        projection.save(log, state)
    return campaign, tokens, state.seq


def matchup(order, turn):
    return order[turn % len(order)], order[(turn + 5) % len(order)]
