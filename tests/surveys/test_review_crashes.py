"""`kill -9` in the middle of a review, a teaching or a rerun loses nothing and doubles nothing."""

import httpx
import pytest

from tests.support.service import FAST_LEASES, serve, wait_for_job, wait_until
from tests.support.surveys import items, photo, post_survey, register_model, review, survey_path
from tests.surveys.test_crashes import kill_all

pytestmark = pytest.mark.slow

DOTS = [{"label": "dot", "box": {"x1": x, "y1": 90, "x2": x + 6, "y2": 96}} for x in range(20, 240, 40)]
# The API dies just after the function that the file `victim` names, and so just before its commit.
DIES_ON_CUE = """
import os, pathlib
from leafscout.cli import main
from leafscout.jobs.broker import Broker
from leafscout.reviews import reruns, teaching
from leafscout.surveys import counting

def doom(owner, name):
    function, cue = getattr(owner, name), pathlib.Path(os.environ["VICTIM"])
    def doomed(*arguments):
        result = function(*arguments)
        if cue.exists() and cue.read_text() == name:
            cue.unlink()
            os.kill(os.getpid(), 9)
        return result
    setattr(owner, name, doomed)

doom(counting, "record_review"), doom(teaching, "locked_runs"), doom(reruns, "append_run")
main()
"""


def test_each_step_of_the_loop_survives_a_kill(tmp_path):
    cue, once = tmp_path / "victim", {"Idempotency-Key": "once"}
    with serve(tmp_path, launcher=["-c", DIES_ON_CUE], env={"VICTIM": str(cue)}, **FAST_LEASES) as api:
        http = api.http

        def restart():
            children = api.children()
            api.kill()
            kill_all(children)
            api.start()

        def killed_once(function, request):
            cue.write_text(function)
            children = api.children()
            with pytest.raises(httpx.TransportError):
                request()
            kill_all(children)
            restart()
            return request().raise_for_status()

        register_model(http, tmp_path)
        files = {f"bed/{count}.jpg": photo(red=count) for count in range(1, 5)}
        old = survey_path(post_survey(http, files, thresholds={"red": 9}))
        wait_for_job(http, old)
        review(http, old, 1, DOTS, new_labels=["dot"]).raise_for_status()
        saved = killed_once("record_review", lambda: review(http, old, 2, DOTS, revision=0))
        review(http, old, 3, DOTS).raise_for_status()
        assert (saved.json()["revision"], http.get(old).json()["counts"]) == (
            1,
            {"red": 4, "blue": 0, "dot": 18},
        )

        lesson = {"model": "ours", "minutes": 0.02}
        training = killed_once("locked_runs", lambda: http.post(f"{old}/teach", json=lesson, headers=once))
        path = training.headers["location"]
        wait_until(lambda: http.get(path).json()["status"] == "running")
        restart()
        assert wait_for_job(http, path, 300)["model_version"] == 1
        assert [http.get(f"/v1/{kind}").json()["total"] for kind in ("trainings", "datasets")] == [1, 1]

        again = {"model": "ours:1"}
        new = survey_path(
            killed_once("append_run", lambda: http.post(f"{old}/rerun", json=again, headers=once))
        )
        restart()
        survey = wait_for_job(http, new)
        assert (survey["progress"], survey["reviewed_photos"]) == ({"total": 4, "done": 4, "failed": 0}, 3)
        assert http.get("/v1/surveys").json()["total"] == 2
        assert [visit["survey_id"] for visit in items(http, "/v1/plots/history", plot="bed")] == [
            survey["id"]
        ]
