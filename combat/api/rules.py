"""The routes that tell of the rules, apart from any campaign."""

from typing import get_args

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request

from campaigns.api.bodies import read_body, read_query, reply
from campaigns.api.problems import Problem
from campaigns.api.schema import documented
from campaigns.api.slow import reply_by_errand
from campaigns.api.throttles import UserThrottle
from campaigns.errands.lanes import BRIEF
from combat.api.base import TableView
from combat.calculators import OddsError, OddsInput, is_quick, odds_of
from combat.engine.core.commands import Text
from combat.engine.features.attacks.landing import typed_damage
from combat.engine.features.effects.describing import OfferedCondition, offered_conditions
from combat.engine.samples import SCENARIOS, SampleHit, SampleName, play_sample
from combat.engine.viewing.cards import Card
from rules.catalog.reading import automated_names
from rules.core.message import Words
from rules.core.odds import ContestOdds
from rules.damage import conditions
from rules.damage.body_plans import Plan, bare
from rules.damage.effects import Effect
from rules.damage.explosions import blast_radius, fragment_radius
from rules.damage.types import Damage, damage_text
from rules.gear.grenades import GRENADES, Grenade, GrenadeName
from rules.house_rules.ruleset import RulesetError, Setting, read_ruleset, settings
from rules.house_rules.settings import PRESETS, Ruleset
from rules.odds.attack import AttackOdds
from rules.odds.blast_table import Distance, TableError, blast_table

_FEW_YARDS = 100  # a table of so many takes a few milliseconds


class RulesCatalog(Struct):
    presets: list[Ruleset]
    settings: tuple[Setting, ...]
    samples: dict[SampleName, Words]
    effects: tuple[Effect, ...]
    grenades: dict[GrenadeName, Grenade]
    bodies: dict[Plan, str]
    traits: tuple[str, ...]  # those that the rules look for
    conditions: tuple[OfferedCondition, ...]  # the `effects`, in words


class Explosive(Struct):
    damage: Text


class BlastTable(Struct):
    damage: str
    distances: list[Distance]


class OddsAnswer(Struct):
    """The one that was asked for."""

    attack: AttackOdds | None
    contest: ContestOdds | None


def _odds(asked: OddsInput) -> OddsAnswer:
    odds = odds_of(asked)
    return OddsAnswer(None, odds) if isinstance(odds, ContestOdds) else OddsAnswer(odds, None)


def _blast(damage: Damage) -> BlastTable:
    return BlastTable(damage_text(damage), blast_table(damage))


class RulesView(TableView):
    @documented("list_rules", RulesCatalog)
    def get(self, request: Request) -> HttpResponse:
        """The presets, settings, sample hits, common effects, grenades, bodies, traits."""
        presets = [read_ruleset({"preset": name}) for name in PRESETS]
        samples: dict[SampleName, Words] = {
            name: scenario.title for name, scenario in SCENARIOS.items()
        }
        bodies = {plan: bare(plan).name for plan in get_args(Plan)}
        effects, traits = conditions.offered(), automated_names()
        named = offered_conditions()
        return reply(
            RulesCatalog(presets, settings(), samples, effects, GRENADES, bodies, traits, named)
        )


class SampleView(TableView):
    throttle_classes = (UserThrottle,)

    @documented("play_sample", Card, body=SampleHit)
    def post(self, request: Request) -> HttpResponse:
        """A sample hit under any ruleset. Nothing is stored."""
        return reply(play_sample(read_body(request, SampleHit)))


class OddsView(TableView):
    throttle_classes = (UserThrottle,)

    @documented("work_out_odds", OddsAnswer, body=OddsInput)
    def post(self, request: Request) -> HttpResponse:
        """The exact odds of an attack or a beam contest, under any ruleset. Nothing is stored."""
        asked = read_body(request, OddsInput)
        try:
            return reply_by_errand(request, None if is_quick(asked) else BRIEF, _odds, asked)
        except RulesetError as error:
            raise Problem(422, "bad_ruleset", error.message, "rules") from None
        except OddsError as error:
            raise Problem(422, "no_odds", error.message, error.field) from None


class BlastView(TableView):
    throttle_classes = (UserThrottle,)

    @documented("get_blast_table", BlastTable, query=Explosive)
    def get(self, request: Request) -> HttpResponse:
        """An explosive's blast divisor, fragment skill and mean injury, for each yard."""
        damage = typed_damage(read_query(request, Explosive).damage)
        is_small = max(blast_radius(damage), fragment_radius(damage)) <= _FEW_YARDS
        try:
            return reply_by_errand(request, None if is_small else BRIEF, _blast, damage)
        except TableError as error:
            raise Problem(422, "no_table", error.message, "damage") from None
