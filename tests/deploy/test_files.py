"""The deployment's files, checked without starting them."""

import re
import runpy
import subprocess
import sys

import pytest
import yaml

from tests.deploy import image
from tests.deploy.programs import CLUSTER, SINGLE, compose_services, run
from tests.support.missing import program
from tests.support.processes import ROOT
from toolbridge.ledger.redis.address import parse_address

PROMETHEUS = ROOT / "deploy/prometheus"
GRAFANA = ROOT / "deploy/grafana"
PINNED = re.compile(r"[\w/]+:v?\d+\.\d+\.\d+(-\w+)?|postgres:\d+\.\d+-\w+")  # it has two parts


@pytest.mark.parametrize("files", [SINGLE, CLUSTER], ids=["single", "cluster"])
def test_services_are_pinned_watched_and_published_on_loopback_only(files):
    services = compose_services(files)
    published = {name: each["ports"] for name, each in services.items() if "ports" in each}
    assert set(published) == {"proxy", "prometheus", "grafana"}
    assert {port["host_ip"] for ports in published.values() for port in ports} == {"127.0.0.1"}
    for name, service in services.items():
        assert PINNED.fullmatch(service["image"]), name
        if name not in ("secrets", "form-cluster"):
            assert service["restart"] == "unless-stopped", name
            assert "healthcheck" in service or service["profiles"] == ["traffic"], name
        for mount in service["volumes"]:
            assert mount["type"] == "volume" or (ROOT / mount["source"]).exists(), mount


def test_the_image_is_pinned_and_does_not_run_as_root():
    for stage in image.stages():
        assert PINNED.fullmatch(stage[0][1].split()[0])
    assert int(dict(image.stages()[-1])["USER"]) > 0


def test_the_committed_dashboard_is_what_its_builder_gives():
    builder = runpy.run_path(str(GRAFANA / "build_dashboard.py"))
    assert builder["TARGET"].read_text() == builder["build"](), "Run build_dashboard.py"
    provisioned = yaml.safe_load((GRAFANA / "provisioning/datasources/prometheus.yml").read_text())
    assert provisioned["datasources"][0]["uid"] == builder["PROMETHEUS"].uid


def test_promtool_accepts_the_config_and_the_alerts_pass_their_tests():
    promtool = program("promtool", "prometheus")
    run(promtool, "check", "config", PROMETHEUS / "prometheus.yml")
    run(promtool, "test", "rules", PROMETHEUS / "alerts_test.yml")


def test_every_alert_has_a_test_that_fires_it_and_a_runbook_entry():
    (group,) = yaml.safe_load((PROMETHEUS / "alerts.yml").read_text())["groups"]
    tests = yaml.safe_load((PROMETHEUS / "alerts_test.yml").read_text())["tests"]
    fired = {
        case["alertname"] for t in tests for case in t["alert_rule_test"] if case["exp_alerts"]
    }
    assert fired == {rule["alert"] for rule in group["rules"]}
    for rule in group["rules"]:
        page, anchor = rule["annotations"]["runbook"].split("#")
        assert anchor == rule["alert"].lower()
        assert f"### {rule['alert']}\n" in (ROOT / page).read_text()


def make_secrets(folder, **given):
    for volume in ("api", "redis", "grafana", "audit"):
        (folder / volume).mkdir(parents=True, exist_ok=True)
    command = [sys.executable, ROOT / "deploy/make_secrets.py", folder]
    env = {"REDIS_ADDRESS": "redis://redis:6379", "POSTGRES_ADDRESS": "postgres:5432", **given}
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    return done, {str(path.relative_to(folder)): path.read_text() for path in folder.glob("*/*")}


def test_secrets_are_generated_once_and_differ_between_deployments(tmp_path):
    _, first = make_secrets(tmp_path / "a")
    _, again = make_secrets(tmp_path / "a")
    _, other = make_secrets(tmp_path / "b")
    assert first == again
    assert len({*first.values(), *other.values()}) == 16


def test_a_secret_that_the_operator_gives_wins_unless_it_is_short(tmp_path):
    _, generated = make_secrets(tmp_path)
    password = "p@ss:/#?\"'\\ æ " + "0123456789" * 2
    _, given = make_secrets(tmp_path, REDIS_PASSWORD=password)
    assert parse_address(given["redis/url"]).options["password"] == password
    assert given["api/api_key"] == generated["api/api_key"]

    done, kept = make_secrets(tmp_path, TOOLBRIDGE_API_KEY="changeme")
    assert done.returncode == 1
    assert "TOOLBRIDGE_API_KEY has 8 characters" in done.stderr
    assert kept == given
