"""An attack between two fighters with 60 traits each, against one between two with none.

Each is decided by the engine alone, in memory, so that no cost of the server's hides theirs.
"""

import random
import statistics
import sys
import time

from msgspec.structs import replace

from combat.engine.decide import decide
from combat.engine.features.attacks.commands import MakeAttack
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.table import Context
from rules.catalog import entries
from rules.catalog.reading import read
from rules.catalog.trait import Trait
from rules.character.stats import Stats, Weapon, leveled, sheet_of
from tests.bench.harness import judged
from tests.support.fight import GM, Fight

SAMPLES, WARM_UP, TARGET = 2000, 50, 1.15
TRAITS, REMINDERS = 60, 12
AUTOMATED = (
    *("Combat Reflexes", "High Pain Threshold", "Hard to Kill 2", "Hard to Subdue 2", "Fit"),
    *("Damage Resistance 3", "Damage Resistance 5 (Limited, Fire)", "Vulnerability (Silver x2)"),
    *("Damage Reduction 2", "Regeneration (Fast; Bane, Fire)", "Immunity to Metabolic Hazards"),
    *("Doesn't Breathe", "Doesn't Sleep", "No Blood", "Unfazeable", "Peripheral Vision"),
    *("Night Vision 5", "Acute Hearing 2", "Magic Resistance 3", "Fearlessness 2", "Luck"),
    *("Fragile (Unnatural)", "Rapid Healing", "Enhanced Dodge 1", "Berserk"),
)
UNKNOWN = ("Sworn to the Lantern", "Vista Aguda", "Moon-Touched", "Hatred of Bells")


def sixty_traits():
    """The rest are the catalog's first reminders, and its first with no bearing on a fight."""
    traits = [Trait(*leveled(text, 1), modifiers=()) for text in (*AUTOMATED, *UNKNOWN)]
    named = [Trait(entry.names[0], modifiers=()) for entry in entries.traits().values()]
    traits += [each for each in named if read(each).support == "reminder"][:REMINDERS]
    traits += [each for each in named if read(each).support == "none"][: TRAITS - len(traits)]
    assert len(traits) == TRAITS
    return tuple(traits)


class Duel:
    """Nobody falls. Each sample is the next attack of the one fight, with the turn's passing."""

    def __init__(self, traits):
        weapons = (Weapon("Broadsword", 14, "sw+1 cut"), Weapon("Knife", 12, "thr imp"))
        sheet = sheet_of(Stats("Orc", st=13, dx=12, hp=100_000, dr=3, block=9, weapons=weapons))
        self.fight = fight = Fight()
        fight.execute(GM, ImportCharacter(replace(sheet, traits=traits), "npc", 2), None)
        fight.do(GM, "start_encounter", 10, 11, characters=list(fight.game.characters))
        self.state, self.samples = fight.states[-1], []

    def attack(self, seed):
        """Both duels get the same dice."""
        fight, chance = self.state.game.encounter, random.Random(seed)
        (target,) = set(fight.order) - {fight.acting}
        command = MakeAttack(attacker=fight.acting, target=target, attack="1")
        context = Context(GM, "gm", self.fight.time, lambda: chance.randint(1, 6), self.fight)
        began = time.perf_counter()
        entries, self.state = decide(self.state, command, context)
        self.samples.append((time.perf_counter() - began) * 1000)
        assert any(each.event.type == "attack_rolled" for each in entries)


def main(samples=SAMPLES):
    duels = {"No traits": Duel(()), f"{TRAITS} traits each": Duel(sixty_traits())}
    for seed in range(WARM_UP + samples):
        for duel in list(duels.values())[:: 1 if seed % 4 < 2 else -1]:
            duel.attack(seed)
    plain, gifted = (duel.samples[WARM_UP:] for duel in duels.values())
    for name, times in zip(duels, (plain, gifted), strict=True):
        middle, mean = statistics.median(times), statistics.fmean(times)
        print(f"{name:24} p50 {middle:5.3f} ms   mean {mean:5.3f} ms")
    ratio = statistics.median(one / other for one, other in zip(gifted, plain, strict=True))
    return judged(f"{TRAITS} traits each / none", f"{ratio:.2f}×", f"{TARGET}×", ratio <= TARGET)


if __name__ == "__main__":
    sys.exit(0 if main(*map(int, sys.argv[1:])) else 1)
