import json
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from leafscout.cli import main
from leafscout.http.limits import RateLimiter
from leafscout.infra.errors import RateLimited
from tests.support.service import app_client, wait_until

KEY = "0123456789abcdef0123"
APP = "https://app.city.test"


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"}


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as exit:
        main([str(argument) for argument in arguments])
    assert exit.value.code == 0
    return capsys.readouterr().out.strip()


def test_keys_from_the_command_line_reach_a_running_server(tmp_path, capsys, probe_routes):
    where = ("--data-dir", tmp_path / "data")
    with app_client(tmp_path) as client:
        assert client.get("/v1/me").json()["key_required"] is False
        secret = run(capsys, "keys", "create", "field app", "--scope", "survey", *where)
        assert client.get("/v1/me", headers=bearer(secret)).json()["scope"] == "survey"
        assert client.get("/v1/me", auth=("anyone", secret)).status_code == 200
        assert client.get("/v1/me").status_code == 401

        stored = b"".join(file.read_bytes() for file in (tmp_path / "data").glob("leafscout.db*"))
        assert b"field app" in stored and secret.encode() not in stored

        run(capsys, "keys", "revoke", json.loads(run(capsys, "keys", "list", "--json", *where))["id"], *where)
        wait_until(lambda: client.get("/v1/me", headers=bearer(secret)).status_code == 401)
    with app_client(tmp_path) as client:
        assert client.get("/v1/me").status_code == 401


def test_every_route_wants_a_key_of_its_scope(tmp_path):
    def least_scope(method, path):
        makes_or_deletes_a_site = (method, path) in [("post", "/v1/sites"), ("delete", "/v1/sites/{id}")]
        if path.endswith(("/attestation", "/teach")) or "/alerts" in path or makes_or_deletes_a_site:
            return "admin"
        if path.startswith(("/v1/surveys", "/v1/sites", "/v1/plots", "/v1/map-tiles")):
            return "survey"
        reads_a_model = path.startswith("/v1/models") and method == "get" and not path.endswith("/download")
        detects = path.endswith("/detect") or "/label-studio/" in path
        return "detect" if reads_a_model or detects or path in ("/v1/me", "/metrics") else "admin"

    with app_client(tmp_path, api_key=KEY) as client:
        secrets = {scope: client.services.keys.create(scope, scope)[1] for scope in ("detect", "survey")}
        refused_for = {"detect": [], "survey": ["detect"], "admin": ["detect", "survey"]}
        for path, operations in client.get("/openapi.json").json()["paths"].items():
            url = path.replace("{", "").replace("}", "")
            for method, operation in operations.items():
                anonymous = client.request(method, url, headers={"Authorization": ""})
                if path in ("/healthz", "/readyz"):
                    assert anonymous.status_code != 401
                    continue
                assert (anonymous.status_code, anonymous.headers["WWW-Authenticate"]) == (401, "Bearer"), path
                assert operation["security"], path
                answers = {
                    scope: client.request(method, url, headers=bearer(key)) for scope, key in secrets.items()
                }
                refused = [scope for scope, answer in answers.items() if answer.status_code == 403]
                assert refused == refused_for[least_scope(method, path)], (method, path)


def test_without_a_key_other_sites_and_host_names_are_refused(tmp_path, probe_routes):
    with app_client(tmp_path, cors_origins=f"{APP}/", allowed_hosts="greenhouse.test") as client:
        for headers, status in [
            ({"Host": "127.0.0.1:8000", "Origin": "http://127.0.0.1:8000"}, 200),
            ({"Host": "[::1]:8000"}, 200),
            ({"Host": "[::1]"}, 200),
            ({"Host": "Greenhouse.test"}, 200),
            ({"Origin": APP}, 200),
            ({"Host": "other.test", "Origin": "http://other.test"}, 403),
            ({"Host": "localhost.other.test"}, 403),
            ({"Origin": "https://other.test"}, 403),
            ({"Origin": "http://localhost:3000"}, 403),
            ({"Origin": "null"}, 403),
            ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}, 403),
        ]:
            assert client.get("/v1/me", headers=headers).status_code == status, headers


def test_listed_origins_pass_preflight_and_can_read_errors(tmp_path, probe_routes):
    with app_client(tmp_path, api_key=KEY, cors_origins=APP) as client:
        anonymous = TestClient(client.app)
        asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
        answers = [
            anonymous.options("/v1/probe/json", headers={"Origin": APP, **asking}),
            anonymous.get("/v1/me", headers={"Origin": APP}),
            client.get("/v1/probe/bug", headers={"Origin": APP}),
            client.get("/v1/me", headers={"Origin": "https://other.test"}),
        ]
    allowed = [(answer.status_code, answer.headers.get("Access-Control-Allow-Origin")) for answer in answers]
    assert allowed == [(200, APP), (401, APP), (500, APP), (200, None)]


def test_each_key_has_its_own_rate_limit(tmp_path, probe_routes):
    with app_client(tmp_path, api_key=KEY, rate_limit_per_minute=2) as client:
        answers = [client.get("/v1/me") for _ in range(3)]
        assert [answer.status_code for answer in answers] == [200, 200, 429]
        assert 0 < int(answers[-1].headers["Retry-After"]) <= 30
        other = client.services.keys.create("other", "detect")[1]
        assert client.get("/v1/me", headers=bearer(other)).status_code == 200


def test_the_allowance_comes_back_with_time_but_does_not_pile_up(monkeypatch):
    def granted_at(seconds):
        monkeypatch.setattr("leafscout.http.limits.time", SimpleNamespace(monotonic=lambda: seconds))
        for count in range(1000):
            try:
                limiter.take("key")
            except RateLimited:
                return count
        return None

    limiter = RateLimiter(per_minute=60)
    assert [granted_at(seconds) for seconds in (0, 10, 3600)] == [60, 10, 60]
