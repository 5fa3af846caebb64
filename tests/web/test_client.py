import io
import subprocess
import sys
import time
import zipfile
from typing import get_type_hints

import httpx
import pytest
from PIL import Image

from leafscout import ApiError, Client, JobFailed, ServerUnreachable
from leafscout.client import connection, surveys
from leafscout.client.models import DetectChoices
from leafscout.client.trainings import TrainingChoices
from leafscout.trainings.schemas import TrainingRequest
from leafscout_core.errors import InputError
from leafscout_core.inference.options import DetectOptions
from tests.support.browser import write_photos
from tests.support.service import free_port
from tests.support.surveys import csv_rows, many_photos, photo
from tests.support.trainings import write_discs


class Unreliable(httpx.HTTPTransport):
    """The server does each request, but the first answer to each is lost on the way back."""

    def __init__(self):
        super().__init__()
        self.requests = []

    def handle_request(self, request):
        self.requests.append(request)
        response = super().handle_request(request)
        if len(self.requests) % 2:
            response.read()
            raise httpx.ReadError("connection reset")
        return response


@pytest.fixture
def unreliable(api, monkeypatch):
    monkeypatch.setattr(connection, "FIRST_PAUSE_SECONDS", 0.01)
    with Client(api.url, api.key, transport=Unreliable()) as client:
        yield client


def scripted(*answers, **options):
    remaining = iter(answers)
    return Client("http://localhost", transport=httpx.MockTransport(lambda _: next(remaining)), **options)


def test_importing_the_client_loads_no_runtime_and_no_server():
    heavy = {"torch", "openvino", "fastapi", "sqlalchemy", "celery", "PIL"}
    code = f"import sys; from leafscout import Client; print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_the_typed_options_are_all_that_the_server_takes():
    assert set(get_type_hints(DetectChoices)) == set(DetectOptions.model_fields)
    assert {*get_type_hints(TrainingChoices), "dataset", "model"} == set(TrainingRequest.model_fields)


def test_detecting_in_a_path_bytes_or_an_open_file(client, tmp_path):
    path = tmp_path / "a.jpg"
    path.write_bytes(photo(2, 1))
    for source in (path, str(path), path.read_bytes(), io.BytesIO(path.read_bytes())):
        assert client.detect("discs", source).counts == {"red": 2, "blue": 1}
    only = client.detect("discs:1", path, classes=["blue"], confidence=None)
    assert [detection.label for detection in only.detections] == ["blue"]
    assert Image.open(io.BytesIO(client.draw("discs", path, "heatmap"))).size == (256, 192)


def test_a_refusal_carries_the_servers_reason(client, api):
    with pytest.raises(ApiError, match="discs") as caught:
        client.detect("absent", photo())
    assert (caught.value.status, caught.value.code) == (404, "not_found")
    assert caught.value.request_id
    with pytest.raises(ApiError, match="revoked"):
        Client(api.url, "wrong", trust_env=False).get_model("discs")


def test_a_name_cannot_lead_to_another_route(client):
    for name in ("../me", "discs?x=", "discs#", "discs/download"):
        with pytest.raises(ApiError):
            client.get_model(name)
    with pytest.raises(InputError):
        client.delete_survey("..")


def test_a_survey_is_whole_and_single_although_every_answer_is_lost_once(
    unreliable, client, tmp_path, monkeypatch
):
    monkeypatch.setattr(surveys, "PART_FILES", 4)
    monkeypatch.setattr(connection, "PAGE_SIZE", 3)
    files = many_photos(10) | {'bed 0/ü "x".jpg': photo(1)}
    folder, uploaded, seen = write_photos(tmp_path / "in", files), [], []
    survey = unreliable.create_survey(
        "discs",
        folder,
        name="lossy",
        action_thresholds={"red": 1.2},
        on_upload=lambda *now: uploaded.append(now),
    )
    assert uploaded == [(4, 11), (8, 11), (11, 11)]
    survey = unreliable.wait_for_survey(survey.id, seen.append)
    assert seen[-1] == survey and survey.progress.done == 11
    assert [one.id for one in client.list_surveys() if one.name == "lossy"] == [survey.id]
    photos = {one.file: one.counts for one in unreliable.survey_photos(survey.id)}
    assert photos == {name: client.detect("discs", content).counts for name, content in files.items()}
    assert next(unreliable.survey_plots(survey.id)).exceeded == ["red"]
    assert survey.id in [visit.survey_id for visit in unreliable.plot_history("bed 2", model="discs")]
    exported = unreliable.export_survey(survey.id, "csv", tmp_path / "out/photos.csv")
    assert len(csv_rows(exported.read_bytes())) == 11
    unreliable.delete_survey(survey.id)
    with pytest.raises(ApiError):
        client.export_survey(survey.id, "csv", exported)
    assert list(exported.parent.iterdir()) == [exported] and len(csv_rows(exported.read_bytes())) == 11


def test_an_interrupted_upload_goes_on_with_the_same_key(client, tmp_path, monkeypatch):
    monkeypatch.setattr(surveys, "PART_FILES", 2)
    folder = write_photos(tmp_path, many_photos(5))

    def interrupt(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        client.create_survey("discs", folder, idempotency_key="week 23", on_upload=interrupt)
    first = client.create_survey("discs", folder, idempotency_key="week 23")
    again = client.create_survey("discs", folder, idempotency_key="week 23")
    assert (again.id, again.progress.total) == (first.id, 5)


def test_a_survey_is_resumed_reviewed_taught_and_run_again(client, tmp_path):
    folder = write_photos(tmp_path, {f"bed/{count}.jpg": photo(count) for count in range(1, 5)})
    survey = client.create_survey("discs", folder, action_thresholds={"red": 9}, start=False)
    client.cancel_survey(survey.id)
    survey = client.wait_for_survey(client.resume_survey(survey.id).id)
    for number in survey.check.proposed:
        seen = client.get_review(survey.id, number)
        saved = client.review_photo(survey.id, number, seen.model.detections, revision=seen.revision)
    assert next(client.survey_plots(survey.id)).status == "below_threshold"
    assert client.cancel_training(client.teach(survey.id, "ours").id).start_from == "discs:1"
    with pytest.raises(ApiError, match="has changed"):
        client.delete_review(survey.id, number, revision=0)
    client.delete_review(survey.id, number, revision=saved.revision)
    assert client.attest_survey(survey.id, "Tried in May.").check.checked_by == "attestation"
    client.delete_attestation(survey.id)
    again = client.wait_for_survey(client.rerun_survey(survey.id, "discs").id)
    assert (again.rerun_of, again.reviewed_photos, again.check.passed) == (survey.id, 2, False)


def test_waiting_never_passes_off_an_unfinished_survey_as_done(client, tmp_path):
    write_photos(tmp_path, {"a.jpg": photo(1)})
    survey = client.create_survey("discs", [], start=False)
    assert client.add_survey_photos(survey.id, [tmp_path / "a.jpg"]).progress.total == 1
    with pytest.raises(InputError, match="start_survey"):
        client.wait_for_survey(survey.id)
    queued = survey.model_copy(update={"status": "queued"}).model_dump(mode="json")
    with pytest.raises(TimeoutError):
        scripted(httpx.Response(200, json=queued)).wait_for_survey(survey.id, timeout_seconds=0)
    client.cancel_survey(survey.id)
    with pytest.raises(JobFailed, match="cancelled") as caught:
        client.wait_for_survey(survey.id)
    assert caught.value.job.id == survey.id


def test_a_folder_becomes_one_dataset_that_is_scored_and_trained_on(unreliable, client, tmp_path):
    uploaded = []
    folder = write_discs(tmp_path / "lossy discs", 18)
    dataset = unreliable.create_dataset(folder, on_upload=lambda *now: uploaded.append(now))
    assert uploaded[-1][0] == uploaded[-1][1] > 0
    assert unreliable.wait_for_dataset(dataset.id).report.images == 18
    assert [one.name for one in client.list_datasets()].count("lossy discs") == 1
    assert zipfile.is_zipfile(client.export_dataset(dataset.id, "voc", tmp_path / "voc.zip"))
    assert (
        client.wait_for_evaluation(unreliable.create_evaluation("discs", dataset.id).id).metrics.map50 > 0.8
    )
    run = unreliable.create_training([dataset.id], "lossy", start_from="discs", epochs=1000)
    assert [one.id for one in client.list_trainings() if one.model == "lossy"] == [run.id]
    assert client.cancel_training(run.id).status == "cancelled"
    client.delete_training(run.id)


def test_models_travel_and_what_is_not_repeatable_is_sent_once(unreliable, client, tmp_path):
    packed = client.download_model("discs", tmp_path / "discs.zip")
    for version in (1, 2):
        assert client.upload_model("copies", packed).version == version
        assert client.promote_model("copies", version).promoted
    with pytest.raises(ServerUnreachable):
        unreliable.roll_back_model("copies")
    client.delete_model("copies", 2)
    copies = next(model for model in client.list_models() if model.name == "copies")
    assert (copies.promoted_version, copies.versions) == (1, [1])


def test_a_busy_server_is_asked_again_when_it_says_and_a_refusal_is_final(monkeypatch):
    pauses = []
    monkeypatch.setattr(time, "sleep", pauses.append)
    busy = httpx.Response(503, headers={"Retry-After": "3"})
    empty = httpx.Response(200, json={"items": [], "total": 0, "added_in_a_later_version": 1})
    assert list(scripted(busy, httpx.Response(502), empty).list_models()) == []
    assert 3 <= pauses[0] < 4 and pauses[1] < 1
    for client in (scripted(httpx.Response(400)), scripted(httpx.Response(503), retry_seconds=0)):
        with pytest.raises(ApiError):
            client.get_model("pests")
    assert len(pauses) == 2


def test_a_wrong_url_is_explained_without_a_long_wait(monkeypatch):
    pauses = []
    monkeypatch.setattr(time, "sleep", pauses.append)
    with pytest.raises(ServerUnreachable, match="Is Leafscout running"):
        Client(f"http://127.0.0.1:{free_port()}", trust_env=False).get_model("pests")
    assert sum(pauses) < 1
    with pytest.raises(InputError, match="http://"):
        Client("localhost:8000")
    with pytest.raises(ApiError, match="not Leafscout's"):
        scripted(httpx.Response(200, text="<html>Sign in</html>")).get_model("pests")
    with pytest.raises(ApiError, match="https://localhost"):
        scripted(httpx.Response(308, headers={"Location": "https://localhost/"})).get_model("pests")
