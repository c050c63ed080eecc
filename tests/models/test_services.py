import os
import subprocess

import pytest

from tests.e2e.harness.process import NEWEST, ROOT
from tests.models.services import CHECKS, Rig


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
async def test_on_the_oldest_home_assistant(hass, start_barnabee, model_server, check):
    await check(Rig(hass, await start_barnabee(), model_server))


@pytest.mark.timeout(300)
def test_on_the_newest_home_assistant():
    env = os.environ | {"PYTHONPATH": str(ROOT / "tests/yardstick")}
    command = [NEWEST / "bin/python", "-m", "tests.models.services"]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=False)
    assert done.stdout.split() == [check.__name__ for check in CHECKS], done.stderr
