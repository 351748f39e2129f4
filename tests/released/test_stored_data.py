"""What a release stored opens with the same state and the same cards.

Each folder here was written by the commit that it is named for, and is never changed. Its
`shown.json.xz` is what that release's API showed the GM and a player of each campaign.
"""

import json
import lzma
from pathlib import Path

import pytest
from django.core.cache import cache
from django.test import Client

from campaigns.models import Campaign, Token, User
from combat.simulation.reference.bout import Bout
from combat.simulation.scenario.lineup import line_up
from combat.simulation.scenario.reading import read_scenario
from tests.support.api import post
from tests.support.campaign import import_as
from tests.support.site import Site

RELEASE = Path(__file__).parent / "5dc09d6"
SHOWN = json.loads(lzma.decompress((RELEASE / "shown.json.xz").read_bytes()))
CHAPEL = "The Sunken Chapel"
# What may be done next is for today's rules to say.
OFFERS = {"question"}


def differences(old, new, path=""):
    """A later release may add fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        is_keyed_by_id = any(key.isdigit() for key in (*old, *new))
        for key in ({*old, *new} if is_keyed_by_id else set(old)) - OFFERS:
            yield from differences(old.get(key), new.get(key), f"{path}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif old != new:
        yield f"{path}: {old!r} became {new!r}"


class Reader:
    def __init__(self, client, campaign):
        self.client, self.route = client, f"campaigns/{campaign}"

    @classmethod
    def of(cls, username, campaign):
        token = Token.issue(User.objects.get(username=username), "test")
        client = Client(headers={"Authorization": f"Bearer {token}"})
        return cls(client, Campaign.objects.get(name=campaign).pk)

    def get(self, route, **query):
        cache.clear()  # of the rate limits
        return self.client.get(f"/api/v1/{self.route}/{route}", query).json()

    def cards(self, **query):
        page = self.get("cards", **query)
        return (self.cards(before=page["before"]) if page["before"] else []) + page["cards"]

    def changes_since(self, shown):
        states = [self.get("state", at=each["seq"]) for each in shown["states"][:-1]]
        now = {"cards": self.cards(), "states": [*states, self.get("state")]}
        return list(differences(shown, now))


@pytest.fixture(scope="module", params=["database", "backup"])
def site(request, django_db_blocker, tmp_path_factory):
    with django_db_blocker.unblock():
        site = Site(tmp_path_factory.mktemp(request.param))
        if request.param == "database":
            site.file.write_bytes(lzma.decompress((RELEASE / "fleshwound.sqlite3.xz").read_bytes()))
            site.run("migrate")
        else:
            site.run("restore", RELEASE / "backup.zip")
        yield site


@pytest.mark.parametrize("campaign", SHOWN)
def test_each_viewer_gets_the_same_states_and_cards(site, campaign):
    with site.open():
        for username, shown in SHOWN[campaign].items():
            assert Reader.of(username, campaign).changes_since(shown) == []


def test_the_prompts_left_open_can_be_answered_and_the_log_stays_sound(site):
    answered = 0
    with site.open():
        for gm in (Reader.of("gm", campaign) for campaign in SHOWN):
            for prompt in gm.get("state")["prompts"][:1]:
                choice = prompt["question"]["choices"][0]["id"]
                answer = {"type": "answer", "prompt": prompt["id"], "choice": choice}
                assert post(gm.client, f"{gm.route}/commands", answer).status_code == 200
                answered += 1
    assert answered
    assert "all sound" in site.run("verify")


def test_a_changed_card_would_be_noticed():
    cards = SHOWN[CHAPEL]["gm"]["cards"]
    reworded = [cards[0] | {"title": "Another.", "added": 1}, *cards[1:]]
    assert len(list(differences(cards, reworded))) == len(list(differences(cards, cards[1:]))) == 1


def test_an_export_gives_its_gm_the_same_states_and_cards(table):
    campaign = import_as(table.stranger, (RELEASE / "export.zip").read_bytes()).json()["id"]
    assert Reader(table.stranger.client, campaign).changes_since(SHOWN[CHAPEL]["gm"]) == []


@pytest.mark.parametrize("name", ["scenario.json", "scenario-prepared.json"])
def test_a_scenario_file_opens_whole_and_is_played(table, name):
    with (RELEASE / name).open("rb") as file:
        opened = table.gm.client.post(f"{table.gm.url}/scenario", {"file": file}).json()
    content = (RELEASE / name).read_bytes()
    assert list(differences(json.loads(content), opened)) == []
    assert Bout(line_up(read_scenario(content)), 1, 0).ending().attacks > 0
