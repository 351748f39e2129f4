"""A held spell on its way in: what carries it, where it must land, and what follows (B240)."""

from collections.abc import Iterator

from msgspec.structs import replace

from combat.engine.core.scene import Scene
from combat.engine.core.steps import Steps
from combat.engine.features.attacks import grazing
from combat.engine.features.effects.steps import Afflict
from combat.engine.features.spells.choosing.describing import in_words
from combat.engine.values.blows import Blast, Blow
from combat.engine.values.spells import Casting
from rules.character.sheet import Attack
from rules.core.message import Words, msg
from rules.core.scores import attribute_name
from rules.damage.conditions import condition
from rules.damage.effects import Resistance, Rider
from rules.damage.notation import readable
from rules.damage.targets import whole_of
from rules.fighting import spell_weapons
from rules.magic.attack_spells import SpellAttack
from rules.magic.spells import HELD

_PLAIN = SpellAttack()


def spell_in(scene: Scene, id: int, attack: Attack) -> Casting | None:
    """The one that this attack would deliver. A staff serves as well as the hand."""
    held = scene[id].held
    if held is None or attack.id == HELD:
        return held
    return held if held.use.reach == "touch" and spell_weapons.is_a_staff(attack) else None


def as_seen(scene: Scene, spell: Casting) -> Casting:
    """Everyone reads an attack's label, so only a player's says how much energy is in it."""
    if spell.attack is None or scene.is_players(spell.caster):
        return spell
    return replace(spell, attack=replace(spell.attack, usage=None))


def terms_of(spell: Casting | None) -> SpellAttack:
    return (spell and spell.use.attack) or _PLAIN


def usual_mark(scene: Scene, id: int, attack: Attack, target: int) -> str | None:
    """Where he aims a spell that works only on some parts, unless he says."""
    parts = terms_of(spell_in(scene, id, attack)).parts
    places = scene.sheet(target).targets.locations if parts else ()
    return next((each.id for part in parts for each in places if each.wounded_as == part), None)


def has_found_its_mark(scene: Scene, blow: Blow) -> bool:
    parts = terms_of(blow.spell).parts
    return not parts or grazing.struck(scene, blow).wounded_as in parts


def adds_damage(blow: Blow) -> bool:
    """Whether a spell's dice follow its own."""
    use = blow.spell and blow.spell.use
    return bool(use and use.damage and spell_weapons.rides_on_a_blow(use, blow.attack_id))


def following(scene: Scene, blow: Blow) -> Blow:
    """The spell's own blow. It has no damage if the attack has dealt that already."""
    spell = blow.spell
    assert spell
    use = spell.use
    if use.effect and use.effect.disables and use.effect.location is None:
        effect = replace(use.effect, location=whole_of(grazing.struck(scene, blow)))
        spell = replace(spell, use=replace(use, effect=effect))
    if not spell_weapons.rides_on_a_blow(use, blow.attack_id):
        return replace(blow, spell=spell, damage=use.damage if use.resisted_by else "")
    damage = readable(use.damage)
    withers = damage is not None and "withering" in damage.sources  # all of him, wherever it lands
    return Blow(
        attack=blow.attack,
        attacker=blow.attacker,
        target=blow.target,
        cause=blow.cause,
        damage=use.damage,
        location=scene.sheet(blow.target).body.center.id if withers else blow.location,
        secondary=True,
        rides=True,
        ignores_dr=use.ignores_dr,
        conducted=terms_of(spell).conducted,
        spell=replace(spell, attack=None),
        line=blow.line,
        declared_grazes=grazing.levels(scene, blow) * scene.rules.graze.reduced_follow_up,
    )


def blinding(blow: Blow) -> Steps:
    """Armor is no help against it."""
    if not (blow.spell and terms_of(blow.spell).blinds):
        return ()
    effect = replace(condition("blindness"), seconds=max(blow.spell.energy, 1))
    rider = Rider(blow.cause, "linked", resist=Resistance(), effect=effect)
    return (Afflict(replace(blow, ignores_dr=True), rider, True, True),)


def in_a_blast(blast: Blast, blow: Blow) -> Blow:
    """One victim's share of an explosive spell."""
    if (how := blast.spell_attack) is None:
        return blow
    riders = (*blow.riders, *spell_weapons.stunning(blast.cause, how))
    return replace(blow, riders=riders, conducted=how.conducted)


def thunderclap(blast: Blast, blow: Blow, yards: int) -> Steps:
    how = blast.spell_attack
    if how is None or how.stuns is None or not how.stun_yards or yards > how.stun_yards:
        return ()
    rider = Rider(blast.cause, "linked", resist=Resistance("ht", how.stuns), stuns=True)
    return (Afflict(replace(blow, ignores_dr=True, half_damage=False), rider, True, True),)


def described(scene: Scene, id: int, attack: Attack) -> Iterator[Words]:
    """For his list of attacks."""
    if (spell := spell_in(scene, id, attack)) is None:
        return
    use, how = spell.use, terms_of(spell)
    if spell_weapons.rides_on_a_blow(use, attack.id):
        if use.damage:
            damage = in_words(use.damage)
            yield msg("spell_attack.term.then_damage", spell=spell.spell, damage=damage)
        elif attack.id != HELD:
            yield msg("spell_attack.term.then", spell=spell.spell)
        if use.damage and use.ignores_dr:
            yield msg("spell_attack.term.spell_ignores_dr")
    if use.resisted_by:
        yield msg("attack.term.resisted", attribute=attribute_name(use.resisted_by))
    if how.parts:
        yield msg("spell_attack.term.aimed", part=msg(f"body_part.{how.parts[0]}"))
    if how.blinds:
        yield msg("spell_attack.term.blinds")
    if how.conducted:
        yield msg("spell_attack.term.conducted")
    if how.stuns is not None:
        yield msg("spell_attack.term.stuns")
    if use.reach == "jet":
        yield msg("spell_attack.term.jet", reach=max(spell.energy, 1))
        if spell.upkeep and scene.game.clock > spell.paid_until:
            yield msg("spell_attack.term.upkeep", cost=spell.upkeep)
