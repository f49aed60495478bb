import socket

import pytest

PATHS = ["/api/v1/health", "/join", "/socket.io/?EIO=4&transport=polling"]


@pytest.mark.parametrize(
    "host", ["192.168.1.20:4545", "[::1]:4545", "LOCALHOST", "hijinks.local", "games.example"]
)
def test_the_hub_answers_to_its_own_names(client, host):
    assert client.get(PATHS[0], headers={"Host": host}).status_code == 200


def test_the_hub_answers_to_the_machines_name(client):
    assert client.get(PATHS[0], headers={"Host": socket.gethostname()}).status_code == 200


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("host", ["other.example", "localhost.other.example", "1.2.3.4.example"])
def test_any_other_host_is_refused(client, path, host):
    reply = client.get(path, headers={"Host": host})
    assert (reply.status_code, host in reply.json["message"]) == (400, True)


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("origin", ["http://other.example", "http://localhost:9", "null"])
def test_a_foreign_origin_is_refused(client, path, origin):
    assert client.get(path, headers={"Origin": origin}).status_code == 403


@pytest.mark.parametrize("origin", ["http://localhost", "https://games.example"])
def test_the_hubs_own_pages_are_not_foreign(client, origin):
    assert client.post("/api/v1/tables", headers={"Origin": origin}).status_code == 201


def test_an_allowed_origin_gets_permission_to_send_a_token(client):
    reply = client.options("/api/v1/tables", headers={"Origin": "http://lights.example"})
    assert reply.headers["Access-Control-Allow-Origin"] == "http://lights.example"
    assert "Authorization" in reply.headers["Access-Control-Allow-Headers"]
