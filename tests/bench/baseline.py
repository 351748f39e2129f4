"""The floor that an attack is measured against: authenticate, write one row, wake the sockets."""

import asyncio
import uuid

from asgiref.sync import async_to_sync
from django.http import HttpResponse
from django.urls import path
from rest_framework.views import APIView

from campaigns.api.access import member_of
from combat.log.waking import layer
from combat.models import Receipt
from combat.sockets.feed import feeds
from deploy.urls import urlpatterns as product

relays = {}


async def relay(campaign, channel):
    """Unlike the product's feed, it reads nothing before it speaks."""
    while True:
        await layer().receive(channel)
        for seat in feeds[campaign].seats:
            seat.send('{"seq":-1}')


async def wake(campaign):
    if campaign not in relays:
        channel = await layer().new_channel()
        await layer().group_add(f"bare.{campaign.hex}", channel)
        relays[campaign] = asyncio.create_task(relay(campaign, channel))
    await layer().group_send(f"bare.{campaign.hex}", {"type": "wake"})


class BareView(APIView):
    def post(self, request, campaign):
        member = member_of(request, campaign)
        key = uuid.uuid4().hex
        Receipt.objects.create(log_id=campaign, member=member.number, key=key, after=0, upto=0)
        async_to_sync(wake)(campaign)
        return HttpResponse("{}", content_type="application/json")


urlpatterns = [*product, path("bare/<uuid:campaign>", BareView.as_view())]
