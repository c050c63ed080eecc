"""Say what a request is about, with a linear model that `script/train` builds.

It is a second opinion. It knows nothing of what to do, but it can tell "play seventeen" from a thermostat's setting.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path

from ..names.lexicon import Lexicon
from ..text.tokens import tokenize
from .topic_features import BUCKETS, features

WEIGHTS = Path(__file__).parent.with_name("en") / "topic_weights.bin"
ZERO, UNIT = 128, 48
"""A weight is stored in one byte, as ZERO + weight * UNIT."""


class Topic(StrEnum):
    """What a request is about. The weights have one column for each, in this order."""

    DEVICES = auto()
    ALARMS = auto()
    REMINDERS = auto()
    TIMERS = auto()
    CALENDAR = auto()
    LISTS = auto()
    WEATHER = auto()
    TIME = auto()
    SUMS = auto()
    MUSIC = auto()
    INTERCOM = auto()
    HISTORY = auto()
    NOTES = auto()
    CHAT = auto()
    """Greetings, thanks, yes and no."""
    ELSEWHERE = auto()
    """News, banking, travel, recipes and all else that a home knows nothing of."""


_TOPICS = tuple(Topic)


@dataclass(frozen=True, slots=True)
class Topics:
    """How well a request fits each topic. A clear fit scores about 1, and a clear misfit about -1."""

    scores: dict[Topic, float]

    @property
    def best(self) -> Topic:
        """The likeliest topic."""
        return max(self.scores, key=self.scores.__getitem__)

    def within(self, margin: float) -> list[Topic]:
        """Return the topics that score within a margin of the best, the likeliest first."""
        least = max(self.scores.values()) - margin
        return sorted((topic for topic, score in self.scores.items() if score >= least), key=lambda t: -self.scores[t])


class TopicModel:
    """A row of weights for each bucket of hashed features."""

    def __init__(self, weights: bytes) -> None:
        if len(weights) != BUCKETS * len(_TOPICS):
            raise ValueError("The topic weights don't fit this version of Barnabee. Install it again.")
        self._weights = weights

    @classmethod
    def load(cls) -> TopicModel:
        """Read the shipped weights. This blocks."""
        return cls(WEIGHTS.read_bytes())

    def topics(self, text: str, lexicon: Lexicon) -> Topics:
        """Score a request that was said in a home."""
        buckets, width, weights = features(tokenize(text), lexicon), len(_TOPICS), self._weights
        rows = b"".join([weights[bucket * width : (bucket + 1) * width] for bucket in buckets])
        zero, scale = ZERO * len(buckets), UNIT * len(buckets) ** 0.5 / 2
        return Topics({topic: (sum(rows[at::width]) - zero) / scale for at, topic in enumerate(_TOPICS)})
