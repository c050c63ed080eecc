"""Write the config directory of a Home Assistant that keeps to loopback."""

import json
import shutil
from pathlib import Path

from .process import HOST, ROOT

SAMPLE_HOME = ROOT / "tests/e2e/sample_home"
BARNABEE = ROOT / "custom_components/barnabee"


def write_config(directory, *, configuration, files, home, expose, barnabee):
    """Fill an empty directory. See `House` for the arguments."""
    shutil.copytree(Path(__file__).parent / "config", directory, dirs_exist_ok=True)
    with (directory / "configuration.yaml").open("a") as file:
        file.write(f"\n{configuration}\n")
    shutil.copy(home, directory / "sample_home.yaml")
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text)

    (directory / "custom_components").mkdir(exist_ok=True)
    (directory / "custom_components/sample_home").symlink_to(SAMPLE_HOME)
    if barnabee:
        (directory / "custom_components/barnabee").symlink_to(BARNABEE)

    # These two would call out, and so would the integrations that the last steps of onboarding add.
    entries = [_entry(domain, domain, source="system", disabled_by="user") for domain in ("analytics", "marketplace")]
    entries.append(_entry("sample_home", "Sample home", source="user", data={"expose": expose}))
    _store(directory, "core.config_entries", (1, 1), {"entries": entries})
    _store(directory, "onboarding", (4, 1), {"done": ["core_config", "analytics", "integration"]})
    # With only the loopback adapter enabled, mDNS has no interface to send on.
    _store(directory, "core.network", (1, 1), {"configured_adapters": ["lo", "lo0"]})


def write_address(directory, port):
    """Set where Home Assistant listens. In YAML this would be a five-minute trial, and then all interfaces."""
    stable = {
        "server_host": [HOST],
        "server_port": port,
        "cors_allowed_origins": [],
        "ip_ban_enabled": False,
        "login_attempts_threshold": -1,
        "ssl_profile": "modern",
        "use_x_frame_options": True,
    }
    _store(directory, "http", (2, 1), {"stable": stable, "pending": None, "yaml_migration_done": True})


def write_place(directory, port):
    """Put the house on the map. In YAML this could not be changed from Home Assistant or by Barnabee."""
    place = {
        "location_name": "Sample home",
        "latitude": 51.4545,
        "longitude": -2.5879,
        "elevation": 20,
        "radius": 100,
        "unit_system_v2": "metric",
        "time_zone": "Europe/London",
        "country": "GB",
        "currency": "GBP",
        "language": "en",
        "internal_url": f"http://{HOST}:{port}",
        "external_url": None,
    }
    _store(directory, "core.config", (1, 4), place)


def _entry(domain, title, **fields):
    return {"entry_id": domain, "domain": domain, "title": title, "version": 1, "data": {}, **fields}


def _store(directory, key, version, data):
    (directory / ".storage").mkdir(exist_ok=True)
    content = {"version": version[0], "minor_version": version[1], "key": key, "data": data}
    (directory / ".storage" / key).write_text(json.dumps(content))
