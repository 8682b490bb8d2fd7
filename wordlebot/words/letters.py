"""How often each letter occurs in a list, overall and at each place."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordlebot.words.wordset import Words

Counts = NDArray[np.intp]


@dataclass(frozen=True)
class LetterCounts:
    """The letters are in code point order. One more column, of zeros, stands for every other letter."""

    alphabet: NDArray[np.uint32]
    by_place: Counts  # One row a place, one column a letter.

    @classmethod
    def of(cls, words: Words) -> "LetterCounts":
        alphabet, columns = np.unique(words.letters, return_inverse=True)
        places = columns.reshape(words.letters.shape).T
        return cls(alphabet, np.array([np.bincount(place, minlength=len(alphabet) + 1) for place in places]))

    @property
    def overall(self) -> Counts:
        counts: Counts = self.by_place.sum(axis=0)
        return counts

    def columns(self, words: Words) -> Counts:
        """The column of each letter of each word."""
        at = self.alphabet.searchsorted(words.letters)
        return np.where(self.alphabet.take(at, mode="clip") == words.letters, at, len(self.alphabet))

    def commonest_first(self) -> Counts:
        """The alphabet's columns."""
        return np.argsort(-self.overall[:-1], kind="stable")


def ranks(counts: Counts) -> Counts:
    """How many letters are more frequent than each: 0 for the top, and ties share a rank."""
    return np.sort(-counts).searchsorted(-counts)


def repeats(words: Words) -> NDArray[np.bool_]:
    """For each letter of each word, whether it came earlier in the word too."""
    columns = words.letters.T
    return np.array([(columns[:place] == column).any(axis=0) for place, column in enumerate(columns)]).T
