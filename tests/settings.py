import atexit
import os
import shutil
import tempfile

from tests.support import CACHE

# A developer's own data must never be what the tests run on.
os.environ["FLESHWOUND_DATA"] = tempfile.mkdtemp(prefix="fleshwound-tests-")
atexit.register(shutil.rmtree, os.environ["FLESHWOUND_DATA"], ignore_errors=True)
os.environ["DATABASE_URL"] = os.environ.get("FLESHWOUND_TEST_DATABASE_URL", "")
os.environ["FLESHWOUND_CACHE"] = str(CACHE)
for name in ("RATE_LIMIT", "SECRET_KEY", "SIMULATION_QUOTA"):
    os.environ.pop(f"FLESHWOUND_{name}", None)
os.environ.pop("REDIS_URL", None)

from deploy.settings import *  # noqa: E402, F403
from deploy.settings import DATA, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if not os.environ["DATABASE_URL"]:
    # Threads cannot race on a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": DATA / "test.sqlite3"}
