"""Install Barnabee as a user would, into each supported Home Assistant. script/check-install runs this."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from .harness import House
from .harness.config_dir import BARNABEE
from .harness.process import OLDEST, ROOT

PYTHON = (OLDEST / "bin/python").resolve()
REQUIREMENT = re.compile(r'"([a-z][\w-]*[>=]=\d[\d.,<]*)"')


def uv(*arguments, stdin=None):
    command = [OLDEST / "bin/uv", "--quiet", *arguments]
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=True).stdout


def from_zip(target, scratch):
    with zipfile.ZipFile(ROOT / "dist/barnabee.zip") as release:
        release.extractall(target)


def from_clone(target, scratch):
    subprocess.run(["git", "clone", "--quiet", "--depth=1", ROOT.as_uri(), scratch / "clone"], check=True)
    shutil.copytree(scratch / "clone/custom_components/barnabee", target)


def check_it_works(environment, install, scratch):
    """Let Home Assistant install whatever it and Barnabee ask for, and then switch a light."""
    house = House(scratch / "config", environment=environment, skip_pip=False)
    house.build(barnabee=False)
    install(house.config_dir / "custom_components/barnabee", scratch)
    try:
        house.start()
        before = set(uv("pip", "freeze", "--python", environment).split())
        house.add_barnabee()
        added = set(uv("pip", "freeze", "--python", environment).split()) - before
        reply = house.say("Turn on the porch light")
        if house.state("light.porch") != "on" or house.complaints():
            sys.exit(f"Barnabee said {reply!r}, and the light is {house.state('light.porch')}.\n{house.complaints()}")
    finally:
        house.stop()
    return f"installed {', '.join(sorted(added)) or 'nothing'}; said {reply!r}"


def check_musl(environment):
    """Resolve all that Barnabee may install, at once or later, for Home Assistant OS on a Raspberry Pi."""
    (core,) = environment.glob("lib/*/site-packages/homeassistant")
    manifests = [BARNABEE / "manifest.json", core / "components/google_generative_ai_conversation/manifest.json"]
    wanted = {line for manifest in manifests for line in json.loads(manifest.read_text())["requirements"]}
    wanted |= {line for path in BARNABEE.rglob("*.py") for line in REQUIREMENT.findall(path.read_text())}
    uv(
        *("pip", "compile", "-", "--python", environment, "--constraints", core / "package_constraints.txt"),
        *("--python-platform", "aarch64-unknown-linux-musl", "--python-version", "3.14"),
        # watchdog, which ADK needs, has no musl wheel, but builds as pure Python.
        *("--only-binary", ":all:", "--no-binary", "watchdog"),
        stdin="\n".join(wanted),
    )
    return ", ".join(sorted(wanted))


def main():
    for pins in ("test", "hass"):
        release = re.search(r"^homeassistant==.*", (ROOT / f"requirements/{pins}.txt").read_text(), re.MULTILINE)[0]
        for install in (from_zip, from_clone):
            scratch = Path(tempfile.mkdtemp(prefix="check-install-"))
            print(f"{release}, {install.__name__.replace('_', ' ')}, in {scratch}", flush=True)
            environment = scratch / "venv"
            uv("venv", "--python", PYTHON, environment)
            uv("pip", "install", "--python", environment, release)
            print("  works:", check_it_works(environment, install, scratch), flush=True)
            if install is from_zip:
                print("  resolves for musl on aarch64:", check_musl(environment), flush=True)
            shutil.rmtree(scratch)  # After a failure it stays, with the log.


if __name__ == "__main__":
    main()
