"""The Dockerfile, the Compose files, the manifests and the alert rules, each checked by its own tool."""

import re
import shutil

import kubernetes_validate
import pytest
import yaml
from typer.main import get_command

from leafscout.cli import build_cli
from leafscout.infra.exiting import CLOSING_SECONDS
from leafscout.settings import Settings
from tests.support.deployment import (
    MONITORING,
    ROOT,
    SECRETS,
    alert_rules,
    attempt,
    compose_arguments,
    output_of,
    render_compose,
    render_manifests,
)

OURS = ("api", "survey-worker", "training-worker")
STOP_SECONDS = Settings.model_fields["drain_seconds"].default + CLOSING_SECONDS


def assert_parses(arguments):
    get_command(build_cli(arguments)).commands[arguments[0]].make_context(arguments[0], arguments[1:])


def of_kind(manifests, kind):
    return {item["metadata"]["name"]: item for item in manifests if item["kind"] == kind}


@pytest.fixture(scope="module", params=["cpu", "gpu"])
def overlay(request):
    return request.param


@pytest.fixture(scope="module")
def manifests(overlay):
    return render_manifests(overlay)


def test_hadolint_has_no_complaint():
    assert output_of("hadolint", "Dockerfile") == ""


@pytest.mark.parametrize("target", ["cpu", "cuda"])
def test_each_image_ends_as_a_user_who_is_not_root(target):
    stages = re.split(r"^FROM ", (ROOT / "Dockerfile").read_text(), flags=re.MULTILINE)
    (stage,) = [stage for stage in stages if stage.startswith(f"base AS {target}\n")]
    assert stage.strip().endswith("USER 10001:10001")


def test_every_variable_in_the_files_is_a_setting():
    files = [ROOT / "Dockerfile", ROOT / "docs/deployment.md", *ROOT.glob("docker-compose*.yml")]
    text = "".join(file.read_text() for file in [*files, *ROOT.glob("k8s/**/*.yaml")])
    assert {name.lower() for name in re.findall(r"LEAFSCOUT_(\w+)", text)} <= set(Settings.model_fields)


def test_compose_publishes_only_the_api_and_prometheus_and_only_on_loopback(tmp_path):
    services = render_compose(tmp_path)["services"]
    assert set(services) == {*OURS, "postgres", "redis", "prometheus"}
    published = {(name, port["host_ip"]) for name in services for port in services[name].get("ports", ())}
    assert published == {("api", "127.0.0.1"), ("prometheus", "127.0.0.1")}
    for name in OURS:
        assert_parses(services[name]["command"])
        assert int(services[name]["stop_grace_period"].removesuffix("s")) > STOP_SECONDS


@pytest.mark.parametrize("secret", SECRETS)
def test_compose_has_no_default_for_a_secret(tmp_path, secret):
    result = attempt("docker-compose", *compose_arguments(tmp_path, {**SECRETS, secret: ""}), "config")
    assert result.returncode != 0
    assert secret in result.stderr


def test_settings_in_the_env_file_reach_the_api_and_the_workers(tmp_path):
    variables = {
        "LEAFSCOUT_SURVEY_RETENTION_DAYS": "30",
        "PROMETHEUS_KEY": "lsk_1",
        "API_ADDRESS": "0.0.0.0:81",
    }
    project = render_compose(tmp_path, SECRETS | variables)
    for name in OURS:
        assert project["services"][name]["environment"]["LEAFSCOUT_SURVEY_RETENTION_DAYS"] == "30"
    assert project["configs"]["prometheus-key"]["content"] == "lsk_1"
    (port,) = project["services"]["api"]["ports"]
    assert (port["host_ip"], port["published"]) == ("0.0.0.0", "81")


def test_the_gpu_option_builds_the_cuda_target_and_reserves_a_gpu(tmp_path):
    services = render_compose(tmp_path, files=["docker-compose.yml", "docker-compose.gpu.yml"])["services"]
    for name in OURS:
        assert services[name]["build"]["target"] == "cuda"
        (device,) = services[name]["deploy"]["resources"]["reservations"]["devices"]
        assert device["capabilities"] == ["gpu"]


@pytest.mark.parametrize("version", ["1.31", "1.37"])
def test_manifests_follow_the_schemas_of_kubernetes(manifests, version):
    for manifest in manifests:
        kubernetes_validate.validate(manifest, version, strict=True)
    misspelt = {**of_kind(manifests, "Service")["leafscout"], "spec": {"portz": []}}
    with pytest.raises(kubernetes_validate.ValidationError):
        kubernetes_validate.validate(misspelt, version, strict=True)


def test_pods_are_restricted_probed_bounded_and_migrate_first(manifests, overlay):
    deployments = of_kind(manifests, "Deployment")
    assert set(deployments) == {f"leafscout-{name}" for name in OURS}
    assert not of_kind(manifests, "Secret")
    for deployment in deployments.values():
        pod = deployment["spec"]["template"]["spec"]
        (migration,), (main,) = pod["initContainers"], pod["containers"]
        assert migration["args"] == ["migrate"]
        assert pod["securityContext"]["runAsNonRoot"]
        assert pod["terminationGracePeriodSeconds"] >= STOP_SECONDS + 5  # the API's preStop hook
        assert pod["enableServiceLinks"] is False
        for container in migration, main:
            assert_parses(container["args"])
            assert container["image"].endswith("-cuda" if overlay == "gpu" else "-cpu")
            assert container["securityContext"]["readOnlyRootFilesystem"]
            assert container["securityContext"]["capabilities"] == {"drop": ["ALL"]}
            assert {"cpu", "memory"} <= set(container["resources"]["limits"])
            assert all("secretKeyRef" in variable["valueFrom"] for variable in container["env"])
        assert ("nvidia.com/gpu" in main["resources"]["limits"]) == (overlay == "gpu")
        (port,) = main["ports"]
        setting = "port" if main["args"] == ["serve"] else "worker_metrics_port"
        assert port["containerPort"] == Settings.model_fields[setting].default
        for probe in "startupProbe", "readinessProbe", "livenessProbe":
            assert main[probe]["httpGet"]["port"] == port["name"]


def test_the_service_budget_and_autoscalers_point_at_the_right_pods(manifests):
    deployments = of_kind(manifests, "Deployment")
    api_labels = deployments["leafscout-api"]["spec"]["template"]["metadata"]["labels"]
    assert of_kind(manifests, "Service")["leafscout"]["spec"]["selector"] == api_labels
    (budget,) = of_kind(manifests, "PodDisruptionBudget").values()
    assert budget["spec"]["selector"]["matchLabels"] == api_labels

    scalers = {
        scaler["spec"]["scaleTargetRef"]["name"]: scaler["spec"]["metrics"][0]
        for scaler in of_kind(manifests, "HorizontalPodAutoscaler").values()
    }
    assert set(scalers) == set(deployments)
    (rule,) = yaml.safe_load((MONITORING / "prometheus-adapter.yml").read_text())["rules"]["external"]
    for name in "leafscout-survey-worker", "leafscout-training-worker":
        queue = deployments[name]["spec"]["template"]["spec"]["containers"][0]["args"][-1]
        expected = {"name": rule["name"]["as"], "selector": {"matchLabels": {"queue": queue}}}
        assert scalers[name]["external"]["metric"] == expected


@pytest.mark.parametrize("name", ["prometheus.yml", "prometheus-kubernetes.yml"])
def test_promtool_accepts_the_configuration_and_its_rules(tmp_path, name):
    shutil.copytree(MONITORING, tmp_path, dirs_exist_ok=True)
    # Debian builds promtool without Kubernetes discovery.
    lines = (MONITORING / name).read_text().splitlines(keepends=True)
    (tmp_path / name).write_text("".join(line for line in lines if "kubernetes_sd_configs" not in line))
    (tmp_path / "leafscout-key").write_text("key")
    assert f"{len(alert_rules())} rules found" in output_of("promtool", "check", "config", tmp_path / name)


def test_each_alert_fires_when_it_should_and_not_before():
    cases = ROOT / "tests/deployment/alert-cases.yml"
    output_of("promtool", "test", "rules", cases)
    assert {rule["alert"] for rule in alert_rules()} == set(
        re.findall(r'alertname="(\w+)"', cases.read_text())
    )
