"""A site remembers its model, thresholds and plots, and shows their weeks."""

from datetime import date

import httpx
import pytest

from leafscout import Client
from leafscout.jobs.tables import Job
from leafscout.surveys.history import previous_visits
from leafscout_core.surveys.spellings import name_key
from tests.support.surveys import gps_exif, items, photo, post_survey, statuses, survey_path, zipped

WEEK_1, WEEK_2, WEEK_3 = "2026-06-02", "2026-06-09", "2026-06-21"


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Trap B", " trap\u00a0 b", True),
        ("Bed 1", "BED1", True),
        ("Höhe / Süd", "ho\u0308he/süd", True),
        ("bed 1 2", "bed 12", False),
        ("bed 1", "bed 2", False),
    ],
)
def test_names_match_whatever_their_case_and_spacing(one, other, same):
    assert (name_key(one) == name_key(other)) == same


def test_three_weeks_with_a_respelt_plot_a_late_upload_and_a_new_model(client, site):
    site.survey(WEEK_1, {"Trap A": 1, "Trap B": 1, "Trap C": 0})
    client.patch(site.path, json={"model": "discs:2"}).raise_for_status()
    last = site.survey(WEEK_3, {"trap a": 2, "TRAP  B": 5})
    site.survey(WEEK_2, {"TrapA": 1, "trap b": 2, "Trap C": 1}, model="discs:1")

    assert site.trend() == {"Trap B": [1, 2, 5], "Trap C": [0, 1, None], "Trap A": [1, 1, 2]}
    overview = site.overview()
    weeks = [(week["starts_on"], week["model_changed"]) for week in overview["weeks"]]
    assert weeks == [("2026-06-01", False), ("2026-06-08", False), ("2026-06-15", True)]
    assert [(plot["name"], plot["status"], plot["last_visited_on"]) for plot in overview["plots"]] == [
        ("Trap B", "exceeded", WEEK_3),
        ("Trap C", None, WEEK_2),
        ("Trap A", "unchecked", WEEK_3),
    ]
    assert overview["plots"][0]["visits"][2]["level"] == pytest.approx(5 / 3)
    assert (overview["not_visited"], overview["rising"]) == (1, 0)  # nothing rises across two models

    earlier = site.overview(until=WEEK_2, weeks=1, show="rising")
    assert earlier["earlier_week"] == "2026-06-01"
    assert {plot["name"]: plot["rising"] for plot in earlier["plots"]} == {
        "Trap B": {"label": "red", "before": 1, "now": 2, "since": WEEK_1},
        "Trap C": {"label": "red", "before": 0, "now": 1, "since": WEEK_1},
    }
    assert list(site.trend(show="not_visited")) == list(site.trend(search="p c")) == ["Trap C"]
    assert list(site.trend(limit=1, offset=2)) == ["Trap A"]
    history = items(client, "/v1/plots/history", plot="trapb", site=site.id)
    assert [(visit["surveyed_on"], visit["means"]["red"]) for visit in history] == [
        (WEEK_3, 5),
        (WEEK_2, 2),
        (WEEK_1, 1),
    ]
    assert [survey["surveyed_on"] for survey in items(client, f"{site.path}/surveys")] == [
        WEEK_3,
        WEEK_2,
        WEEK_1,
    ]
    with client.services.db.read() as session:
        previous = previous_visits(session, session.get(Job, last.rpartition("/")[2]))
    assert {name: visit.means["red"] for name, visit in previous.items()} == {"Trap A": 1, "Trap B": 2}


def test_a_site_without_surveys_has_an_empty_overview(site):
    overview = site.overview()
    assert (overview["weeks"], overview["plots"], overview["site"]["last_surveyed_on"]) == ([], [], None)


def test_a_rerun_takes_the_place_of_its_survey(client, site):
    first = site.survey(WEEK_1, {"a": 1})
    site.survey(WEEK_2, {"a": 2}, model="discs:2")
    rerun = client.post(f"{first}/rerun", json={"model": "discs:2"}).json()
    client.services.runner().run_pending()
    overview = site.overview()
    assert (rerun["site"], rerun["surveyed_on"]) == (site.id, WEEK_1)
    assert [survey["id"] for survey in overview["weeks"][0]["surveys"]] == [rerun["id"]]
    assert (overview["weeks"][1]["model_changed"], overview["rising"]) == (False, 1)


def test_a_renamed_plot_keeps_its_history_and_its_old_name_still_matches(client, site):
    first = site.survey(WEEK_1, {"a": 1, "b": 2, "c": 0})
    waiting = site.survey(WEEK_2, {"a": 2}, run=False)
    assert client.patch(site.plot_path("a"), json={"name": " B "}).status_code == 409
    client.patch(site.plot_path("a"), json={"name": "bb <door>"}).raise_for_status()
    site.survey(WEEK_3, {"A": 3})
    assert site.trend()["bb <door>"] == [1, 2, 3]
    assert list(statuses(client, first)) == list(site.plots()) == ["b", "bb <door>", "c"]
    assert [each["plot"] for each in items(client, f"{waiting}/photos")] == ["bb <door>"]


def test_merged_plots_are_counted_as_one(client, site):
    first = site.survey(WEEK_1, {"north": 5, "nord": 0, "south": 0})
    site.survey(WEEK_2, {"nord": 1})
    assert client.get(first).json()["plots_exceeded"] == 1
    into = {"into": site.plots()["north"]["id"]}
    assert client.post(f"{site.plot_path('north')}/merge", json=into).status_code == 422
    client.post(f"{site.plot_path('nord')}/merge", json=into).raise_for_status()
    site.survey(WEEK_3, {"Nord": 2})
    survey = client.get(first).json()
    assert (survey["plots"], survey["plots_exceeded"], survey["counts"]["red"]) == (2, 0, 5)
    assert site.trend() == {"north": [2.5, 1, 2], "south": [0, None, None]}
    client.delete(site.plot_path("south")).raise_for_status()
    assert (list(site.trend()), list(statuses(client, first))) == (["north"], ["north", "south"])


def test_places_and_notes_are_remembered_without_the_sheet(client, site):
    sheet = b"file,plot,latitude,longitude,crop\nx/0.jpg,Bed 1,43.5,11.5,tomato\n"
    site.survey(WEEK_1, {"x": 1}, sheet=sheet)
    second = site.survey(WEEK_2, {"bed 1": 5, "bed 2": 0})
    place = {"latitude": 43.5, "longitude": 11.5}
    assert (site.plots()["Bed 1"]["location"], site.plots()["Bed 1"]["notes"]) == (place, {"crop": "tomato"})
    assert items(client, f"{second}/plots")[0]["location"] == place
    overview = site.overview()
    assert overview["points"] == [{**place, "plots": 1, "plot": "Bed 1", "status": "exceeded"}]
    assert overview["plots_without_location"] == 1


def test_a_large_site_lists_its_worst_plot_first_and_maps_each_that_needs_action(sqlite_client):
    site, names = sqlite_client.new_site(), [f"bed {number}" for number in range(150)]
    rows = (f"{name}/{number}.jpg,43,{11 + number / 1e4}" for number, name in enumerate(names))
    reds = dict.fromkeys(names, 0) | {"bed 70": 4, "bed 71": 6, "bed 72": 5}
    site.survey(WEEK_1, reds, sheet="\n".join(["file,latitude,longitude", *rows]))
    overview = site.overview()
    worst, points = ["bed 71", "bed 72", "bed 70"], overview["points"]
    assert [plot["name"] for plot in overview["plots"][:4]] == [*worst, "bed 0"]
    assert {point["plot"] for point in points if point["status"] == "exceeded"} == set(worst)
    assert len(points) < 20 and sum(point["plots"] for point in points) == 150


def test_the_date_comes_from_the_photos_and_can_be_corrected(client, site):
    days = ["2026:06:02", "2026:06:02", "2000:01:01"]
    files = {f"a/{n}.jpg": photo(1, exif=gps_exif(1, 1, f"{day} 09:00:00")) for n, day in enumerate(days)}
    path = survey_path(post_survey(client, files, site=site.id))
    client.services.runner().run_pending()
    assert client.get(path).json()["surveyed_on"] == WEEK_1
    assert client.patch(path, json={"surveyed_on": WEEK_2}).json()["surveyed_on"] == WEEK_2
    assert site.overview()["weeks"][0]["starts_on"] == "2026-06-08"
    assert items(client, "/v1/plots/history", plot="a", site=site.id)[0]["visited_at"].startswith(WEEK_2)
    assert client.patch(path, json={"name": "Monday"}).json()["surveyed_on"] == WEEK_2
    assert client.patch(path, json={"surveyed_on": None}).json()["surveyed_on"] == WEEK_1
    assert client.patch(path, json={"surveyed_on": "2926-06-02"}).status_code == 422


def test_thresholds_can_be_corrected_for_one_survey_or_for_all(client, site):
    first, second = site.survey(WEEK_1, {"a": 2}), site.survey(WEEK_2, {"a": 2})
    assert client.patch(first, json={"action_thresholds": {"green": 1}}).status_code == 422
    assert client.patch(first, json={"action_thresholds": {"red": 1}}).json()["plots_exceeded"] == 1
    client.patch(site.path, json={"action_thresholds": {"red": 0.5}}).raise_for_status()
    assert statuses(client, second) == {"a": "unchecked"}
    client.patch(site.path, json={"correct_surveys": True}).raise_for_status()
    visits = site.overview()["plots"][0]["visits"]
    assert [(visit["status"], visit["level"]) for visit in visits] == [("exceeded", 4)] * 2


def test_a_survey_moves_into_a_site_with_its_reruns(client, site):
    site.survey(WEEK_1, {"Trap B": 1})
    path = site.survey(WEEK_2, {"trap b": 4, "trap B": 6}, site="", model="discs:1")
    rerun = survey_path(client.post(f"{path}/rerun", json={"model": "discs:1"}))
    client.services.runner().run_pending()
    assert (client.get(path).json()["site"], client.get(path).json()["plots"]) == (None, 2)
    client.patch(path, json={"site": site.id}).raise_for_status()
    assert client.get(rerun, headers=site.key()).json()["plots_exceeded"] == 1
    assert site.trend() == {"Trap B": [1, 5]}


def test_sites_that_cannot_work_are_refused_and_one_with_surveys_is_not_deleted(client, site):
    name = client.get(site.path).json()["name"]
    for request, status in (
        ({"name": name.upper(), "model": "discs"}, 409),
        ({"name": " ", "model": "discs"}, 422),
        ({"name": "new", "model": "absent"}, 404),
        ({"name": "new", "model": "discs", "action_thresholds": {"green": 1}}, 422),
    ):
        assert client.post("/v1/sites", json=request).status_code == status
    assert client.patch(client.new_site().path, json={"name": name}).status_code == 409
    assert "`model` is missing" in post_survey(client, {"a.jpg": photo()}, model="").text
    path = site.survey(WEEK_1, {"a": 1})
    assert client.delete(site.path).status_code == 409
    client.delete(path).raise_for_status()
    client.delete(site.path).raise_for_status()
    assert client.get(site.path).status_code == 404


def test_the_folder_that_wraps_a_weeks_zip_is_no_part_of_its_plots(client, site):
    for week, day in enumerate((WEEK_1, WEEK_2)):
        files = {f"week {week}/{plot}/1.jpg": photo(week) for plot in "ab"}
        survey_path(post_survey(client, {"week.zip": zipped(files)}, site=site.id, surveyed_on=day))
    client.services.runner().run_pending()
    assert site.trend() == {"a": [0, 1], "b": [0, 1]}


def test_the_python_client_runs_a_site(sqlite_client, tmp_path):
    def forward(request):
        answer = sqlite_client.request(
            request.method, str(request.url), content=request.read(), headers=dict(request.headers)
        )
        return httpx.Response(answer.status_code, content=answer.content)

    (tmp_path / "1.jpg").write_bytes(photo(2))
    with Client("http://localhost", transport=httpx.MockTransport(forward)) as api:
        site = api.create_site("North house", "discs", action_thresholds={"red": 3})
        photos = [(f"{plot}/1.jpg", tmp_path / "1.jpg") for plot in "abc"]
        survey = api.create_survey(None, photos, site=site.id, surveyed_on=date(2026, 6, 2))
        sqlite_client.services.runner().run_pending()
        a, b, c = api.site_plots(site.id)
        api.merge_plot(site.id, b.id, into=api.rename_plot(site.id, a.id, "door").id)
        api.retire_plot(site.id, c.id)
        api.change_site(site.id, action_thresholds={"red": 1}, correct_surveys=True)
        api.correct_survey(survey.id, surveyed_on=date(2026, 6, 9))
        [plot] = api.site_overview(site.id, until=date(2026, 6, 9), show="exceeded").plots
        assert (plot.name, plot.last_visited_on) == ("door", date(2026, 6, 9))
        assert [visit.photos for visit in api.plot_history("B", site=site.id)] == [2]
        assert [each.id for each in api.site_surveys(site.id)] == [survey.id]
        assert api.get_site(site.id) in api.list_sites()
        api.delete_survey(survey.id)
        api.delete_site(site.id)
