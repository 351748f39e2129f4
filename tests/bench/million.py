"""A million events: the peak memory of each long job, and how quick the admin stays."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psutil

from tests.bench.harness import fresh_database, judged
from tests.support.server import PASSWORD, ROOT, Server

EVENTS, MOST_MB = 1_000_000, 300
# A child's own peak: getrusage would count the memory of the parent that it was forked from.
MEASURED = (
    "import atexit, sys; from deploy.cli import main; "
    "atexit.register(lambda: print(open('/proc/self/status').read())); main()"
)


def peak_mb(status):
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 10**6


def report(name, start, status):
    took, peak = time.perf_counter() - start, peak_mb(status)
    return judged(f"{name}, {took:.0f} s", f"{peak:.0f} MB", f"{MOST_MB} MB", peak < MOST_MB)


def command(*arguments, **env):
    start, line = time.perf_counter(), [sys.executable, "-c", MEASURED, *map(str, arguments)]
    env = os.environ | env
    done = subprocess.run(line, cwd=ROOT, env=env, capture_output=True, text=True, check=True)
    return report(arguments[0], start, done.stdout)


def backup_and_restore(file):
    met = command("backup", file)
    print(f"The backup is {file.stat().st_size / 10**6:.0f} MB.")
    with tempfile.TemporaryDirectory() as empty:
        return command("restore", file, FLESHWOUND_DATA=empty) and met


def through_the_server(server, campaign, token, file):
    def status():
        """Of the server or one of its errands' processes, whichever had the higher peak."""
        web = psutil.Process(server.process.pid)
        texts = (Path(f"/proc/{each.pid}/status").read_text() for each in (web, *web.children()))
        return max(texts, key=peak_mb)

    met = True
    headers = {"Authorization": f"Bearer {token}"}
    url = f"{server.url}/api/v1/campaigns"
    with httpx.Client(headers=headers, timeout=600, trust_env=False) as http:
        start = time.perf_counter()
        with http.stream("GET", f"{url}/{campaign}/export") as response, file.open("wb") as output:
            output.writelines(response.raise_for_status().iter_bytes())
        met &= report("export over HTTP", start, status())
        start = time.perf_counter()
        with file.open("rb") as upload:
            http.post(f"{url}/import", files={"file": upload}).raise_for_status()
        met &= report("import over HTTP", start, status())
        start = time.perf_counter()
        http.get(f"{url}/{campaign}/statistics").raise_for_status()
        return report("the whole campaign's statistics", start, status()) and met


def admin(server, campaign):
    events = "combat/event/"
    within = f"{events}?campaign={campaign}"
    pages = {
        "campaigns": "campaigns/campaign/",
        "events": events,
        "events, the last page": f"{events}?p=100",
        "by campaign": within,
        "by a common type": f"{events}?type=wound_taken",
        "by a rare type": f"{events}?type=encounter_started",
        "by a rare author": f"{within}&author=2",
        "by seq": f"{events}?q=500000",
        "search, a common word": f"{within}&q=Broadsword",
        "search, an absent word": f"{within}&q=basilisk",
    }
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as http:
        http.post("/api/v1/auth/login", json={"username": "root", "password": PASSWORD})
        for name, page in pages.items():
            answers = [http.get(f"/admin/{page}").raise_for_status() for _ in range(5)]
            took = statistics.median(each.elapsed.total_seconds() for each in answers)
            print(f"admin: {name:37} {took * 1000:7.0f} ms")


def main():
    with fresh_database() as data:
        from campaigns.models import User
        from tests.bench.tables import build_long

        print("Playing the log...", file=sys.stderr)
        campaign, tokens, _ = build_long(EVENTS)
        User.objects.create_superuser("root", password=PASSWORD)
        file = data / "export.zip"
        met = [command("rebuild"), command("verify"), command("export", campaign, file)]
        print(f"The export is {file.stat().st_size / 10**6:.0f} MB.")
        met.append(backup_and_restore(data / "backup.zip"))
        with Server(data) as server:
            admin(server, campaign)
            met.append(through_the_server(server, campaign, tokens[0], file))
        return all([*met, command("import", file)])


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
