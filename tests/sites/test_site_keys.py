"""A site's keys share its surveys, and no other key sees any of it."""

import pytest

from leafscout.cli import main
from tests.support.service import free_port
from tests.support.surveys import items, marks, photo, post_survey, review

WEEK = "2026-06-02"
SECRET_PLOT = "Trap by the safe"
ALERT = {"address": f"mailto://127.0.0.1:{free_port()}?from=scout@example.org&to=ana@example.org"}
# Good requests, so that a refusal can only be about the key.
BODIES = {
    ("patch", "/v1/sites/{id}"): {"json": {"name": "Ours now"}},
    ("patch", "/v1/sites/{id}/plots/{plot_id}"): {"json": {"name": "Ours now"}},
    ("post", "/v1/sites/{id}/plots/{plot_id}/merge"): {"json": {"into": 1}},
    ("post", "/v1/sites/{id}/alerts"): {"json": {"address": ALERT["address"].replace("ana", "eve")}},
    ("patch", "/v1/surveys/{id}"): {"json": {"name": "Ours now"}},
    ("post", "/v1/surveys/{id}/photos"): {"files": {"files": ("a.jpg", photo())}},
    ("put", "/v1/surveys/{id}/photos/{photo_id}/review"): {"json": {"boxes": []}},
    ("post", "/v1/surveys/{id}/rerun"): {"json": {"model": "discs"}},
}


@pytest.fixture
def client(sqlite_client):
    return sqlite_client


@pytest.mark.parametrize("stranger", ["of another site", "of no site"])
def test_every_route_keeps_a_site_from_other_keys(client, site, stranger):
    survey = site.survey(WEEK, {SECRET_PLOT: 1}, name="Secret round")
    review(client, survey, 1, marks(1))
    survey_id, plot_id = survey.rpartition("/")[2], site.plots()[SECRET_PLOT]["id"]
    alert_id = client.post(f"{site.path}/alerts", json=ALERT).raise_for_status().json()["id"]
    secrets = (site.id, survey_id, SECRET_PLOT, "Secret round", client.get(site.path).json()["name"])
    if stranger == "of another site":
        key = client.new_site().key()
    else:
        key = {"Authorization": f"Bearer {client.services.keys.create('app', 'survey')[1]}"}

    def state():
        paths = (survey, f"{survey}/photos", f"{site.path}/overview", f"{site.path}/alerts")
        return [client.get(path).json() for path in paths]

    before, refused = state(), 0
    for path, operations in client.get("/openapi.json").json()["paths"].items():
        own_id = site.id if path.startswith("/v1/sites") else survey_id
        url = path.format(
            id=own_id, plot_id=plot_id, alert_id=alert_id, photo_id=1, ref="discs", name="discs"
        )
        for method in operations:
            query = {"plot": SECRET_PLOT} if path == "/v1/plots/history" else None
            answer = client.request(method, url, params=query, headers=key, **BODIES.get((method, path), {}))
            if "{id}" in path:
                assert answer.status_code in (403, 404), (method, path, answer.text)
                refused += 1
            else:
                assert not [secret for secret in secrets if secret in answer.text], (method, path)
            if method == "get" and path.startswith(("/v1/sites/", "/v1/surveys/")):
                assert client.get(url).status_code == 200, path  # so the address was a real one
    assert refused > 40
    assert state() == before

    history = {"plot": SECRET_PLOT, "site": site.id}
    assert client.get("/v1/plots/history", params=history, headers=key).status_code == 404
    assert post_survey(client, {"a.jpg": photo()}, site=site.id, headers=key).status_code == 404
    theirs = post_survey(client, {"a.jpg": photo()}, headers=key).json()
    assert client.patch(f"/v1/surveys/{theirs['id']}", json={"site": site.id}, headers=key).status_code == 404


def test_a_plot_cannot_be_reached_through_another_site(client, site):
    site.survey(WEEK, {"theirs": 1})
    own = client.new_site()
    own.survey(WEEK, {"ours": 1})
    theirs, key = site.plots()["theirs"]["id"], own.key()
    assert client.patch(f"{own.path}/plots/{theirs}", json={"name": "x"}, headers=key).status_code == 404
    assert client.delete(f"{own.path}/plots/{theirs}", headers=key).status_code == 404
    assert (
        client.post(f"{own.plot_path('ours')}/merge", json={"into": theirs}, headers=key).status_code == 404
    )


def test_a_sites_staff_share_its_surveys_and_a_replacement_key_loses_nothing(client, site):
    first_key, retry = site.key(), {"Idempotency-Key": "monday"}
    made = post_survey(client, {"Trap A/1.jpg": photo(4)}, model="", headers=first_key | retry).json()
    client.services.runner().run_pending()
    client.services.keys.revoke(client.get("/v1/me", headers=first_key).json()["key_id"])
    key = site.key()
    again = post_survey(client, {"Trap A/1.jpg": photo(4)}, model="", headers=key | retry).json()
    assert (again["id"], again["site"], again["plots_exceeded"]) == (made["id"], site.id, 1)
    for path, wanted in (("/v1/surveys", made["id"]), ("/v1/sites", site.id)):
        assert [each["id"] for each in client.get(path, headers=key).json()["items"]] == [wanted]
    assert client.get("/v1/plots/history?plot=trap+a", headers=key).json()["total"] == 1
    rerun = client.post(f"/v1/surveys/{made['id']}/rerun", json={"model": "discs"}, headers=key).json()
    assert rerun["site"] == items(client, f"{site.path}/surveys")[0]["site"] == site.id


def test_the_command_makes_a_survey_key_for_a_site_by_its_name(client, site, capsys):
    name = client.get(site.path).json()["name"]
    folder = str(client.services.settings.data_dir)

    def create(*options):
        with pytest.raises(SystemExit) as ending:
            main(["keys", "create", "scout", "--data-dir", folder, *options])
        return ending.value.code

    assert create("--site", name.upper()) == 0
    key = {"Authorization": f"Bearer {capsys.readouterr().out.strip()}"}
    assert client.get(site.path, headers=key).status_code == 200
    assert "There is no site 'nowhere'" in create("--site", "nowhere")
    assert "cannot belong to one" in create("--site", name, "--scope", "admin")
