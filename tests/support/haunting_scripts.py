"""For each command, a script that carries it out with the hidden ghost involved."""

import msgspec
from msgspec.structs import replace

from combat.engine.secrecy.concealment import is_foggy
from rules.character.items import Item
from rules.gear.outfit import items_of
from rules.gear.spoils import ANYONE
from tests.support.fight import ANA, GM, stats, typed
from tests.support.haunting import ARMS, LAIR, MARK, marked
from tests.support.made_up_areas import AREAS
from tests.support.spells import BOOK, RESERVE

SCRIPTS = {}
CHAIN = MARK + "Chain"


def script(*types):
    def keep(function):
        SCRIPTS.update(dict.fromkeys(types or [function.__name__], function))
        return function

    return keep


def plainly(type, **fields):
    """It needs nothing set up."""
    SCRIPTS[type] = lambda fight: fight.send(type, **fields)


def of_ghost(type, field="character", **fields):
    def play(fight):
        whom = [fight.ghost, fight.mira] if field == "characters" else fight.ghost
        fight.send(type, **{field: whom}, **fields)

    SCRIPTS[type] = play


def sheet_of(fight):
    return msgspec.to_builtins(fight.sheet(fight[fight.ghost].sheet))


def gear_of(fight):
    return fight.sheet(fight[fight.ghost].sheet).items


def latest(fight, type):
    return next(each.seq for each in reversed(fight.log) if each.event.type == type)


# Talk
plainly("say", text="Boo")
plainly("roll_explosion", damage="2d [1d]")


@script()
def roll(fight):
    for to in (None, "gm", "ana"):
        fight.send("roll", character=fight.ghost, text="sw cut", to=to)


@script()
def line(fight):
    lines = ["Boo", "/r 3d", "/r sw cut", "[HT-1]", f"[S:{MARK}Haunt]", "/hp -1d", "/fp -2"]
    for text in (*lines, f"[A:{MARK}Sword]", "[2d cut]", "/w ana Boo"):
        fight.send("line", text=text, character=fight.ghost, target=fight.mira)
        fight.settle()


@script()
def roll_adjustment(fight):
    fight.send("roll_adjustment", character=fight.ghost, pool="hp", loss=True, text="1d")


@script()
def roll_titled(fight):
    for to in (None, "ana"):
        title = {"key": "list.commas", "args": {"parts": ["2d"]}}
        fight.send("roll_titled", text="sw cut", character=fight.ghost, title=title, to=to)


@script()
def ping(fight):
    fight.place_ghost()
    fight.send("ping", hex=LAIR)


@script()
def set_options(fight):
    fight.send("set_options", open_numbers=True, hold_npcs=True, real_dice=True)
    fight.send("set_control", character=fight.mira, real_dice=True)
    fight.strike("Pick", dice=[])
    fight.settle(die=lambda: 4)  # it hits, and Mira fails to defend
    fight.send("cast", character=fight.ghost, spell=MARK + "Drowse", targets=[fight.mira])


@script()
def set_control(fight):
    fight.send("set_control", character=fight.ghost, automatic=False, real_dice=True)
    fight.send("attack", attacker=fight.mira, target=fight.ghost, attack="1", die=lambda: 3)


@script("undo", "redo")
def undo(fight):
    fight.strike()
    fight.send("undo")
    fight.send("redo")


# The roster and the bestiary
plainly("set_rules", rules={"preset": "basic"})
of_ghost("add_character", "copy_of", count=2)
of_ghost("adjust", hp=-3, add=["stunned"], reason=MARK + "Salt")


@script()
def remove_character(fight):
    fight.cast("Ward", fight.mira)
    fight.strike("Pick")
    fight.send("remove_character", character=fight.ghost)


@script("save_beast", "drop_beast", "prepare_encounter", "drop_encounter", "deploy_encounter")
def bestiary(fight):
    fight.send("save_beast", character=fight.ghost)
    fight.send("prepare_encounter", name="Crypt", foes=[{"beast": MARK + "Ghost", "count": 2}])
    fight.send("deploy_encounter", name="Crypt")
    fight.make_peace()
    hidden = not is_foggy(fight.scene(GM))
    fight.send("deploy_encounter", name="Crypt", against=[fight.mira], hidden=hidden)
    fight.send("drop_encounter", name="Crypt")
    fight.send("drop_beast", name=MARK + "Ghost")


@script("define_trait", "bind_trait", "forget_trait")
def trait_book(fight):
    name, reminder = MARK + "Chill", {"kind": "reminder", "on": "turn", "text": MARK + "Brr"}
    fight.send("edit_sheet", character=fight.ghost, traits=[{"name": name, "level": 1}])
    fight.send("define_trait", name=name, elements=[reminder])
    fight.send("bind_trait", name=name, means=f"Hard to Kill ({MARK})")
    fight.send("forget_trait", name=name)


@script("define_spell", "bind_spell", "forget_spell")
def own_spells(fight):
    name = MARK + "Wail"
    fight.send("edit_sheet", character=fight.ghost, spells=[{"name": name, "level": 12}])
    fight.send("define_spell", name=name, spell={"use": {"effect": {"name": name, "dx": -1}}})
    fight.send("bind_spell", name=name, means="Terror")
    fight.send("forget_spell", name=name)


@script("import_character", "import_beast", "reimport")
def uploads(fight):
    fight.send("import_character", sheet=sheet_of(fight))
    fight.send("import_beast", sheet=sheet_of(fight))
    newer = sheet_of(fight) | {"name": MARK + "Wraith", "st": 20}
    fight.send("reimport", character=fight.ghost, sheet=newer)


# Sheets and gear
of_ghost("edit_sheet", name=MARK + "Wraith", hp=77770)
of_ghost("edit_armor", dr=3)
of_ghost("add_attack", weapon=marked(stats("Ghost"))["weapons"][0])
of_ghost("edit_attack", attack="1", level=15)
of_ghost("remove_attack", attack="2")
of_ghost("convert_hide")
of_ghost("set_portrait", digest="0" * 64)
of_ghost("set_weapon", attack="1", state="dropped")
of_ghost("hand_out", "characters", grenade="concussion")
of_ghost("add_item", name=MARK + "Shroud")
of_ghost("edit_item", item=CHAIN, pounds=2)
of_ghost("remove_item", item=CHAIN)
of_ghost("award", "characters", points=3, loot=[{"name": "Coin"}])
of_ghost("adjust_resource", resource=MARK + RESERVE["name"], change=-1)


@script()
def use_item(fight):
    fight.send("use_item", character=fight.ghost, item=CHAIN)
    for like in ("Agility Potion", "Scroll of Minor Healing"):
        fight.send("add_item", character=fight.ghost, name=MARK + like[:3], works_as=like)
        for _ in range(3):
            if any(each.quantity and each.works_as for each in gear_of(fight)):
                fight.send("use_item", character=fight.ghost, item=MARK + like[:3])


@script("equip_item", "unequip_item", "drop_item", "pick_up_item")
def handling(fight):
    for type in ("equip_item", "unequip_item", "drop_item", "pick_up_item"):
        fight.send(type, character=fight.ghost, item=CHAIN)


@script()
def hand_over(fight):
    fight.send("add_item", character=fight.ghost, name="Key")
    fight.send("hand_over", character=fight.ghost, item="Key", to=fight.mira)
    fight.send("hand_over", character=fight.mira, item="Key", to=fight.ghost)


@script("add_loot", "edit_loot", "take_loot", "share_out", "stash_item", "remove_loot")
def stash(fight):
    fight.send("add_loot", name="Coin", quantity=9)
    coins = fight.game.lots[-1].id
    fight.send("edit_loot", lot=coins, value=2)
    fight.send("take_loot", character=fight.ghost, lot=coins, count=2)
    fight.send("share_out", lot=coins, characters=[fight.ghost, fight.mira])
    fight.send("stash_item", character=fight.ghost, item="Coin")
    fight.send("remove_loot", lot=coins)


@script("search", "keep_spoils", "leave_spoils", "import_loot")
def spoils(fight):
    for each in items_of(fight.sheet(fight[fight.ghost].sheet)):
        fight.send("remove_item", character=fight.ghost, item=each.name)
    fight.send("add_item", character=fight.ghost, name="Comb")
    fight.send("add_item", character=fight.ghost, name="Key", notes=MARK + "Crypt")
    fight.send("import_loot", sheet=msgspec.to_builtins(replace(ANYONE, items=(Item("Rope"),))))
    fight.send("search", character=fight.ghost)
    fight.send("keep_spoils", lots=[each.id for each in fight.game.lots if each.item == "Key"])
    fight.look_around()
    fight.send("leave_spoils")


# Encounters
@script("start_encounter", "end_encounter")
def start_encounter(fight):
    hidden = [fight.ghost] * (fight.ghost not in fight.game.encounter.order)
    fight.make_peace()
    both = [fight.mira, fight.ghost]
    fight.send("start_encounter", characters=both, surprised=both, hidden=hidden)


@script("join_encounter", "leave_encounter")
def join_encounter(fight):
    fight.enlist_ghost()
    fight.send("leave_encounter", character=fight.ghost)
    fight.send("join_encounter", characters=[fight.ghost], surprised=True)


@script()
def set_hidden(fight):
    fight.send("set_hidden", characters=[fight.ghost, fight.orc])
    fight.send("set_hidden", characters=[fight.orc], hidden=False)


@script("reorder", "skip", "end_turn")
def reorder(fight):
    fight.enlist_ghost()
    fight.send("reorder", character=fight.ghost, before=fight.bram)
    fight.send("reorder", character=fight.orc, before=fight.ghost)
    for skipped in (True, False):
        fight.send("skip", character=fight.ghost, skipped=skipped)
        for _ in fight.game.encounter.order:
            fight.send("end_turn")


# The map
@script("set_map", "paint_map", "set_picture", "align_picture", "remove_picture", "remove_map")
def mapping(fight):
    fight.place_ghost()
    fight.send("set_map", columns=14, rows=14)
    fight.paint("wall", (1, 1))
    fight.send("set_picture", digest="0" * 64, aspect=1)
    fight.send("align_picture", left=1, top=1, width=5, height=5)
    fight.send("remove_picture")
    fight.send("remove_map")
    fight.lay_map()


@script()
def place_tokens(fight):
    fight.place_ghost()
    fight.put(fight.ghost, None)
    fight.place_ghost()


@script()
def move(fight):
    fight.place_ghost()
    fight.send("move", character=fight.ghost, to=(5, 3))


# What a character does
@script("attack", "answer")
def attack(fight):
    """Each of his weapons, met in each way. One that holds her shows him, so it is left out."""
    for weapon in ARMS:
        if not {"net", "lasso", "bolas", "binding"}.isdisjoint(weapon.get("tags", ())):
            continue
        struck = fight.fork()
        struck.strike(weapon["name"])
        prompts = struck.view(GM).prompts
        for choice in prompts[-1].question.choices if prompts else ():
            if not (choice.impossible or choice.objection):
                met = struck.fork()
                met.send("answer", prompt=prompts[-1].id, choice=choice.id)
                met.settle()
                met.send("end_turn")
                met.settle()
    for fields in ({"weapon": "slam"}, {"feint": True}, {"dice": typed(attack=18)}):
        fight.strike(**fields)
        fight.settle()
    for attack, defense in (("1", 5), ("1", 17), ("2", 5), ("slam", 17)):
        dice = typed(attack=9, defense=defense)
        fight.send("attack", attacker=fight.mira, target=fight.ghost, attack=attack, dice=dice)
        fight.settle()


@script()
def maneuver(fight):
    ghost, mira = fight.ghost, fight.mira
    fight.send("maneuver", character=ghost, maneuver="aim", target=mira, attack="7")
    fight.send("maneuver", character=ghost, maneuver="wait", trigger=MARK + "Midnight")
    fight.send("attack", ANA, attacker=mira, target=fight.orc, attack="1", maneuver="attack")
    fight.settle()
    fight.send("maneuver", character=mira, maneuver="wait", target=ghost)
    fight.strike()


@script()
def fast_draw(fight):
    fight.send("set_weapon", character=fight.ghost, attack="1", state="stowed")
    fight.send("fast_draw", character=fight.ghost, attack="1")


@script()
def mend_item(fight):
    fight.send("add_item", character=fight.ghost, name="Targe", db=1, state="equipped")
    shield = next(each for each in fight.scene(GM).sheet(fight.ghost).attacks if each.block)
    fight.send("set_weapon", character=fight.ghost, attack=shield.id, state="broken")
    fight.send("mend_item", character=fight.ghost, item="Targe")


@script()
def wrestle(fight):
    """With another who is hidden, since a hold on anyone in sight shows him."""
    fight.send("set_hidden", characters=[fight.orc])
    fight.strike("grapple", target=fight.orc, unaware=True)
    fight.send("wrestle", character=fight.ghost, move="takedown", target=fight.orc)
    fight.send("wrestle", character=fight.orc, move="break_free", target=fight.ghost)


@script("mount", "dismount", "spook_mount", "calm_mount")
def mount(fight):
    """With another who is hidden, since a rider in sight shows his mount."""
    fight.send("set_hidden", characters=[fight.orc])
    fight.enlist_ghost()
    for rider, steed in ((fight.orc, fight.ghost), (fight.ghost, fight.orc)):
        fight.send("mount", character=rider, mount=steed, at_once=True)
        fight.send("spook_mount", character=rider)
        fight.send("calm_mount", character=rider, die=lambda: 1)
        fight.look_around()
        fight.send("dismount", character=rider)
    fight.send("mount", character=fight.ghost, mount=fight.orc, at_once=True)
    fight.send("adjust", character=fight.orc, posture="lying")


@script()
def evade(fight):
    fight.enlist_ghost()
    fight.send("evade", character=fight.ghost, target=fight.mira)


@script("add_object", "strain_object")
def add_object(fight):
    fight.send("add_object", name=MARK + "Door", inches=1, hidden=True)
    door = latest(fight, "character_added")
    fight.send("adjust", character=door, hp=-30)
    fight.send("strain_object", character=door, die=lambda: 6)


@script()
def lie_on(fight):
    fight.place_ghost()
    fight.enlist_ghost()
    for hex in ((5, 5), (5, 3)):
        fight.strike("Bomb", target=None, hex=hex)
    fight.send("lie_on", character=fight.ghost, charge=max(fight.game.effects))
    for _ in range(9):
        fight.settle()
        fight.send("end_turn")


@script()
def cross_area(fight):
    fight.enlist_ghost()
    victims = [{"character": id, "yards": 0} for id in (fight.ghost, fight.mira)]
    fight.send("set_off", grenade="gas", victims=victims)
    fight.settle()
    cloud = next(each.id for each in fight.game.effects.values() if each.patch)
    for inside in (False, True):
        fight.send("cross_area", character=fight.ghost, effect=cloud, inside=inside)


@script("first_aid", "heal", "advance_time")
def first_aid(fight):
    fight.cast("Ward", fight.mira, keep=True)
    for each in (fight.mira, fight.ghost):
        fight.send("damage", target=each, damage="4 cut")
    fight.make_peace()
    fight.send("heal", character=fight.ghost, target=fight.mira, hp=1)
    fight.send("first_aid", character=fight.ghost, target=fight.mira)
    fight.send("first_aid", character=fight.mira, target=fight.ghost)
    fight.send("advance_time", seconds=600)


@script()
def cancel(fight):
    fight.strike()
    fight.send("cancel", prompt=fight.prompt.id)


# Spells and rolls from the sheet
of_ghost("edit_spell", spell=MARK + "Glow", cost="3")
of_ghost("check", name=MARK + "Haunt")
of_ghost("call_checks", "characters", name="Per")


@script()
def cast(fight):
    fight.send("adjust", character=fight.mira, hp=-5, fp=-3)
    for spell in BOOK[:-1]:
        cast = fight.fork()
        is_held = spell["kind"] in ("Missile", "Melee")
        cast.cast(spell["name"], *[] if is_held else [fight.mira, fight.orc], energy=2)
        if is_held:
            cast.strike("spell", modifier=5)
            cast.send("answer", ANA, prompt=cast.prompt.id, choice="none")
        cast.settle()
        cast.look_around()
    fight.send("cast", character=fight.ghost, spell=MARK + "Slow Thunder", targets=[fight.mira])
    fight.send("edit_sheet", character=fight.mira, spells=BOOK)
    fight.send("cast", character=fight.mira, spell="Drowse", targets=[fight.ghost], die=lambda: 2)
    _cast_areas(fight.fork())


def _cast_areas(fight):
    fight.send("edit_sheet", character=fight.ghost, spells=marked([*BOOK, *AREAS]))
    fight.send("edit_sheet", character=fight.mira, spells=AREAS)
    fight.cast("Ward", fight.ghost)
    for name in ("Coals", "Pane"):
        fight.cast(name, fight.orc, modifier=9)
    for name in ("Hail", "Unpick", "Sweep Away"):
        wide = {} if name == "Unpick" else {"radius": 9, "targets": [fight.orc, fight.ghost]}
        fight.send("cast", character=fight.mira, spell=name, cost=0, die=lambda: 2, **wide)
        fight.settle()


@script()
def set_mana(fight):
    fight.cast("Ward", fight.ghost)
    fight.send("set_mana", mana="none")


@script("keep_spell", "end_spell")
def keep_spell(fight):
    cast = fight.cast("Ward", fight.mira)
    fight.send("keep_spell", character=fight.ghost, cast=cast)
    fight.send("end_spell", character=fight.ghost, cast=cast)


# Game sessions and notes
@script("open_session", "close_session", "rename_session", "reveal_session")
def sessions(fight):
    """A reveal opens that session, and none of what follows."""
    session = fight.send("open_session")
    fight.send("close_session")
    fight.send("rename_session", session=session, name="The crypt")
    fight.send("reveal_session", session=session)
    fight.strike()


@script("add_note", "remove_note")
def notes(fight):
    note = fight.send("add_note", about=fight.ghost, text=MARK + "Cursed")
    fight.send("remove_note", note=note)


# Second chances
@script("use_luck", "correct_roll", "flesh_wound")
def second_chances(fight):
    fight.send("award", characters=[fight.mira], points=1)
    fight.strike("Flail")
    fight.send("answer", ANA, prompt=fight.prompt.id, choice="none")
    fight.settle()
    fight.send("flesh_wound", ANA, character=fight.mira)
    fight.send("correct_roll", roll=latest(fight, "attack_rolled"), total=8)
    fight.send("use_luck", ANA, roll=latest(fight, "attack_rolled"), character=fight.mira)


@script("ask_gm", "override")
def ask_gm(fight):
    fight.strike("Rifle")
    plea = {"type": "answer", "prompt": fight.prompt.id, "choice": "parry"}
    fight.send("override", request=fight.send("ask_gm", ANA, command=plea))


# The GM
of_ghost("damage", "target", damage="1d cut", reason=MARK + "Salt")
of_ghost("add_effect", "characters", effect={"name": "Dazed", "harm": "1 tox"})


@script()
def set_darkness(fight):
    fight.send("set_darkness", penalty=-10)


@script()
def carry_light(fight):
    fight.send("set_darkness", penalty=-7)
    for lit in (True, False):
        fight.send("carry_light", character=fight.ghost, lit=lit)


@script()
def switch_trait(fight):
    trait = f"Insubstantiality ({MARK}Mist)"
    fight.send("edit_sheet", character=fight.ghost, traits=[{"name": trait}])
    for on in (True, False):
        fight.send("switch_trait", character=fight.ghost, trait=trait, on=on)


@script()
def end_effect(fight):
    fight.send("end_effect", effect=max(fight.game.effects))


@script()
def collide(fight):
    for target, other in ((fight.mira, fight.ghost), (fight.ghost, fight.mira)):
        fight.send("collide", target=target, other=other, speed=1)
        fight.settle()


@script("fall", "burn", "suffocate", "put_out")
def hazards(fight):
    both = [fight.mira, fight.ghost]
    fight.send("fall", characters=both, yards=1, hard=False)
    fight.settle()
    fight.send("suffocate", characters=both, air="held")
    fight.send("burn", characters=both, flames="ablaze")
    fight.send("put_out", character=fight.ghost, target=fight.mira)
    fight.send("put_out", character=fight.mira, target=fight.ghost)
    fight.settle()


@script("poison", "treat")
def poison(fight):
    fight.make_peace()
    fight.send("poison", characters=[fight.mira, fight.ghost], poison="arsenic")
    fight.send("treat", character=fight.ghost, target=fight.mira, procedure="vomiting")
    fight.send("treat", character=fight.mira, target=fight.ghost, procedure="vomiting")
    fight.send("advance_time", seconds=3600)


@script("set_off", "rule_on_blast")
def set_off(fight):
    victims = [{"character": each, "yards": 1} for each in (fight.ghost, fight.mira)]
    fight.send("set_off", grenade="concussion", victims=victims)
    fight.settle()
    fight.send("rule_on_blast", victims=[{"character": fight.ghost, "yards": 3}])


@script()
def set_sources(fight):
    fight.strike("Sword")
    fight.send("set_sources", sources=["silver"])
    fight.settle()


@script()
def contest(fight):
    his = {"character": fight.ghost, "name": MARK + "Haunt"}
    for other in ({"character": fight.mira, "name": "Will"}, {"score": 10}):
        for first, second in ((his, other), (other, his)):
            fight.send("contest", first=first, second=second, regular=first is his)
            fight.settle()
