"""What is asked about a blast: who is near it, whether he dives, and its rolls."""

from combat.engine.core.prompts import PromptOpened
from combat.engine.core.scene import Scene
from combat.engine.features.blasts.steps import ChooseDive, Detonate, RollFragments, Threaten
from combat.engine.features.blasts.victims import blast_reach, likely_victims, radii_of
from combat.engine.features.maps.dives_and_retreats import dive_of, hexes_to_dive_to
from combat.engine.features.prompts.questions import Choice, Question, ask_to_roll
from combat.engine.secrecy.knowledge import name_of
from combat.engine.values.blows import Blast
from rules.core.message import Message, msg, sentences
from rules.odds.rolls import check_odds


def victims(scene: Scene, step: Threaten, prompt: PromptOpened) -> Question:
    text, choices = _whereabouts(scene, step.blast), [Choice("victims", msg("choice.set_it_off"))]
    likely = likely_victims(scene, step.blast, step.struck)
    return Question(text, choices, prompt.purpose, prompt.dice, victims=likely)


def _whereabouts(scene: Scene, blast: Blast) -> Message:
    is_known = blast.near in scene.game.characters
    near = scene[blast.near].name if blast.near and is_known else msg("question.its_mark")
    cause, off, area = blast.cause, blast.off, blast.area
    if area and blast.is_cone:
        who = msg("question.who_in_cone", length=area.yards, width=area.width)
        if off:
            return sentences([msg("question.cone_passes", cause=cause, off=off, near=near), who])
        return sentences([msg("question.cone_sweeps", cause=cause, near=near), who])
    if area is None:
        who = msg("question.who_in_reach", rings=_rings(blast))
    elif area.yards:
        who = msg("question.who_in_radius", radius=area.size, yards=area.yards)
    else:
        who = msg("question.who_on_the_spot", radius=area.size)
    if off:
        return sentences([msg("question.comes_down_off", cause=cause, off=off, near=near), who])
    return sentences([msg("question.comes_down_on", cause=cause, near=near), who])


def _rings(blast: Blast) -> tuple[Message, ...]:
    radii = radii_of(blast)
    rings = {
        "blast": msg("question.blast_ring", yards=radii.blast),
        "fragments": msg("question.fragment_ring", yards=radii.fragments),
        "stun": msg("question.stun_ring", yards=radii.stun),
    }
    return tuple(rings[name] for name in radii.rings())


def dive(scene: Scene, step: ChooseDive, prompt: PromptOpened) -> Question:
    if prompt.kind != "dive":  # he has still to notice it
        return ask_to_roll(scene, prompt)
    id, dodge = step.character, dive_of(scene, step.character).score
    choices = [
        Choice("dive", msg("choice.dive"), dodge, odds=check_odds(dodge.total)),
        Choice("none", msg("choice.stay_put")),
    ]
    ways = hexes_to_dive_to(scene, step.blast, id)
    return Question(_danger(scene, step.blast, id), choices, prompt.purpose, prompt.dice, ways)


def _danger(scene: Scene, blast: Blast, id: int) -> Message:
    now, name = blast_reach(scene, blast).peril(id), scene[id].name
    if blast.is_cone or now is None:
        return msg("question.in_its_path", name=name, cause=blast.cause)
    if now.yards:
        return msg("question.lands_near", cause=blast.cause, yards=now.yards, name=name)
    return msg("question.lands_at_feet", cause=blast.cause, name=name)


def damage(scene: Scene, step: Detonate, prompt: PromptOpened) -> Question:
    is_blast = prompt.purpose == "damage"
    aim = msg("aim.blast_damage" if is_blast else "aim.fragment_damage", dice=prompt.dice)
    return ask_to_roll(scene, prompt, aim)


def fragments(scene: Scene, step: RollFragments, prompt: PromptOpened) -> Question:
    aim = msg("aim.fragments_at", target=name_of(scene, step.blow.target))
    return ask_to_roll(scene, prompt, aim)
