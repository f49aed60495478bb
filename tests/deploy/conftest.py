import os
from pathlib import Path

import pytest

from tests.deploy.hosts import Network
from tests.deploy.root import Root
from tests.deploy.tools import need


@pytest.fixture(scope="session")
def slow(pytestconfig):
    if not pytestconfig.getoption("--slow-deploy"):
        pytest.skip("`make test-deploy` runs this.")


@pytest.fixture
def network():
    need("ip")
    with Network() as network:
        if os.geteuid() != 0 or not network.is_allowed():
            pytest.skip("Network namespaces need root.")
        yield network


@pytest.fixture(scope="session")
def debian(slow, tmp_path_factory):
    """Copy it before changing it."""
    root = Root(tmp_path_factory.mktemp("debian")).bootstrap("trixie")
    yield root
    root.remove()


@pytest.fixture
def screenshots(pytestconfig, tmp_path):
    folder = Path(pytestconfig.getoption("--screenshots") or tmp_path).absolute()
    folder.mkdir(parents=True, exist_ok=True)
    return folder
