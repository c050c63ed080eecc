"""Train the topic model, count the pairs of words and learn the remarks, and write all three into the integration."""

import argparse
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC

from custom_components.barnabee.language.hearing.word_pairs import COUNTS
from custom_components.barnabee.language.parse.topic import UNIT, WEIGHTS, ZERO, Topic
from custom_components.barnabee.language.parse.topic_features import BUCKETS, features
from custom_components.barnabee.language.rules.grammar import remark_model
from custom_components.barnabee.language.text.tokens import tokenize

from .own import Example, own_examples
from .pairs import count_pairs
from .public import public_examples
from .remarks import marked_rules, train_remarks


def train(examples: Sequence[Example]) -> bytes:
    """Fit a linear support vector machine, and return its weights as `TopicModel` reads them."""
    columns = list(Topic)
    # Sorting makes the result independent of the order of the files' rows.
    rows = sorted({(tuple(sorted(features(tokenize(e.text), e.home))), columns.index(e.topic)) for e in examples})
    sizes = np.array([len(buckets) for buckets, _ in rows])
    matrix = csr_matrix(
        (np.repeat(2 / np.sqrt(sizes), sizes), np.concatenate([buckets for buckets, _ in rows]), [0, *sizes.cumsum()]),
        shape=(len(rows), BUCKETS),
    )
    model = LinearSVC(C=0.3, dual=True, fit_intercept=False, random_state=0).fit(matrix, [topic for _, topic in rows])
    return np.clip(np.rint(ZERO + model.coef_.T * UNIT), 0, 255).astype(np.uint8).tobytes()


def main() -> None:
    """Run the command line."""
    parser = argparse.ArgumentParser(prog="script/train", description=__doc__)
    parser.add_argument("--massive", type=Path, required=True, help="MASSIVE's en-US train split, as JSON Lines")
    parser.add_argument("--clinc", type=Path, required=True, help="CLINC150's train split, as JSON Lines")
    parser.add_argument("--everyday", type=Path, required=True, help="a folder of cases, which are left out")
    parser.add_argument("--output", type=Path, default=WEIGHTS.parent, help="the folder to write to")
    args = parser.parse_args()
    try:
        examples = [*public_examples(args.massive, args.clinc, args.everyday), *own_examples()]
    except (OSError, ValueError) as error:
        parser.error(str(error))
    print(", ".join(f"{topic} {count}" for topic, count in Counter(each.topic for each in examples).most_common()))
    built = {
        WEIGHTS.name: train(examples),
        COUNTS.name: count_pairs(examples),
        remark_model.WEIGHTS.name: train_remarks(marked_rules()),
    }
    for name, content in built.items():
        (args.output / name).write_bytes(content)
        print(f"{name}: {len(content)} bytes, SHA-256 {sha256(content).hexdigest()}")


if __name__ == "__main__":
    main()
