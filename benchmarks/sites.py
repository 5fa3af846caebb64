"""How long a large site takes to open beside a small one, through a real `leafscout serve`.

python benchmarks/sites.py

Each site's first survey is real: one generated photo for each plot. The other weeks are copies of its plots'
rows with other counts, and each leaves out a twentieth of the plots. The overview reads no photos.
"""

import json
import random
import statistics
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from sqlalchemy import insert, select

from leafscout.jobs.tables import Job
from leafscout.surveys.tables import PlotRow
from leafscout_core.surveys.plots import BY_URGENCY

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.service import app_client, serve
from tests.support.surveys import MODEL, photo, post_survey, register_model, zipped

SIZES = ((50, 10), (500, 100))  # plots and surveys
FIRST_DAY = date(2024, 1, 2)
THRESHOLD = 5
OPENINGS = 100
PAGE_REQUESTS = ("/overview?weeks=8&limit=25", "/surveys?limit=20")  # as the web page makes them


def make_site(client, plots, surveys):
    request = {"name": f"{plots} plots", "model": MODEL, "action_thresholds": {"red": THRESHOLD}}
    site = client.post("/v1/sites", json=request).raise_for_status().json()["id"]
    files = dict.fromkeys((f"trap {plot}/{plot}.jpg" for plot in range(plots)), photo(red=2))
    rows = (f"{name},{43 + n // 25 / 1e4},{11 + n % 25 / 1e4},tomato" for n, name in enumerate(files))
    sheet = "\n".join(["file,latitude,longitude,crop", *rows])
    answer = post_survey(client, {"week.zip": zipped(files)}, sheet=sheet, site=site, surveyed_on=FIRST_DAY)
    client.services.runner().run_pending()
    with client.services.db.write() as session:
        add_weeks(session, session.get(Job, answer.raise_for_status().json()["id"]), surveys)
    return f"/v1/sites/{site}"


def add_weeks(session, first, surveys):
    chance = random.Random(0)
    plots = session.execute(select(PlotRow.__table__).filter_by(survey_id=first.id)).mappings().all()
    for week in range(1, surveys):
        day = {"surveyed_on": str(FIRST_DAY + timedelta(weeks=week))}
        same = {"kind": first.kind, "status": first.status, "owner": first.owner}
        job = Job(id=f"{first.id}-{week}", spec=first.spec | day, progress=first.progress | day, **same)
        session.add(job)
        session.flush()
        rows = []
        for plot in chance.sample(plots, len(plots) * 19 // 20):
            mean = chance.expovariate(1 / 2)
            urgency = BY_URGENCY.index("exceeded" if mean > THRESHOLD else "unchecked")
            rows.append({**plot, "survey_id": job.id, "means": {"red": mean}, "urgency": urgency})
        session.connection().execute(insert(PlotRow), rows)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with app_client(folder, log_level="warning") as client:
            register_model(client, folder)
            paths = [make_site(client, *size) for size in SIZES]
        seconds = {path: [] for path in paths}
        with serve(folder, log_level="warning") as api:
            sites = [api.http.get(path).raise_for_status().json() for path in paths]
            assert [(site["plots"], site["surveys"]) for site in sites] == list(SIZES)
            for _ in range(OPENINGS):
                for path in paths:  # in turn, so that both meet the same disturbances
                    started = time.perf_counter()
                    for request in PAGE_REQUESTS:
                        api.http.get(path + request).raise_for_status().json()
                    seconds[path].append(time.perf_counter() - started)
    small, large = (1000 * statistics.median(seconds[path]) for path in paths)
    print(
        json.dumps(
            {"small_ms": round(small, 1), "large_ms": round(large, 1), "ratio": round(large / small, 2)}
        )
    )


if __name__ == "__main__":
    main()
