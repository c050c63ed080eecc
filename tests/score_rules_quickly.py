"""Run the rules scorer with the rulebook's files polled less often.

Scenarios pass days of simulated time, and a look at the files every five seconds of that is most of their cost.
"""

import runpy
import sys
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

if __name__ == "__main__":
    yardstick = Path(__file__).with_name("yardstick")
    sys.path.insert(0, str(yardstick))

    with patch("custom_components.barnabee.rulebook.watch._POLL", timedelta(minutes=5)):
        runpy.run_path(str(yardstick / "score_rules.py"), run_name="__main__")
