"""What a prompt asks of whoever may answer it."""

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.core.prompts import PromptOpened
from combat.engine.core.scene import Scene
from combat.engine.core.steps import Step
from combat.engine.features.attacks import grazing
from combat.engine.features.attacks.odds import guard_odds, knows_numbers, roll_odds
from combat.engine.features.attacks.steps import ChooseBystander
from combat.engine.features.beams.plan import needs_a_wait, odds_of
from combat.engine.features.beams.steps import Weaken
from combat.engine.features.blasts.steps import ChooseDive, Detonate, RollFragments, Threaten
from combat.engine.features.blasts.victims import blast_reach, likely_victims, radii_of
from combat.engine.features.checks.steps import RollCheck, RollSheetCheck
from combat.engine.features.contests.steps import RollContest
from combat.engine.features.defenses.extras import ExtraName, extras
from combat.engine.features.defenses.plan import (
    TAKING_THE_HIT,
    Guard,
    guards,
    helplessness,
    lure_of,
)
from combat.engine.features.defenses.steps import ChooseDefense
from combat.engine.features.effects.steps import Afflict, ResistSymptom
from combat.engine.features.injury.steps import RollDamage, RuleOnDamage
from combat.engine.features.maps.dives_and_retreats import (
    EscapeHex,
    dive_of,
    hexes_to_dive_to,
    hexes_to_retreat_to,
)
from combat.engine.features.prompts.held_rolls import SHOW_ALL, verdict_on
from combat.engine.features.spells.steps import RollSpell
from combat.engine.features.turns.steps import Interrupt
from combat.engine.secrecy.knowledge import name_of
from combat.engine.values.blows import Blast, Blow, Meeting
from combat.engine.values.maps import Ruling
from combat.engine.values.rolls import Purpose, Roll, Score
from rules.core.scores import FEVERISH_FP
from rules.house_rules.ruleset import read_ruleset
from rules.odds.rolls import RollOdds, check_odds

AIMS: dict[Purpose, str] = {
    "attack": "to hit",
    "defense": "to defend",
    "location": "for the hit location",
    "critical": "on the critical table",
    "damage": "damage",
    "follow_up": "the follow-up's damage",
    "knockdown": "to stay on their feet",
    "consciousness": "to stay conscious",
    "death": "to stay alive",
    "recovery": "to shake off the stun",
    "balance": "to keep their footing",
    "resist": "to resist",
    "concentration": "to stay focused",
    "exhaustion": "to go on, exhausted",
    "acrobatics": "Acrobatics",
    "roll_with_blow": "to roll with the blow",
    "counter": "to wound the limb that was parried",
    "fast_draw": "Fast-Draw",
    "pull": "to pull the weapon free",
    "contest": "in the contest",
    "power_parry": "for the force of the beam",
    "drawn_in": "not to be drawn into a contest",
    "escape": "to work loose",
    "crippling": "for how long the crippling lasts",
    "first_aid": "First Aid",
    "bleeding": "against bleeding",
    "mortal_wound": "to survive a mortal wound",
    "waking": "to wake up",
    "coma": "to survive without treatment",
    "healing": "to heal",
    "scatter": "for the direction of the scatter",
    "perception": "to notice it in time",
    "dive": "to dive for cover",
    "spell": "to cast",
    "hearing": "to hear the unseen attacker",
    "holding": "to keep hold of the spell",
}
_VEERS = {"left": "60° to the left", "straight": "straight on", "right": "60° to the right"}


class Extra(Struct, frozen=True):
    """Send `id` as true with the answer. An Acrobatic Dodge's `bonus` depends on its own roll."""

    id: ExtraName
    label: str
    bonus: int
    fp: int = 0  # what it costs


class Choice(Struct, frozen=True):
    """With an `objection`, a player is refused. The GM is only warned, unless `impossible`.

    A defense's `curve` has its `odds` at other scores: the last that is not above, or the first.
    """

    id: str
    label: str
    score: Score | None = None
    retreat: Score | None = None
    extras: list[Extra] = []
    objection: str | None = None
    impossible: bool = False
    detail: str = ""
    brawn: bool = False  # it meets a beam with bare strength
    odds: RollOdds | None = None
    curve: tuple[RollOdds, ...] = ()


class Question(Struct, frozen=True):
    """With a `purpose`, it may be answered with the total of that many `dice`.

    `ways` are where a Retreat or a dive can go, the best first. `victims` are the likely ones.
    """

    text: str
    choices: list[Choice]
    purpose: Purpose | None
    dice: int
    ways: list[EscapeHex] = []
    victims: list[Ruling] = []


def question_of(scene: Scene, prompt: PromptOpened) -> Question:
    scene = Scene(scene.state, scene.archive, scene.viewer)
    scene.rules = read_ruleset(prompt.rules)
    step = prompt.steps[0]
    if prompt.held:
        return Question(*_held(scene, prompt, step, prompt.held), prompt.purpose, prompt.dice)
    question = Question(*_wording(scene, prompt, step), prompt.purpose, prompt.dice)
    match step:
        case ChooseDefense(blow):
            return replace(question, ways=hexes_to_retreat_to(scene, blow))
        case ChooseDive(blast):
            return replace(question, ways=hexes_to_dive_to(scene, blast, step.character))
        case Threaten(blast):
            return replace(question, victims=likely_victims(scene, blast, step.struck))
    return question


def _wording(scene: Scene, prompt: PromptOpened, step: Step) -> tuple[str, list[Choice]]:
    name = scene[prompt.character].name
    match step:
        case ChooseDefense(blow):
            choices = [_defense(scene, blow, guard) for guard in guards(scene, blow)]
            return _threat(scene, blow), [*choices, Choice("none", "No defense")]
        case RuleOnDamage(blow):
            text = f'{blow.cause} hits {name} for "{blow.damage}". What does that come to?'
            return text, [Choice("none", "No damage")]
        case ChooseBystander(blow, veer):
            text = f"{blow.cause} grazes {name} and goes {_VEERS[veer]}. Who stands in its way?"
            others = [Choice(str(id), scene[id].name) for id in grazing.bystanders(scene, blow)]
            return text, [Choice("none", "Nobody"), *others]
        case Interrupt(foe=foe):
            text = f"{name_of(scene, foe)} is about to attack. {name} may act first."
            meets = ", and meet it if it is a beam" * needs_a_wait(scene)
            return text, [Choice("none", f"Let it come{meets}")]
        case ChooseDive(blast):
            dodge = dive_of(scene, step.character).score
            dive = Choice("dive", "Dive for cover", dodge, odds=check_odds(dodge.total))
            return _danger(scene, blast, step.character), [dive, Choice("none", "Stay put")]
        case Threaten(blast):
            return _whereabouts(scene, step), [Choice("victims", "Set it off")]
    return f"{name} rolls {_aim(scene, prompt, step)}.", _ways_to_roll(scene, prompt, step)


def _held(scene: Scene, prompt: PromptOpened, step: Step, roll: Roll) -> tuple[str, list[Choice]]:
    name, aim = scene[prompt.character].name, _aim(scene, prompt, step)
    verdict = verdict_on(scene, step, roll, _score(scene, prompt, step))
    shows = [Choice("show", "Show it"), Choice(SHOW_ALL, "Show it, and what follows")]
    return f"Held: {name} rolls {aim}. {verdict}", shows


def _aim(scene: Scene, prompt: PromptOpened, step: Step) -> str:
    """What the roll is for."""
    purpose = prompt.purpose or "free"
    aim = AIMS.get(purpose, "")
    if isinstance(step, RollDamage):
        aim = step.blow.damage + (f" at {name_of(scene, step.blow.target)}" * step.blow.fragment)
    elif isinstance(step, RollFragments):
        aim = f"for fragments at {name_of(scene, step.blow.target)}"
    elif isinstance(step, Detonate):
        aim = f"{prompt.dice}d for the {'blast' if purpose == 'damage' else 'fragments'}"
    elif isinstance(step, Weaken) and purpose == "damage":
        aim = step.blow.damage
    elif isinstance(step, RollContest) and step.regular:
        aim = f"for round {step.round} of the contest"
    elif isinstance(step, RollContest) and step.stake == "spell":
        aim = f"{'for' if step.rolled is None else 'to resist'} {step.first.score.label}"
    elif isinstance(step, RollSpell):
        aim += f" {step.casting.spell}"
    elif isinstance(step, RollSheetCheck):
        aim = step.score.label
    elif isinstance(step, ResistSymptom):
        aim += f" {step.symptom}"
    elif isinstance(step, Afflict):
        aim += f" {step.rider.name}"
    elif isinstance(step, RollCheck) and step.check == "resist":
        aim += f" {step.about}"
    return aim


def _ways_to_roll(scene: Scene, prompt: PromptOpened, step: Step) -> list[Choice]:
    total = _score(scene, prompt, step)
    odds = roll_odds(scene, step, total.total) if total else None
    choices = [Choice("roll", f"Roll {total.label}".strip() if total else "Roll", total, odds=odds)]
    if isinstance(step, RollContest) and step.regular:
        choices.append(Choice("all", "Roll all the rounds"))
    if prompt.purpose == "consciousness":
        choices.append(Choice("do_nothing", "Lie still: no action, no defense"))
    elif prompt.purpose == "exhaustion":
        choices.append(Choice("do_nothing", "Do Nothing"))
    return choices


def _score(scene: Scene, prompt: PromptOpened, step: Step) -> Score | None:
    """In a Regular Contest each score may follow from the other, and so tells of it."""
    if not isinstance(step, RollContest):
        return prompt.score
    own, rolled = (
        (step.first, step.scores[0]) if step.rolled is None else (step.second, step.scores[1])
    )
    if (step.regular or rolled != own.score.total) and not knows_numbers(scene, *step.cast):
        return None
    return own.score.plus(
        "extreme scores" if step.regular else "Rule of 16", rolled - own.score.total
    )


def _danger(scene: Scene, blast: Blast, id: int) -> str:
    now, name = blast_reach(scene, blast).peril(id), scene[id].name
    if blast.is_cone or now is None:
        return f"{name} is in the path of {blast.cause}."
    where = f"{now.yards} yd from {name}" if now.yards else f"at {name}'s feet"
    return f"{blast.cause} lands {where}."


def _whereabouts(scene: Scene, step: Threaten) -> str:
    blast = step.blast
    near = (
        scene[blast.near].name if blast.near in scene.game.characters and blast.near else "its mark"
    )
    if blast.area and blast.is_cone:
        course = f"passes {blast.off} yd from" if blast.off else "sweeps"
        size = f"{blast.area.yards} yd long and {blast.area.width} yd wide"
        return f"{blast.cause} {course} {near}. Who is in the cone ({size}), and how far along it?"
    where = f"{blast.off} yd from {near}" if blast.off else f"on {near}"
    if area := blast.area:
        within = f"within {area.yards} yd of that spot" if area.yards else "on that spot, at 0 yd"
        return f"{blast.cause} comes down {where}. Its radius is {area.size} yd: who is {within}?"
    reach = ", ".join(f"{name} {yards} yd" for name, yards in radii_of(blast).rings().items())
    return f"{blast.cause} comes down {where}. Who is within its reach ({reach})?"


def _threat(scene: Scene, blow: Blow) -> str:
    attacker = name_of(scene, blow.attacker) if blow.attacker else "Something"
    how = "graze" if grazing.levels(scene, blow) and blow.hits == 1 else "hit"
    text = f"{attacker}'s {blow.cause} is about to {how} {scene[blow.target].name}"
    text += f" {blow.hits} times." if blow.hits > 1 else "."
    text += " There is time for a second defense." if blow.defended_with else ""
    if lure_of(scene, blow):
        text += " Any answer but a contest needs a Will roll."
    return f"{text} {helplessness(scene, blow) or ''}".strip()


def _defense(scene: Scene, blow: Blow, guard: Guard) -> Choice:
    label = f"{guard.score.label} with {guard.weapon}" if guard.weapon else guard.score.label
    if guard.reply:
        how = "Power Parry" if guard.defense == "power_parry" else "Meet it"
        label = f"{how} with {guard.reply.attack.label}"
    offered = [
        Extra(name, extra.label, extra.bonus, FEVERISH_FP if name == "feverish" else 0)
        for name, extra in extras(scene, blow, guard).items()
        if extra.objection is None
    ]
    back = next(
        (guard.score.plus(each.label, each.bonus) for each in offered if each.id == "retreat"), None
    )
    odds, curve = (None, ()) if guard.needs_no_roll else guard_odds(scene, blow, guard)
    return Choice(
        id=guard.id,
        label="Take the hit at an angle" if guard.id == TAKING_THE_HIT else label,
        score=None if guard.needs_no_roll else guard.score,
        retreat=back,
        extras=offered,
        objection=str(guard.objection) if guard.objection else None,
        impossible=guard.reply is not None and guard.reply.meeting is None,
        detail=_prospect(scene, guard.reply.meeting) if guard.reply and guard.reply.meeting else "",
        brawn=guard.is_brawn,
        odds=odds,
        curve=curve,
    )


def _prospect(scene: Scene, meeting: Meeting) -> str:
    own, id = meeting.reply_force, meeting.reply.attacker
    if not meeting.contest:
        return f"stops {own}"
    told = f"{own} in a {scene.rules.beams.mode.capitalize()} Contest"
    if not (id and knows_numbers(scene, id, meeting.reply.target)):
        return told
    odds = odds_of(scene, meeting)
    return f"{told} with {meeting.force}: wins {odds.win:.0%}, loses {odds.lose:.0%}"
