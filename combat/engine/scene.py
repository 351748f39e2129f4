"""The state together with what it refers to: all that a view or a decision may read."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from combat.engine.entry import Entry
from combat.engine.refusal import Forbidden, Refusal
from combat.engine.state import Character, Control, Game, State
from combat.engine.values import Viewer
from rules.body import Body
from rules.grappling import bodily_attacks
from rules.notation import Muscle
from rules.sheet import Attack, Sheet
from rules.targets import with_finer_targets

_NPC_CONTROL = Control()


class Archive(Protocol):
    """A campaign's past, and who sits at its table."""

    def sheet(self, seq: int) -> Sheet: ...

    def game_at(self, seq: int) -> Game: ...

    def entries(self, after: int, upto: int) -> Iterable[Entry]: ...

    def members(self) -> Mapping[int, str]: ...


class Scene:
    def __init__(self, state: State, archive: Archive, viewer: Viewer) -> None:
        self.state = state
        self.archive = archive
        self.viewer = viewer
        self.rules = state.game.rules  # an exchange puts here the rules that it began under

    @property
    def game(self) -> Game:
        return self.state.game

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
        attacks = bodily_attacks(sheet) if attack_id in ("grapple", "slam") else sheet.attacks
        return next((attack for attack in attacks if attack.id == attack_id), None)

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
        """An NPC is the GM's secret until he joins an encounter."""
        return self[id].kind == "pc" or self.is_fighting(id)

    def has_open_numbers(self, id: int) -> bool:
        return self[id].kind == "pc" or self.state.options.open_numbers

    def plays(self, id: int) -> bool:
        owns = self.viewer.role == "player" and self.control(id).owner == self.viewer.member
        return owns or self.viewer.is_gm

    def knows_of(self, id: int) -> bool:
        return id in self.game.characters and (self.plays(id) or self.is_on_stage(id))

    def require_known(self, id: int, field: str) -> Character:
        """One who is hidden is refused in the same words as one who does not exist."""
        if not self.knows_of(id):
            raise Refusal("unknown_character", f"There is no character {id}.", field)
        return self[id]

    def require_own(self, id: int, field: str) -> Character:
        character = self.require_known(id, field)
        if not self.plays(id):
            raise Forbidden("not_your_character", f"{character.name} is not yours to play.", field)
        return character

    def require_attack(self, id: int, attack_id: str | None) -> Attack:
        attack = self.attack(id, attack_id)
        if attack is None:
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
