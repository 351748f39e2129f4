"""Four imported characters play three fights and rest, with no set-up and no `adjust`."""

import msgspec

from campaigns.importers import read_character
from combat.engine.core.unions import PublicCommand
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.features.spells.preview import Trial, casting_preview
from tests.support.fight import ANA, GM, Fight, on_map
from tests.support.files import gcs, party
from wording.wire import worded

BANDIT = b"""Bandit
ST: 12 DX: 10 IQ: 10 HT: 8
HP: 12 Speed: 4 Dodge: 7 Parry: 8 DR: 1
Broadsword (12): 1d+3 cutting. Reach 1.
Short Bow (12): 1d impaling. Range 120/180.
Equipment: healing potion, Scroll of Minor Healing, $40."""


class Evening(Fight):
    """Every die is a 3, so each roll of 3d is a 9."""

    def __init__(self):
        super().__init__()
        files = party.knight(), party.archer(), party.wizard(), party.cleric()
        self.heroes = [self.bring(ANA, gcs.saved(each), "pc") for each in files]

    def bring(self, who, file, kind):
        sheet = read_character(file)
        assert not sheet.warnings
        self.run(who, ImportCharacter(sheet, kind), None)
        return max(self.game.characters)

    def play(self, who, type, choice=None, **fields):
        """What the GM is then told. `choice` answers the first prompt."""
        told = {card.id for card in self.cards(GM)}
        command = {"type": type, **fields}
        while command:
            self.run(who, msgspec.convert(command, PublicCommand), lambda: 3)
            command = self.game.prompts and {"type": "answer", "prompt": self.prompt.id}
            if command and self.view(GM).prompts[-1].kind == "defense":
                command["choice"], choice = choice, None
            who = GM
        self.latest = [card for card in self.cards(GM) if card.id not in told]
        return " ".join(said for card in self.latest for said in (card.title, *card.notes))

    def turn(self, id, type, **fields):
        while self.game.encounter.acting != id:
            self.play(GM, "maneuver", character=self.game.encounter.acting, maneuver="do_nothing")
        actor = {"attacker" if type == "attack" else "character": id}
        return self.play(ANA if id in self.heroes else GM, type, **actor, **fields)

    def strike(self, id, target, weapon, **fields):
        named = (each.id for each in self.scene(GM).sheet(id).attacks if weapon in each.name)
        attack = "spell" if self[id].conjured else next(named)
        return self.turn(id, "attack", target=target, attack=attack, **fields)

    def preview(self, id, spell, **fields):
        trial = Trial(character=id, spell=spell, suggest=True, **fields)
        return worded(casting_preview(self.scene(ANA), trial))


def on_the_road(it, knight, archer, wizard, cleric):
    bandit = it.bring(GM, BANDIT, "mook")
    it.play(GM, "start_encounter", characters=[*it.heroes, bandit])
    assert it.preview(wizard, "Fireball").energies == [1, 2, 3, 6, 9]
    it.turn(wizard, "cast", spell="Fireball", energy=6, pool="Energy Reserve")
    assert "avoids" in it.strike(bandit, wizard, "Bow", choice="spell:Deflect Missile")
    assert "to 6 energy" in it.turn(wizard, "maneuver", maneuver="concentrate")
    assert "6 injury" in it.strike(bandit, archer, "Broadsword", choice="none")
    assert "Engulfed in flame" in it.strike(wizard, bandit, "Fireball")
    energy = it.preview(cleric, "Major Healing", targets=(archer,)).energy
    healed = it.turn(cleric, "cast", spell="Major Healing", targets=[archer], energy=energy)
    assert (energy, "Wren regains 6 HP" in healed) == (3, True)
    assert "40 × Coins" in it.play(GM, "end_encounter", captured=[bandit])


def in_the_barrow(it, knight, archer, wizard, cleric):
    bandit = it.bring(GM, BANDIT, "mook")
    it.play(GM, "add_object", name="Door", inches=2)
    door = max(it.game.characters)
    places = {knight: (5, 5), door: (6, 5), bandit: (5, 4, 3), wizard: (4, 5), archer: (8, 8)}
    on_map(it, places | {cleric: (5, 6)})
    it.play(GM, "add_effect", effect={"name": "Darkness", "attack": -10})
    light = "Gives light (darkness is -3 at worst)"
    assert it.preview(wizard, "Light").summary.startswith(light)
    assert it.preview(wizard, "Ignite Fire").summary.startswith("The GM says")
    it.play(ANA, "cast", character=wizard, spell="Light")
    it.play(ANA, "cast", character=wizard, spell="Armor", targets=[knight], energy=4)
    assert ("Armor", "+2 to DR") in [(row.label, row.text) for row in it.latest[0].workings]
    it.play(GM, "start_encounter", characters=[*it.heroes, bandit])
    assert "defense" not in it.strike(knight, door, "Broadsword")
    assert "falls 7 yd" in it.play(GM, "fall", characters=[archer], yards=7)
    it.turn(wizard, "cast", spell="Flame Jet", energy=1)
    assert "hits Bandit" in it.strike(wizard, bandit, "Flame Jet")
    assert "Light ends for Ysolde" in it.play(GM, "end_encounter")
    it.play(GM, "end_effect", effect=next(iter(it.game.effects)))


def on_the_moor(it, knight, archer, wizard, cleric):
    bandit = it.bring(GM, BANDIT, "mook")
    it.play(GM, "add_character", beast="Cavalry horse", kind="mook")
    horse = max(it.game.characters)
    it.put(horse, (15, 16))
    it.put(bandit, (15, 4), facing=3)
    it.put(wizard, (14, 4))
    it.play(GM, "mount", character=knight, mount=horse, at_once=True)
    it.play(GM, "start_encounter", characters=[*it.heroes, bandit])
    it.turn(knight, "move", to=(15, 8))
    assert "after a charge of 8 yd" in it.strike(knight, bandit, "Lance")
    assert "The area: Fire" in it.turn(wizard, "cast", spell="Create Fire", hex=(15, 4))
    it.turn(knight, "dismount")
    it.play(GM, "end_encounter")
    assert (horse in it.game.characters, bandit in it.game.characters) == (True, False)


def test_three_fights_and_a_rest():
    it = Evening()
    _, archer, wizard, cleric = it.heroes
    on_the_road(it, *it.heroes)
    in_the_barrow(it, *it.heroes)
    on_the_moor(it, *it.heroes)

    rested = it.play(GM, "advance_time", seconds=600, resting=True)
    assert "Ysolde regains 2 FP from rest, sped by a spell" in rested
    assert "Energy Reserve gains 2" in rested
    hurt = it[archer].hp
    it.play(ANA, "use_item", character=archer, item="Minor Healing Potion")
    it.play(GM, "advance_time", seconds=24 * 3600, resting=True)
    assert (it[archer].hp, it[wizard].fp, it[cleric].fp) == (hurt + 3 + 1, 12, 10)


def test_gear_that_is_not_all_items_is_still_reported():
    (warning,) = worded(read_character(BANDIT + b" He has a map on his back.").warnings)
    assert warning.startswith("Equipment, left to the GM: healing potion")
