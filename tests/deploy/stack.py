"""Runs the compose files' services as local processes, with their own commands and config files.

Each container gets a loopback address, so ports stay as written, and a folder for its mounts.
Only addresses, mount paths and Prometheus's DNS discovery are rewritten.
"""

import json
import random
import re
import shutil
import signal
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml

from tests.deploy.dns import Dns
from tests.deploy.programs import compose_services
from tests.support import postgres
from tests.support.missing import SEARCH_PATH
from tests.support.processes import PATIENCE, Process

DOCKER_DNS = "127.0.0.11:53"
# Found through DNS. Every other name leads to one container, and is replaced by its address.
SCALED = ("backend", "worker")
_MOST_REPLICAS = 8


class Container(Process):
    def __init__(self, stack, name, number):
        self.stack, self.service = stack, stack.services[name]
        self.address = stack.address_of(name, number)
        self.root = stack.folder / f"{name}-{number}"
        self.root.mkdir(exist_ok=True)
        for mount in self.service["volumes"]:
            self._mount(mount)
        command = (self.service["entrypoint"] or []) + self.service["command"]
        if command[0] == "redis-server":  # or its peers would take it for 127.0.0.1
            command = [*command, "--bind-source-addr", "0.0.0.0"]
        env = {key: self.local(text) for key, text in self.service.get("environment", {}).items()}
        command = list(map(self.local, command))
        if command[0] == "postgres":
            command = self._as_the_postgres_image(command[1:], env)
        super().__init__(
            command,
            self.root / "log",
            env={
                **env,
                "PATH": f"{stack.image}:{SEARCH_PATH}:{postgres.find_postgres()}",
                "PYTHONUNBUFFERED": 1,
            },
            cwd=f"{self.root}{self.service.get('working_dir', '')}",
        )

    def _as_the_postgres_image(self, options, env):
        """Its entrypoint makes a user, and a database of that name. Its account needs a folder."""
        self.stack.outside.append(folder := Path(tempfile.mkdtemp(prefix="toolbridge-postgres-")))
        user, password = env["POSTGRES_USER"], Path(env["POSTGRES_PASSWORD_FILE"]).read_text()
        postgres.make_cluster(folder / "data", user, password, database=user)
        return postgres.server_command(folder / "data", *options)

    def _mount(self, mount):
        target = Path(f"{self.root}{mount['target']}")
        target.parent.mkdir(parents=True, exist_ok=True)
        if mount["type"] == "volume":
            if not target.exists():
                target.symlink_to(self.stack.volume(mount["source"]))
            return
        source = Path(mount["source"])
        for file in [source] if source.is_file() else filter(Path.is_file, source.iterdir()):
            copy = target / file.relative_to(source)
            copy.parent.mkdir(exist_ok=True)
            text = file.read_text()
            if file.name == "prometheus.yml":
                text = self.stack.with_file_discovery(text)
            copy.write_text(text if file.suffix == ".py" else self.local(text))

    def local(self, text):
        """The text with this container's addresses and paths."""
        stack = self.stack
        text = text.replace(DOCKER_DNS, "{}:{}".format(*stack.dns.server_address))
        text = re.sub(r"\b(0\.0\.0\.0|127\.0\.0\.1)\b", self.address, text)
        names = "|".join(name for name in stack.services if name not in SCALED)
        text = re.sub(rf"\b({names})(?=:\d)", lambda name: stack.address_of(name[0]), text)
        folders = "|".join(mount["target"].split("/")[1] for mount in self.service["volumes"])
        return re.sub(rf"((?<=file://)|(?<![\w/.]))(?=/({folders})\b)", str(self.root), text)

    def execute(self, *command):
        return subprocess.run(
            [self.local(part) for part in command],
            env=self.env,
            cwd=self.cwd,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    def is_ready(self):
        """Whether the compose file's health check passes."""
        if "healthcheck" not in self.service:
            return True
        time.sleep(0.3)  # each check starts a process
        kind, *test = self.service["healthcheck"]["test"]
        return self.execute(*(["sh", "-c"] if kind == "CMD-SHELL" else []), *test).returncode == 0

    @property
    def is_running(self):
        return self.popen is not None and self.popen.poll() is None


class Stack:
    def __init__(self, folder, image, files, **variables):
        self.folder, self.image = folder, image
        self.net = f"127.{random.randint(1, 254)}.{random.randint(1, 254)}"
        self.services = compose_services(files, CLUSTER_NET=self.net, **variables)
        self.containers = {name: [] for name in self.services}
        self.dns = Dns(f"{self.net}.1", self.addresses_of)
        self.url = f"http://{self.address_of('proxy')}:8700"
        self.outside = []  # folders to remove at the end
        self._target_files = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for replicas in self.containers.values():
            for container in replicas:
                if container.is_running and "POSTGRES_USER" in container.env:
                    container.signal(signal.SIGQUIT)
                    container.popen.wait()  # SIGKILL would leave its shared memory
                elif container.is_running:
                    container.kill()
        for folder in self.outside:
            shutil.rmtree(folder)
        self.dns.close()

    def volume(self, name):
        path = self.folder / "volumes" / name
        path.mkdir(parents=True, exist_ok=True)
        return path

    @property
    def api_key(self):
        return (self.volume("api-secrets") / "api_key").read_text()

    def address_of(self, name, number=0):
        fixed = (self.services[name]["networks"]["default"] or {}).get("ipv4_address")
        place = list(self.services).index(name) * _MOST_REPLICAS + number
        return fixed or f"{self.net}.{100 + place}"

    def addresses_of(self, name):
        return [each.address for each in self.containers.get(name, []) if each.is_running]

    def up(self, *names):
        """Start services after those that they depend on, and wait until all are healthy."""
        wanted = [name for name in dict.fromkeys(names) if not self.containers[name]]
        needs = [need for name in wanted for need in self.services[name].get("depends_on", {})]
        if needs:
            self.up(*needs)
        self.scale(
            **{
                name: self.services[name].get("deploy", {}).get("replicas", 1)
                for name in wanted
                if not self.containers[name]
            }
        )

    def scale(self, **counts):
        new = []
        for name, count in counts.items():
            for number in range(len(self.containers[name]), count):
                new.append(Container(self, name, number))
                self.containers[name].append(new[-1])
        with ThreadPoolExecutor(8) as threads:
            list(threads.map(Container.start, new))
        for container in new:
            if container.service["restart"] == "no":
                assert container.popen.wait(PATIENCE) == 0, container.output
        self.announce()

    def with_file_discovery(self, text):
        """Prometheus asks only the system's resolver, so its DNS answers are given as files."""
        config = yaml.safe_load(text)
        for job in config["scrape_configs"]:
            (discovery,) = job.pop("dns_sd_configs")
            path = self.folder / f"targets-{job['job_name']}.json"
            job["file_sd_configs"] = [{"files": [str(path)], "refresh_interval": "1s"}]
            self._target_files.append((path, discovery))
        self.announce()
        return yaml.safe_dump(config)

    def announce(self):
        for path, discovery in self._target_files:
            hosts = [host for name in discovery["names"] for host in self.addresses_of(name)]
            draft = path.with_suffix(".new")
            draft.write_text(json.dumps([{"targets": [f"{h}:{discovery['port']}" for h in hosts]}]))
            draft.replace(path)
