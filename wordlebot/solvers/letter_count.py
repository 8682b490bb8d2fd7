"""Sort the dictionary once, and play the first word that still fits."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordlebot.rules.position import Position
from wordlebot.solvers.ranking import Ranking
from wordlebot.words.letters import Counts, LetterCounts, repeats
from wordlebot.words.wordset import Words

_dictionary_counts = lru_cache(maxsize=4)(LetterCounts.of)
_PER_REPEAT = 1 << 40  # Above any sum of counts.


@dataclass(frozen=True, kw_only=True)
class LetterCount(Ranking):
    """Prefers the most distinct letters, then the letters commonest in the whole list."""

    score_name = "letter count"
    last_word_wins_ties = True  # As published: soare, arose, aeros.

    def costs(self, words: Words, candidates: Words, answers: Words) -> Counts:
        counts = _dictionary_counts(answers)
        costs: Counts = (repeats(words) * _PER_REPEAT - counts.overall[counts.columns(words)]).sum(axis=1)
        return costs

    def score(self, cost: int, position: Position) -> float:
        return float(-cost % _PER_REPEAT)

    def fixed_order(self, answers: Words) -> NDArray[np.intp] | None:
        """The answers by preference, if it always plays the first that fits. The lab can compile that."""
        if self.outside or self.random_ties:
            return None
        return self.in_order(self.costs(answers, answers, answers), np.ones(len(answers), dtype=bool))
