"""Casting a Blocking spell, whose roll is the defense (B241)."""

from msgspec.structs import replace

from combat.engine.core.prompts import Answer
from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.attacks import landing, strays
from combat.engine.features.attacks.events import Foiled
from combat.engine.features.blasts import patches
from combat.engine.features.checks import rolls
from combat.engine.features.defenses.steps import ChooseDefense
from combat.engine.features.maps import movement
from combat.engine.features.spell_attacks import offers
from combat.engine.features.spell_attacks.events import WardTried
from combat.engine.features.spell_attacks.steps import BlockWithSpell, OfferWard, RollWard
from combat.engine.features.spells import decide as casting
from combat.engine.features.spells.release import let_go
from combat.engine.rolling import Pause
from combat.engine.secrecy.audiences import joint_audience
from combat.engine.secrecy.concealment import is_automatic
from combat.engine.table import Table
from combat.engine.values.spells import Casting
from rules.core.checks import Outcome, margin, succeeded
from rules.core.contests import resisted_victory
from rules.core.message import msg
from rules.magic.attack_spells import BLINK_YARDS

_EVEN_ODDS = 8  # the defense that an NPC's Ward has to be plainly better than


def _cast(table: Table, spell: Casting) -> tuple[Outcome, tuple[int, int], Steps]:
    """With his skill and his roll. It breaks off any other spell, and spoils an Aim (B241)."""
    if table[spell.caster].is_casting:
        let_go(table, spell.caster, "dismissed")
    made = casting.attempt(table, spell)
    steps = made.steps + rolls.distraction(table, spell.caster, hurt=False)
    return made.outcome, (made.side.score.total, made.rolled), steps


def block(table: Table, step: BlockWithSpell) -> Steps:
    """A Blink avoids a whole burst. Any other stops one hit of it."""
    blow, id, blocks = step.blow, step.blow.target, step.casting.use.blocks
    outcome, own, steps = _cast(table, step.casting)
    if not succeeded(outcome):
        doubled = table[id].turn.maneuver == "double_defense" and len(blow.defended_with) == 1
        return steps + ((ChooseDefense(blow),) if doubled else landing.land(table, blow))
    if blocks != "attack" and blow.hits > 1:
        return steps + landing.land(table, replace(blow, hits=blow.hits - 1))
    table.emit(Foiled(blow.attack, id, blow.cause, "spell"), id)
    if blocks == "attack":
        movement.shift(table, id, "blink", [step.to] if step.to else [])
        patches.carry(table, id, BLINK_YARDS)
    by = margin(*own)
    return steps + (strays.scatter(blow, by) or (() if blocks == "melee" else strays.fly_on(blow)))


def offer_ward(table: Table, step: OfferWard) -> Steps:
    wards = [each for each in offers.against_spell(table, step.blow) if not each.objection]
    if wards and not is_automatic(table, step.blow.target):
        raise Pause(step.blow.target, "defense")
    best = offers.routine(table, wards, _EVEN_ODDS)
    return _ward(step, best.casting) if best else step.otherwise


def take_ward(table: Table, step: OfferWard, answer: Answer) -> Steps:
    if answer.choice == "none":
        return step.otherwise
    wards = offers.against_spell(table, step.blow)
    if chosen := offers.chosen(table, wards, answer):
        return _ward(step, chosen)
    choices = (*(each.id for each in wards), "none")
    raise Refusal("bad_answer", msg("defending.choose", choices=choices), "choice")


def _ward(step: OfferWard, ward: Casting) -> Steps:
    return (RollWard(step.blow, ward, step.skill, step.rolled, step.otherwise),)


def roll_ward(table: Table, step: RollWard) -> Steps:
    """It has to succeed, and by more than the spell did (M122)."""
    id, foe = step.blow.target, step.blow.attacker
    outcome, own, steps = _cast(table, step.casting)
    if not succeeded(outcome):
        return steps + step.otherwise
    other = step.skill, step.rolled
    stopped = outcome == Outcome.CRITICAL_SUCCESS or resisted_victory(*own, *other) > 0
    tried = WardTried(id, stopped, (margin(*own), margin(*other)))
    table.emit(tried, id, foe, audience=joint_audience(table, id, foe or id))
    return steps if stopped else steps + step.otherwise
