"""Fixtures for a real Mosquitto and a real Chroma. Any test can use them; pyproject.toml loads this as a plugin."""

import os
import shutil

import pytest
import pytest_socket
import requests

from .process import HOST, ROOT, Server, free_port, running


def need(program, name, advice):
    """Return the program's path. Without it a developer's run skips the test, and CI fails."""
    if path := shutil.which(program, path=f"{os.environ['PATH']}:/usr/sbin:/usr/local/sbin:/opt/homebrew/sbin"):
        return path
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"{name} is not installed: {advice}")


def allow_loopback():
    """Lift the Home Assistant plugin's ban on sockets, which it renews for each test, for 127.0.0.1 alone."""
    pytest_socket.enable_socket()
    pytest_socket.socket_allow_hosts([HOST], allow_unix_socket=True)


@pytest.fixture(autouse=True)
def loopback_for_servers(request):
    if {"mosquitto", "chroma"} & set(request.fixturenames):
        allow_loopback()


def mosquitto_server(directory):
    """Return a broker that is yet to be started. It lets anyone in."""
    program, port = need("mosquitto", "Mosquitto", "install the mosquitto package"), free_port()
    (directory / "mosquitto.conf").write_text(f"listener {port} {HOST}\nallow_anonymous true\n")
    return Server([program, "-c", "mosquitto.conf"], port, directory)


@pytest.fixture(scope="module")
def mosquitto(tmp_path_factory):
    """A broker with `host`, `port`, `stop()`, `start()` and `restart()`."""
    allow_loopback()
    with running(mosquitto_server(tmp_path_factory.mktemp("mosquitto"))) as server:
        yield server


class Chroma(Server):
    def start(self):
        super().start()
        heartbeat = f"{self.url}/api/v2/heartbeat"
        self.wait_until(lambda: requests.get(heartbeat, proxies={"http": ""}, timeout=30).ok, "Chroma's heartbeat")


@pytest.fixture(scope="module")
def chroma(tmp_path_factory):
    """A Chroma server with `url`, `stop()`, `start()` and `restart()`. Its data outlives a restart."""
    program = need(str(ROOT / ".venv-chroma/bin/chroma"), "Chroma", "run script/setup chroma")
    allow_loopback()
    directory, port = tmp_path_factory.mktemp("chroma"), free_port()
    command = [program, "run", "--host", HOST, "--port", str(port), "--path", "data"]
    with running(Chroma(command, port, directory, os.environ | {"ANONYMIZED_TELEMETRY": "False"})) as server:
        yield server
