"""A download's work goes at its own pace, whatever the client's."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.core.handlers.asgi import ASGIRequest

from campaigns import errands
from campaigns.api.problems import Problem
from campaigns.errands.lanes import Lane
from campaigns.models import User
from combat.streams import DOWNLOADS, download
from wording.text import text

pytestmark = pytest.mark.django_db(transaction=True)


def pieces(count, fails=False):
    for number in range(count):
        yield b"%09d\n" % number * 100
    if fails:
        raise OSError("It broke.")


def started(work, lane, user=1):
    request = ASGIRequest({"path": "/", "method": "GET"}, io.BytesIO())
    request.user = User(pk=user)
    return download(request, work, "text/plain", "Log", ".txt", lane)


def read(response):
    async def reading():
        return b"".join([piece async for piece in response])

    with ThreadPoolExecutor(1) as thread:  # Playwright may have left a loop running in this one
        return thread.submit(asyncio.run, reading()).result()


@pytest.fixture
def lane():
    return Lane("files", in_all=1, for_each=1)


def test_a_stalled_download_gives_up_its_lane_and_is_whole_when_it_goes_on(lane):
    stalled = started(partial(pieces, 2000), lane)
    assert errands.run(lane, 2, abs, -1) == 1
    assert read(stalled) == b"".join(pieces(2000))


def test_hanging_up_stops_the_work(lane):
    started(partial(pieces, 10**12), lane).close()
    assert errands.run(lane, 2, abs, -1) == 1


def test_a_full_disk_stops_the_work(lane, monkeypatch):
    class Full(io.BytesIO):
        def write(self, piece):
            raise OSError(28, "No space")

    monkeypatch.setattr("combat.spool.TemporaryFile", Full)
    failed = started(partial(pieces, 10**12), lane)
    with pytest.raises(OSError, match="No space"):
        read(failed)
    assert errands.run(lane, 2, abs, -1) == 1


def test_work_that_fails_gives_no_file_that_looks_whole(lane):
    with pytest.raises(OSError, match="It broke"):
        read(started(partial(pieces, 3, fails=True), lane))


def test_a_user_has_only_so_many_downloads_open(monkeypatch):
    monkeypatch.setattr("campaigns.errands.lanes.PATIENCE_SECONDS", 0.01)
    work = partial(pieces, 1)
    stalled = [started(work, None, user=7) for _ in range(DOWNLOADS.for_each)]
    with pytest.raises(Problem) as raised:
        started(work, None, user=7)
    assert "your downloads 4 at a time" in text(raised.value.details.detail)
    assert read(started(work, None, user=8))
    stalled[0].close()
    assert read(started(work, None, user=7))
