import hashlib
import hmac
from random import Random

import pytest
import requests

from tests.support.process import RemoteTable, RunningHub, eventually, free_port
from tests.support.receiver import Receiver
from tests.support.reference import check


@pytest.fixture
def hub(tmp_path):
    """A failing webhook is logged, so this hub's log needn't be empty."""
    running = RunningHub(tmp_path).start()
    yield running
    assert "Traceback" not in running.kill().errors


def owner(hub, method, path="", **body):
    url, headers = f"{hub.url}/api/v1/webhooks{path}", {"X-Hijinks-Pin": hub.pin}
    return requests.request(method, url, json=body or None, headers=headers, timeout=60)


def add(hub, url, *events):
    return owner(hub, "POST", url=url, events=events or ["joined"]).json()


def last_attempt(hub):
    return owner(hub, "GET").json()["webhooks"][0]["last_attempt"]


def test_a_whole_game_arrives_signed_in_order_and_as_anyone_may_read_it(hub):
    with Receiver() as receiver, Receiver() as choosy:
        secret = add(hub, f"{receiver.url}/lights?room=den", "*")["secret"]
        add(hub, choosy.url, "rolled", "won")
        table = RemoteTable(hub).start(seed=1, length="short", pace=5)
        table.play_until(lambda game: game["winners"], Random(1))
        public = []
        while page := hub.call(f"{table.path}/events?after={len(public)}").json()["events"]:
            public += page
        chosen = [event["seq"] for event in public if event["type"] in ("rolled", "won")]
        eventually(lambda: len(receiver.calls) >= len(public) and choosy.seqs == chosen)
    assert [body["event"] for body in receiver.bodies] == public
    for call, body in zip(receiver.calls, receiver.bodies, strict=True):
        check("Delivery", body)
        assert (call.path, body["table"], body["on_tv"]) == ("/lights?room=den", table.code, True)
        digest = hmac.new(secret.encode(), call.body, hashlib.sha256).hexdigest()
        assert call.headers["X-Hijinks-Signature"] == f"sha256={digest}"


def test_a_passing_failure_is_tried_four_times_in_all_and_logged_once(hub):
    with Receiver(500, "nonsense", 429, 503) as receiver:
        add(hub, f"{receiver.url}/secret-path")
        RemoteTable(hub, ["Ana", "Ben"])
        eventually(lambda: (last_attempt(hub) or {}).get("ok"), 60)
    assert receiver.seqs == [1, 1, 1, 1, 2]
    assert len({body["id"] for body in receiver.bodies}) == 2
    assert hub.errors.count("is failing") == 1
    assert "secret-path" not in hub.errors


def test_a_redirect_or_a_refusal_is_neither_followed_nor_tried_again(hub):
    with Receiver(302, 307, 404) as receiver:
        add(hub, receiver.url)
        RemoteTable(hub)
        eventually(lambda: "404" in str(last_attempt(hub)))
    assert [call.path for call in receiver.calls] == ["/"] * 3
    assert receiver.seqs == [1, 2, 3]


def test_a_receiver_that_dribbles_is_cut_off_and_holds_up_no_game_and_no_other_webhook(hub):
    with Receiver(*["dribble"] * 100) as slow, Receiver() as quick:
        add(hub, slow.url, "*")
        add(hub, quick.url, "started")
        assert RemoteTable(hub).start().view()["status"] == "playing"
        eventually(lambda: quick.calls)
        assert set(slow.seqs) <= {1}
        eventually(lambda: len(slow.calls) > 1, 60)
        assert "no answer in 5 seconds" in last_attempt(hub)["result"]


def test_the_owner_can_see_that_nothing_is_listening(hub):
    add(hub, f"http://127.0.0.1:{free_port()}")
    RemoteTable(hub)
    assert "Connection refused" in eventually(lambda: last_attempt(hub))["result"]


def test_a_webhook_outlasts_a_kill_and_stops_when_deleted(hub):
    with Receiver() as deleted, Receiver() as kept:
        first = add(hub, deleted.url)
        add(hub, kept.url)
        table = RemoteTable(hub.kill().start(), ["Ana"], new=True)
        eventually(lambda: deleted.calls and kept.calls)
        assert owner(hub, "DELETE", f"/{first['id']}").status_code == 204
        table.join("Ben")
        eventually(lambda: kept.seqs == [1, 2])
    assert deleted.seqs == [1]
    assert not deleted.bodies[0]["on_tv"]
