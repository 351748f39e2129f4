"""Plays the demo's fights through the engine, each side by its own member and within the rules."""

from collections.abc import Iterable
from random import Random

from campaigns.models import Member
from combat.engine.core.commands import BaseCommand
from combat.engine.core.prompts import Answer
from combat.engine.core.scene import Scene
from combat.engine.features.attacks.commands import Approach, MakeAttack
from combat.engine.features.attacks.preview import attack_options
from combat.engine.features.campaign.commands import AddCharacter
from combat.engine.features.maps.commands import Move
from combat.engine.features.maps.preview import Whither, move_options
from combat.engine.features.prompts.questions import question_of
from combat.engine.features.turns.commands import EndTurn
from combat.engine.features.turns.preview import Whom, maneuver_options
from combat.log import projection
from combat.log.reader import Reader
from combat.log.writer import execute, viewer_of
from rules.character.stats import Stats
from rules.space.hexes import Hex, distance

_MOST_ROUNDS = 12
_AIMS = (None, None, None, "random", "random")


class Autoplay:
    def __init__(self, gm: Member, players: Iterable[Member], seed: int) -> None:
        self.gm, self.chance = gm, Random(seed)
        self.members = {each.number: each for each in (gm, *players)}
        self.reader = Reader(gm.campaign_id)
        self._look()

    def _look(self) -> None:
        self.scene = Scene(projection.head(self.gm.campaign_id), self.reader, viewer_of(self.gm))

    def player_of(self, id: int) -> Member:
        return self.members[self.scene.control(id).owner or self.gm.number]

    def do(self, command: BaseCommand, by: Member | None = None) -> list[int]:
        """The seqs that it made. Its prompts are left open."""
        made = execute(by or self.gm, command, die=lambda: self.chance.randint(1, 6))
        self._look()
        return [record.entry.seq for record in made]

    def add(self, stats: Stats, count: int = 1, by: Member | None = None) -> list[int]:
        return self.do(AddCharacter(stats, count=count), by)[-count:]

    def answer_all(self) -> None:
        """With a beam where one can be sent back, and otherwise with the first choice."""
        while prompt := next(iter(self.scene.game.prompts.values()), None):
            choices = question_of(self.scene, prompt.opened).choices
            allowed = [each for each in choices if not (each.objection or each.brawn)]
            choice = next((each for each in allowed if each.detail), allowed[0])
            self.do(Answer(prompt.id, choice.id), self.player_of(prompt.opened.character))

    def fight(self, rounds: int = _MOST_ROUNDS) -> None:
        """Until one side is down, or that round is over."""
        self.answer_all()
        while (fight := self.scene.game.encounter) and fight.acting and fight.round <= rounds:
            standing = [id for id in fight.order if not self.scene[id].is_down]
            if len(set(map(self.scene.is_players, standing))) < 2:
                return
            self._take_turn(fight.acting, standing)
            self.answer_all()

    def _take_turn(self, id: int, standing: list[int]) -> None:
        """He goes for the nearest foe, or with a beam for one who has a beam too."""
        scene, player = self.scene, self.player_of(id)
        foes = [each for each in standing if scene.is_players(each) != scene.is_players(id)]
        rivals = [each for each in foes if self._has_a_beam(id) and self._has_a_beam(each)]
        foe = min(rivals or foes, key=lambda each: distance(self._hex(id), self._hex(each)))
        offers = maneuver_options(scene, Whom(id, foe)).maneuvers
        needed = (each for each in offers if each.pressing and not each.objections)
        command = self._attack(id, foe) or next((each.command for each in needed), None)
        if command is None and (way := self._way_toward(id, foe)):
            self.do(Move(id, way), player)
            command = self._attack(id, foe)
        self.do(command or EndTurn(), player)

    def _hex(self, id: int) -> Hex:
        token = self.scene[id].token
        assert token
        return token.hex

    def _has_a_beam(self, id: int) -> bool:
        return any(attack.beam for attack in self.scene.sheet(id).attacks)

    def _attack(self, id: int, foe: int) -> BaseCommand | None:
        aim = self.chance.choice(_AIMS)
        options = attack_options(self.scene, Approach(attacker=id, target=foe, location=aim))
        weapons = {each.id for each in self.scene.sheet(id).attacks if not each.unarmed}
        for each in options.attacks:
            if each.id in weapons and not (each.objections or each.blast):
                return MakeAttack(attacker=id, target=foe, attack=each.id, location=aim)
        return None

    def _way_toward(self, id: int, foe: int) -> Hex | None:
        ways = move_options(self.scene, Whither(id)).reachable
        apart = {each: distance(each.to, self._hex(foe)) for each in ways if each.pace != "sprint"}
        nearer = [
            each for each in apart if 0 < apart[each] < distance(self._hex(id), self._hex(foe))
        ]
        return min(nearer, key=lambda each: (apart[each], each.cost)).to if nearer else None
