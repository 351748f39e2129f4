"""The evening that the demo has already played: two fights, a grenade and a beam contest."""

from combat.demo import cast
from combat.demo.autoplay import Autoplay
from combat.engine.features.blasts.commands import SetOff
from combat.engine.features.campaign.commands import Adjust, RemoveCharacter, SetRules
from combat.engine.features.chat.commands import Say
from combat.engine.features.contests.events import ContestBegan
from combat.engine.features.encounters.commands import EndEncounter, StartEncounter
from combat.engine.features.healing.commands import FirstAid
from combat.engine.features.injury.commands import DealDamage
from combat.engine.features.journal.commands import AddNote, CloseSession, OpenSession
from combat.engine.features.maps.commands import PaintMap, Placement, PlaceTokens, RemoveMap, SetMap
from combat.engine.features.second_chances.commands import Undo
from rules.space.hexes import Hex

_EAST, _WEST = 2, 5
_JETTY = ((9, 3), (10, 5), (12, 4))
_ICE = ((11, 6), (8, 3), (9, 5))
_INN = "a week at the inn"


def play_an_evening(demo: Autoplay, maren: int, tobble: int) -> None:
    """It leaves these two rested, and the table as it found it."""
    demo.do(OpenSession("The ferry landing"))
    demo.do(SetRules({"beams": {"mode": "quick"}}))
    (isolde,) = demo.add(cast.ISOLDE, by=demo.player_of(tobble))
    party = {maren: (4, 4), tobble: (2, 3), isolde: (2, 6)}
    _raiders(demo, party)
    demo.do(Say("Hold still, all of you. This will sting."), demo.player_of(tobble))
    for id in party:
        if demo.scene[id].wounds and not (demo.scene[id].is_down or demo.scene[tobble].is_down):
            demo.do(FirstAid(tobble, id), demo.player_of(tobble))
            demo.answer_all()
    _warden(demo, party)
    demo.do(Say("Isolde stays to thaw the ferry. You two take the bridge road."))
    demo.do(RemoveCharacter(isolde))
    demo.do(RemoveMap())
    demo.do(SetRules({}))
    demo.do(CloseSession())
    for id in (maren, tobble):
        _rest(demo, id)


def _begin(demo: Autoplay, name: str, party: dict[int, Hex], foes: dict[int, Hex]) -> None:
    sides = ((party, _EAST), (foes, _WEST))
    tokens = (Placement(id, hex, facing) for side, facing in sides for id, hex in side.items())
    demo.do(PlaceTokens(tuple(tokens)))
    demo.do(StartEncounter((*party, *foes), name))


def _raiders(demo: Autoplay, party: dict[int, Hex]) -> None:
    demo.do(SetMap(15, 10))
    demo.do(PaintMap("wall", ((10, 0), (10, 1), (11, 1), (12, 1), (13, 1), (14, 1))))
    demo.do(PaintMap("low_wall", ((6, 7), (7, 7), (8, 8))))
    raiders = demo.add(cast.RAIDER, count=3)
    _begin(demo, "Raiders on the jetty", party, dict(zip(raiders, _JETTY, strict=True)))
    demo.do(Say("I'll hold the jetty. Stay behind me."), demo.player_of(min(party)))
    demo.fight(rounds=1)
    demo.do(Say("A sputtering iron ball sails out of the boathouse. It falls short."))
    blast = demo.do(SetOff("black_powder", hex=(8, 4)))[0]
    demo.answer_all()
    demo.do(AddNote(blast, "Their own grenadier. He was never seen again.", shared=True))
    demo.fight()
    demo.do(EndEncounter())
    demo.answer_all()


def _warden(demo: Autoplay, party: dict[int, Hex]) -> None:
    foes = (*demo.add(cast.WARDEN), *demo.add(cast.THRALL, count=2))
    _begin(demo, "The Rime Warden", party, dict(zip(foes, _ICE, strict=True)))
    demo.fight(rounds=2)
    demo.do(DealDamage(foes[0], "2d cr", reason="A falling icicle"))
    demo.do(Say("No, wait: he stands in the open. No icicle."))
    demo.do(Undo())
    demo.fight()
    demo.do(EndEncounter())
    demo.answer_all()
    demo.do(RemoveCharacter(foes[0]))
    for clash in demo.reader.entries_of([ContestBegan])[:1]:
        demo.do(AddNote(clash.seq, "Fire against frost.", shared=True), demo.player_of(max(party)))


def _rest(demo: Autoplay, id: int) -> None:
    character, sheet = demo.scene[id], demo.scene.sheet(id)
    if character.hp < sheet.hp:
        healed = sheet.hp - character.hp
        demo.do(Adjust(id, healed, posture="standing", remove=character.conditions, reason=_INN))
