"""Steve Baskauf's strategy: words made of the candidates' most frequent letters."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordlebot.base.errors import InputError
from wordlebot.solvers.ranking import Ranking
from wordlebot.words.letters import LetterCounts, ranks, repeats
from wordlebot.words.wordset import Words

REPEAT_RANK = 26
MAX_WEIGHT = 1000


@dataclass(frozen=True, kw_only=True)
class LetterRank(Ranking):
    """Sums its letters' frequency ranks, overall and by position (Steve Baskauf)."""

    overall: float = 0.7
    position: float = 0.3
    slide: bool = True  # The weights move in a straight line to 0 and 1 as the candidates shrink to two.

    score_name = "rank sum"

    def __post_init__(self) -> None:
        for name, weight in (("overall", self.overall), ("position", self.position)):
            if not 0 <= weight <= MAX_WEIGHT:
                raise InputError(f"The option {name} is {weight:g}. Give a weight from 0 to {MAX_WEIGHT}.")

    def costs(self, words: Words, candidates: Words, answers: Words) -> NDArray[np.float64]:
        counts = LetterCounts.of(candidates)
        columns = counts.columns(words)
        # A repeat is worse than the rarest letter, in a longer alphabet too.
        repeat_rank = max(REPEAT_RANK, len(counts.alphabet))
        overall = np.where(repeats(words), repeat_rank, ranks(counts.overall)[columns]).sum(axis=1)
        by_place = sum(ranks(row)[column] for row, column in zip(counts.by_place, columns.T, strict=True))
        overall_weight, position_weight = self.weights(len(candidates), len(answers))
        # Rounded, so that sums which are equal on paper tie.
        costs: NDArray[np.float64] = np.round(overall_weight * overall + position_weight * by_place, 9)
        return costs

    def weights(self, candidates: int, answers: int) -> tuple[float, float]:
        left = min(max(candidates - 2, 0) / answers, 1) if self.slide else 1
        return self.overall * left, self.position * left + (1 - left)
