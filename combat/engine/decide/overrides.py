"""A player asks the GM to waive a rule, and the GM answers with a tap."""

import msgspec

from combat.engine.commands import acts
from combat.engine.commands.appeals import AskGm, Override
from combat.engine.commands.campaign import Adjust
from combat.engine.commands.gear import GearAct
from combat.engine.commands.spells import Cast
from combat.engine.decide import adjustment_requests, gear, play
from combat.engine.entry import Audience
from combat.engine.events.talk import OverrideAnswered, OverrideAsked
from combat.engine.events.turns import RuleWaived
from combat.engine.plans.attack import plan_attack
from combat.engine.plans.movement import plan_move
from combat.engine.plans.spells import plan_spell
from combat.engine.refusal import Refusal, Stale
from combat.engine.table import Table
from combat.engine.values import Objection, Viewer
from rules.fighting.maneuvers import MANEUVERS


def ask(table: Table, asked: AskGm) -> None:
    if isinstance(asked.command, Adjust):
        adjustment_requests.ask(table, asked.command)
        return
    # Beginning an act rolls nothing, so it can be tried and thrown away.
    trial = Table(table.state, table.context)
    trial.waives_rules = True
    play.begin(trial, asked.command)
    waived = [entry.event for entry in trial.entries if isinstance(entry.event, RuleWaived)]
    if not waived:
        raise Refusal("no_objection", "The rules allow that: there is no need to ask.", "command")
    event = OverrideAsked(
        character=waived[0].character,
        what=_what(table, asked.command),
        objections=tuple(Objection(each.code, each.message) for each in waived),
        command=asked.command.as_json(),
    )
    told = (table.viewer.member,)
    table.emit(event, event.character, audience=Audience.only(told))


def _what(table: Table, command: acts.Act) -> str:
    if isinstance(command, GearAct):
        return gear.described(table, command)
    match command:
        case acts.MakeAttack():
            return _attack(table, command)
        case acts.TakeManeuver():
            return _maneuver(table, command)
        case acts.Answer():
            return (command.choice or "").partition(":")[0].replace("_", " ").capitalize()
        case acts.Move():
            moved = plan_move(table, command).moved
            height = f", at elevation {moved.elevation}" * bool(moved.elevation)
            return f"Move {moved.yards} yd, to hex {moved.to[0]}, {moved.to[1]}{height}"
        case Cast():
            casting = plan_spell(table, command).casting
            on = "".join(f", on {table[id].name}" for id in casting.targets)
            return f"Cast {casting.spell} with {casting.energy} energy, for {casting.cost}{on}"
        case acts.LieOn():
            return "Lie on the grenade"
        case acts.Wrestle():
            return command.move.replace("_", " ").capitalize()
    return "Fast-Draw" if isinstance(command, acts.FastDraw) else "First Aid"


def _maneuver(table: Table, command: acts.TakeManeuver) -> str:
    attack = table.attack(command.character, command.attack)
    details = (
        attack and attack.weapon,
        command.ammunition and command.ammunition.replace("_", "-"),
        command.target and table[command.target].name,
        command.posture,
    )
    title = "Reload" if command.reload else MANEUVERS[command.maneuver].title
    return ", ".join([title, *(str(each) for each in details if each)])


def _attack(table: Table, command: acts.MakeAttack) -> str:
    """All that the GM would be allowing."""
    plan = plan_attack(table, command, command.attack)
    attempt = plan.attempt
    terms = {each.label: f"{each.value:+} {each.label}" for each in plan.roll.score.modifiers}
    details = ", ".join([*(each for each in plan.manner if each not in terms), *terms.values()])
    mark = attempt.target.name if attempt.target else "the ground"
    mark += f" in hex {command.hex[0]}, {command.hex[1]}" if command.hex else ""
    what = f"{MANEUVERS[attempt.maneuver].title}: {attempt.attack.label} against {mark}"
    return f"{what} ({details})" if details else what


def answer(table: Table, command: Override) -> None:
    if command.granted:
        table.require_gm()
    request = next((each for each in table.state.requests if each.id == command.request), None)
    if request is None or not (table.viewer.is_gm or request.member == table.viewer.member):
        raise Stale("stale_request", "That request has been answered, or has lapsed.", "request")
    table.exchange, told = request.id, (request.member,)
    table.emit(OverrideAnswered(request.id, command.granted), audience=Audience.only(told))
    if command.granted and request.asked.is_adjustment:
        adjustment_requests.grant(table, request)
    elif command.granted:
        name = table.archive.members().get(request.member, "")
        context = table.context._replace(author=Viewer(request.member, "player"), author_name=name)
        theirs = Table(table.state, context)
        play.carry_out(
            theirs, msgspec.convert(request.asked.command, acts.Act, str_keys=True), waived=True
        )
        table.take_over(theirs)
