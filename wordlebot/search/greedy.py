"""One step of look-ahead, for positions that are too large to search or cannot be won for certain."""

import numpy as np

from wordlebot.rules.position import Position
from wordlebot.search.measures import GROUPS, guess_costs

MIN_SAMPLE = 20


def most_parts(position: Position, cells: int, top: int | None) -> list[str]:
    """The allowed guesses that make the most parts, candidates first among equals.

    Beyond `cells` guesses times candidates, the parts are counted on an even sample of the candidates.
    """
    guesses, candidates = position.allowed, position.candidates
    size = min(len(candidates), max(MIN_SAMPLE, cells // len(guesses)))
    costs = guess_costs(GROUPS, guesses, candidates.take(np.arange(size) * len(candidates) // size))
    return [guesses[index] for index in np.lexsort((~guesses.within(candidates), costs))[:top].tolist()]
