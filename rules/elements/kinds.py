"""The seven kinds of element. The log stores these, in effects and in a GM's own traits."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.elements.facts import Facts, facts, fit
from rules.elements.hooks import Flag, Hook, Key, Moment

MOST_AMOUNT = 100_000
Amount = Annotated[int, Meta(ge=-MOST_AMOUNT, le=MOST_AMOUNT)]
Short = Annotated[str, Meta(max_length=100)]
FactNames = Annotated[tuple[Short, ...], Meta(max_length=40)]
Resisted = Literal["ht", "will", "dx", "iq", "swimming", "self_control", "consciousness", "death"]
# What an element can give besides a named condition.
Status = Literal["lying", "stunned", "mentally_stunned", "unconscious", "zero_hp", "dead"]


class When(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Facts, such as "source:fire". It holds if `all` are true, one of `any`, and `none`."""

    all: FactNames = ()
    any: FactNames = ()
    none: FactNames = ()

    @property
    def masks(self) -> tuple[Facts, Facts, Facts]:
        return facts(*self.all), facts(*self.any), facts(*self.none)

    def holds(self, true: Facts) -> bool:
        return fit(true, *self.masks)


class BaseElement(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="kind",
):
    when: When = When()
    switched: bool = False  # it counts only while its trait is switched on


class BonusElement(BaseElement, frozen=True, kw_only=True, tag="bonus"):
    """It adds its `value`, unless the sheet's figures count that already: `in_sheet`.

    With `places`, which are ids or kinds of hit location, DR counts only there.
    """

    at: Hook
    value: Amount
    per_level: bool = False
    in_sheet: bool = False
    places: Annotated[tuple[str, ...], Meta(max_length=200)] = ()


class ScaleElement(BaseElement, frozen=True, kw_only=True, tag="scale"):
    """It multiplies by `times`, and divides by `over`."""

    at: Hook
    times: Annotated[int, Meta(ge=0, le=1000)] = 1
    over: Annotated[int, Meta(ge=1, le=1000)] = 1


class LimitElement(BaseElement, frozen=True, kw_only=True, tag="limit"):
    at: Hook
    least: Amount | None = None
    most: Amount | None = None


class FlagElement(BaseElement, frozen=True, kw_only=True, tag="flag"):
    flag: Flag


class Happening(BaseElement, frozen=True, kw_only=True):
    """Unless he makes the `roll`, it does `harm`, costs `fp` and `gives` a condition.

    If he makes it, or there is none, it `cures` one. If he makes it, it gives `otherwise`.
    `harm` is damage, or with no type, injury that nothing stops. `fp` is a number or dice.
    """

    roll: Resisted | None = None
    modifier: Annotated[int, Meta(ge=-100, le=100)] = 0
    cap: Annotated[int, Meta(ge=3, le=18)] | None = None
    harm: Short = ""
    ignores_dr: bool = False
    fp: Short = ""
    gives: Short = ""
    otherwise: Short = ""
    cures: Short = ""


class PeriodicElement(Happening, frozen=True, kw_only=True, tag="periodic"):
    """It happens `every` so many seconds. One that can `heal` mends injury that fits its `when`."""

    every: Annotated[int, Meta(ge=1, le=10**8)] = 1
    heal: Annotated[int, Meta(ge=0, le=1000)] = 0


class GrantElement(Happening, frozen=True, kw_only=True, tag="grant"):
    """It happens `on` a moment: see `PeriodicElement` for the other fields."""

    on: Moment


class ReminderElement(BaseElement, frozen=True, kw_only=True, tag="reminder"):
    """The GM is shown its `text`: each time, or only `once` in a fight."""

    on: Moment
    text: Annotated[str, Meta(max_length=4000)] = ""
    page: Short = ""
    once: bool = False


Element = (
    BonusElement
    | ScaleElement
    | LimitElement
    | FlagElement
    | PeriodicElement
    | GrantElement
    | ReminderElement
)
MAX_ELEMENTS = 50  # in one trait or effect
Elements = Annotated[tuple[Element, ...], Meta(max_length=MAX_ELEMENTS)]


def key_of(element: Element) -> Key:
    if isinstance(element, FlagElement):
        return element.flag
    if isinstance(element, GrantElement | ReminderElement):
        return element.on
    return "periodic" if isinstance(element, PeriodicElement) else element.at
