"""Rebuild data/model/taste.json from a file of real answers: python scripts/fit_prior.py ANSWERS.csv

Each day the editor picks one word of a kind from those not yet played. A conditional logit finds how
much each trait of a word raises its odds.
"""

import json
import sys
from datetime import date
from pathlib import Path

import numpy as np

from wordlebot.base.paths import bundled, write_file
from wordlebot.solvers.planning.prior import traits
from wordlebot.words.history import read_history
from wordlebot.words.wordlists import load_words
from wordlebot.words.wordset import Words

EDITED_SINCE = date(2022, 11, 7)  # Until then the answers came in a shuffled order.
SHRINKAGE = 0.25  # Keeps a weight finite when no answer so far has had its trait.


def fit(words: Words, names: list[str], history: list[tuple[date, str]]) -> dict[str, float]:
    values = np.column_stack([traits(words)[name] for name in names])
    unplayed = np.ones(len(words), dtype=bool)
    offered, picked = [], []
    for day, answer in history:
        if answer in words and unplayed[index := words.index(answer)]:
            if day >= EDITED_SINCE:
                offered.append(unplayed.copy())
                picked.append(index)
            unplayed[index] = False
    if not picked:
        sys.exit(f"The file has no answers of one kind since {EDITED_SINCE}. Give a longer one.")

    weights = np.zeros(len(names))
    for _ in range(20):  # Newton's method.
        chances = np.array(offered) * np.exp(values @ weights)
        chances /= chances.sum(axis=1, keepdims=True)
        expected = chances @ values
        slope = values[picked].sum(axis=0) - expected.sum(axis=0) - SHRINKAGE * weights
        curve = (values.T * chances.sum(axis=0)) @ values - expected.T @ expected
        weights += np.linalg.solve(curve + SHRINKAGE * np.eye(len(names)), slope)
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def main(path: Path) -> None:
    history = read_history(path)
    likely = load_words("nyt-likely")
    original = likely.within(load_words("original-answers"))
    model = {
        "source": f"Fitted by scripts/fit_prior.py on {len(history):,} real answers, to {history[-1][0]}",
        "licence": "MIT",
        "version": 1,
        "weights": {
            "original": fit(likely.take(original), ["frequency", "unfamiliar", "repeated_letter"], history),
            # Few of these have been played, so they get fewer weights.
            "added": fit(likely.take(~original), ["frequency", "past_tense"], history),
        },
    }
    write_file(bundled("model", "taste.json"), json.dumps(model, indent=2) + "\n")
    print(json.dumps(model["weights"]))


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
