"""The yardstick's 2,291-entity home, for a real Home Assistant process."""

import subprocess
import sys

import psutil
import yaml

from tests.e2e.harness.config_dir import SAMPLE_HOME
from tests.e2e.harness.process import ROOT

MEGABYTE = 2**20
_FROM_THE_SAMPLE_HOME = ("device_tracker.thoms_iphone", "device_tracker.mayas_pixel", "tts.house_voice")


def write_home(folder):
    """Write the home, with the phones of the harness's two people and a voice, and return its path."""
    subprocess.run([sys.executable, ROOT / "tests/yardstick/make_big_home.py", folder], check=True, capture_output=True)
    home = read_yaml(folder / "_fixtures.yaml")
    for entity in read_yaml(SAMPLE_HOME / "home.yaml")["entities"]:
        if entity["id"] in _FROM_THE_SAMPLE_HOME:
            home["entities"].append({key: value for key, value in entity.items() if key != "device"})
    path = folder / "home.yaml"
    path.write_text(yaml.dump(home, Dumper=yaml.CSafeDumper))
    return path


def read_yaml(path):
    return yaml.load(path.read_text(), yaml.CSafeLoader)


def cpu_seconds(house):
    times = psutil.Process(house.process.pid).cpu_times()
    return times.user + times.system


def megabytes(house):
    """Return the resident memory of the process."""
    return psutil.Process(house.process.pid).memory_info().rss / MEGABYTE
