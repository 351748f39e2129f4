"""A volley of Power Parries lasts until it is not kept up."""

from combat.engine.features.beams.events import VolleyEnded
from combat.engine.table import Table


def end_volleys(table: Table, id: int, only_if_due: bool = False) -> None:
    for volley in table.game.volleys:
        due, foe = volley.character, volley.foe
        if id == due or (id == foe and not only_if_due):
            table.emit(VolleyEnded(due, foe), due, foe)
