import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from campaigns.models import Invitation, Member, User
from tests.support.api import post, problem
from tests.support.server import PASSWORD

FULL = "A campaign has 5 members at most."


def invite(table, **fields):
    return post(table.gm.client, f"{table.gm.route}/invitations", fields).json()


def newcomer(username="cy", password=PASSWORD):
    return {"new_account": {"username": username, "password": password}}


def test_campaigns_are_listed_a_page_at_a_time(table):
    made = post(table.ana.client, "campaigns", {"name": "My own"}).json()
    first = table.ana.client.get("/api/v1/campaigns?limit=1").json()
    assert first["results"] == [
        {"id": made["id"], "name": "My own", "role": "gm", "archived": False}
    ]
    second = table.ana.client.get(first["next"]).json()
    assert (second["results"][0]["role"], second["next"]) == ("player", None)


@pytest.mark.parametrize("name", ["", "  ", "a\0b", "x" * 101])
def test_a_campaign_needs_a_name(table, name):
    assert post(table.ana.client, "campaigns", {"name": name}).json()["field"] == "name"


def test_an_invitation_gives_an_account_and_a_seat(table, client):
    route = f"invitations/{invite(table, role='spectator')['token']}"
    assert client.get(f"/api/v1/{route}").json()["campaign_name"] == "The Salt Road"
    assert problem(post(client, route)) == (401, "not_authenticated")
    assert post(client, route, newcomer()).json()["role"] == "spectator"
    assert client.get(f"{table.gm.url}/state").json()["you"] == {"member": 5, "role": "spectator"}
    assert post(table.stranger.client, route).json()["role"] == "spectator"
    assert post(table.gm.client, route).json()["role"] == "gm"


def test_an_invitation_tells_a_member_of_the_role_that_he_keeps(table, client):
    url = f"/api/v1/invitations/{invite(table, role='gm')['token']}"
    assert table.ana.client.get(url).json()["member_of"]["role"] == "player"
    assert table.stranger.client.get(url).json()["member_of"] is None
    assert client.get(url).json()["member_of"] is None


@pytest.mark.parametrize(
    ("account", "code"),
    [
        (newcomer("ANA"), "username_taken"),
        (newcomer("c y"), "bad_username"),
        (newcomer(password="password"), "weak_password"),
    ],
)
def test_a_bad_new_account_leaves_nothing(table, client, account, code):
    assert problem(post(client, f"invitations/{invite(table)['token']}", account))[1] == code
    assert (User.objects.count(), table.campaign.members.count()) == (5, 4)


def test_an_invitation_expires_and_can_be_revoked(table, client):
    def follow(token):
        return problem(post(client, f"invitations/{token}", newcomer()))

    old, withdrawn = invite(table), invite(table)
    Invitation.objects.filter(id=old["id"]).update(expires=timezone.now())
    table.gm.client.delete(f"{table.gm.url}/invitations/{withdrawn['id']}")
    assert follow(old["token"]) == (410, "invitation_expired")
    assert follow(withdrawn["token"]) == (410, "invitation_revoked")
    assert follow(old["id"].replace("-", "")) == (404, "not_found")
    assert table.gm.get("invitations").json()["results"] == []


def test_only_the_gm_manages_the_table(table):
    ana, url = table.ana.client, table.ana.url
    attempts = [
        table.ana.get("invitations"),
        post(ana, f"{table.ana.route}/invitations"),
        ana.patch(url, {"name": "Mine now"}, "application/json"),
        ana.patch(f"{url}/members/2", {"role": "gm"}, "application/json"),
        ana.delete(f"{url}/members/3"),
    ]
    assert {problem(each) for each in attempts} == {(403, "gm_only")}


def test_a_members_number_is_never_reused(table):
    assert table.fan.client.delete(f"{table.fan.url}/members/4").status_code == 204
    assert table.fan.get("state").status_code == 404
    post(table.fan.client, f"invitations/{invite(table)['token']}")
    assert table.fan.get("state").json()["you"]["member"] == 5


def test_a_campaign_keeps_a_gm(table):
    def make(number, role):
        url = f"{table.gm.url}/members/{number}"
        return table.gm.client.patch(url, {"role": role}, "application/json")

    assert problem(make(1, "player")) == (409, "last_gm")
    assert problem(table.gm.client.delete(f"{table.gm.url}/members/1")) == (409, "last_gm")
    assert make(2, "gm").status_code == make(1, "player").status_code == 200


def test_a_full_campaign_seats_nobody_new_by_a_link_or_by_the_admin(table, client, monkeypatch):
    monkeypatch.setattr("campaigns.models.MAX_MEMBERS", 5)
    route = f"invitations/{invite(table)['token']}"
    assert post(table.stranger.client, route).status_code == 200
    refused = post(client, route, newcomer())
    assert (*problem(refused), refused.json()["detail"]) == (422, "too_many", FULL)
    assert not User.objects.filter(username="cy").exists()
    assert post(table.ana.client, route).status_code == 200
    with pytest.raises(ValidationError, match=FULL):
        Member(campaign=table.campaign, user=User.objects.create_user("di"), role="player").clean()
