"""An attack that rides on another of the sheet's: Follow-Up (B105) and Link (B106).

Either may name the other. A venom says "Follow-Up (Fangs)", and a punch "Follow-Up: Flaming Aura".
"""

import re
from typing import Literal, NamedTuple

from msgspec.structs import replace

from campaigns.importers.attacks.mode import Mode
from rules.catalog.names import plain
from rules.character.sheet import Attack
from rules.core.ratio import INFINITE
from rules.damage.effects import Rider
from rules.damage.notation import readable
from rules.damage.riders import split_damage, unplayed
from rules.damage.types import damage_text

Kind = Literal["follow_up", "linked"]

_CLAUSE = re.compile(
    r"(?:\A|(?<=[.,;] ))(?:\+ ?)?(?:(?P<link>link(?:ed)?)|follow[- ]?up)\b[:,]? ?"
    r"(?P<onto>(?:to|on|after|with|for) )?\(?(?P<names>[^.;()]{0,80})\)?(?:[.;] ?|\Z)",
    re.I,
)
_SAME = {"teeth": "bite", "fang": "bite", "beak": "bite", "talon": "claw", "stinger": "sting"}
_SAYS_NOTHING = {"a", "the", "it", "hi", "her", "attack", "innate", "natural", "carrier"}
_PARTS = {"bite", "claw", "sting", "tail", "horn", "tentacle"}
_MOST_RIDERS = 8


class _Entry(NamedTuple):
    mode: Mode
    words: frozenset[str]


def _words(text: str) -> frozenset[str]:
    singular = (word.removesuffix("s") for word in plain(text[:200]).split())
    return frozenset(_SAME.get(word, word) for word in singular) - _SAYS_NOTHING


def joined(modes: list[Mode], attacks: list[Attack]) -> tuple[list[Attack], dict[str, str]]:
    """With the label of a carrier for each attack, by its id, that is now only a follow-up."""
    entries = [_Entry(each, _words(each.names)) for each in modes]
    clauses = {nth: _CLAUSE.search(each.notes) for nth, each in enumerate(attacks)}
    linked = [nth for nth, each in clauses.items() if each and each["link"]]
    bare = [
        replace(each, notes=each.notes.replace(clause[0], "").strip(" .;")) if clause else each
        for each, clause in zip(attacks, clauses.values(), strict=True)
    ]
    result, carried, pairs = list(attacks), dict[str, str](), set[tuple[int, int]]()
    for nth, clause in clauses.items():
        if not clause:
            continue
        kind: Kind = "linked" if clause["link"] else "follow_up"
        mode, others = modes[nth], _named(clause["names"], nth, entries)
        if kind == "linked":
            others = others or ([each for each in linked if each != nth] * (len(linked) == 2))
            found = [(min(nth, each), max(nth, each)) for each in others]
        elif _is_a_passenger(clause, mode):
            others = others or _unnamed(clause["names"], nth, entries)
            found = [(each, nth) for each in others]
        else:
            found = [(nth, each) for each in others[:1]]
        found = [pair for pair in found if _riders(bare[pair[1]], kind)]
        for carrier, passenger in (pair for pair in found if pair not in pairs):
            pairs.add((carrier, passenger))
            result[carrier] = _carrying(result[carrier], bare[passenger], kind)
            if passenger == nth and kind == "follow_up" and not attacks[nth].manner:
                carried[attacks[nth].id] = attacks[carrier].label
        if found:
            notes = result[nth].notes.replace(clause[0].rstrip(".; "), "", 1)
            result[nth] = replace(result[nth], notes=notes.replace("; ; ", "; ").strip(" .;"))
    for carrier, passenger in sorted(pairs):  # one with no skill is there only to be named
        if attacks[passenger].level <= 0 and not attacks[passenger].manner:
            carried.setdefault(attacks[passenger].id, attacks[carrier].label)
    return [
        replace(each, offered=False) if each.id in carried else each for each in result
    ], carried


def _is_a_passenger(clause: re.Match[str], mode: Mode) -> bool:
    """Files put the modifier on the fangs too, but what has muscle behind it is a carrier."""
    has_modifier = any(plain(each.name).startswith("follow") for each in mode.modifiers)
    return bool(clause["onto"] or has_modifier) and not (mode.muscle or mode.is_solid)


def _named(names: str, own: int, entries: list[_Entry]) -> list[int]:
    wanted = [_words(each) for each in re.split(r",|/| or | and ", names)[:4]]
    return [
        nth
        for nth, entry in enumerate(entries)
        if nth != own and any(each and each <= entry.words for each in wanted)
    ]


def _unnamed(names: str, own: int, entries: list[_Entry]) -> list[int]:
    """The part that its own name has, as in "Bite Venom", or the one weapon under its heading."""
    mode, words = entries[own]
    if _words(re.sub("@[^@]*@", "", names)):
        return []
    solid = [nth for nth, each in enumerate(entries) if nth != own and each.mode.muscle]
    beside = [nth for nth in solid if mode.heading and entries[nth].mode.heading == mode.heading]
    is_one = len({entries[nth].mode.title for nth in beside}) == 1
    return [nth for nth in solid if entries[nth].words & words & _PARTS] or beside * is_one


def _name(attack: Attack) -> str:
    name = attack.usage if attack.usage and attack.name.startswith("Innate") else attack.label
    return name[:100]


def _riders(attack: Attack, kind: Kind) -> tuple[Rider, ...]:
    """None if its damage is the GM's."""
    own, linked = split_damage(_name(attack), attack.damage, attack.notes)
    riders = tuple(
        replace(each, kind=kind, sources=each.sources or attack.sources)
        if each.kind == "linked"
        else each
        for each in linked + attack.riders
    )
    if not (damage := readable(own)):
        return riders if not own or attack.levels else ()
    text = damage_text(damage._replace(divisor=INFINITE) if attack.ignores_dr else damage)
    terms = (attack.cycles, attack.every, attack.resist)
    return (Rider(_name(attack), kind, text, *terms, sources=attack.sources), *riders)


def _carrying(carrier: Attack, passenger: Attack, kind: Kind) -> Attack:
    """What is left to the GM of the passenger is told with the carrier."""
    riders = carrier.riders + _riders(passenger, kind)
    left = unplayed(passenger.damage, passenger.notes, True)
    told = f"{_name(passenger)}: {left}".replace("; ", ", ") if left else ""
    if len(riders) > _MOST_RIDERS:
        riders, told = carrier.riders, _name(passenger)
    return replace(carrier, riders=riders, notes="; ".join(filter(None, (carrier.notes, told))))
