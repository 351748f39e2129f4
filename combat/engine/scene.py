"""The state together with what it refers to: all that a view or a decision may read."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol

from msgspec.structs import replace

from combat.engine.blow import Blast
from combat.engine.entry import Entry
from combat.engine.events.base import Versioned
from combat.engine.fog import open_part
from combat.engine.indexes import EffectIndex, HoldIndex, WeaponIndex
from combat.engine.map_values import Token
from combat.engine.refusal import Forbidden, Refusal
from combat.engine.state import Character, Control, Game, Lasting, Prompt, State
from combat.engine.values import SOMEONE, Concealment, Viewer
from rules.character.sheet import Attack, Sheet
from rules.damage.body import Body
from rules.damage.notation import Muscle
from rules.damage.targets import with_finer_targets
from rules.fighting.unlisted import UNLISTED, unlisted_attacks
from rules.gear.grenades import Grenade, as_attack
from rules.magic.spells import HELD
from rules.space import terrain
from rules.space.areas import Zone
from rules.space.hexes import Hex
from rules.space.terrain import FOG, OPEN

CHARGE = "charge:"  # before an effect's id, the attack that throws a live grenade back
_NPC_CONTROL = Control()


class Archive(Protocol):
    """A campaign's past, and who sits at its table."""

    def sheet(self, seq: int) -> Sheet: ...

    def beast_names(self) -> Mapping[int, str]:
        """Of every `BeastSaved`, by its seq."""

    def game_at(self, seq: int) -> Game: ...

    def entries(self, after: int, upto: int) -> Iterable[Entry]: ...

    def entries_of(self, kinds: Iterable[type[Versioned]]) -> Iterable[Entry]: ...

    def exchanges(self, ids: Iterable[int], upto: int) -> Mapping[int, list[Entry]]: ...

    def members(self) -> Mapping[int, str]: ...


class Scene:
    """A `revealed` one is of a past game session that the GM has opened to everyone."""

    def __init__(
        self, state: State, archive: Archive, viewer: Viewer, revealed: bool = False
    ) -> None:
        self.state = state
        self.archive = archive
        self.viewer = viewer
        self.revealed = revealed
        self.sees_all = viewer.is_gm or revealed
        self.rules = state.game.rules  # an exchange puts here the rules that it began under
        self._effects: EffectIndex | None = None
        self._holds: HoldIndex | None = None
        self._weapons: dict[int, WeaponIndex] = {}

    @property
    def game(self) -> Game:
        return self.state.game

    @property
    def effects(self) -> EffectIndex:
        if self._effects is None or self._effects.effects is not self.state.game.effects:
            self._effects = EffectIndex(self.state.game.effects)
        return self._effects

    @property
    def holds(self) -> HoldIndex:
        if self._holds is None or self._holds.holds is not self.state.game.holds:
            self._holds = HoldIndex(self.state.game.holds)
        return self._holds

    def weapons(self, id: int) -> WeaponIndex:
        sheet = self.sheet(id)
        if id not in self._weapons or self._weapons[id].sheet is not sheet:
            self._weapons[id] = WeaponIndex(sheet)
        return self._weapons[id]

    def __getitem__(self, id: int) -> Character:
        return self.state.game.characters[id]

    def sheet(self, id: int) -> Sheet:
        return self.archive.sheet(self[id].sheet)

    def muscle(self, id: int) -> Muscle:
        return self.sheet(id).muscle(self.rules.toughness.st_damage)

    def body(self, id: int) -> Body:
        """With every place that can be aimed at."""
        body = self.sheet(id).body
        return with_finer_targets(body) if self.rules.toughness.by_location else body

    def attack(self, id: int, attack_id: str | None) -> Attack | None:
        sheet = self.sheet(id)
        if attack_id and attack_id.startswith(CHARGE):
            return next((each for each in self.throws_back(id) if each.id == attack_id), None)
        if attack_id == HELD:
            return conjured.attack if (conjured := self[id].conjured) else None
        attacks = unlisted_attacks(sheet) if attack_id in UNLISTED else sheet.attacks
        return next((attack for attack in attacks if attack.id == attack_id), None)

    def attacks(self, id: int) -> tuple[Attack, ...]:
        """A spell that he holds, and then the sheet's."""
        held, listed = self[id].held, self.sheet(id).attacks
        return (held.attack, *listed) if held and held.attack else listed

    def live_charges(self, id: int) -> dict[int, Lasting]:
        """Those that he can know of."""
        return {
            each.id: each
            for each in self.effects.placed_on[None]
            if each.charge and not (self.is_players(id) and self.is_secret(each.zone, each.charge))
        }

    def is_secret(self, zone: Zone | None, charge: Blast | None) -> bool:
        """Whether an effect on the scene is kept from the players."""
        if charge and charge.is_planted:
            return True
        return bool(zone and self.is_fogged(zone.center) and not self.open_part(zone))

    def open_part(self, zone: Zone) -> tuple[Hex, ...]:
        """The hexes that it fills outside the fog."""
        map = self.game.map
        return open_part(zone, map.walls, map.fog) if map and map.by_hex else ()

    def open_hexes(self, token: Token) -> tuple[Hex, ...]:
        """Those of its hexes that the fog does not hide."""
        if self.game.map and self.game.map.by_hex:
            return tuple(hex for hex in token.hexes if terrain.at(self.game.map.fog, hex) == OPEN)
        return () if self.is_fogged(token.hex) else token.hexes

    def shows(self, lasting: Lasting) -> bool:
        return self.sees_all or not self.is_secret(lasting.zone, lasting.charge)

    def throws_back(self, id: int) -> Iterator[Attack]:
        for each in self.live_charges(id).values():
            assert each.charge
            grenade = Grenade(
                each.charge.cause, each.charge.damage, each.seconds_left, each.charge.area
            )
            attack = as_attack(f"{CHARGE}{each.id}", grenade, self.sheet(id))
            yield replace(attack, usage="thrown back", riders=each.charge.riders)

    def is_players(self, id: int) -> bool:
        return self[id].kind == "pc" or self.control(id).owner is not None

    def is_automatic(self, id: int) -> bool:
        """A wait for someone hidden would give him away."""
        return self.control(id).automatic or self.is_lurking(id)

    def control(self, id: int) -> Control:
        return self.state.control.get(id, _NPC_CONTROL)

    def is_fighting(self, id: int) -> bool:
        return self.game.encounter is not None and id in self.game.encounter.order

    def is_acting(self, id: int) -> bool:
        return self.game.encounter is not None and self.game.encounter.acting == id

    def is_mid_exchange(self, id: int) -> bool:
        """One who is being asked whether he interrupts is free to."""
        return any(
            id in prompt.cast and (prompt.opened.kind, prompt.opened.character) != ("interrupt", id)
            for prompt in self.game.prompts.values()
        )

    def is_in_scene(self, id: int) -> bool:
        """The fighters, or between fights the PCs."""
        return self.is_fighting(id) if self.game.encounter else self[id].kind == "pc"

    def is_on_stage(self, id: int) -> bool:
        """An NPC is the GM's secret until he joins an encounter or the map, and is not hidden."""
        character = self[id]
        if character.kind == "pc":
            return True
        return (character.token is not None or self.is_fighting(id)) and not self.is_concealed(id)

    @property
    def is_foggy(self) -> bool:
        return self.game.map is not None and any(FOG in row for row in self.game.map.fog)

    def is_fogged(self, hex: Hex) -> bool:
        return self.game.map is not None and terrain.at(self.game.map.fog, hex) == FOG

    def sees(self, hex: Hex) -> bool:
        return self.sees_all or not self.is_fogged(hex)

    def is_concealed(self, id: int, at: Hex | None = None) -> bool:
        """Hidden, or wholly under the fog. Nobody is while in a hold with someone who is not."""
        if not self._is_unseen(id, at):
            return False
        holders = (each.holder for each in self.holds.on[id])
        victims = (each.victim for each in self.holds.by[id])
        return all(map(self._is_unseen, (*holders, *victims)))

    def _is_unseen(self, id: int, at: Hex | None = None) -> bool:
        character = self[id]
        if character.token is None or character.veil or character.kind == "pc":
            return character.veil is not None
        if at:
            return self.is_fogged(at)
        return self.is_fogged(character.token.hex) and not self.open_hexes(character.token)

    def concealment(self, id: int) -> Concealment | None:
        """Why the players do not see him in the fight, or would not if he joined it."""
        character = self[id]
        if self.is_concealed(id):
            return character.veil or "fog"
        may_be_anywhere = not (character.token or self.is_players(id) or self.is_fighting(id))
        return "unplaced" if may_be_anywhere and self.is_foggy else None

    def is_lurking(self, id: int) -> bool:
        """Concealed from every player."""
        return self.is_concealed(id) and self.control(id).owner is None

    def is_veiled(self, id: int) -> bool:
        """He is "Someone" to all but whoever plays him. A player's own NPC is only if concealed."""
        if id not in self.game.characters:  # his spell may outlast him
            return True
        if self.is_on_stage(id):
            return False
        return self.control(id).owner is None or self.is_concealed(id)

    def name_of(self, id: int) -> str:
        is_unknown = self.is_veiled(id) and not (self.sees_all or self.plays(id))
        return SOMEONE if is_unknown else self[id].name

    def has_open_numbers(self, id: int) -> bool:
        return self[id].kind == "pc" or self.state.options.open_numbers or self.revealed

    def plays(self, id: int) -> bool:
        owns = self.viewer.role == "player" and self.control(id).owner == self.viewer.member
        return owns or self.viewer.is_gm

    def knows_of(self, id: int) -> bool:
        if id not in self.game.characters:
            return False
        if self.plays(id) or self.is_on_stage(id):
            return True
        return self.revealed and (self[id].token is not None or self.is_fighting(id))

    def knows_of_prompt(self, prompt: Prompt) -> bool:
        opened = prompt.opened
        if opened.character not in self.game.characters:  # it is about to go on without him
            return False
        if opened.is_secret:
            return self.viewer.is_gm if opened.held else self.plays(opened.character)
        return self.knows_of(opened.character)

    def require_known(self, id: int, field: str) -> Character:
        """One who is hidden is refused in the same words as one who does not exist."""
        if not self.knows_of(id):
            raise Refusal("unknown_character", f"There is no character {id}.", field)
        return self[id]

    def require_all_known(self, ids: Iterable[int], field: str) -> list[int]:
        """Each of them once, in the order given."""
        return [self.require_known(id, field).id for id in dict.fromkeys(ids)]

    def require_own(self, id: int, field: str) -> Character:
        character = self.require_known(id, field)
        if not self.plays(id):
            raise Forbidden("not_your_character", f"{character.name} is not yours to play.", field)
        return character

    def require_attack(self, id: int, attack_id: str | None) -> Attack:
        attack = self.attack(id, attack_id)
        if attack is None or (attack.id == HELD and not self[id].held):
            raise Refusal("unknown_attack", f"{self[id].name} has no such attack.", "attack")
        return attack

    def require_other(self, id: int, other: int, field: str) -> Character:
        character = self.require_known(other, field)
        if other == id:
            raise Refusal("own_target", f"{character.name} cannot be their own target.", field)
        return character

    def require_gm(self, field: str | None = None) -> None:
        if not self.viewer.is_gm:
            raise Forbidden("gm_only", "Only the GM can do that.", field)
