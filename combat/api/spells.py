"""The routes for the catalog of spells, for a spell's form, and for a campaign's own spells."""

from functools import cache
from uuid import UUID

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request

from campaigns.api.bodies import read_body, reply
from campaigns.api.schema import documented
from campaigns.api.throttles import UserThrottle
from combat.api.base import TableView
from combat.api.previewing import preview
from combat.engine.features.traits.book.spell_preview import CampaignSpells, campaign_spells
from combat.engine.features.traits.book.spell_words import will_do
from rules.catalog.describing import describe
from rules.core.message import Words
from rules.magic import grimoire
from rules.magic.made import MadeSpell
from rules.magic.vetting import faults_of_made


class CatalogSpell(Struct, frozen=True):
    names: tuple[str, ...]
    page: str
    spell: MadeSpell
    does: tuple[Words, ...]


class SpellCatalog(Struct, frozen=True):
    spells: tuple[CatalogSpell, ...]


class SpellFault(Struct, frozen=True):
    """`field` is a path, such as "use.area.passing"."""

    field: str
    fault: Words


class CheckedSpell(Struct, frozen=True):
    """With `faults`, it `does` nothing. `elements` has a sentence for each of its effect's."""

    does: tuple[Words, ...]
    faults: tuple[SpellFault, ...]
    elements: tuple[Words, ...]


@cache
def _catalog() -> SpellCatalog:
    known = sorted(grimoire.spells().values(), key=lambda each: each.names[0])
    made = ((each, grimoire.as_made(each)) for each in known)
    return SpellCatalog(tuple(CatalogSpell(it.names, it.page, at, will_do(at)) for it, at in made))


class CatalogView(TableView):
    @documented("list_known_spells", SpellCatalog)
    def get(self, request: Request) -> HttpResponse:
        """The spells that are known by name, each as `define_spell` would take it."""
        return reply(_catalog())


class CheckView(TableView):
    throttle_classes = (UserThrottle,)

    @documented("check_spell", CheckedSpell, body=MadeSpell)
    def post(self, request: Request) -> HttpResponse:
        """What a spell would do, or what is wrong with it. Nothing is stored."""
        made = read_body(request, MadeSpell)
        faults = tuple(SpellFault(*each) for each in faults_of_made(made))
        elements = made.use.effect.elements if made.use.effect else ()
        told = tuple(describe(each) for each in elements)
        return reply(CheckedSpell(() if faults else will_do(made), faults, told))


class BookView(TableView):
    @documented("get_campaign_spells", CampaignSpells)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        """GM only. Your own spells, the names that you have bound, and those left to you."""
        return preview(request, campaign, campaign_spells)
