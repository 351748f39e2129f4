"""Who rides what."""

from msgspec import Struct

from rules.fighting.riding import Tack


class Seat(Struct, frozen=True, omit_defaults=True):
    """A rider who `steers` lends the mount his turn. Any other is its passenger."""

    rider: int
    mount: int
    tack: Tack = "saddle"
    steers: bool = True
    shaken: bool = False  # he is stunned, and has had his roll for it
    spooked: int | None = None  # his successes in a row at calming it, or below 0 his failures

    def other(self, id: int) -> int:
        return self.mount if id == self.rider else self.rider
