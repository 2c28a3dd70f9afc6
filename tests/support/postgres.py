"""A real PostgreSQL of a test's own, from Debian's package."""

import contextlib
import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psutil
import psycopg

from tests.support.missing import missing
from tests.support.processes import Process, free_port

PASSWORD = "database-password-4f1c"
# PostgreSQL refuses to run as root.
_AS_OWNER = (
    ["setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups"] if not os.getuid() else []
)


def find_postgres():
    """The folder of its programs, which Debian keeps off the PATH."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    if not found[-1]:
        missing("Install PostgreSQL. On Debian it is in the package postgresql.")
    return Path(found[-1]).resolve().parent


def make_cluster(data, user, password, database=None):
    """A folder of data, in a folder that the server's account can reach."""
    secret = data.parent / "password"
    secret.write_text(password)
    if _AS_OWNER:
        for path in data.parent, secret:
            shutil.chown(path, "postgres")
    options = ["--auth=scram-sha-256", f"--pwfile={secret}", "--encoding=UTF8", "--no-locale"]
    command = [*_AS_OWNER, find_postgres() / "initdb", data, "-U", user, "--no-sync", *options]
    subprocess.run(command, check=True, capture_output=True, cwd="/")
    if database:
        command = [*_AS_OWNER, find_postgres() / "postgres", "--single", "-D", data, "postgres"]
        statement = f"CREATE DATABASE {database}\n".encode()
        subprocess.run(command, input=statement, check=True, capture_output=True, cwd="/")


def server_command(data, *options):
    return [*_AS_OWNER, find_postgres() / "postgres", "-D", data, "-k", "", *options]


class PostgresServer(Process):
    """It keeps its data through `kill`, until its `with` block ends."""

    def __init__(self):
        find_postgres()
        self.folder = Path(tempfile.mkdtemp(prefix="toolbridge-postgres-"))
        self.port = free_port()
        self.url = self.url_of("postgres")
        self._numbers = itertools.count()
        make_cluster(self.folder / "data", "toolbridge", PASSWORD)
        command = server_command(self.folder / "data", "-h", "127.0.0.1", "-p", self.port)
        super().__init__(command, self.folder / "postgres.log", cwd="/")

    def url_of(self, database):
        return f"postgresql://toolbridge:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of an empty one."""
        name = f"trail_{next(self._numbers)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url_of(name)

    def is_ready(self):
        try:
            psycopg.connect(self.url, connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True

    def signal(self, number):
        """To the server and to each process that it has started, which it returns."""
        if self.popen.poll() is not None:
            return []
        self.popen.send_signal(signal.SIGSTOP)  # so that it starts no more meanwhile
        children = psutil.Process(self.popen.pid).children()
        for child in children:
            with contextlib.suppress(psutil.NoSuchProcess):
                child.send_signal(number)
        self.popen.send_signal(number)
        if number != signal.SIGSTOP:
            self.popen.send_signal(signal.SIGCONT)
        return children

    def kill(self):
        children = self.signal(signal.SIGKILL)
        self.popen.wait()
        for child in children:  # a new server refuses to start while one holds the shared memory
            with contextlib.suppress(psutil.NoSuchProcess):
                while child.status() != psutil.STATUS_ZOMBIE:
                    psutil.wait_procs([child], timeout=0.02)

    def __exit__(self, *_):
        self.signal(signal.SIGCONT)
        self.popen.send_signal(signal.SIGQUIT)  # unlike SIGKILL, this frees the shared memory
        self.popen.wait()
        shutil.rmtree(self.folder)
