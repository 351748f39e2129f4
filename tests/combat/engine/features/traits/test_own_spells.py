"""The GM's own spells, the names that he binds, and what a set-up may hold."""

import msgspec
import pytest
from msgspec.structs import replace

from combat.engine.core.refusal import Forbidden, Refusal
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.features.gear.preview import gear_of
from combat.engine.features.sheets.commands import Reimport
from combat.engine.features.sheets.reimports import plan_reimport
from combat.engine.features.spells.spellbook import vet_use
from combat.engine.features.traits.book.decide import require_sound
from combat.engine.features.traits.book.events import SpellDefined
from combat.engine.features.traits.book.spell_preview import campaign_spells
from combat.engine.features.traits.book.spell_words import will_do
from rules.character.items import Item
from rules.character.sheet import Spell
from rules.character.stats import Stats, sheet_of
from rules.damage.effects import Effect
from rules.elements.kinds import BonusElement
from rules.magic import grimoire
from rules.magic.made import MadeSpell
from rules.magic.spells import SpellUse, at_level
from rules.magic.vetting import faults_of_made
from tests.support.casting import camp, cast, preview
from tests.support.fight import ANA, BO, GM, Fight
from tests.support.spells import spell, teach
from wording.wire import worded

KNIT = {"cost": "1-3", "time": "1 sec", "use": {"heals": 3}}
PLAIN = sheet_of(Stats("Ines"))


def healing(fight, id, name):
    shown = preview(fight, id, name)
    return shown.use.heals, shown.energy


def upload(fight, who, command):
    fight.run(who, command, None)
    return list(fight.game.characters)[-1]


def knowing(*spells):
    return replace(PLAIN, spells=spells)


def test_his_own_spell_is_played_by_all_who_have_not_set_it_up():
    fight, mira, wren = camp(spells=[spell("Knit", cost="5")])
    own = fight.add(ANA, "Sage")
    fight.do(ANA, **teach(own, spells=[spell("Knit", use={"heals": 1})]))
    fight.do(GM, "define_spell", name="KNIT", spell=KNIT)
    late = upload(fight, ANA, ImportCharacter(knowing(Spell("knit", 12))))
    assert [healing(fight, id, "Knit") for id in (mira, own, late)] == [(3, 1), (1, 2), (3, 1)]
    fight.do(GM, "adjust", character=wren, hp=-8)
    cast(fight, mira, "Knit", 10, targets=[wren], energy=2)
    assert fight[wren].hp == 8
    fight.do(ANA, "edit_spell", character=own, spell="Knit", reset=True)
    assert healing(fight, own, "Knit") == (3, 1)
    fight.do(GM, "forget_spell", name="Knit")
    assert healing(fight, mira, "Knit") == (0, 5)
    fight.do(GM, "undo")
    assert healing(fight, mira, "Knit") == (3, 1)


def test_a_bound_name_has_its_own_columns_and_a_trait_may_share_it():
    fight, mira, _ = camp(spells=[spell("Cure Wounds", cost="2-4"), spell("Stun")])
    fight.do(GM, "bind_spell", name="Cure Wounds", means="major healing")
    fight.do(GM, "bind_trait", name="Cure Wounds", means=None)
    fight.do(GM, "bind_spell", name="Stun", means=None)
    assert healing(fight, mira, "Cure Wounds") == (2, 2)
    assert preview(fight, mira, "Stun").use == SpellUse()
    assert fight.refusal(GM, "bind_spell", name="A", means="Cure Wounds") == "unknown_spell"
    assert (
        fight.refusal(GM, "define_spell", name="Stun", was="Cure Wounds", spell={}) == "name_taken"
    )


def test_a_set_up_is_taken_back_with_its_columns():
    fight = Fight()
    ines = upload(fight, ANA, ImportCharacter(knowing(Spell("Major Healing", 12, cost="2-4"))))
    edit = {"character": ines, "spell": "Major Healing"}
    fight.do(ANA, "edit_spell", **edit, cost="7", use={"heals": 5})
    assert healing(fight, ines, "Major Healing") == (5, 7)
    fight.do(ANA, "edit_spell", **edit, reset=True)
    assert healing(fight, ines, "Major Healing") == (2, 2)


def test_it_outlasts_an_update_and_reaches_the_bestiary():
    fight = Fight()
    ines = upload(fight, ANA, ImportCharacter(knowing(Spell("Knit", 12))))
    fight.do(GM, "save_beast", character=ines)
    fight.do(GM, "define_spell", name="Knit", spell=KNIT)
    fight.run(ANA, Reimport(ines, knowing(Spell("Knit", 14))), None)
    assert healing(fight, ines, "Knit") == (3, 1)
    fight.do(GM, "add_character", beast="Ines")
    assert fight.scene(GM).sheet(list(fight.game.characters)[-1]).spells[0].made.use.heals == 3


def test_a_scroll_of_it_can_be_read():
    fight = Fight()
    scroll = Item("Scroll of Ila's Knitting (universal)")
    ines = upload(fight, ANA, ImportCharacter(replace(PLAIN, items=(scroll,))))

    def support():
        return [each.use.support for each in gear_of(fight.scene(ANA), ines).items if each.use]

    assert support() == ["reminder"]
    fight.do(GM, "define_spell", name="Ila's Knitting", spell=KNIT)
    assert support() == ["automated"]
    fight.do(GM, "adjust", character=ines, hp=-8)
    fight.do(ANA, "use_item", character=ines, item=scroll.name, energy=2)
    assert fight[ines].hp == 8


def test_he_is_shown_what_is_still_left_to_him():
    names = ("Wish", "Hex", "Knit", "Cure", "Fireball", "Seek Water")
    fight, _, wren = camp(spells=[spell(each) for each in names])
    fight.do(GM, **teach(wren, spells=[spell("Wish"), spell("Knit", use={"heals": 1})]))
    fight.do(GM, "define_spell", name="Knit", spell=KNIT)
    fight.do(GM, "bind_spell", name="Cure", means="Minor Healing")
    book = worded(campaign_spells(fight.scene(GM)))
    assert [(each.name, len(each.holders)) for each in book.reminders] == [("Wish", 2), ("Hex", 1)]
    assert [(each.name, each.set_up) for each in book.own] == [("Knit", 1)]
    assert book.own[0].does == ("Restores 3 HP per energy.",)
    assert [each.means for each in book.bound] == ["Minor Healing"]


def test_a_player_learns_nothing_of_a_foes_spell():
    fight, mira, _ = camp()
    lich = fight.add(GM, "Lich")
    fight.do(GM, **teach(lich, spells=[spell("Grave Chill")]))
    fight.do(GM, "define_spell", name="Grave Chill", spell={"use": {"damage": "3d tox"}})
    assert "Grave Chill" not in repr([(fight.seen(who), fight.cards(who)) for who in (ANA, BO)])
    with pytest.raises(Forbidden):
        campaign_spells(fight.scene(ANA))
    probe = plan_reimport(fight.scene(ANA), mira, knowing(Spell("Grave Chill", 12)))
    assert [each.made for each in probe.sheet.spells if each.name == "Grave Chill"] == [None]


def test_a_player_cannot_write_in_the_book_by_way_of_his_sheet():
    fight, mira, _ = camp(spells=[spell("Knit", made=KNIT, means="Great Healing")])
    assert preview(fight, mira, "Knit").use == SpellUse()


def fault(fight, who, id, use):
    with pytest.raises(Refusal) as refused:
        fight.do(who, "edit_spell", character=id, spell="Glow", use=use)
    return refused.value.field


def lasting(**fields):
    return {"effect": {"name": "It"} | fields}


BAD = {
    "heals": {"heals": -1},
    "repeat_penalty": {"repeat_penalty": 3},
    "damage": {"damage": "1d/point"},
    "attack": {"attack": {}},
    "area": {"reach": "jet", "area": {}},
    "resisted_by": {"blocks": "melee", "resisted_by": "ht"},
    "speeds_rest": {"speeds_rest": True, "heals": 1},
    "dispels": {"dispels": "one", "area": {}},
    "attack.half_damage_yards": {
        "reach": "missile",
        "attack": {"half_damage_yards": 9, "max_yards": 5},
    },
    "area.lingers": {"area": {"lingers": True}},
    "area.blocks": {"area": {"blocks": True}},
    "area.within": {"area": {"within": 3, "shape": "wall"}},
    "area.passing": {"area": {"lingers": True, "passing": "hot"}} | lasting(harm="1d burn"),
    "cure.lent": {"cure": {"lent": True}},
    "effect.name": lasting(name=" "),
    "effect.every": lasting(every=0),
    "effect.harm": lasting(harm="1d"),
    "effect.resist": lasting(resist={"modifier": 5000}),
    "effect.entry": lasting(entry="cross"),
    "effect.trait": lasting(trait="Flight"),
    "effect.elements[0].value": lasting(elements=[{"kind": "bonus", "at": "attacks", "value": 11}]),
    "effect.elements": lasting(
        elements=[{"kind": "reminder", "on": "turn", "text": "a" * 4000}] * 3
    ),
}


def test_a_refusal_names_the_field():
    fight, mira, _ = camp()
    assert [fault(fight, GM, mira, use) for use in BAD.values()] == [f"use.{it}" for it in BAD]
    with pytest.raises(Refusal, match="heals"):
        require_sound({"a": SpellDefined("A", MadeSpell(use=SpellUse(heals=-1)))})


def test_only_the_gm_may_ask_about_the_subject():
    fight, mira, _ = camp()
    test = {"kind": "grant", "on": "begins", "gives": "lying", "when": {"any": ["has:unliving"]}}
    prying = lasting(elements=[test])
    assert fault(fight, ANA, mira, prying) == "use.effect.elements[0].when.any"
    assert fault(fight, ANA, mira, lasting(secret=True)) == "use.effect.secret"
    fight.do(GM, "edit_spell", character=mira, spell="Glow", use=prying)
    fight.do(ANA, "edit_spell", character=mira, spell="Glow", use=prying | {"full_cost": True})


def test_an_older_set_up_stands_until_it_is_changed():
    fight, _, _ = camp()
    old = Spell("Odd", 12, use=SpellUse(effect=Effect("Odd", trait="Flight")))
    vet_use(fight.scene(ANA), old.use, PLAIN, old, "use")
    with pytest.raises(Refusal):
        vet_use(fight.scene(ANA), replace(old.use, heals=1), PLAIN, old, "use")


def test_a_set_up_that_would_hold_up_the_clock_is_for_the_gm_to_allow():
    fight, mira, _ = camp()
    edit = {"character": mira, "spell": "Glow"}
    fight.do(ANA, "edit_spell", **edit, use=lasting(harm="1 cr"))
    assert not preview(fight, mira, "Glow").objections
    assert fight.refusal(ANA, "cast", **edit, duration=3600) == "too_many_repeats"
    fight.do(ANA, "edit_spell", **edit, duration="Permanent")
    assert fight.refusal(ANA, "cast", **edit) == "too_many_repeats"


def test_no_energy_buys_more_than_could_be_typed():
    hasted = Effect("Haste", move=1, elements=(BonusElement(at="maneuvers", value=2),))
    assert at_level(hasted, 3).move == 3
    assert at_level(hasted, 1000).elements[0].value == 10


def test_any_known_spell_can_be_copied():
    for entry in grimoire.spells().values():
        sent = msgspec.convert(msgspec.to_builtins(worded(grimoire.as_made(entry))), MadeSpell)
        assert not list(faults_of_made(sent)), entry.names
        assert worded(will_do(sent))
