"""Effects, holds and weapons, filed so that no question has to look through them all."""

from collections import defaultdict

from combat.engine.core.state import Lasting
from rules.character.sheet import Attack, Sheet
from rules.damage.effects import Aspect
from rules.elements.hooks import Key
from rules.fighting.grappling import Hold
from rules.space.hexes import Hex


class EffectIndex:
    """Each list is in the order in which the effects began."""

    def __init__(self, effects: dict[int, Lasting]) -> None:
        self.effects = effects
        self.placed_on = defaultdict[int | None, list[Lasting]](list)  # None is the scene
        self.around = defaultdict[int, list[Lasting]](list)  # the patches that he is in
        self.cast_by = defaultdict[int, list[Lasting]](list)
        self.ambient: list[Lasting] = []  # in a zone, or all over the scene
        self._ambient_with: dict[Aspect, tuple[list[Lasting], list[Lasting]]] = {}
        self.keys: set[Key] = set()  # at which any of them has an element
        self.barriers: tuple[Hex, ...] = ()  # where spells have raised walls
        for each in effects.values():
            self.keys.update(each.effect.makeup.filed)
            self.placed_on[each.character].append(each)
            if each.spell:
                self.cast_by[each.spell.caster].append(each)
                if each.zone and each.blocks:
                    self.barriers += each.zone.hexes
            if each.patch:
                for id in each.patch.depths:
                    self.around[id].append(each)
            elif not (each.character or each.charge):
                self.ambient.append(each)

    def ambient_with(self, aspect: Aspect) -> tuple[list[Lasting], list[Lasting]]:
        """Those that are all over the scene, and those in zones."""
        if aspect not in self._ambient_with:
            found = [each for each in self.ambient if each.effect.touches(aspect)]
            zones = [each for each in found if each.zone]
            self._ambient_with[aspect] = [each for each in found if not each.zone], zones
        return self._ambient_with[aspect]


class HoldIndex:
    def __init__(self, holds: tuple[Hold, ...]) -> None:
        self.holds = holds
        self.on = defaultdict[int, list[Hold]](list)
        self.by = defaultdict[int, list[Hold]](list)
        for each in holds:
            self.on[each.victim].append(each)
            self.by[each.holder].append(each)


class WeaponIndex:
    """Each thing that can be `held`, by the usage that takes the fewest hands, and its `place`."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.held: dict[str, Attack] = {}
        for attack in sheet.attacks:
            best = self.held.get(attack.weapon)
            if 0 < attack.hands < (best.hands if best else 3):
                self.held[attack.weapon] = attack
        self.place = {name: place for place, name in enumerate(self.held)}
