"""Runs an exchange's steps until they are done or one must wait, and resumes it on an answer."""

from collections import deque

from combat.engine import steps as s
from combat.engine.commands.acts import Answer
from combat.engine.commands.world import Cancel
from combat.engine.decide import (
    blasts,
    contests,
    defenses,
    dives,
    fumes,
    landing,
    sheet_checks,
    strays,
    turns,
)
from combat.engine.decide.perform import perform
from combat.engine.events.prompts import PromptClosed, PromptOpened
from combat.engine.held_rolls import SHOW_ALL
from combat.engine.plans.acting import has_the_floor, is_able
from combat.engine.refusal import Refusal, Stale
from combat.engine.state import Prompt
from combat.engine.table import Pause, Table
from combat.engine.values import GMS_PROMPTS, PromptKind
from rules.house_rules.ruleset import read_ruleset, spec_of

# The prompts that take each of an answer's optional fields.
_FIELDS: dict[str, tuple[PromptKind, ...]] = {
    **dict.fromkeys(("retreat", "drop", "acrobatic", "feverish", "roll_with_blow"), ("defense",)),
    **dict.fromkeys(("modifier", "to"), ("defense", "dive")),
    "damage": ("damage",),
    "victims": ("victims",),
}


def run(table: Table, steps: s.Steps | None) -> None:
    while steps is not None:
        _run(table, steps)
        steps = _resume_held(table) or _resume_lapsed(table) or fumes.expose(table)
        steps = steps or _resume_interrupted(table)
        if steps is None:
            steps = turns.carry_on(table)


def _run(table: Table, steps: s.Steps, afterwards: s.Steps = ()) -> None:
    """`afterwards` is for a prompt to go on with. If none opens, the caller does."""
    queue = deque(steps)
    while queue:
        step = queue.popleft()
        try:
            if isinstance(step, s.Together):
                if not _run_together(table, step, queue):
                    return
            elif all(id in table.game.characters for id in s.cast_of(step)):
                if table.state.options.hold_npcs:
                    table.consider_holding(s.cast_of(step))
                queue.extendleft(reversed(perform(table, step)))
        except Pause as pause:
            _open_prompt(table, pause, (step, *queue, *afterwards))
            return
        finally:
            table.answered, table.holding, table.released = False, False, None


def _run_together(table: Table, together: s.Together, queue: deque[s.Step]) -> bool:
    """Whether the queue goes on now. If not, it does after the last of their prompts."""
    for step in together.steps:
        _run(table, (step,), (s.Together(), *queue))
    return table.exchange not in table.game.waiting_exchanges


def _open_prompt(table: Table, pause: Pause, steps: s.Steps) -> None:
    # One for someone who is gone would lapse at once, and open again without end.
    assert pause.character in table.game.characters
    opened = PromptOpened(
        character=pause.character,
        kind=pause.kind,
        purpose=pause.purpose,
        dice=pause.dice,
        steps=steps,
        rules=spec_of(table.rules),
        entered=tuple(table.entered),
        score=pause.score,
        held=pause.held,
    )
    table.emit_prompt(opened, opened, *s.cast_of(steps[0]))


def _resume_held(table: Table) -> s.Steps:
    """Rolls that were held side by side are let through together."""
    for prompt in table.game.prompts.values():
        if prompt.exchange == table.let_through and prompt.opened.held:
            _close(table, prompt)
            table.answered, table.released = True, prompt.opened.held
            table.entered = list(prompt.opened.entered)
            return prompt.opened.steps
    return ()


def _resume_lapsed(table: Table) -> s.Steps:
    """Nothing waits for one who is gone, nor a contest once either side has collapsed."""
    for prompt in table.game.prompts.values():
        step = prompt.opened.steps[0]
        is_gone = prompt.opened.character not in table.game.characters
        if is_gone or (isinstance(step, s.RollContest) and contests.fallen_in(table, step)):
            _close(table, prompt)
            return prompt.opened.steps
    return ()


def _resume_interrupted(table: Table) -> s.Steps | None:
    """An attack that a Wait held up goes on once the interruption has run its course."""
    if not table.game.prompts:
        return None
    prompt = table.game.prompts[max(table.game.prompts)]
    waiter = prompt.opened.character
    if prompt.opened.kind != "interrupt" or (
        has_the_floor(table, waiter) and is_able(table, waiter)
    ):
        return None
    _close(table, prompt)
    table.entered = list(prompt.opened.entered)
    return prompt.opened.steps[1:]


def _close(table: Table, prompt: Prompt) -> None:
    table.exchange, table.rules = prompt.exchange, read_ruleset(prompt.opened.rules)
    table.emit_prompt(PromptClosed(prompt.id, cancelled=False), prompt.opened, *prompt.cast)


def _find(table: Table, id: int) -> Prompt:
    if id not in table.game.prompts or not table.knows_of_prompt(table.game.prompts[id]):
        raise Stale("stale_prompt", "That prompt has been answered or withdrawn.", "prompt")
    return table.game.prompts[id]


def answer(table: Table, command: Answer) -> s.Steps:
    prompt = _find(table, command.prompt)
    opened = prompt.opened
    if opened.kind in GMS_PROMPTS:
        table.require_gm("prompt")
    table.require_own(opened.character, "prompt")
    for field, kinds in _FIELDS.items():
        if opened.kind not in kinds and getattr(command, field) not in (None, False):
            raise Refusal("bad_answer", f"This prompt does not take {field}.", field)

    step, rest = opened.steps[0], opened.steps[1:]
    table.accept_dice(command.dice, opened.character)
    if opened.purpose:
        table.vet(opened.purpose, opened.dice, opened.character)
    landing.vet_step(table, step)
    _close(table, prompt)
    if opened.held:
        following = _release(table, opened, command)
    else:
        following = _take_answer(table, step, command)
    table.entered += opened.entered
    return following + rest


def _release(table: Table, opened: PromptOpened, command: Answer) -> s.Steps:
    if command.choice not in (None, "show", SHOW_ALL):
        raise Refusal("bad_answer", f'"{command.choice}" is not one of the choices.', "choice")
    table.answered, table.released = True, opened.held
    if command.choice == SHOW_ALL:
        table.let_through = table.exchange
    return opened.steps[:1]


def _take_answer(table: Table, step: s.Step, command: Answer) -> s.Steps:
    match step:
        case s.ChooseDefense():
            return defenses.take_choice(table, step.blow, command)
        case s.RuleOnDamage():
            return landing.take_ruling(table, step.blow, command)
        case s.ChooseBystander():
            return strays.take_choice(table, step.blow, command)
        case s.ChooseDive():
            return dives.take_choice(table, step, command)
        case s.Threaten():
            return blasts.take_victims(table, step, command)
        case s.RollContest(regular=True) if command.choice == contests.ALL_AT_ONCE:
            return (contests.leave_to_the_server(table, step),)
        case s.Interrupt() if command.choice in (None, "none"):
            return ()
        case s.RollCheck(check="consciousness" | "exhaustion") if command.choice == "do_nothing":
            return turns.do_nothing(table, step.character, step.check == "consciousness")
    if command.choice not in (None, "roll") or isinstance(step, s.Interrupt):
        raise Refusal("bad_answer", f'"{command.choice}" is not one of the choices.', "choice")
    table.answered = True
    return (step,)


def cancel(table: Table, command: Cancel) -> s.Steps:
    if not table.viewer.is_gm:
        return _dismiss(table, _find(table, command.prompt))
    exchange = _find(table, command.prompt).exchange
    turns.withdraw_prompts(table, lambda prompt: prompt.exchange == exchange)
    return ()


def _dismiss(table: Table, prompt: Prompt) -> s.Steps:
    """Like an answer, it stays in the roll's own exchange, and so costs nobody a second chance."""
    step = prompt.opened.steps[0]
    if not (prompt.opened.is_voluntary and table.plays(prompt.opened.character)):
        table.require_gm()
    assert isinstance(step, s.RollSheetCheck)
    _close(table, prompt)
    sheet_checks.dismiss(table, step)
    return ()
