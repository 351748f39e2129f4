import subprocess
import sys

import pytest

from tests.support.server import ROOT, environment


@pytest.fixture
def fleshwound(tmp_path):
    def run(*arguments, input=b"", **env):
        command = [sys.executable, ROOT / "manage.py", *arguments]
        env = environment(tmp_path / "data", **env)
        return subprocess.run(command, input=input, env=env, capture_output=True, timeout=60)

    return run
