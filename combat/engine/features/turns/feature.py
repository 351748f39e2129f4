"""Turns, and the maneuvers that they are spent on."""

from combat.engine.feature import Feature, handles, logs, performs, with_character
from combat.engine.features.turns import decide, evolve, maneuvers, narrate, questions
from combat.engine.features.turns.commands import EndTurn, TakeManeuver
from combat.engine.features.turns.events import (
    DistancesStated,
    ManeuverTaken,
    PreparationChanged,
    TurnEnded,
    TurnStarted,
    TurnWentOn,
)
from combat.engine.features.turns.preparation import lose_preparation
from combat.engine.features.turns.steps import BeginTurn, Interrupt, LosePreparation, Tick

FEATURE = Feature(
    commands=[
        handles(TakeManeuver, maneuvers.take, replayable=True, request=maneuvers.request),
        handles(EndTurn, decide.end_turn, replayable=True),
    ],
    steps=[
        performs(Tick, with_character(decide.tick)),
        performs(BeginTurn, with_character(decide.begin_turn)),
        performs(
            Interrupt,
            with_character(decide.offer_to_interrupt),
            asks=questions.interrupt,
            answers=questions.let_it_come,
        ),
        performs(LosePreparation, with_character(lose_preparation)),
    ],
    events=[
        logs(TurnStarted, evolve.turn_started, narrate.turn_started),
        logs(TurnWentOn, evolve.turn_went_on, narrate.turn_went_on),
        logs(TurnEnded, evolve.turn_ended, narrate.turn_ended, line=narrate.turn_ended_line),
        logs(
            ManeuverTaken, evolve.maneuver_taken, narrate.maneuver_taken, line=narrate.maneuver_line
        ),
        logs(PreparationChanged, evolve.preparation_changed, narrate.preparation_changed),
        logs(DistancesStated, evolve.distances_stated),
    ],
)
