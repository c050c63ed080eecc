"""Run a server on loopback as a child process."""

import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[3]
OLDEST = ROOT / ".venv"
NEWEST = ROOT / ".venv-hass"
HOST = "127.0.0.1"


def wait_for(condition, timeout=30, what=None):
    """Call until the result is true, and return it."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout} s for {what or 'a condition'}; the last result was {result!r}")
        time.sleep(0.1)
    return result


def free_port():
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


class Server:
    """A process that listens on a port. Its output goes to a file, which `log` reads."""

    host = HOST

    def __init__(self, command, port, directory, env=None):
        self.port = port
        self.url = f"http://{HOST}:{port}"
        self.directory = directory
        self._command = command
        self._env = env
        self._output = directory / "output.log"
        self._process = None

    @property
    def pid(self):
        return self._process.pid

    @property
    def log(self):
        """All that it has written, in this run and earlier ones."""
        return self._output.read_text(errors="replace")

    def start(self):
        with self._output.open("ab") as output:
            self._process = subprocess.Popen(
                self._command, cwd=self.directory, env=self._env, stdin=subprocess.DEVNULL, stdout=output, stderr=output
            )
        try:
            self.wait_until(lambda: is_listening(self.port), "its port")
        except BaseException:
            self.kill()
            raise

    def wait_until(self, condition, what):
        """Wait as for a start: long, because machines can be busy, but not for a process that has ended."""

        def alive_and_ready():
            if (code := self._process.poll()) is not None:
                raise RuntimeError(f"{self._command[0]} ended with code {code}:\n{self.log[-4000:]}")
            return condition()

        return wait_for(alive_and_ready, 240, what)

    def wait(self, timeout=None):
        """Wait for the process to end by itself, and return its exit code."""
        return self._process.wait(timeout)

    def stop(self):
        if self._process is not None:
            self._process.terminate()
            try:
                self._process.wait(60)
            except subprocess.TimeoutExpired:
                self.kill()

    def kill(self):
        """End it with no chance to clean up, as a power cut would."""
        self._process.kill()
        self._process.wait()

    def restart(self):
        self.stop()
        self.start()


@contextmanager
def running(server):
    server.start()
    try:
        yield server
    finally:
        server.stop()
