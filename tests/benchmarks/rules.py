"""How long 500 rules take to read in the big home. Run it as `python -m tests.benchmarks.rules`."""

import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

from custom_components.barnabee.language.rules.read import read_rule
from tests.language.rules.homes import load_home

SHAPES = [
    "Turn on the {room} lights when there's motion in there, and off again after {n} minutes without any.",
    "The lights in the {room} should never be on for more than {n} minutes.",
    "If the {room} gets warmer than {n} degrees while nobody is home, let me know.",
    "We keep forgetting them, so switch off the {room} lights at 11:{n} pm on weekdays.",
    "Tell me if a window in the {room} has been open for {n} minutes, unless we have guests.",
    "Warn me when any battery drops under {n}%.",
]


def main():
    with tempfile.TemporaryDirectory() as scratch:
        maker = Path(__file__).parents[1] / "yardstick" / "make_big_home.py"
        subprocess.run([sys.executable, maker, scratch], check=True, capture_output=True)
        lexicon, household = load_home(next(Path(scratch).rglob("_fixtures.yaml")).parent)
    rooms = cycle(area.name for area in lexicon.areas.values())
    shapes = enumerate(islice(cycle(SHAPES), 500))
    texts = [shape.format(room=next(rooms), n=10 + number % 47) for number, shape in shapes]
    start = time.process_time()
    outcomes = Counter(type(read_rule(text, lexicon, household)).__name__ for text in texts)
    seconds = time.process_time() - start
    print(f"{len(texts)} rules, {len(lexicon.things)} entities: {seconds:.2f} s of CPU, {dict(outcomes)}")


if __name__ == "__main__":
    main()
