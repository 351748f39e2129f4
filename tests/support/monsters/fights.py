"""Random play of plain PCs against NPCs whose traits are secret, and all that a player is sent."""

import re
from contextlib import suppress
from random import Random

import msgspec
from msgspec.structs import replace

from combat.engine.core import unions
from combat.engine.core.refusal import Refusal
from combat.engine.features.attacks.commands import Approach
from combat.engine.features.attacks.preview import attack_options
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.features.spells.commands import Intent
from combat.engine.features.spells.preview import casting_preview
from combat.engine.features.turns.preview import Whom, maneuver_options
from combat.engine.secrecy.lens import Lens
from combat.engine.viewing.lines import lines_of
from rules.catalog.trait import TraitModifier
from rules.character.stats import Stats, sheet_of
from tests.support.fight import ANA, GM, Fight, on_map, stats
from tests.support.play_props import WEAPONS
from tests.support.spells import BOOK, teach
from wording.wire import worded

MARK = "Zq"
_ARMS = [{"skill": 14} | each for each in WEAPONS]
_HELD = [each for each in _ARMS if each.get("manner") != "aura"]
_SOURCES = ([], [], ["silver"], ["cold"], ["fire"], ["magic"])
_SPELLS = ("Drowse", "Ember", "Rot", "Mend", "Slow Thunder")


def marked(trait):
    """It plays as it did, under a name that is easy to find."""
    name, _, details = trait.name.partition(" (")
    said = tuple(TraitModifier(each) for each in details.rstrip(")").split("; ") if each)
    return replace(trait, name=MARK + name, means="" if trait.elements else name, modifiers=said)


def creature(chance, traits):
    typed = stats("Beast", hp=chance.choice([8, 20]), also=chance.sample(_ARMS, 3))
    return replace(sheet_of(msgspec.convert(typed, Stats)), traits=tuple(map(marked, traits)))


class MonsterFight(Fight):
    """Ana's Mira, who can cast and heal, against two of a kind."""

    def __init__(self, sheet, seed):
        super().__init__()
        chance = self.chance = Random(seed)
        self.sent = []
        self.mira = self.add(ANA, "Mira", skill=16, hp=300, ht=14, also=chance.sample(_HELD, 3))
        gifts = [{"name": "Magery", "level": 3}, {"name": "Luck"}, {"name": "Healing"}]
        self.send(GM, teach(self.mira, fp=200, spells=BOOK, traits=gifts))
        for each in sheet.traits:
            self._teach(each)
        self.run(GM, ImportCharacter(sheet, chance.choice(["npc", "mook"]), 2), None)
        self.foes = [id for id in self.game.characters if id != self.mira]
        if chance.random() < 0.3:
            on_map(self, dict(zip(self.game.characters, [(3, 3), (3, 2, 3), (4, 3)], strict=True)))
        self.send(GM, {"type": "set_options", "real_dice": True, "hold_npcs": seed % 5 == 0})
        self.send(ANA, {"type": "set_control", "character": self.mira, "real_dice": seed % 2 == 0})
        self.begin()

    def _teach(self, trait):
        if trait.elements:
            elements = msgspec.to_builtins(trait.elements)
            self.do(GM, "define_trait", name=trait.name, elements=elements)
        elif trait.means:
            self.do(GM, "bind_trait", name=trait.name, means=trait.means)

    def begin(self):
        hidden = self.foes[: self.chance.randrange(2)]
        everyone = list(self.game.characters)
        self.send(GM, {"type": "start_encounter", "characters": everyone, "hidden": hidden})

    def send(self, who, fields):
        command = msgspec.convert(fields, unions.PublicCommand)
        try:
            self.run(who, command, lambda: self.chance.randint(1, 6))
        except Refusal as refusal:
            self.sent += [worded(refusal.message)] * (who == ANA)

    def play(self, commands):
        for count in range(commands):
            self.foes = [id for id in self.foes if id in self.game.characters]
            if not self.foes:
                break
            foe = self.chance.choice(self.foes)
            self.send(*self._next(foe))
            self.sent += [self.view(ANA), self.chances(ANA)]
            if count % 15 == 0:
                self._look_at(foe)
        self.sent += [self.seen(ANA), self.cards(ANA), worded(lines_of(Lens(ANA).seen(self.log)))]
        return self

    def _look_at(self, foe):
        scene, mira = self.scene(ANA), self.mira
        with suppress(Refusal):
            self.sent += worded(
                [
                    attack_options(scene, Approach(attacker=mira, target=foe)),
                    maneuver_options(scene, Whom(mira, foe)),
                    casting_preview(scene, Intent(character=mira, spell="Drowse", targets=(foe,))),
                ]
            )

    def _next(self, foe):
        chance, mira, view = self.chance, self.mira, self.view(GM)
        if chance.random() < 0.25:
            return chance.choice(self._asides(view, foe))
        if view.prompts:
            prompt = view.prompts[-1]
            choice = chance.choice(prompt.question.choices).id
            return GM, {"type": "answer", "prompt": prompt.id, "choice": choice}
        if self.game.encounter is None:
            self.begin()
            return GM, {"type": "end_turn"}
        actor = self.game.encounter.acting
        who, target = (ANA, foe) if actor == mira else (GM, mira)
        if chance.random() < (0.6 if self.game.holds else 0.1):
            offers = maneuver_options(self.scene(GM), Whom(actor, target)).maneuvers
            offers = [each for each in offers if each.command.type == "wrestle"] or offers
            return who, chance.choice(offers).command.as_json()
        if actor == mira and not self[mira].held and chance.random() < 0.3:
            cast = {"type": "cast", "character": mira, "spell": chance.choice(_SPELLS)}
            return who, cast | {"targets": [foe], "seconds": 1}
        attacks = [each.id for each in self.scene(GM).sheet(actor).attacks]
        attack = "spell" if self[actor].held else chance.choice([*attacks, "grapple", "slam"])
        who = chance.choice([who, GM])
        return who, {"type": "attack", "attacker": actor, "target": target, "attack": attack}

    def _asides(self, view, foe):
        chance, sheet = self.chance, self.scene(GM).sheet(foe)
        damage = f"{chance.choice([2, 7, sheet.hp * 2])} {chance.choice(['cut', 'burn', 'cr'])}"
        blow = {"type": "damage", "target": foe, "damage": damage}
        switch, urges = (
            {"type": "switch_trait", "character": foe},
            {"type": "check", "character": foe},
        )
        rolls = self.chances(ANA).rolls
        luck = {"type": "use_luck", "character": self.mira}
        orders = [
            *(blow | {"sources": chance.choice(_SOURCES)} for _ in range(3)),
            *(
                switch | {"trait": each.trait, "on": not each.on}
                for each in view.characters[str(foe)].controls.switches
            ),
            *[urges | {"name": each.name} for each in sheet.traits if each.self_control][:1],
            {"type": "adjust", "character": foe, "hp": 9, "remove": ["unconscious", "dead"]},
            {"type": "call_checks", "characters": [foe], "name": "Fright Check"},
            {"type": "set_sources", "sources": chance.choice(_SOURCES)},
            {"type": "add_effect", "characters": [foe], "condition": "choking", "seconds": 2},
            {"type": "end_turn"},
            {"type": chance.choice(["undo", "redo"])} if len(self.log) > 40 else blow,
            {"type": "advance_time", "seconds": 4000},
            *[{"type": "end_encounter"}, {"type": "remove_character", "character": foe}]
            * (chance.random() < 0.2),
        ]
        return [
            *((GM, each) for each in orders),
            *((ANA, luck | {"roll": each.roll}) for each in rolls[:1]),
            (ANA, {"type": "heal", "character": self.mira, "target": foe, "hp": 2}),
        ]

    def found(self, words, sent=None):
        """Those that are in what Ana was sent, each with what comes before it."""
        text = msgspec.json.encode(sent or self.sent).decode()
        places = (found for word in words for found in [re.search(re.escape(word), text)] if found)
        return {each[0]: text[max(each.start() - 150, 0) : each.end() + 40] for each in places}
