"""Real PostgreSQL, Chroma and nginx, each on a free port of loopback and in a folder of its own."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg
import pytest

from support.tables import eventually


def find_program(name, *folders):
    """Skip the test if there is none, except in CI, where that is a failure."""
    if found := shutil.which(name, path=os.pathsep.join(map(str, [*folders, os.environ["PATH"]]))):
        return found
    reason = f"There is no `{name}` on PATH."
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Service:
    """It may be stopped and started again, and keeps its port and its files until its `with` block is left."""

    user = None
    stop_signal = signal.SIGTERM

    def __enter__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="narrator-service-"))
        self.folder.chmod(0o755)
        if self.user:
            shutil.chown(self.folder, self.user)
        self.prepare()
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def start(self):
        log = self.folder / "log"
        with log.open("a") as file:
            self.process = subprocess.Popen(self.command(), cwd=self.folder, user=self.user, stdout=file, stderr=file)
        eventually(lambda: self.process.poll() is not None or self.answers(), patience=90)
        assert self.process.poll() is None, log.read_text()

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait(60)

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class PostgreSQL(Service):
    PASSWORD = "swordfish-of-the-database"
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave.

    def __init__(self):
        debians = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self._programs = Path(find_program("initdb", *debians)).parent
        self.user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        self._databases = 0

    def prepare(self):
        command = [self._programs / "initdb", "--no-sync", "-U", "narrator", "-A", "trust", "-E", "UTF8", "data"]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def command(self):
        return [self._programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    def answers(self):
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def url(self, database):
        return f"postgresql://narrator:{self.PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self, encoding="UTF8"):
        self._databases += 1
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(
                f"CREATE DATABASE games_{self._databases} TEMPLATE template0 LOCALE 'C' ENCODING {encoding}"
            )
        return self.url(f"games_{self._databases}")


class Chroma(Service):
    def __init__(self):
        self._program = find_program("chroma", Path(sys.executable).parent)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def command(self):
        return [self._program, "run", "--path", "data", "--host", "127.0.0.1", "--port", str(self.port)]


class Nginx(Service):
    def __init__(self, site):
        """`site(port, folder)` gives what goes inside the `http` block."""
        self._program, self._site = find_program("nginx", "/usr/sbin"), site

    def prepare(self):
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        ours = "".join(f"{kind}_temp_path {self.folder}/{kind};\n" for kind in kinds)
        http = f"access_log off;\n{ours}{self._site(self.port, self.folder)}"
        (self.folder / "nginx.conf").write_text(f"daemon off;\npid pid;\nevents {{}}\nhttp {{\n{http}\n}}\n")

    def command(self):
        return [self._program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
