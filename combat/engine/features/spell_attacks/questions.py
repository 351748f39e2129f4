"""Blocking spells as the choices of a prompt."""

from combat.engine.core.prompts import PromptOpened
from combat.engine.core.scene import Scene
from combat.engine.features.maps.dives_and_retreats import EscapeHex
from combat.engine.features.prompts.questions import Choice, Question, ask_to_roll
from combat.engine.features.spell_attacks import offers
from combat.engine.features.spell_attacks.offers import Block
from combat.engine.features.spell_attacks.steps import BlockWithSpell, OfferWard, RollWard
from combat.engine.secrecy.knowledge import name_of
from combat.engine.values.blows import Blow
from rules.core.message import msg
from rules.damage.grazes import Trigger
from rules.magic.attack_spells import BLINK_YARDS
from rules.odds.rolls import check_odds, defense_curve
from rules.space import hexes


def choices(scene: Scene, blow: Blow) -> list[Choice]:
    return [_choice(scene, blow, each) for each in offers.against_blow(scene, blow)]


def _choice(scene: Scene, blow: Blow, block: Block) -> Choice:
    blocks = block.casting.use.blocks
    is_a_contest = blocks == "spell"  # whose odds would tell of the other roll
    return Choice(
        id=block.id,
        label=block.casting.spell,
        score=block.score,
        objection=block.objection.message if block.objection else None,
        detail=msg("spell_attack.costs", cost=block.casting.cost),
        odds=None if is_a_contest else check_odds(block.score.total),
        curve=() if is_a_contest else defense_curve(Trigger.OFF, 1, False),
        ways=_ways(scene, blow) if blocks == "attack" else [],
    )


def _ways(scene: Scene, blow: Blow) -> list[EscapeHex]:
    """The best, and those that lie straight along a row of hexes."""
    token, free = scene[blow.target].token, offers.hexes_to_blink_to(scene, blow)
    if token is None:
        return []
    rows = {hexes.step(token.hex, way, n + 1) for way in range(6) for n in range(BLINK_YARDS)}
    return [
        EscapeHex(
            hex,
            msg(
                "spell_attack.blink_to",
                direction=hexes.DIRECTIONS[hexes.bearing(token.hex, hex)],
                count=hexes.distance(token.hex, hex),
            ),
        )
        for hex in free
        if hex in rows or hex == free[0]
    ]


def ward(scene: Scene, step: OfferWard, prompt: PromptOpened) -> Question:
    blow = step.blow
    who = name_of(scene, blow.attacker) if blow.attacker else msg("question.something")
    text = msg("spell_attack.question", who=who, spell=blow.cause, name=scene[blow.target].name)
    wards = [_choice(scene, blow, each) for each in offers.against_spell(scene, blow)]
    none = Choice("none", msg("spell_attack.no_ward"))
    return Question(text, [*wards, none], prompt.purpose, prompt.dice)


def roll(scene: Scene, step: BlockWithSpell | RollWard, prompt: PromptOpened) -> Question:
    return ask_to_roll(scene, prompt, msg("aim.cast_spell", spell=step.casting.spell))
