import pytest

pytest.register_assert_rewrite("tests.support")


@pytest.fixture
def hub(tmp_path):
    from tests.support.process import RunningHub

    with RunningHub(tmp_path) as running:
        yield running


def pytest_addoption(parser):
    parser.addoption("--screenshots", metavar="FOLDER", help="Where the tour keeps its pictures.")
    parser.addoption("--slow-deploy", action="store_true", help="What `make test-deploy` adds.")
    parser.addoption("--chaos-games", type=int, default=70)
    parser.addoption("--fuzz-examples", type=int, default=20, help="For each route and mode.")
    parser.addoption("--kill-runs", type=int, default=2, help="Each kills the hub five times.")


def pytest_generate_tests(metafunc):
    for argument, option in (("chaos_seed", "--chaos-games"), ("kill_seed", "--kill-runs")):
        if argument in metafunc.fixturenames:
            metafunc.parametrize(argument, range(metafunc.config.getoption(option)))
