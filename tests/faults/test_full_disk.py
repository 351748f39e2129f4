import shutil

from tests.faults.crowd import Crowd
from tests.faults.small_disk import SmallDisk
from tests.support.server import SeededServer, eventually
from tests.support.services import Postgres


def play_through_a_full(disk, server, meanwhile):
    with Crowd(server) as crowd:
        crowd.play_on()
        with disk.full():
            eventually(lambda: crowd.setbacks["disk_full"] > 3)
            meanwhile(crowd.gm)
        crowd.play_on()
    assert set(crowd.setbacks) == {"disk_full"}
    assert "The disk is full" in server.output
    server.verify()


def test_under_sqlite(demo_data, tmp_path):
    def upload(gm):
        file = {"file": bytes(4 << 20)}  # too large to be held in memory
        return gm.http.post("/sheets", files=file).json()["code"]

    def read_but_not_upload(gm):
        assert upload(gm) == "disk_full"
        assert gm.get("cards")["cards"]

    with SmallDisk(tmp_path / "disk", 16) as disk:
        shutil.copytree(demo_data, disk.from_outside, dirs_exist_ok=True)
        env = {"FLESHWOUND_DATA": str(disk.folder), "TMPDIR": str(disk.folder)}
        with SeededServer(tmp_path, within=disk.inside, **env) as server:
            assert upload(server.client("gm")) == "empty_file"
            play_through_a_full(disk, server, read_but_not_upload)


def test_under_postgresql(tmp_path):
    with (
        SmallDisk(tmp_path / "disk", 100) as disk,
        Postgres(disk=disk) as postgres,
        SeededServer(tmp_path, "--demo", DATABASE_URL=postgres.url()) as server,
    ):
        play_through_a_full(disk, server, lambda gm: gm.get("cards"))
