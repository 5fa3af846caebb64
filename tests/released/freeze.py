"""Made the fixtures in this folder, with release 0.1.0 (commit ba45244). They are never made again.

    cd CHECKOUT_OF_THE_RELEASE && PYTHONPATH=. .venv/bin/python PATH/TO/freeze.py SCRATCH_FOLDER

The `leafscout` and `tests.support` modules below are that release's. All photos are generated.
"""

import json
import pkgutil
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path
from unittest import mock

import numpy as np
from interface import members_of, operations_of, options_of, run_command
from leafscout.platform.database import Base
from leafscout.services import open_services
from leafscout_core.manifest import Manifest, Tiling
from leafscout_core.networks.config import NetworkConfig
from sqlalchemy import text

from leafscout.registry.operations import Registry
from leafscout.settings import Settings
from leafscout_core.errors import LeafscoutError
from leafscout_core.model_files import pack_model, read_manifest, write_manifest
from tests.support import models
from tests.support.photos import disc_photo, encode, scattered_discs
from tests.support.registry import add_model
from tests.support.servers import postgres_server
from tests.support.service import app_client
from tests.support.surveys import gps_exif, photo, post_survey, survey_path
from tests.support.trainings import finished, job_path, upload_dataset, write_discs

HERE = Path(__file__).parent
SCRATCH = Path(sys.argv[1])

IMPORTS = [
    *(f"leafscout:{name}" for name in ("Client", "ApiError", "JobFailed", "ServerUnreachable")),
    "leafscout_core.datasets.check:check_dataset",
    "leafscout_core.errors:ImageDecodeError",
    "leafscout_core.errors:LeafscoutError",
    "leafscout_core.errors:LimitExceeded",
    "leafscout_core.evaluation.evaluate:evaluate_model",
    "leafscout_core.export.onnx:export_onnx",
    "leafscout_core.export.package:add_cpu_graphs",
    "leafscout_core.imaging.draw:draw_detections",
    "leafscout_core.imaging.draw:draw_heatmaps",
    "leafscout_core.inference.detector:Detector",
    "leafscout_core.inference.options:DetectOptions",
    "leafscout_core.model_files:unpack_model",
    "leafscout_core.starters:starter_folder",
    "leafscout_core.training.loop:train",
    "leafscout_core.training.options:TrainingOptions",
    "leafscout_core.training.pipeline:finish_model",
    "leafscout_core.training.pipeline:make_model",
]
COMMANDS = [
    *("", "serve", "worker", "migrate", "detect", "survey", "train", "evaluate", "ablate", "export"),
    *(f"keys {verb}" for verb in ("create", "list", "revoke")),
    *(f"dataset {verb}" for verb in ("check", "convert", "paste")),
    *(f"models {verb}" for verb in ("list", "show", "upload", "download", "promote", "rollback")),
    *(f"models {verb}" for verb in ("demote", "delete")),
]
SURVEYED = {
    "north/bed 1/a.jpg": photo(3, 1, exif=gps_exif(43.467, 11.885, "2026:06:01 09:30:00")),
    "north/bed 1/b.jpg": photo(4, 0, exif=gps_exif(43.468, 11.886, "2026:06:01 09:35:00")),
    "north/bed 1/cut.jpg": photo(1, 1)[:900],
    "Gewächshaus/=1+1.png": photo(0, 2, "PNG"),
    "Gewächshaus/c.jpg": photo(0, 0),
    "loose.jpg": photo(1, 3),
}
SHEET = "file,plot,latitude,longitude,taken_at,variety\nloose.jpg,007,-33.9,18.4,2026-06-02 10:00,Roma\n"


def make_model(name, network, **manifest_changes):
    folder = SCRATCH / name / "model"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with mock.patch.object(models, "NETWORK", network):
            models._make(folder)
        write_manifest(folder, Manifest(**dict(read_manifest(folder)) | manifest_changes))
    return folder


def fill(http, model):
    """Leaves jobs in every state. Gives the name and path of each, and the keys."""
    data = ["--data-dir", http.services.settings.data_dir]
    add_model(http, folder=model)
    dataset = upload_dataset(http, write_discs(SCRATCH / "work/discs", 24))
    training = {"dataset": dataset, "model": "discs", "epochs": 2}
    evaluation = {"dataset": dataset, "model": "discs:1", "split": "val"}
    jobs = {"dataset": f"/v1/datasets/{dataset}"}
    jobs["training"] = job_path(http.post("/v1/trainings", json=training))
    jobs["evaluation"] = job_path(http.post("/v1/evaluations", json=evaluation))
    assert finished(http, jobs["training"])["status"] == "succeeded"
    jobs["failed training"] = job_path(http.post("/v1/trainings", json=training))
    with mock.patch.object(Registry, "stage", side_effect=LeafscoutError("The disk is full.")):
        assert finished(http, jobs["failed training"])["status"] == "failed"

    keys = {
        name: run_command("keys", "create", name, "--scope", scope, *data).strip()
        for name, scope in (("admin", "admin"), ("field app", "survey"), ("revoked", "detect"))
    }
    http.services.keys.refresh()
    run_command("keys", "revoke", http.get("/v1/me", headers=bearer(keys["revoked"])).json()["key_id"], *data)
    http.headers.update(bearer(keys["field app"]))
    whole = {"sheet": SHEET.encode(), "thresholds": {"red": 2}, "name": "Week 23"}
    jobs["survey"] = survey_path(post_survey(http, SURVEYED, **whole))
    finished(http, jobs["survey"])
    jobs["cancelled survey"] = survey_path(post_survey(http, {"south/d.jpg": photo(2, 2)}))
    http.post(f"{jobs['cancelled survey']}/cancel").raise_for_status()
    finished(http, jobs["cancelled survey"])
    jobs["open survey"] = survey_path(post_survey(http, SURVEYED, open=True, **whole))
    jobs["queued survey"] = survey_path(post_survey(http, SURVEYED, **whole))
    http.headers.update(bearer(keys["admin"]))
    jobs["queued evaluation"] = job_path(http.post("/v1/evaluations", json=evaluation))
    return jobs, keys


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def record(http, jobs, files):
    survey, dataset = jobs["survey"], jobs["dataset"]
    paths = [path for name, path in jobs.items() if not name.startswith("queued")]
    paths += [f"{survey}/{part}" for part in ("plots", "photos", "map", "photos/1")]
    paths += [f"{survey}/{part}?confidence=0.05" for part in ("plots", "photos")]
    paths += [f"{dataset}/report", "/v1/datasets", "/v1/trainings"]
    paths += [f"/v1/models/{version}" for version in ("discs", "discs:2")]
    downloads = [f"{survey}/export?format={name}" for name in ("csv", "plots-csv", "geojson", "annotated")]
    downloads += [
        f"{job}/export?format={name}" for job in (survey, dataset) for name in ("coco", "voc", "yolo")
    ]
    for number, path in enumerate(downloads):
        files[f"downloads/{number}"] = http.get(path).raise_for_status().content
    files["photos/discs.jpg"] = photo(4, 3)
    detections = {
        version: http.post(f"/v1/models/{version}/detect", content=files["photos/discs.jpg"]).json()
        for version in ("discs:1", "discs:2")
    }
    return {
        "routes": {path: http.get(path).raise_for_status().json() for path in paths},
        "starter cards": {name: http.get(f"/v1/models/{name}").json() for name in ("leaves:1", "pests:1")},
        "downloads": downloads,
        "detections": detections,
    }


def record_commands(files):
    rng = np.random.default_rng(0)
    files["photos/sheet.jpg"] = encode(disc_photo(512, 384, scattered_discs(rng, 512, 384, 30, (6, 10))))
    for name in ("discs.jpg", "sheet.jpg"):
        (SCRATCH / "work" / name).write_bytes(files[f"photos/{name}"])
    # The starters are left out: they find nothing in generated photos.
    command = ["detect", HERE / "model.zip", "--json"]
    return {
        name: json.loads(run_command(*command, SCRATCH / "work" / name, "--tile", tile))["detections"]
        for name, tile in (("discs.jpg", "off"), ("sheet.jpg", "auto"))
    }


def documented_members(name):
    """All those of the client and the options. Of the rest, the methods and keywords that the docs show."""
    members = members_of(pkgutil.resolve_name(name))
    if name.endswith(("Client", "Options")):
        return members
    shown = {"load", "decode", "detect", "heatmaps", "load(precision)", "start_from"}
    return [member for member in members if member in shown]


def dump_as_postgres(data):
    """The same rows, in the schema that the release's migrations give PostgreSQL."""
    with (
        postgres_server() as server,
        open_services(Settings(data_dir=data)) as source,
        open_services(Settings(data_dir=SCRATCH / "work/other", database_url=server.url)) as target,
    ):
        with source.db.read() as reading, target.db.write() as writing:
            for table in Base.metadata.sorted_tables:
                if rows := reading.execute(table.select()).mappings().all():
                    writing.execute(table.insert(), [dict(row) for row in rows])
            writing.execute(text("SELECT setval('tasks_id_seq', (SELECT max(id) FROM tasks))"))
        dump = subprocess.check_output(["pg_dump", "--inserts", "--no-owner", server.url], text=True)
    return "".join(line for line in dump.splitlines(keepends=True) if not line.startswith("\\"))


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in sorted(files.items()):
            archive.writestr(name, content)


def main():
    shutil.rmtree(SCRATCH / "work", ignore_errors=True)
    sinl = make_model("sinl", models.NETWORK)
    network = NetworkConfig(stem_channels=8, dyhead_blocks=1, head="decoupled", head_channels=16)
    yolondd = make_model("yolondd", network, architecture="yolondd", tiling=Tiling(working_size=512))
    pack_model(yolondd, HERE / "model.zip")

    files, data = {}, SCRATCH / "work/data"
    with app_client(data.parent) as http:
        jobs, keys = fill(http, sinl)
        answers = {"jobs": jobs, "keys": keys, **record(http, jobs, files)}
        interface = {
            "imports": {name: documented_members(name) for name in IMPORTS},
            "commands": {command: options_of(command) for command in COMMANDS},
            "operations": operations_of(http.get("/openapi.json").json()),
            "settings": sorted(Settings.model_fields),
        }
    answers["commands"] = record_commands(files)
    files["answers.json"] = json.dumps(answers, indent=1)
    files["postgres.sql"] = dump_as_postgres(data)
    with closing(sqlite3.connect(data / "leafscout.db")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    files["data/leafscout.db"] = (data / "leafscout.db").read_bytes()
    for path in (data / "storage").rglob("*"):
        # The starters' zips, and the failed training's checkpoint, are too large to keep.
        failed = jobs["failed training"].rpartition("/")[2]
        if path.is_file() and path.stat().st_size < 2_000_000 and failed not in path.parts:
            files[path.relative_to(data.parent).as_posix()] = path.read_bytes()
    write_zip(HERE / "stored.zip", files)
    (HERE / "interface.json").write_text(json.dumps(interface, indent=0) + "\n")


main()
