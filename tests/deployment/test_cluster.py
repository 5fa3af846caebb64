"""Two APIs and two workers on PostgreSQL, Redis and S3, started as docker-compose.yml says."""

import json
import re
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx
import psutil
import psycopg
import pytest
import schemathesis
import yaml
from redis import Redis

from tests.support.deployment import (
    MONITORING,
    SECRETS,
    alert_rules,
    autoscaling_query,
    dashboard_queries,
    program,
    render_compose,
)
from tests.support.photos import disc_photo, encode
from tests.support.raw_http import connect, request_head
from tests.support.registry import add_model, detect
from tests.support.servers import postgres_server, redis_server, s3_server
from tests.support.service import FAST_LEASES, ServiceProcess, free_port, wait_until
from tests.support.surveys import assert_counts_equal_single_posts, post_survey
from tests.support.trainings import FROM_SCRATCH, finished, job_path, trainers, upload_dataset, write_discs

KEY = SECRETS["LEAFSCOUT_API_KEY"]
EPOCHS = 14


def replica(folder, service, addresses):
    """A Compose service as a process. Only addresses and the folder differ, and no folder is shared."""
    is_api = service["command"] == ["serve"]
    port_setting, probe = ("port", "/readyz") if is_api else ("worker_metrics_port", "/healthz")
    process = ServiceProcess(
        folder, service["command"], {"api_key": KEY}, port_setting=port_setting, probe=probe
    )
    variables = dict(service["environment"])
    for name, (inside, outside) in addresses.items():
        assert inside in variables[name]
        variables[name] = variables[name].replace(inside, outside)
    variables["LEAFSCOUT_HOST"] = "127.0.0.1"
    variables["LEAFSCOUT_DATA_DIR"] = str(folder / "data")
    variables[f"LEAFSCOUT_{port_setting.upper()}"] = str(urlsplit(process.url).port)
    inherited = {
        name: value for name, value in process.environment.items() if not name.startswith("LEAFSCOUT_")
    }
    process.environment = inherited | variables
    return process


def open_accounts(postgres_url, redis, services):
    """What the two images do on their first start."""
    account = services["postgres"]["environment"]
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        connection.execute("ALTER ROLE {POSTGRES_USER} PASSWORD '{POSTGRES_PASSWORD}'".format(**account))
        connection.execute("CREATE DATABASE {POSTGRES_USER} OWNER {POSTGRES_USER}".format(**account))
    Redis.from_url(redis.url).config_set("requirepass", services["redis"]["command"][-1])


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with postgres_server() as postgres, redis_server() as redis, s3_server() as s3, ExitStack() as stack:
        chosen = {**s3.settings, **FAST_LEASES, "preload_models": "none"}
        env_file = SECRETS | {f"LEAFSCOUT_{name.upper()}": value for name, value in chosen.items()}
        services = render_compose(folder, env_file)["services"]
        open_accounts(postgres.url, redis, services)
        addresses = {
            "LEAFSCOUT_DATABASE_URL": ("@postgres:5432", f"@127.0.0.1:{postgres.port}"),
            "LEAFSCOUT_BROKER_URL": ("@redis:6379", f"@127.0.0.1:{redis.port}"),
        }
        # All four start at once, on an empty database.
        members = [
            stack.enter_context(replica(folder / str(number), services[name], addresses).running(wait=False))
            for number, name in enumerate(["api", "api", "survey-worker", "training-worker"])
        ]
        for member in members:
            member.wait_until_ready()
        http = members[0].http
        add_model(http)
        dataset = upload_dataset(http, write_discs(folder / "discs", 36))
        yield SimpleNamespace(members=members, apis=members[:2], workers=members[2:], dataset=dataset)


def slow_photos(count):
    """Progressive JPEGs, which keep a worker busy for long enough to be caught at it."""
    discs = [
        ("red", 250, 250, 130),
        ("blue", 700, 250, 130),
        ("red", 1150, 250, 130),
        ("blue", 700, 800, 130),
    ]
    kinds = [encode(disc_photo(1600, 1200, discs[:shown]), progressive=True) for shown in range(5)]
    return {f"bed {number % 3}/{number}.jpg": kinds[number % 5] for number in range(count)}


def start_training(cluster, model, epochs):
    request = {"dataset": cluster.dataset, "model": model, **FROM_SCRATCH, "batch_size": 8, "epochs": epochs}
    return job_path(cluster.apis[0].http.post("/v1/trainings", json=request))


def wait_for_epoch(http, training, epoch):
    wait_until(lambda: http.get(training).json()["progress"]["epoch"] >= epoch, 300, f"epoch {epoch}")


@contextmanager
def unfinished_upload(api):
    head = request_head(
        "/v1/surveys", 2**22, Authorization=f"Bearer {KEY}", Content_Type="multipart/form-data; boundary=x"
    )
    part = b'--x\r\nContent-Disposition: form-data; name="files"; filename="a.jpg"\r\n\r\n'
    with connect(api) as connection:
        connection.sendall(head + part + bytes(2**21))
        yield


def kill_container(member):
    """Every process at once, so that none can hand its work back."""
    family = member.children()
    member.pause()
    for process in family:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    member.kill()


def test_each_process_is_killed_in_turn_and_nothing_is_lost_or_counted_twice(cluster):
    first, second = cluster.apis
    training = start_training(cluster, "tough", EPOCHS)
    wait_for_epoch(first.http, training, 2)
    (trainer,) = trainers(psutil.Process(cluster.workers[1].pid))
    photos, surveys = slow_photos(160), []

    def kill_during_both(victim):
        """Whether the survey was still under way. The trainer is held between kills, lest it finish early."""
        taker, witness = (second, first) if victim is second else (first, second)
        retry_key = {"Idempotency-Key": str(len(surveys))}
        surveys.append(job_path(post_survey(taker.http, photos, headers=retry_key)))
        with unfinished_upload(taker):
            wait_until(lambda: witness.http.get(surveys[-1]).json()["progress"]["done"])
            trainer.resume()
            kill_container(victim)
        under_way = witness.http.get(surveys[-1]).json()["status"] == "running"
        run = witness.http.get(training).json()
        assert run["status"] == "running"
        if victim is not cluster.workers[1]:
            wait_for_epoch(witness.http, training, min(run["progress"]["epoch"] + 1, EPOCHS))
            trainer.suspend()
        assert detect(witness.http).json()["counts"] == {"red": 1, "blue": 1}
        assert job_path(post_survey(witness.http, photos, headers=retry_key)) == surveys[-1]
        return under_way

    trainer.suspend()
    for victim in cluster.members[:3]:
        while not kill_during_both(victim):
            assert len(surveys) < 10, "Every survey ends before the kill. Give it more photos."
            victim.start()
        victim.start()
    kill_during_both(cluster.workers[1])
    history = first.http.get(training).json()["progress"]["history"][:-1]
    cluster.workers[1].start()

    for survey in surveys:
        ended = finished(first.http, survey)
        assert (ended["status"], ended["progress"]) == ("succeeded", {"total": 160, "done": 160, "failed": 0})
        assert assert_counts_equal_single_posts(second.http, survey, photos) == {"red": 192, "blue": 128}
    assert first.http.get("/v1/surveys").json()["total"] == len(surveys)

    run = finished(second.http, training)
    assert (run["status"], run["model_version"]) == ("succeeded", 1), run
    assert run["progress"]["restarts"] >= 1
    assert [epoch["epoch"] for epoch in run["progress"]["history"]] == list(range(1, EPOCHS + 1))
    # An entry holds the second at which its epoch ended, so one that was trained again would differ.
    assert history
    assert run["progress"]["history"][: len(history)] == history
    for api in cluster.apis:
        assert [version["version"] for version in api.http.get("/v1/models/tough").json()["versions"]] == [1]
        assert detect(api.http, "tough:1").status_code == 200

    # The contract test has no finished run to look at.
    document = schemathesis.openapi.from_dict(first.http.get("/openapi.json").json())
    document["/v1/trainings/{id}"]["GET"].validate_response(first.http.get(training))
    document["/v1/trainings/{id}/report"]["GET"].validate_response(first.http.get(f"{training}/report"))

    for member in cluster.members:
        assert not any(secret in member.log() for secret in SECRETS.values())
        assert all(json.loads(line)["level"] for line in member.log().splitlines())


@contextmanager
def prometheus(cluster, folder):
    """A real Prometheus on the shipped configuration, with addresses in place of Compose's host names."""
    config = yaml.safe_load((MONITORING / "prometheus.yml").read_text())
    config["global"]["scrape_interval"] = "1s"
    config["rule_files"] = [str(MONITORING / name) for name in config["rule_files"]]
    for job, members in zip(config["scrape_configs"], [cluster.apis, cluster.workers], strict=True):
        del job["dns_sd_configs"]
        job["static_configs"] = [{"targets": [urlsplit(member.url).netloc for member in members]}]
    (folder / "prometheus.yml").write_text(yaml.safe_dump(config))
    (folder / "leafscout-key").write_text(KEY)
    address = f"127.0.0.1:{free_port()}"
    options = ["--config.file=prometheus.yml", "--storage.tsdb.path=tsdb", f"--web.listen-address={address}"]
    with (
        subprocess.Popen([program("prometheus"), *options], cwd=folder) as process,
        httpx.Client(base_url=f"http://{address}", timeout=60, trust_env=False) as http,
    ):

        def values(query):
            answer = http.get("/api/v1/query", params={"query": query}).raise_for_status().json()
            return [float(series["value"][1]) for series in answer["data"]["result"]]

        try:
            wait_until(lambda: http.get("/-/ready").is_success and values("sum(up)") == [4])
            yield values
        finally:
            process.kill()


def test_the_dashboard_alerts_and_autoscalers_find_their_metrics(cluster, tmp_path):
    http = cluster.apis[0].http
    with prometheus(cluster, tmp_path) as values:
        trainings = [start_training(cluster, name, 100_000) for name in ("running", "waiting")]
        finished(http, job_path(post_survey(http, slow_photos(5))))
        assert detect(http).status_code == 200

        # These have no series until there is a GPU or a crash.
        rare = re.compile("gpu_memory|lost_leases")
        for query in dashboard_queries():
            wait_until(lambda query=query: values(query) or rare.search(query), timeout=60, what=query)
        for queue, pending in ("training", 2), ("surveys", 0):
            wait_until(lambda queue=queue, pending=pending: values(autoscaling_query(queue)) == [pending])

        exposed = "".join(member.http.get("/metrics").text for member in cluster.members)
        queries = " ".join(dashboard_queries() + [rule["expr"] for rule in alert_rules()])
        for name in set(re.findall(r"leafscout_\w+", queries)):
            assert re.search(rf"^(# TYPE )?{name}\b", exposed, re.MULTILINE), name
    for training in trainings:
        http.post(f"{training}/cancel").raise_for_status()
