"""An attack, from its declaration to where it lands."""

from combat.engine.feature import Feature, handles, logs, performs, with_blow
from combat.engine.features.attacks import (
    decide,
    evolve,
    fumbles,
    landing,
    narrate,
    preview,
    questions,
    strays,
    workings,
)
from combat.engine.features.attacks.commands import MakeAttack
from combat.engine.features.attacks.events import (
    AttackDeclared,
    AttackRolled,
    CriticalRolled,
    Foiled,
    Grazed,
    LocationRolled,
    Strayed,
)
from combat.engine.features.attacks.steps import (
    ChooseBystander,
    KeepGoing,
    Land,
    RollAttack,
    RollCritical,
    RollFumble,
    RollLocation,
    RollStray,
    RollWithBlow,
)
from combat.engine.features.injury.steps import RuleOnDamage

FEATURE = Feature(
    commands=[handles(MakeAttack, decide.declare, replayable=True, request=preview.request)],
    steps=[
        performs(RollAttack, decide.roll_attack),
        performs(RollStray, with_blow(strays.roll_stray)),
        performs(KeepGoing, with_blow(strays.keep_going)),
        performs(
            ChooseBystander,
            with_blow(strays.ask_for_a_bystander),
            asks=questions.bystander,
            answers=with_blow(strays.take_choice),
        ),
        performs(RollLocation, with_blow(landing.roll_location)),
        performs(Land, with_blow(landing.arrive)),
        performs(RollCritical, with_blow(landing.roll_critical)),
        performs(RollWithBlow, with_blow(landing.roll_with_blow)),
        performs(
            RuleOnDamage,
            with_blow(landing.ask_for_a_ruling),
            asks=questions.ruling,
            answers=with_blow(landing.take_ruling),
        ),
        performs(RollFumble, fumbles.roll_fumble),
    ],
    events=[
        logs(
            AttackDeclared,
            evolve.attack_declared,
            narrate.attack_declared,
            line=narrate.attack_line,
        ),
        logs(
            AttackRolled,
            evolve.attack_rolled,
            narrate.attack_rolled,
            workings=workings.attack_rolled,
        ),
        logs(Grazed, narrate=narrate.grazed, workings=workings.grazed),
        logs(Strayed, narrate=narrate.strayed),
        logs(Foiled, narrate=narrate.foiled),
        logs(LocationRolled, workings=workings.location_rolled),
        logs(CriticalRolled, narrate=narrate.critical_rolled, workings=workings.critical_rolled),
    ],
)
