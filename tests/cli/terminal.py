"""The `toolbridge` command as a person runs it."""

import json
import subprocess
import uuid

import psutil

from tests.support.backend import API_KEY
from tests.support.processes import PATIENCE, TOOLBRIDGE, Process, clean_environment


class Terminal:
    """Runs commands in a folder. Each of `settings` becomes a TOOLBRIDGE_* variable."""

    def __init__(self, folder, **settings):
        self.folder = folder
        self.env = {f"TOOLBRIDGE_{name.upper()}": value for name, value in settings.items()}

    @classmethod
    def of(cls, backend, folder):
        return cls(folder, url=backend.url, api_key=API_KEY)

    def run(self, *arguments, input="", **env):
        return subprocess.run(
            [*TOOLBRIDGE, *map(str, arguments)],
            cwd=self.folder,
            env=clean_environment(**self.env | env),
            input=input,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )

    def output(self, *arguments, **options):
        done = self.run(*arguments, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def json(self, *arguments, **options):
        return json.loads(self.output(*arguments, "--json", **options))

    def mistake(self, *arguments, **options):
        """The one line that a failing command prints, log lines aside."""
        done = self.run(*arguments, **options)
        said = [line for line in done.stderr.splitlines() if not line.startswith("{")]
        assert done.returncode in (1, 2), done.stdout + done.stderr
        assert done.stdout == ""
        assert len(said) == 1, done.stderr
        assert said[0].startswith("Error: ")
        return said[0]


class Command(Process):
    """A command that keeps running. It has started once it has printed `ready`."""

    def __init__(self, terminal, *arguments, ready=""):
        log = terminal.folder / f"{uuid.uuid4().hex}.log"
        super().__init__([*TOOLBRIDGE, *arguments], log, env=terminal.env, cwd=terminal.folder)
        self.ready = ready

    def start(self):
        self.log.write_text("")
        return super().start()

    def is_ready(self):
        return self.ready in self.output

    def descendants(self):
        return psutil.Process(self.popen.pid).children(recursive=True)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
