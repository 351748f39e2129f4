"""The elements in a file that anyone could have written: an export, or a scenario."""

from collections.abc import Iterator, Sequence
from typing import cast

from msgspec import Struct
from msgspec.structs import astuple, replace

from rules.catalog import entries
from rules.core.message import Message, MessageError, msg
from rules.damage.effects import Effect
from rules.damage.vetting import ElementError, vet_elements
from rules.elements.kinds import BaseElement, BonusElement, Element

_WORN_DR = "ablation"  # as an effect's `entry`
# The table itself may log an element that does nothing, but none with one of these faults.
_UNPLAYABLE = frozenset(
    {
        *("element.unknown_fact", "element.unknown_condition", "element.unreadable"),
        *("element.out_of_range", "element.too_much_together", "element.sets_itself_off"),
    }
)


def is_worn_dr(effect: Effect) -> bool:
    """The table makes these, but nobody may type one there."""
    match effect.elements:
        case (BonusElement(at="dr", value=value),):
            return effect.entry == _WORN_DR and value < 0
    return False


def vet_as_logged(value: Struct) -> None:
    """Every element and effect within it. Raises a MessageError that names the fault."""
    for elements, in_an_effect in _elements_in(value):
        for some in (elements, *([each] for each in elements)):  # one fault may hide another
            try:
                vet_elements(some, in_an_effect)
            except ElementError as error:
                fault = cast(Message, cast(Message, error.message).args["fault"])
                if fault.key in _UNPLAYABLE:
                    raise


def _elements_in(value: object) -> Iterator[tuple[Sequence[Element], bool]]:
    """With whether they may be an effect's."""
    match value:
        case Effect() if is_worn_dr(value) or (value.trait and not value.entry):
            yield [_at_any_level(each) for each in value.elements], True
        case Effect() if value.entry and value.entry not in entries.conditions():
            raise MessageError(msg("effect_field.entry.unknown", name=value.entry))
        case Effect():
            yield value.elements, True
        case BaseElement():
            yield [cast(Element, value)], True
        case (BaseElement(), *_):
            yield cast(Sequence[Element], value), False
        case Message():
            return
        case Struct() | tuple():
            for each in astuple(value) if isinstance(value, Struct) else value:
                if isinstance(each, Struct | tuple):
                    yield from _elements_in(each)


def _at_any_level(element: Element) -> Element:
    """A trait's level may take its bonus past what a GM could type."""
    return replace(element, value=1) if isinstance(element, BonusElement) else element
