"""The `simulate` command. No database is needed."""

import argparse
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from tqdm import tqdm

from campaigns.limits import MAX_UPLOAD_BYTES
from combat.engine.core.refusal import Refusal
from combat.simulation.jobs.plan import Plan, is_enough, plan_of
from combat.simulation.jobs.running import FightRunner
from combat.simulation.report.briefing import briefing_of
from combat.simulation.report.summary import Estimate, SimulationReport, VariantReport, report_of
from combat.simulation.report.tally import Tally, merged_by_variant
from combat.simulation.scenario.reading import convert, read_scenario, with_files_read
from combat.simulation.scenario.trial import GrazeRule, Number, ToughnessRule, Trial
from combat.simulation.scenario.vetting import require_within_limits
from wording import wire
from wording.text import text


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "fleshwound simulate", description="Play a scenario file many times, and report."
    )
    add = parser.add_argument
    add("file", type=Path)
    add("--fights", type=int, help="in each variant (default: 10,000, or 200 on the live engine)")
    add("--seed", type=int, help="(default: a new one)")
    add("--precision", type=float, help="stop once the win rate is within this, such as 0.01")
    add("--engine", choices=("auto", "kernel", "live"), default="auto")
    add("--grazes", nargs="+", choices=get_args(GrazeRule), default=(), help="rules to compare")
    add("--toughness", nargs="+", choices=get_args(ToughnessRule), default=(), help="likewise")
    add("--sweep", choices=get_args(Number), help="the number to give each of --values")
    add("--values", nargs="+", type=int, default=())
    add("--side", type=int, default=1, help="whose number: 0 or 1 (default: 1)")
    add("--fighter", type=int, help="which of that side's, from 0 (default: all)")
    add("--json", action="store_true", help="print the whole report as JSON")
    return parser


def simulate(arguments: list[str]) -> int:
    parser = _parser()
    asked = parser.parse_args(arguments)
    if bool(asked.sweep) != bool(asked.values) or (asked.fighter is not None and not asked.sweep):
        parser.error("--sweep needs --values, and --values and --fighter need --sweep")
    try:
        report = _run(plan_of(_trial(asked)))
    except (Refusal, OSError) as error:
        why = error.strerror if isinstance(error, OSError) else text(error.message)
        print(f"{asked.file}: {why}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    printed = wire.encode(report) if asked.json else "\n".join(_told(report)).encode()
    sys.stdout.buffer.write(printed + b"\n")
    return 0


def _load(path: Path) -> bytes:
    with path.open("rb") as file:
        raw = file.read(MAX_UPLOAD_BYTES + 1)
    if len(raw) > MAX_UPLOAD_BYTES:
        raise Refusal("too_large", f"A file may be {MAX_UPLOAD_BYTES >> 20} MB at most.")
    return raw


def _trial(asked: argparse.Namespace) -> Trial:
    scenario = read_scenario(_load(asked.file))
    require_within_limits(scenario)
    scenario = with_files_read(scenario, lambda name: _load(asked.file.parent / name))
    fields: dict[str, Any] = {
        name: getattr(asked, name) for name in ("fights", "seed", "precision", "engine")
    }
    if asked.grazes or asked.toughness:
        fields["compare"] = {"grazes": asked.grazes, "toughness": asked.toughness}
    if asked.sweep:
        whose = {"side": asked.side, "fighter": asked.fighter}
        fields["sweep"] = {"number": asked.sweep, "values": asked.values} | whose
    return convert(fields | {"scenario": scenario}, Trial)


def _run(plan: Plan) -> SimulationReport:
    tallies: list[Tally] = []
    starting = "Starting (a minute, the first time)"
    with tqdm(desc=starting, total=plan.fights, unit=" fights", leave=False) as bar:
        runner = FightRunner(plan)
        bar.set_description(plan.trial.scenario.name)
        bar.reset()
        began = time.perf_counter()
        for fights in plan.chunks():
            tallies = merged_by_variant(tallies, runner.play(fights))
            bar.update(len(fights))
            if is_enough(tallies, plan.trial.precision):
                break
        return report_of(briefing_of(plan), tallies, time.perf_counter() - began)


def _told(report: SimulationReport) -> Iterator[str]:
    yield f"{report.name}: {report.fights:,} fights, seed {report.seed}, {report.seconds:.2f} s"
    yield from ["That is too few for the precision."] * (not report.is_precise)
    yield from [f"Without {', '.join(report.left_out)}: down already."] * bool(report.left_out)
    for variant in report.variants:
        yield ""
        yield from [text(variant.title)] * (len(report.variants) > 1)
        yield from _variant(report, variant)
    yield "\nTactics"
    yield from (f"  {each.name}: {text(each.conduct)}" for each in report.variants[-1].fighters)
    yield "\nNot modeled"
    yield from (f"  {text(each)}" for each in report.not_modeled)


def _rate(rate: Estimate) -> str:
    return f"{rate.chance:.1%} ({rate.low:.1%} to {rate.high:.1%})"


def _variant(report: SimulationReport, variant: VariantReport) -> Iterator[str]:
    yield f"Won by {report.sides[0]}: {_rate(variant.win)}"
    yield f"Someone of theirs is killed: {_rate(variant.any_death)}"
    yield f"Drawn, after {report.turn_limit} turns or with nobody left: {variant.draw.chance:.1%}"
    yield f"{variant.mean_turns:.1f} turns on average. {text(variant.why)}"
    width = max(len(each.name) for each in variant.fighters)
    headings = ("Knocked out", "Crippled", "Killed", "Injury", "Grazes")
    yield " " * width + "".join(f"{each:>13}" for each in headings)
    for each in variant.fighters:
        fates = "".join(f"{n:>13.1%}" for n in (each.knocked_out, each.crippled, each.killed))
        yield f"{each.name:{width}}{fates}{each.mean_injury:>13.1f}{each.grazes_taken:>13.2f}"
