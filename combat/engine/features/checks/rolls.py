"""Success rolls other than attacks and defenses, and the ones that losing HP calls for."""

from typing import NamedTuple, cast

from combat.engine.core.audience import Audience
from combat.engine.core.scene import Scene
from combat.engine.core.state import Character
from combat.engine.core.steps import Step, Steps
from combat.engine.features.checks.events import CheckRolled
from combat.engine.features.checks.steps import RollCheck
from combat.engine.features.injury import condition, dying, status
from combat.engine.features.injury.steps import Fall
from combat.engine.features.objects import breaking
from combat.engine.features.spells.steps import DropSpell
from combat.engine.features.traits import asking, moments
from combat.engine.features.turns.steps import LosePreparation
from combat.engine.rolling import Ask, roll_dice
from combat.engine.table import Table
from combat.engine.values.fighting import STUNS
from combat.engine.values.rolls import CheckName, OutcomeName, Score, score
from rules.core.checks import Outcome, judge, margin, succeeded
from rules.core.message import Words, msg
from rules.core.scores import attribute_name
from rules.damage.effects import Recovery, Sources
from rules.elements.facts import Facts, facts, family
from rules.health import injury
from rules.health.injury import Fate
from rules.health.surprise import recovery_bonus
from rules.magic.spells import ResistedBy

_CONCENTRATION = -3  # B366


class Verdict(NamedTuple):
    total: int
    outcome: Outcome
    margin: int

    @property
    def passed(self) -> bool:
        return succeeded(self.outcome)

    @property
    def is_a_fumble(self) -> bool:
        return self.outcome == Outcome.CRITICAL_FAILURE


def outcome_id(outcome: Outcome) -> OutcomeName:
    return cast(OutcomeName, outcome.name.lower())


def roll(
    table: Table,
    id: int,
    name: CheckName,
    total: Score,
    about: Words = "",
    ask: Ask = "always",
    audience: Audience | None = None,
) -> Verdict:
    rolled = roll_dice(table, id, name, ask=ask, score=total)
    outcome = judge(total.total, rolled.total)
    table.emit(
        CheckRolled(id, name, total, rolled, outcome_id(outcome), about), id, audience=audience
    )
    return Verdict(rolled.total, outcome, margin(total.total, rolled.total))


def with_traits(
    scene: Scene, id: int, name: CheckName, attribute: str, total: Score, true: Facts = 0
) -> Score:
    """For a roll of this name against that attribute."""
    true |= family("check", [name]) | family("against", [attribute])
    return asking.adjusted(scene, id, "check", total, true)


def health(
    scene: Scene, id: int, name: CheckName, why: Words = "", penalty: int = 0, true: Facts = 0
) -> RollCheck:
    total = score(msg("attribute.ht"), scene.sheet(id).ht).plus(why, penalty)
    return RollCheck(id, name, with_traits(scene, id, name, "ht", total, true))


def resistance(
    scene: Scene,
    id: int,
    attribute: ResistedBy,
    against: Words = "",
    modifier: int = 0,
    sources: Sources = (),
) -> Score:
    label = attribute_name(attribute)
    total = score(label, getattr(scene.sheet(id), attribute)).plus(against, modifier)
    if attribute == "st":
        total = asking.adjusted(scene, id, "st", total)
    return with_traits(scene, id, "resist", attribute, total, family("source", sources))


def resist(
    table: Table,
    id: int,
    attribute: ResistedBy,
    against: Words = "",
    modifier: int = 0,
    sources: Sources = (),
) -> Score:
    """The same, for a roll that he is about to make."""
    moments.occur(table, id, "resisting", family("source", sources))  # it can only remind
    return resistance(table, id, attribute, against, modifier, sources)


def willpower(scene: Scene, id: int) -> Score:
    """To keep his mind on something. A penalty to IQ counts, as it does not to resist (B421)."""
    total = condition.impaired(scene, id, "iq", score(msg("attribute.will"), scene.sheet(id).will))
    return with_traits(scene, id, "concentration", "will", total)


def self_control(scene: Scene, id: int, trait: Words, number: int) -> Score:
    total = score(msg("check.self_control", trait=trait), number)
    return condition.in_pain(scene, id, with_traits(scene, id, "self_control", "", total))


def balance(scene: Scene, id: int, why: Words, modifier: int = 0, failed: Steps = ()) -> RollCheck:
    """DX, or fall (B378)."""
    skill = scene.sheet(id).dx_or("Acrobatics", "Judo")
    total = condition.impaired(scene, id, "dx", score(skill.name, skill.level))
    total = with_traits(scene, id, "balance", "dx", total)
    return RollCheck(id, "balance", total.plus(why, modifier), why, failed=(Fall(id), *failed))


def recovery(table: Table, id: int) -> RollCheck:
    if ordeal := table[id].recovery:
        return RollCheck(id, "recovery", to_shake_off(table, id, ordeal))
    is_physical = "stunned" in table[id].conditions
    if is_physical:
        return health(table, id, "recovery")
    step, surprise = mental_recovery(table, id), table[id].surprise
    bonus = recovery_bonus(surprise.frozen, surprise.turns) if surprise else 0
    return RollCheck(id, "recovery", step.score.plus(msg("check.turns_of_surprise"), bonus))


def to_shake_off(scene: Scene, id: int, ordeal: Recovery) -> Score:
    """It is a roll to resist, and one to recover from stun (B35)."""
    attribute = ordeal.roll.attribute
    total = score(attribute_name(attribute), getattr(scene.sheet(id), attribute))
    true = facts("check:resist") | family("source", ordeal.sources)
    total = total.plus(ordeal.name, ordeal.roll.modifier)
    return with_traits(scene, id, "recovery", attribute, total, true)


def mental_recovery(scene: Scene, id: int) -> RollCheck:
    total = score(msg("attribute.iq"), scene.sheet(id).iq)
    return RollCheck(id, "recovery", with_traits(scene, id, "recovery", "iq", total))


def distraction(table: Table, id: int, hurt: bool) -> Steps:
    """Defending spoils an Aim, and an injury may. Either may break concentration.

    An injury may also make him drop a missile spell (B240).
    """
    preparation, held, steps = table[id].preparation, table[id].held, tuple[Step, ...]()
    if hurt and held and held.use.reach == "missile":
        will = willpower(table, id)
        steps = (RollCheck(id, "holding", will, held.spell, failed=(DropSpell(id),)),)
    if preparation is None or preparation.kind not in ("aim", "concentrate"):
        return steps
    if preparation.kind == "aim" and not hurt:
        return (LosePreparation(id),)
    will = willpower(table, id).plus(
        msg("check.distracted"), _CONCENTRATION * (preparation.kind == "concentrate")
    )
    about = msg("check.about_aim") if preparation.kind == "aim" else msg("check.about_concentrate")
    return (*steps, RollCheck(id, "concentration", will, about, failed=(LosePreparation(id),)))


def after_loss(table: Table, before: Character, true: Facts = 0) -> Steps:
    """What his fall in HP or FP since `before` leads to (B419, B426). `true` is of its wound."""
    id, after, sheet = before.id, table[before.id], table.sheet(before.id)
    if "dead" in after.conditions:
        return ()
    if after.inanimate:
        return breaking.after_loss(table, before)
    if dying.is_dead(table, before, true):
        status.suffer(table, id, Fate.DEAD)
        return ()
    if sheet.fp and after.fp is not None and after.fp <= -sheet.fp and not after.is_down:
        status.suffer(table, id, Fate.UNCONSCIOUS)
    return (health(table, id, "death"),) * dying.rolls_due(table, before, true)


def hurt(table: Table, id: int, cause: Words, hp: int, discreet: bool = False) -> Steps:
    """A loss of HP that no armor stops."""
    before = table[id]
    status.change_vitals(table, id, cause, hp=-hp, discreet=discreet)
    return after_loss(table, before)


def tire(table: Table, id: int, cause: Words, fp: int, discreet: bool = False) -> Steps:
    before, most = table[id], table.sheet(id).fp
    if not fp or most is None or (left := condition.fp_to_spend(table, id)) is None:
        return ()
    fp_lost, hp_lost = injury.fatigue_costs(fp, left, most)
    status.change_vitals(table, id, cause, hp=-hp_lost, fp=-fp_lost, discreet=discreet)
    return after_loss(table, before)


def roll_check(table: Table, step: RollCheck) -> Steps:
    id, skill = step.character, step.score.total
    if _is_moot(table[id], step.check) or _is_spared(table, id, step.check):
        return ()
    ask: Ask = "for_real_dice" if step.check in ("counter", "pull", "put_out") else "always"
    verdict = roll(table, id, step.check, step.score, step.about, ask)
    match step.check:
        case "knockdown" if verdict.is_a_fumble and asking.has(table, id, "explosive"):
            return dying.explode(table, id)
        case "knockdown" if not verdict.passed:
            status.suffer(table, id, injury.knockdown_fate(skill, verdict.total))
            return step.failed + moments.occur(table, id, "stunned")
        case "death":
            fate = injury.death_fate(skill, verdict.total, asking.amount(table, id, "collapse"))
            is_his_last = "mortally_wounded" in table[id].conditions and not verdict.passed
            burst = () if verdict.passed else dying.after_a_failed_roll(table, id, verdict.margin)
            if "dead" in table[id].conditions:
                return burst
            status.suffer(table, id, Fate.DEAD if is_his_last else fate)  # B423
        case "consciousness" | "exhaustion" if not verdict.passed:
            status.suffer(table, id, Fate.UNCONSCIOUS)
        case "recovery" if verdict.passed:
            status.set_status(table, id, gain=("recovering",), lose=STUNS)
    return step.passed if verdict.passed else step.failed


def _is_spared(scene: Scene, id: int, name: CheckName) -> bool:
    return name in ("consciousness", "exhaustion") and asking.has(scene, id, "no_fainting")


def _is_moot(character: Character, name: CheckName) -> bool:
    if name in ("death", "resist"):
        return "dead" in character.conditions
    needless = {
        "recovery": not character.is_stunned,
        "exhaustion": character.turn.maneuver is not None,
        "balance": character.posture == "lying",
        "concentration": character.preparation is None or character.is_stunned,
        "holding": character.held is None,
    }
    return character.is_down or needless.get(name, False)
