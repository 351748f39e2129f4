from typing import Annotated, Literal

import msgspec
import pytest
from msgspec import Meta

from campaigns.validation_errors import described
from wording.wire import worded


class Order(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    speed: Annotated[float, Meta(le=1000, multiple_of=0.25)] = 5.0
    count: Annotated[int, Meta(ge=-2000)] = 1
    posture: Literal["standing", "lying"] = "standing"
    hex: tuple[int, int] = (0, 0)
    hidden: bool | None = None


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("speed", 5.3, "It must go in steps of 0.25."),
        ("speed", 2000, "It must be at most 1000."),
        ("speed", "fast", "It must be a number."),
        ("count", -2001, "It must be at least -2000."),
        ("count", 1.5, "It must be a whole number."),
        ("count", None, "It cannot be empty."),
        ("posture", "flying", "'flying' is not one of the choices."),
        ("hex", [1], "It must have 2 items."),
        ("hex", 1, "It must be a list."),
        ("hidden", "yes", "It must be true or false."),
        ("name", 7, "It must be text."),
        ("name", msgspec.UNSET, "It is needed."),
        ("mood", "foul", "There is no such field."),
    ],
)
def test_a_bad_field_is_told_in_plain_words(field, value, words):
    given = {"name": "Orc", field: value} if value is not msgspec.UNSET else {}
    with pytest.raises(msgspec.ValidationError) as refused:
        msgspec.json.decode(msgspec.json.encode(given), type=Order)
    assert worded(described(refused.value)) == (f"{field}: {words}", field)
