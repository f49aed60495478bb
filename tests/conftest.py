import pytest

pytest.register_assert_rewrite("tests.support")


@pytest.fixture
def hub(tmp_path):
    from tests.support.process import RunningHub

    with RunningHub(tmp_path) as running:
        yield running
