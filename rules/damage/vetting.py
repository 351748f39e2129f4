"""Checks the elements that a GM has typed, so that none is kept which could do nothing."""

from collections.abc import Iterator, Sequence
from typing import get_args

from rules.catalog import entries
from rules.core.message import Message, MessageError, msg
from rules.damage.notation import NotationError, read_roll
from rules.elements.facts import FACTS
from rules.elements.hooks import ADDS, KNOWN_AT, RATIOS, Moment
from rules.elements.kinds import (
    BonusElement,
    Element,
    GrantElement,
    Happening,
    LimitElement,
    PeriodicElement,
    ScaleElement,
    Status,
    key_of,
)

Fault = tuple[str, Message]  # a field, and what is wrong with it
_OF_AN_EFFECT: tuple[Moment, ...] = ("begins", "ends", "runs_out")
# At these nothing can be rolled or suffered.
_ONLY_TO_REMIND: tuple[Moment, ...] = ("dying", "resisting", "moving", "resting")


class ElementError(MessageError, ValueError):
    """`field` is a path, such as "elements[2].when.any"."""

    def __init__(self, field: str, message: Message) -> None:
        super().__init__(message)
        self.field = field


def vet_elements(elements: Sequence[Element], in_an_effect: bool = False) -> None:
    for place, element in enumerate(elements):
        for field, fault in _faults(element, in_an_effect):
            told = msg("element.bad", number=place + 1, field=field, fault=fault)
            raise ElementError(f"elements[{place}].{field}", told)


def _faults(element: Element, in_an_effect: bool) -> Iterator[Fault]:
    key = key_of(element)
    if in_an_effect and element.switched:
        yield "switched", msg("element.switch_in_an_effect")
    if key in _OF_AN_EFFECT and not (in_an_effect or element.switched):
        yield "on", msg("element.moment_of_an_effect")
    yield from _in_its_facts(element)
    match element:
        case BonusElement() | LimitElement() if key in (*RATIOS, "shock"):
            yield "at", msg("element.only_scales")
        case ScaleElement() | LimitElement() if key in ADDS:
            yield "at", msg("element.only_adds")
        case BonusElement(value=0):
            yield "value", msg("element.does_nothing")
        case BonusElement(places=places) if places and not key.endswith("dr"):
            yield "places", msg("element.places_are_for_dr")
        case ScaleElement(times=times, over=over) if times == over:
            yield "times", msg("element.does_nothing")
        case ScaleElement(at="shock", over=over) if over != 1:
            yield "over", msg("element.shock_is_whole")
        case LimitElement(least=None, most=None):
            yield "least", msg("element.does_nothing")
        case LimitElement(least=int(least), most=int(most)) if least > most:
            yield "most", msg("element.limits_cross")
        case GrantElement() if key in _ONLY_TO_REMIND:
            yield "on", msg("element.only_reminds")
        case Happening():
            yield from _in_a_happening(element)


def _in_its_facts(element: Element) -> Iterator[Fault]:
    when, known = element.when, (*KNOWN_AT.get(key_of(element), ()), "self", "has")
    if isinstance(element, PeriodicElement) and not element.heal:
        known = ("self", "has")
    for part in when.__struct_fields__:
        for fact in getattr(when, part):
            if fact not in FACTS:
                yield f"when.{part}", msg("element.unknown_fact", fact=fact)
            elif fact.partition(":")[0] not in known:
                yield f"when.{part}", msg("element.fact_not_known_there", fact=fact)
    if {*when.all} & {*when.none} or (when.any and {*when.any} <= {*when.none}):
        yield "when.none", msg("element.never_holds")


def _in_a_happening(it: Happening) -> Iterator[Fault]:
    for field in ("harm", "fp"):
        try:
            is_typed = getattr(it, field) and read_roll(getattr(it, field)).type is not None
        except NotationError as error:
            yield field, msg("element.unreadable", reason=error.message)
        else:
            if is_typed and field == "fp":
                yield field, msg("element.fp_has_no_type")
    for field in ("gives", "otherwise", "cures"):
        name, statuses = getattr(it, field), () if field == "cures" else get_args(Status)
        if name and name not in (*entries.conditions(), *statuses):
            yield field, msg("element.unknown_condition", name=name)
    if it.otherwise and not it.roll:
        yield "roll", msg("element.otherwise_needs_a_roll")
    heals = isinstance(it, PeriodicElement) and it.heal
    does = (it.harm, it.fp, it.gives, it.otherwise, it.cures, it.roll in ("death", "consciousness"))
    if heals and (it.roll or any(does)):
        yield "heal", msg("element.only_heals")
    if not (heals or any(does)):
        yield "gives", msg("element.does_nothing")
