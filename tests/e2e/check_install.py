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
from .harness.process import HOST, OLDEST, ROOT, Server, free_port, running

PYTHON = (OLDEST / "bin/python").resolve()
REQUIREMENT = re.compile(r'"([a-z][\w-]*[>=]=\d[\d.,<]*)"')
# Home Assistant would compile Assist's two audio packages anew each time, which takes minutes.
PREINSTALLED = re.compile(r"^(?:homeassistant|pymicro-vad|pyspeex-noise)==.*", re.MULTILINE)


def uv(*arguments, stdin=None):
    command = [OLDEST / "bin/uv", "--quiet", *arguments]
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=True).stdout


def our_requirements():
    """Return the manifest's requirements, and those that the code names for installing on first need."""
    files = [BARNABEE / "manifest.json", *BARNABEE.rglob("*.py")]
    return {line for path in files for line in REQUIREMENT.findall(path.read_text())}


def from_zip(target, scratch):
    with zipfile.ZipFile(ROOT / "dist/barnabee.zip") as release:
        release.extractall(target)


def from_clone(target, scratch):
    subprocess.run(["git", "clone", "--quiet", "--depth=1", ROOT.as_uri(), scratch / "clone"], check=True)
    shutil.copytree(scratch / "clone/custom_components/barnabee", target)


def begin_adding_a_model(house, scratch):
    """Go as far as the list of models, for which Barnabee has to install OpenAI's library."""
    (scratch / "v1").mkdir()
    (scratch / "v1/models").write_text(json.dumps({"object": "list", "data": [{"id": "tiny", "object": "model"}]}))
    port = free_port()
    server = Server([PYTHON, "-m", "http.server", "--bind", HOST, str(port)], port, scratch)
    with running(server):
        start = {"handler": [house.entry["entry_id"], "openai"]}
        step = house.flow("/api/config/config_entries/subentries/flow", start, {"url": f"{server.url}/v1"})
    if step["step_id"] != "model":
        sys.exit(f"Adding a model stopped at {step}")


def check_it_works(environment, install, scratch):
    """Let Home Assistant install whatever it and Barnabee ask for, and then switch a light."""
    house = House(scratch / "config", environment=environment, skip_pip=False)
    house.build(barnabee=False)
    install(house.config_dir / "custom_components/barnabee", scratch)
    try:
        house.start()
        house.add_barnabee()
        reply = house.say("Turn on the porch light")
        begin_adding_a_model(house, scratch)
        if house.state("light.porch") != "on" or house.complaints():
            sys.exit(f"Barnabee said {reply!r}, and the light is {house.state('light.porch')}.\n{house.complaints()}")
    finally:
        house.stop()
    installed = re.findall(r"Attempting install of (\S+)", house.process.log)
    return f"said {reply!r}; installed {', '.join(sorted(our_requirements().intersection(installed)))}"


def check_musl(environment):
    """Resolve all that Barnabee may install, at once or later, for Home Assistant OS on a Raspberry Pi."""
    (core,) = environment.glob("lib/*/site-packages/homeassistant")
    gemini = json.loads((core / "components/google_generative_ai_conversation/manifest.json").read_text())
    wanted = our_requirements() | set(gemini["requirements"])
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
        release, *compiled = PREINSTALLED.findall((ROOT / f"requirements/{pins}.txt").read_text())
        for install in (from_zip, from_clone):
            scratch = Path(tempfile.mkdtemp(prefix="check-install-"))
            print(f"{release}, {install.__name__.replace('_', ' ')}, in {scratch}", flush=True)
            environment = scratch / "venv"
            uv("venv", "--python", PYTHON, environment)
            uv("pip", "install", "--python", environment, release, *compiled)
            print("  works:", check_it_works(environment, install, scratch), flush=True)
            if install is from_zip:
                print("  resolves for musl on aarch64:", check_musl(environment), flush=True)
            shutil.rmtree(scratch)  # After a failure it stays, with the log.


if __name__ == "__main__":
    main()
