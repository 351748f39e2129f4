"""How much of what published files have is automated."""

from rules.catalog.reading import read
from tests.rules.catalog.spelling import spelled

# Of the 648 characters and monsters in the GCS master library, how many have each trait that
# bears on a fight. A count for a family of traits stands by its first member.
FILES = {
    "Damage Resistance": 352, "Sharp Claws": 281, "Immunity to Poison": 268,
    "No Fine Manipulators": 232, "Injury Tolerance (Unliving)": 221, "Doesn't Breathe": 209,
    "Combat Reflexes": 200, "High Pain Threshold": 198, "Doesn't Sleep": 182, "Night Vision": 146,
    "Horizontal": 129, "Unfazeable": 117, "Extra Legs (4 legs)": 112, "Infravision": 100,
    "Flight": 98, "No Legs (Slithers)": 96, "Striking ST": 86, "Enhanced Move (Ground)": 83,
    "Bad Temper": 73, "Unhealing (Total)": 71, "Fragile (Unnatural)": 70, "Innate Attack": 68,
    "Vulnerability (Fire)": 62, "Peripheral Vision": 62, "Extra Attack": 60, "Dark Vision": 56,
    "Bloodlust": 46, "Nictitating Membrane": 41, "Fit": 39, "Flexibility": 37, "Magery": 36,
    "Weak Bite": 35, "Vibration Sense": 34, "Dependency": 32, "Regeneration (Fast)": 31,
    "Magic Resistance": 31, "Affliction": 29, "Skinny": 28, "Rapid Healing": 28,
    "Fragile (Brittle)": 25, "Slippery": 25, "Hard to Kill": 23, "Berserk": 22, "Blindness": 22,
    "360° Vision": 21, "Enhanced Dodge": 21, "Born Biter": 21, "Constriction Attack": 20,
    "Pacifism (Reluctant Killer)": 20, "Injury Reduction": 19, "Binding": 18, "Fearlessness": 18,
    "Higher Purpose": 18, "Regrowth": 18, "Unkillable": 17, "Supernatural Durability": 17,
    "Weakness": 17, "Not Subject to Fatigue": 17, "Bad Grip": 17, "Extra Arms": 16,
    "Hard to Subdue": 15, "Leech": 15, "Cowardice": 15, "Bad Sight (Nearsighted)": 11,
    "Recovery": 10, "Invisibility": 10, "Luck": 10, "Sealed": 10, "Dread": 8, "Danger Sense": 8,
    "Insubstantiality": 7, "One Eye": 7, "Terror": 7, "Obscure": 7, "See Invisible": 6,
    "Fragile (Combustible)": 5, "Daredevil": 5, "Compartmentalized Mind": 4,
    "Enhanced Time Sense": 3, "Altered Time Rate": 2, "Heroic Archer": 2, "Healing": 2,
}  # fmt: skip
READINGS = {name: read(spelled(name)) for name in FILES}


def test_none_of_them_is_passed_over() -> None:
    assert [name for name, it in READINGS.items() if it.support == "none"] == []


def test_nine_in_ten_are_automated() -> None:
    automated = sum(FILES[name] for name, it in READINGS.items() if it.support == "automated")
    assert automated / sum(FILES.values()) >= 0.9
