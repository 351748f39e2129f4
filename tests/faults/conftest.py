import sys

import pytest

pytest.register_assert_rewrite("tests.faults.crowd")


@pytest.fixture(scope="package", autouse=True)
def _only_on_linux():
    if sys.platform != "linux":
        pytest.skip("processes and their disks are found in /proc")
