"""The enhancements and limitations of an attack that the rules play (B101-116)."""

import re
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from campaigns.importers.attacks.columns import yards_in
from campaigns.importers.attacks.mode import Mode, Modifier
from campaigns.importers.attacks.powers import Powers
from rules.catalog.limits import is_harmless
from rules.damage.effects import HOUR, Resistance, Rider
from rules.damage.riders import split_notes, written
from rules.damage.wordings import (
    COUNT,
    MOST_CYCLES,
    SPAN,
    condition_listed,
    count_of,
    is_a_stun,
    resistance_in,
    seconds_in,
)
from rules.elements.facts import DamageSource
from rules.space.areas import Area, circle

# It is given what the modifier says beyond its name, and tells whether that is all played.
Reader = Callable[[Powers, Mode, str, int], bool]

_MOST_YARDS = 1000
_MOST_LISTED = 30
_SAID = re.compile(r"(?: ([1-9]))?(?:[,:] ([^.;]{1,60})| \(([^()]{1,60})\))?")
_RECHARGES = (5, 15, HOUR)  # by level (B115)
_AGENTS: dict[str, DamageSource] = {
    "contact": "contact",
    "respiratory": "inhaled",
    "blood": "blood",
}
# The attack's own figures show these.
_IN_THE_FIGURES = re.compile(
    r"(In)?accurate|(Increased|Reduced) ((1/2D |max )?Range|Damage [0-9])|Rapid Fire"
    r"|Damage ?[-+] ?[0-9]|Extra Recoil|Melee Attack(?!.*Destructive)"
    r"|SM ?\+[0-9]+ Reach|Long\b(?!.R)",
    re.I,
)
_ONLY_COSTS = re.compile(r"Alternative A|Gadget")
_ONLY_LESSENS = re.compile(r"\bsucc?ess|\breduced to\b|\bhal(f|ves)\b|\b[0-9]d (on|with)\b", re.I)


def play(powers: Powers, mode: Mode, modifier: Modifier) -> bool:
    """Whether nothing of it is left to the GM."""
    text = modifier.text
    if found := _NAMES.match(text):
        read = _READERS[int((found.lastgroup or "")[1:])][1]
        return read(powers, mode, text[found.end() :].strip(" ,:;()"), modifier.level)
    is_shown = _IN_THE_FIGURES.match(text) and not mode.inferred
    return bool(is_shown or _ONLY_COSTS.match(text) or is_harmless(modifier.name))


def _number(text: str) -> int:
    found = re.search(r"(?<![\w.])[0-9]{1,4}(?![0-9d%])", text)
    return int(found[0]) if found else 0


def _cone(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    if length := yards_in(mode.range)[1]:
        width = min(max(_number(text) or level, 1), _MOST_YARDS)
        powers.area = powers.area or Area("cone", min(length, _MOST_YARDS), width)
    return bool(length)


def _area(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    """Its radius doubles with each level. One that is not thrown must spread from its owner."""
    if fits := mode.ranged or powers.manner == "emanation":
        radius = _number(text) or 2 ** min(max(level, 1), 10)
        powers.area = powers.area or circle(min(radius, _MOST_YARDS))
    return fits


def _emanation(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    powers.manner = "emanation"
    return _area(powers, mode, text, level) if _number(text) else True


def _aura(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    powers.manner = powers.manner or "aura"
    return powers.manner == "aura"


def _malediction(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    powers.manner, powers.ignores_dr = powers.manner or "malediction", True
    return powers.manner == "malediction"


def _jet(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    """A weapon table says so in place of a RoF, where it is listed as ranged."""
    powers.is_a_jet = mode.ranged and mode.column("rate_of_fire").lower() in ("", "1", "jet")
    return powers.is_a_jet or not mode.ranged


def _ignores_dr(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    """Not if it goes on to say whose, or when."""
    powers.ignores_dr |= not text
    return not text


def _cosmic(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    irresistible = bool(re.search(r"irresist[ai]ble|ignores? (all )?DR", text, re.I))
    powers.ignores_dr |= irresistible
    return irresistible and not re.search(r"\bno (die|active)|lingering", text, re.I)


def _divisor(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    """If the damage lacks it, `split_damage` finds it in the notes."""
    return bool(re.search(r"\( ?([0-9.,]+|∞) ?\)", mode.damage))


def _agent(source: DamageSource) -> Reader:
    """Whether one that fills no area finds skin or a wound, the GM judges."""

    def read(powers: Powers, mode: Mode, text: str, level: int) -> bool:
        powers.sources += (source,)
        powers.ignores_dr |= not mode.is_solid
        return not mode.is_solid and (source == "inhaled" or powers.area is not None)

    return read


def _resistible(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    """GCS counts its levels up from HT-5. A roll that avoids only some damage is the GM's."""
    if _ONLY_LESSENS.search(f"{powers.notes} {text}") or not written(mode.damage).own:
        return False
    powers.resist = resistance_in(text) or Resistance("ht", min(level, 10) - 6 if level > 1 else 0)
    return True


def _cyclic(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    """Each level is one more cycle after the first."""
    every = re.search(rf"\b{SPAN}", text, re.I)
    stated = re.search(rf"\b({COUNT}) (?:{SPAN} )?cycles|\bcycles:? ([0-9]{{1,3}})\b", text, re.I)
    lasts = re.search(rf"\bfor ({SPAN})", text, re.I)
    if not every or (lasts and lasts.start(1) == every.start()):
        return False
    powers.every = seconds_in(every[0])
    cycles = seconds_in(lasts[1]) // powers.every if lasts else level + 1
    powers.cycles = min(max(count_of(stated[1] or stated[2]) if stated else cycles, 1), MOST_CYCLES)
    if re.search("resist[ai]ble", text, re.I) and not powers.resist:
        return _resistible(powers, mode, text, 1)
    return True


def _recharge(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    if span := re.search(rf"(?<![\w+-]){SPAN}", text, re.I):
        powers.recharge = seconds_in(span[0])
    elif re.fullmatch("[1-9][0-9]{0,2}", text):
        powers.recharge = int(text)
    elif not text and 0 < level <= len(_RECHARGES):
        powers.recharge = _RECHARGES[level - 1]
    else:
        return False
    return True


def _limited_use(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    daily = r"(?:x| uses?| times?)?(?: ?/ ?day| (?:per|a|each) day| daily)?"
    if found := re.fullmatch(rf"({COUNT}){daily}", text, re.I):
        powers.uses = count_of(found[1])
    return bool(found)


def _fatigue(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    """A note may state it too."""
    powers.fp_cost = max(_number(text) or level, powers.fp_cost)
    return True


def _side_effect(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    """It stuns, unless it names a condition. One that is not known is the GM's altogether."""
    text = re.sub("@[^@]*@", "", text)
    effect = condition_listed(text)
    if text and not (effect or is_a_stun(text)):
        return False
    rider = Rider(
        "Side effect", resist=Resistance(), effect=effect, stuns=not effect, side_effect=True
    )
    powers.riders += [] if rider in powers.riders else [rider]
    return not re.search("[;,:(]", text)


def _follow_up(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    """With dice, or on a carrier whose notes have them. For one with a name, see carriers.py."""
    rest, riders = split_notes(f"Follow-up: {text}")
    powers.riders += [each for each in riders if each not in powers.riders]
    return not rest or (not text and any(each.kind == "follow_up" for each in powers.riders))


def _onset(powers: Powers, mode: Mode, text: str, level: int) -> bool:
    """Only what rides on a blow can wait. For a venom that has a carrier, see carriers.py."""
    is_for_a_rider = mode.is_solid or not written(mode.damage).own
    if not (powers.riders and is_for_a_rider and re.fullmatch(SPAN, text, re.I)):
        return False
    powers.riders = [replace(each, delay=seconds_in(text)) for each in powers.riders]
    return True


# Those that others depend on come first.
_READERS: tuple[tuple[str, Reader], ...] = (
    ("Emanation", _emanation),
    ("Aura", _aura),
    ("Malediction(?!-)", _malediction),
    ("Cone", _cone),
    ("Area Effect|Area(?= ?[,(]|$)", _area),
    ("Jet", _jet),
    ("Ignores? (?:all )?(?:DR|Armor)|Irresistible Attack", _ignores_dr),
    ("Cosmic", _cosmic),
    ("Armor Divisor", _divisor),
    *((f"{name} Agent", _agent(source)) for name, source in _AGENTS.items()),
    ("Resist[ai]ble", _resistible),
    ("Cyclic(?:al)?", _cyclic),
    ("(?:Takes )?Recharge", _recharge),
    ("Limited Uses?", _limited_use),
    ("Costs Fatigue|Costs FP", _fatigue),
    ("Side[- ]Effects?", _side_effect),
    ("Follow[- ]?Up", _follow_up),
    ("Onset", _onset),
)
_NAMES = re.compile(
    "|".join(rf"(?P<n{nth}>{name})\b" for nth, (name, _) in enumerate(_READERS)), re.I
)


def listed_in(notes: str) -> Iterator[tuple[Modifier, str]]:
    """An export lists them in the notes: "Cone, 3 yards; Aura". Each comes with its words."""
    for clause in notes.split("; ", _MOST_LISTED)[:_MOST_LISTED]:
        found = _NAMES.match(clause)
        if found and (said := _SAID.fullmatch(clause, found.end())) and "ollow" not in found[0]:
            yield Modifier(found[0].title(), int(said[1] or 1), said[2] or said[3] or ""), clause


def rank(modifier: Modifier) -> int:
    """Its place in the order in which they are to be played."""
    found = _NAMES.match(modifier.name)
    return int((found.lastgroup or "")[1:]) if found else len(_READERS)
