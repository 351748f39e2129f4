"""A painter: it carries out one order, and the server then ends it."""

from campaigns.processes.parent import Parent
from combat.pictures.painting import answer

parent = Parent()
for order in parent.orders():
    parent.tell(answer(*order))
