"""Grenades, fragments, cones and areas."""

from combat.engine.feature import Feature, handles, logs, logs_aside, performs
from combat.engine.features.blasts import (
    decide,
    dives,
    evolve,
    free_rolls,
    narrate,
    patches,
    questions,
    throws,
    workings,
)
from combat.engine.features.blasts.commands import CrossArea, LieOn, RollExplosion, SetOff
from combat.engine.features.blasts.events import (
    BlastMeasured,
    Caught,
    Detonated,
    Dived,
    ExplosionRolled,
    FragmentsRolled,
    LainOn,
    Landed,
    PatchCrossed,
    Scattered,
)
from combat.engine.features.blasts.steps import (
    Arrive,
    ChooseDive,
    Detonate,
    Linger,
    RollArea,
    RollDive,
    RollFragments,
    Scatter,
    Threaten,
)

FEATURE = Feature(
    commands=[
        handles(SetOff, throws.set_off, gm_only=True, replayable=True),
        handles(LieOn, throws.lie_on, replayable=True, request=throws.request_to_lie_on),
        handles(CrossArea, patches.cross, replayable=True, request=patches.request),
        handles(RollExplosion, free_rolls.explode, aside=True),
    ],
    steps=[
        performs(RollArea, throws.roll_area),
        performs(Scatter, throws.scatter),
        performs(Arrive, throws.arrive),
        performs(Threaten, decide.threaten, asks=questions.victims, answers=decide.take_victims),
        performs(ChooseDive, dives.choose, asks=questions.dive, answers=dives.take_choice),
        performs(RollDive, dives.roll_dive),
        performs(Detonate, decide.detonate, asks=questions.damage),
        performs(RollFragments, decide.roll_fragments, asks=questions.fragments),
        performs(Linger, decide.linger),
    ],
    events=[
        logs(Scattered, workings=workings.scattered),
        logs(Landed, evolve.landed),
        logs(LainOn, evolve.lain_on, narrate.lain_on),
        logs(Dived, evolve.dived, workings=workings.dived),
        logs(Detonated),
        logs(Caught, line=narrate.caught_line),
        logs(PatchCrossed, evolve.patch_crossed, narrate.patch_crossed),
        logs(FragmentsRolled, workings=workings.fragments_rolled),
        logs_aside(ExplosionRolled, narrate=narrate.explosion_rolled),
        logs_aside(BlastMeasured, narrate=narrate.blast_measured),
    ],
)
