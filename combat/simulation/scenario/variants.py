"""The scenarios that a comparison or a sweep makes of one."""

from itertools import product

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.simulation.scenario.format import Scenario
from combat.simulation.scenario.lineup import line_up
from combat.simulation.scenario.sweeps import swept
from combat.simulation.scenario.trial import Comparison, GrazeRule, ToughnessRule, Trial
from rules.core.message import Message, Words, msg
from rules.house_rules.ruleset import RulesetSpec, read_ruleset, spec_of
from rules.house_rules.settings import Ruleset

_GRAZES: dict[GrazeRule, tuple[Message, RulesetSpec]] = {
    "none": (msg("variant.no_grazes"), {"preset": "basic"}),
    "2009": (msg("variant.grazes", rule="2009"), {"preset": "graze-2009"}),
    "2023": (msg("variant.grazes", rule="2023"), {"preset": "graze-2023"}),
    "1.5": (msg("variant.grazes", rule="1.5"), {"graze": {"divisor": 1.5, "dr_multiplier": 1.5}}),
}


def variants_of(trial: Trial) -> dict[Words, Scenario]:
    """By title."""
    if trial.compare and trial.sweep:
        raise Refusal("bad_option", msg("variant.compare_or_sweep"), "sweep")
    if trial.compare:
        return _compared(trial.scenario, trial.compare, line_up(trial.scenario).scene.rules)
    if trial.sweep:
        return swept(trial.scenario, trial.sweep)
    return {trial.scenario.name: trial.scenario}


def _compared(scenario: Scenario, compare: Comparison, own: Ruleset) -> dict[Words, Scenario]:
    found: dict[Words, Scenario] = {}
    for graze, toughness in product(compare.grazes or [None], compare.toughness or [None]):
        rules, words = own, []
        if graze:
            other = read_ruleset(_GRAZES[graze][1])
            rules = replace(rules, preset=other.preset, graze=other.graze)
            words.append(_GRAZES[graze][0])
        if toughness:
            rules = _with_toughness(rules, toughness)
            words.append(msg(f"variant.toughness.{toughness}"))
        title = msg("variant.title", rules=tuple(words) or scenario.name)
        found[title] = replace(scenario, rules=spec_of(rules))
    return found


def _with_toughness(rules: Ruleset, wanted: ToughnessRule) -> Ruleset:
    own = rules.toughness.mode
    mode = wanted if wanted != "on" else "purchased" if own == "off" else own
    return replace(rules, toughness=replace(rules.toughness, mode=mode))
