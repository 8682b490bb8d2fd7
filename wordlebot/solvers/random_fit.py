"""Wordle Assistant's strategy, and the baseline for all others: any word that fits."""

import random

import numpy as np

from wordlebot.rules.feedback import ABSENT, CORRECT, Turn
from wordlebot.rules.position import Position
from wordlebot.words.spelling import code_of
from wordlebot.words.wordset import Words


class RandomFit:
    """Guesses any word that fits, at random.

    With `letter_sets`, "fits" is as Wordle Assistant has it: the letters allowed at each place, and the
    letters required. That forgets how many copies of a letter there are, so some guesses cannot win.
    """

    def __init__(self, letter_sets: bool = False, seed: int | None = None) -> None:
        self.letter_sets = letter_sets
        self._random = random.Random(seed)

    def choose(self, position: Position) -> str:
        words = position.candidates
        if self.letter_sets:
            loose = position.rules.answers
            for turn in position.turns:
                loose = _fitting_letter_sets(turn, loose)
            words = words.union(loose.take(loose.within(position.allowed)))
        return self._random.choice(words)


def _fitting_letter_sets(turn: Turn, words: Words) -> Words:
    required = {letter for letter, mark in turn.tiles() if mark != ABSENT}
    fits = np.ones(len(words), dtype=bool)
    for place, (letter, mark) in enumerate(turn.tiles()):
        found = [column == code_of(letter) for column in words.letters.T]
        fits &= found[place] if mark == CORRECT else ~found[place]
        fits &= np.any(found, axis=0) == (letter in required)
    return words.take(fits)
