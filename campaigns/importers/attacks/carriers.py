"""An attack that rides on another of the sheet's: Follow-Up (B105) and Link (B106).

Either may name the other. A venom says "Follow-Up (Fangs)", and a punch "Follow-Up: Flaming Aura".
"""

import re
from typing import Literal, NamedTuple

from msgspec.structs import replace

from campaigns.importers.attacks.mode import INNATE, Mode
from rules.catalog.names import plain
from rules.character.sheet import Attack
from rules.core.ratio import INFINITE
from rules.damage.effects import Rider
from rules.damage.notation import readable
from rules.damage.riders import split_damage, split_delay, unplayed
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


class _Ride(NamedTuple):
    """Each attack is given by its place in the list."""

    carrier: int
    passenger: int
    kind: Kind
    named_by: int


def _words(text: str) -> frozenset[str]:
    singular = (word.removesuffix("s") for word in plain(text[:200]).split())
    return frozenset(_SAME.get(word, word) for word in singular) - _SAYS_NOTHING


def joined(modes: list[Mode], attacks: list[Attack]) -> tuple[list[Attack], dict[str, str]]:
    """With the label of a carrier for each attack, by its id, that is now only a follow-up."""
    entries = [_Entry(each, _words(each.names)) for each in modes]
    found = {nth: _CLAUSE.search(each.notes) for nth, each in enumerate(attacks)}
    clauses = {nth: each for nth, each in found.items() if each}
    rides = [
        ride
        for nth in clauses
        for ride in _rides(nth, clauses, entries)
        if _riders(attacks[ride.passenger], ride.kind)
    ]
    result, carried = list(attacks), dict[str, str]()
    spent = {each.named_by for each in rides}
    spent |= {each.carrier for each in rides if _is_bare(clauses.get(each.carrier), each.kind)}
    for nth in spent:
        notes = attacks[nth].notes.replace(clauses[nth][0], "", 1)
        result[nth] = replace(attacks[nth], notes=notes.strip(" .,;"))
    bare = list(result)
    for ride in {(each.carrier, each.passenger): each for each in rides}.values():
        carrier, passenger = result[ride.carrier], bare[ride.passenger]
        result[ride.carrier] = _carrying(carrier, passenger, ride.kind)
        says_so = ride.kind == "follow_up" and ride.named_by == ride.passenger
        if (says_so or passenger.level <= 0) and not passenger.manner:
            carried[passenger.id] = carrier.label
    return [replace(x, offered=False) if x.id in carried else x for x in result], carried


def _rides(own: int, clauses: dict[int, re.Match[str]], entries: list[_Entry]) -> list[_Ride]:
    """Of two that are linked, the first carries the second."""
    clause = clauses[own]
    others = _named(clause["names"], own, entries)[:_MOST_RIDERS]
    if clause["link"]:
        linked = [nth for nth, each in clauses.items() if each["link"] and nth != own]
        others = others or (linked if len(linked) == 1 else [])
        return [_Ride(min(own, each), max(own, each), "linked", own) for each in others]
    if _is_a_passenger(clause, entries[own].mode):
        others = others or _unnamed(clause["names"], own, entries)[:_MOST_RIDERS]
        return [_Ride(each, own, "follow_up", own) for each in others]
    passengers = [each for each in others if not entries[each].mode.muscle]
    return [_Ride(own, each, "follow_up", own) for each in passengers[:1]]


def _is_bare(clause: re.Match[str] | None, kind: Kind) -> bool:
    return clause is not None and not clause["names"] and bool(clause["link"]) == (kind == "linked")


def _is_a_passenger(clause: re.Match[str], mode: Mode) -> bool:
    """Files put the modifier on the fangs too."""
    has_modifier = any(plain(each.name).startswith("follow") for each in mode.modifiers)
    is_a_weapon = mode.muscle or (mode.is_solid and not INNATE.search(mode.name))
    return bool(clause["onto"] or has_modifier) and not is_a_weapon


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
    notes, delay = split_delay(passenger.notes)
    carried = (replace(each, delay=each.delay or delay) for each in _riders(passenger, kind))
    riders, left = (*carrier.riders, *carried), unplayed(passenger.damage, notes, True)
    told = f"{_name(passenger)}: {left}".replace("; ", ", ") if left else ""
    if len(riders) > _MOST_RIDERS:
        riders, told = carrier.riders, _name(passenger)
    return replace(carrier, riders=riders, notes="; ".join(filter(None, (carrier.notes, told))))
