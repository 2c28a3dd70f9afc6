"""The programs that these tests borrow, and the compose files as docker compose reads them."""

import json
import os
import subprocess

from tests.support.missing import missing
from tests.support.processes import ROOT
from toolbridge import SetupError
from toolbridge.cli.embedded.server_binary import conda_program

SINGLE = ("docker-compose.yml",)
CLUSTER = (*SINGLE, "docker-compose.cluster.yml")


def run(*command, **options):
    """The output of a command that must succeed."""
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}\n{done.stderr}"
    return done.stdout


def compose_services(files, **variables):
    try:
        compose = conda_program("docker-compose")
    except SetupError as error:
        missing(str(error))
    flags = [f"--file={name}" for name in files] + ["--profile=*", f"--env-file={os.devnull}"]
    config = run(compose, *flags, "config", "--format=json", cwd=ROOT, env=variables)
    return json.loads(config.replace("$$", "$"))["services"]
