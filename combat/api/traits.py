"""The routes for the catalog of traits, and for a campaign's own book."""

from uuid import UUID

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request

from campaigns.api.bodies import read_body, reply
from campaigns.api.schema import documented
from campaigns.api.throttles import UserThrottle
from combat.api.base import TableView
from combat.api.previewing import preview
from combat.api.trait_form import TraitVocabulary, trait_vocabulary
from combat.engine.features.traits.book.preview import (
    TraitBook,
    TraitMeaning,
    TraitQuery,
    trait_book,
    trait_meaning,
)
from rules.catalog.describing import describe
from rules.core.message import Words
from rules.damage.vetting import faults_of_own_trait
from rules.elements.kinds import Elements


class TraitDraft(Struct, frozen=True, forbid_unknown_fields=True):
    elements: Elements


class CheckedElement(Struct, frozen=True):
    """If `define_trait` would refuse it, the `fault` is in this `field`."""

    sentence: Words
    field: str | None = None
    fault: Words | None = None


class CheckedTrait(Struct, frozen=True):
    elements: list[CheckedElement]


class CatalogView(TableView):
    @documented("list_traits", TraitVocabulary)
    def get(self, request: Request) -> HttpResponse:
        """The catalog's traits, and the words for all that an element can be made of."""
        return reply(trait_vocabulary())


class CheckView(TableView):
    throttle_classes = (UserThrottle,)

    @documented("check_trait", CheckedTrait, body=TraitDraft)
    def post(self, request: Request) -> HttpResponse:
        """Each element's sentence, and what is wrong with it. Nothing is stored."""
        elements = read_body(request, TraitDraft).elements
        checked = [
            CheckedElement(describe(each, as_written=True), *(fault or ()))
            for each, fault in zip(elements, faults_of_own_trait(elements), strict=True)
        ]
        return reply(CheckedTrait(checked))


class BookView(TableView):
    @documented("get_trait_book", TraitBook)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        """GM only. Your own traits, the names that you have bound, and those not recognized."""
        return preview(request, campaign, trait_book)


class MeaningView(TableView):
    @documented("get_trait_meaning", TraitMeaning, query=TraitQuery)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        """GM only. What a trait would do if its name were bound so, and its likely entries."""
        return preview(request, campaign, trait_meaning, TraitQuery)
