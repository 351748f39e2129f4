"""The evening that the demo has already played: two fights, a grenade and a beam contest."""

from combat.demo import cast
from combat.demo.troupe import Troupe
from combat.engine.commands.acts import FirstAid
from combat.engine.commands.campaign import Adjust, RemoveCharacter, SetRules
from combat.engine.commands.encounters import EndEncounter, StartEncounter
from combat.engine.commands.journal import AddNote, CloseSession, OpenSession
from combat.engine.commands.maps import PaintMap, Placement, PlaceTokens, RemoveMap, SetMap
from combat.engine.commands.talk import Say, Undo
from combat.engine.commands.world import DealDamage, SetOff
from combat.engine.events.contests import ContestBegan
from rules.hexes import Hex

_EAST, _WEST = 2, 5
_JETTY = ((9, 3), (10, 5), (12, 4))
_ICE = ((11, 6), (8, 3), (9, 5))
_INN = "a week at the inn"


def play_an_evening(troupe: Troupe, maren: int, tobble: int) -> None:
    """It leaves these two rested, and the table as it found it."""
    troupe.do(OpenSession("The ferry landing"))
    troupe.do(SetRules({"beams": {"mode": "quick"}}))
    (isolde,) = troupe.add(cast.ISOLDE, by=troupe.player_of(tobble))
    party = {maren: (4, 4), tobble: (2, 3), isolde: (2, 6)}
    _raiders(troupe, party)
    troupe.do(Say("Hold still, all of you. This will sting."), troupe.player_of(tobble))
    for id in party:
        if troupe.scene[id].wounds and not (
            troupe.scene[id].is_down or troupe.scene[tobble].is_down
        ):
            troupe.do(FirstAid(tobble, id), troupe.player_of(tobble))
            troupe.answer_all()
    _warden(troupe, party)
    troupe.do(Say("Isolde stays to thaw the ferry. You two take the bridge road."))
    troupe.do(RemoveCharacter(isolde))
    troupe.do(RemoveMap())
    troupe.do(SetRules({}))
    troupe.do(CloseSession())
    for id in (maren, tobble):
        _rest(troupe, id)


def _begin(troupe: Troupe, name: str, party: dict[int, Hex], foes: dict[int, Hex]) -> None:
    sides = ((party, _EAST), (foes, _WEST))
    tokens = (Placement(id, hex, facing) for side, facing in sides for id, hex in side.items())
    troupe.do(PlaceTokens(tuple(tokens)))
    troupe.do(StartEncounter((*party, *foes), name))


def _raiders(troupe: Troupe, party: dict[int, Hex]) -> None:
    troupe.do(SetMap(15, 10))
    troupe.do(PaintMap("wall", ((10, 0), (10, 1), (11, 1), (12, 1), (13, 1), (14, 1))))
    troupe.do(PaintMap("low_wall", ((6, 7), (7, 7), (8, 8))))
    raiders = troupe.add(cast.RAIDER, count=3)
    _begin(troupe, "Raiders on the jetty", party, dict(zip(raiders, _JETTY, strict=True)))
    troupe.do(Say("I'll hold the jetty. Stay behind me."), troupe.player_of(min(party)))
    troupe.fight(rounds=1)
    troupe.do(Say("A sputtering iron ball sails out of the boathouse. It falls short."))
    blast = troupe.do(SetOff("black_powder", hex=(8, 4)))[0]
    troupe.answer_all()
    troupe.do(AddNote(blast, "Their own grenadier. He was never seen again.", shared=True))
    troupe.fight()
    troupe.do(EndEncounter())
    troupe.answer_all()


def _warden(troupe: Troupe, party: dict[int, Hex]) -> None:
    foes = (*troupe.add(cast.WARDEN), *troupe.add(cast.THRALL, count=2))
    _begin(troupe, "The Rime Warden", party, dict(zip(foes, _ICE, strict=True)))
    troupe.fight(rounds=2)
    troupe.do(DealDamage(foes[0], "2d cr", reason="A falling icicle"))
    troupe.do(Say("No, wait: he stands in the open. No icicle."))
    troupe.do(Undo())
    troupe.fight()
    troupe.do(EndEncounter())
    troupe.answer_all()
    troupe.do(RemoveCharacter(foes[0]))
    for clash in troupe.reader.entries_of([ContestBegan])[:1]:
        troupe.do(
            AddNote(clash.seq, "Fire against frost.", shared=True), troupe.player_of(max(party))
        )


def _rest(troupe: Troupe, id: int) -> None:
    character, sheet = troupe.scene[id], troupe.scene.sheet(id)
    if character.hp < sheet.hp:
        healed = sheet.hp - character.hp
        troupe.do(Adjust(id, healed, posture="standing", remove=character.conditions, reason=_INN))
