"""What Barnabee, with no model, adds to the start of a real Home Assistant in the 2,291-entity home.

.venv/bin/python -m tests.benchmarks.startup [--runs 5] [--oldest]

Two copies of one config directory, one with Barnabee, start in turn. A first start of each, which compiles
the bytecode, is not counted.
"""

import argparse
import os
import shutil
import statistics
import time
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.large_house import cpu_seconds, megabytes, write_home
from tests.e2e.harness import NEWEST, OLDEST, House

SETTLE = 6  # Seconds after the start, in which Barnabee first reads the rulebook and the floor plan.


def prepare(folder, environment):
    """Return a house without Barnabee, and the same house with it."""
    house = House(folder / "with", environment=environment)
    house.build(home=write_home(folder / "home"))
    try:
        house.start()
        house.stop()
        shutil.copytree(house.config_dir, folder / "without", symlinks=True)
        (folder / "without/custom_components/barnabee").unlink()
        house.start()
        house.add_barnabee()
    finally:
        house.stop()
    return House(folder / "without", environment=environment), house


def measure(house):
    began = time.time()
    try:
        house.start()
        cpu = cpu_seconds(house)
        # By the log's clock, since the harness only polls.
        record = [each for each in house.log_records("INFO") if "Starting Home Assistant" in each][-1]
        time.sleep(SETTLE)
        return {
            "seconds to start": datetime.fromisoformat(record[:23]).timestamp() - began,
            "CPU seconds to start": cpu,
            f"CPU seconds, {SETTLE} s later": cpu_seconds(house),
            f"MB resident, {SETTLE} s later": megabytes(house),
        }
    finally:
        house.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--oldest", action="store_true", help="use the oldest supported Home Assistant")
    args = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with TemporaryDirectory() as folder:
        houses = prepare(Path(folder), OLDEST if args.oldest else NEWEST)
        runs = [[measure(house) for house in houses] for _ in range(args.runs)]
    print(f"{f'median of {args.runs}':28} {'without':>8} {'with':>8} {'added':>8}   added in each run")
    for name in runs[0][0]:
        without, having = (statistics.median(run[side][name] for run in runs) for side in (0, 1))
        each = " ".join(f"{after[name] - before[name]:.2f}" for before, after in runs)
        print(f"{name:28} {without:8.2f} {having:8.2f} {having - without:8.2f}   {each}")
    # Other work on the machine can only slow a start down.
    without, having = (min(run[side]["seconds to start"] for run in runs) for side in (0, 1))
    print(f"{'the fastest start of each':28} {without:8.2f} {having:8.2f} {having - without:8.2f}")


if __name__ == "__main__":
    main()
