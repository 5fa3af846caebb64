"""The deployment files, as their own tools render them."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import yaml

from tests.support.needs import missing

ROOT = Path(__file__).parents[2]
MONITORING = ROOT / "monitoring"
SECRETS = {"LEAFSCOUT_API_KEY": "a1" * 24, "POSTGRES_PASSWORD": "b2" * 24, "REDIS_PASSWORD": "c3" * 24}


def program(name):
    return shutil.which(name) or missing(f"{name} is not on PATH. `. .ci/install` puts it there.")


def attempt(name, *arguments, cwd=ROOT):
    environment = {key: os.environ[key] for key in ("PATH", "HOME") if key in os.environ}
    command = [program(name), *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=120)


def output_of(name, *arguments, cwd=ROOT):
    result = attempt(name, *arguments, cwd=cwd)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def compose_arguments(folder, variables, files=("docker-compose.yml",)):
    """Compose's arguments for a project in `folder`, whose .env holds `variables`."""
    (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in variables.items()))
    return ["--project-directory", folder, *(f"--file={ROOT / file}" for file in files)]


def render_compose(folder, variables=SECRETS, files=("docker-compose.yml",)):
    arguments = compose_arguments(folder, variables, files)
    return json.loads(output_of("docker-compose", *arguments, "config", "--format=json"))


def render_manifests(overlay):
    return list(yaml.safe_load_all(output_of("kustomize", "build", f"k8s/overlays/{overlay}")))


def dashboard_queries():
    """Each query, with Grafana's variables filled in."""
    panels = json.loads((MONITORING / "dashboard.json").read_text())["panels"]
    queries = [target["expr"] for panel in panels for target in panel.get("targets", ())]
    return [query.replace("$__rate_interval", "10m") for query in queries]


def alert_rules():
    groups = yaml.safe_load((MONITORING / "alerts.yml").read_text())["groups"]
    return [rule for group in groups for rule in group["rules"]]


def autoscaling_query(queue):
    (rule,) = yaml.safe_load((MONITORING / "prometheus-adapter.yml").read_text())["rules"]["external"]
    query = rule["metricsQuery"].replace("<<.Series>>", rule["seriesQuery"])
    return query.replace("<<.LabelMatchers>>", f'queue="{queue}"')
