"""The routes that tell of the rules, apart from any campaign."""

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.throttling import UserRateThrottle

from campaigns.api.bodies import read_body, reply
from campaigns.api.schema import documented
from combat.api.base import TableView
from combat.engine.narration import Card
from combat.engine.samples import SCENARIOS, SampleHit, SampleName, play_sample
from rules.effects import COMMON, Effect
from rules.ruleset import Setting, read_ruleset, settings
from rules.settings import PRESETS, Ruleset


class RulesCatalog(Struct):
    presets: list[Ruleset]
    settings: tuple[Setting, ...]
    samples: dict[SampleName, str]
    effects: tuple[Effect, ...]


class RulesView(TableView):
    @documented("list_rules", RulesCatalog)
    def get(self, request: Request) -> HttpResponse:
        """The presets, every setting with its values, the sample hits, and some common effects."""
        presets = [read_ruleset({"preset": name}) for name in PRESETS]
        samples = {name: scenario.title for name, scenario in SCENARIOS.items()}
        return reply(RulesCatalog(presets, settings(), samples, COMMON))


class SampleView(TableView):
    throttle_classes = (UserRateThrottle,)

    @documented("play_sample", Card, body=SampleHit)
    def post(self, request: Request) -> HttpResponse:
        """A sample hit under any ruleset. Nothing is stored."""
        return reply(play_sample(read_body(request, SampleHit)))
