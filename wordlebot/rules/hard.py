"""Hard mode as the real game has it: greens stay in place, and revealed letters are reused."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from wordlebot.rules.feedback import ABSENT, CORRECT, Turn
from wordlebot.words.spelling import capitals, code_of, letters
from wordlebot.words.wordset import Words


def _revealed(turn: Turn) -> Counter[str]:
    return Counter(letter for letter, mark in turn.tiles() if mark != ABSENT)


def hard_mode_fault(guess: str, turns: Iterable[Turn]) -> str | None:
    """The rule that the guess breaks, if any."""
    typed = letters(guess)
    for turn in turns:
        for place, (letter, mark) in enumerate(turn.tiles()):
            if mark == CORRECT and typed[place] != letter:
                return f"letter {place + 1} must be {capitals(letter)}"
        for letter, copies in _revealed(turn).items():
            if typed.count(letter) < copies:
                return f"it must contain {capitals(letter)}" + (f" {copies} times" if copies > 1 else "")
    return None


def obeys_hard_mode(turn: Turn, words: Words) -> NDArray[np.bool_]:
    """For each word, whether it may follow this turn."""
    columns = words.letters.T
    allowed = np.ones(len(words), dtype=bool)
    for column, (letter, mark) in zip(columns, turn.tiles(), strict=True):
        if mark == CORRECT:
            allowed &= column == code_of(letter)
    for letter, copies in _revealed(turn).items():
        allowed &= sum((column == code_of(letter)).view(np.uint8) for column in columns) >= copies
    return allowed
