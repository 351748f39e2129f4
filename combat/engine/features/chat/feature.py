"""Talk, whispers and free rolls. `chat_commands` reads a typed line."""

from combat.engine.feature import Feature, handles, logs_aside
from combat.engine.features.chat import decide, narrate, rolled_adjustments
from combat.engine.features.chat.commands import RollAdjustment, RollDice, RollTitled, Say
from combat.engine.features.chat.events import DiceRolled, Said

FEATURE = Feature(
    commands=[
        handles(Say, decide.say, aside=True),
        handles(RollDice, decide.roll, aside=True),
        handles(RollTitled, decide.roll, aside=True, public=False),
        handles(RollAdjustment, rolled_adjustments.adjust, aside=True, public=False),
    ],
    events=[
        logs_aside(Said, narrate=narrate.said, line=narrate.said_line),
        logs_aside(
            DiceRolled,
            narrate=narrate.rolled,
            workings=narrate.rolled_workings,
            line=narrate.rolled_line,
        ),
    ],
)
