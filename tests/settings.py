import atexit
import os
import shutil
import tempfile

from tests.support import CACHE
from tests.support.services import free_port

# A developer's own data and settings must never be what the tests run on.
for name in list(os.environ):
    if name.startswith(("FLESHWOUND_", "DATABASE_URL", "REDIS_URL")) and "_TEST_" not in name:
        del os.environ[name]
os.environ["FLESHWOUND_DATA"] = tempfile.mkdtemp(prefix="fleshwound-tests-")
atexit.register(shutil.rmtree, os.environ["FLESHWOUND_DATA"], ignore_errors=True)
os.environ["FLESHWOUND_CACHE"] = str(CACHE)
if os.environ.get("FLESHWOUND_TEST_SCALED_OUT"):
    REDIS_PORT = free_port()
    os.environ["REDIS_URL"] = f"redis://127.0.0.1:{REDIS_PORT}"
    os.environ["DATABASE_URL"] = f"postgresql://fleshwound@127.0.0.1:{free_port()}/postgres"

from deploy.settings import *  # noqa: E402, F403
from deploy.settings import DATA, DATABASES, MIDDLEWARE  # noqa: E402

# It would cost each request of the test client a thread and an event loop. Real servers have it.
MIDDLEWARE.remove("servestatic.middleware.ServeStaticMiddleware")
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if "DATABASE_URL" not in os.environ:
    # Threads cannot race on a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": DATA / "test.sqlite3"}
