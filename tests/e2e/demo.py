"""Start a real Home Assistant on loopback, with a sample home and Barnabee as its Assist agent."""

import argparse
import fcntl
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from .harness import House
from .harness.accounts import ADMIN, MEMBER
from .harness.process import ROOT, free_port, is_listening

DIRECTORY = ROOT / ".demo"
USUAL_PORT = 8123
RESTART = 100  # Home Assistant's exit code when the user asks for a restart.

WELCOME = """
Barnabee is running in Home Assistant {version}.

  Address   {house.url}
  Login     {admin.username} / {admin.password}   ({member.username} / {member.password} is not an admin)
  Files     {house.config_dir}   (rulebook.md, output.log, and an API token in admin.token)

Press A in Home Assistant to open Assist, and try "turn on the porch light".
The rulebook's proposals are under Settings > System > Repairs.
The action sample_home.set_state trips a sensor or moves a person.

Ctrl+C stops it. The home is kept until you run script/demo --reset."""


def furnish(house):
    example = ROOT / "RULEBOOK_EXAMPLE.md"
    house.build(files={"rulebook.md": example.read_text()} if example.exists() else {})
    house.start()
    house.call("sample_home.invent_past")
    house.add_barnabee()


def main():
    parser = argparse.ArgumentParser(prog="script/demo", description=__doc__)
    parser.add_argument("--port", type=int, help=f"the default is {USUAL_PORT}, or any free port if that is taken")
    parser.add_argument("--reset", action="store_true", help="forget the last run, and start from a new home")
    arguments = parser.parse_args()
    if arguments.port is not None and not 0 < arguments.port < 65536:
        parser.error("a port is a number from 1 to 65535")
    port = arguments.port or USUAL_PORT
    if is_listening(port):
        if arguments.port:
            parser.error(f"port {port} is taken")
        port = free_port()
    with Path(__file__).open() as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            sys.exit("The demo is already running from this checkout.")
        run(DIRECTORY, port, reset=arguments.reset)


def run(directory, port, *, reset):
    finished = directory / "furnished"  # A first start that was interrupted leaves half a home.
    # Home Assistant may install packages here, so that any model or integration can be tried.
    house = House(directory, port=port, skip_pip=False)
    print("Starting Home Assistant...", flush=True)
    try:
        if finished.exists() and not reset:
            house.start()
        else:
            shutil.rmtree(directory, ignore_errors=True)
            furnish(house)
            finished.touch()
        version = house.get("/api/config")["version"]
        print(WELCOME.format(house=house, version=version, admin=ADMIN, member=MEMBER), flush=True)
        while (code := house.process.wait()) == RESTART:
            house.start()
        if code:
            sys.exit(f"Home Assistant ended with code {code}. Its log is {directory / 'output.log'}.")
    except KeyboardInterrupt:
        print("\nStopping...")
        # Ctrl+C has reached Home Assistant too, and a second signal would cut its saving short.
        with suppress(subprocess.TimeoutExpired):
            house.process.wait(15)
    finally:
        house.stop()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    main()
