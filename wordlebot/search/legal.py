"""Which guesses may be played on a group, in compiled code.

In hard mode a guess repeats all earlier hints, so the last turn alone says what is allowed. Its
*hints* are kept as bits over the letters of the group's first word: the low half marks the places
that must match, and the high half the copies that must be reused.
"""

from wordlebot.search.state import CANDIDATES_ONLY, HARD, Array, Table, inner, kernel
from wordlebot.words.wordset import MAX_LENGTH


@inner
def _copies(letters: Array, word: int, letter: int, places: int) -> int:
    """How often the letter stands in the word's first places."""
    count = 0
    for place in range(places):
        count += letters[place, word] == letter
    return count


@kernel
def hints_after(letters: Array, mode: int, guess: int, answer: int) -> int:
    hints, length = 0, len(letters)
    for place in range(length if mode == HARD else 0):
        letter = letters[place, answer]
        if letters[place, guess] == letter:
            hints |= 1 << place
        if _copies(letters, guess, letter, length) >= _copies(letters, answer, letter, place + 1):
            hints |= 1 << (MAX_LENGTH + place)
    return hints


@inner
def mark_legal(table: Table, group: Array, hints: int, start: int, legal: Array, counts: Array) -> None:
    """Flag the playable guesses of the block that begins at `start`."""
    letters, size = table.letters, len(legal)
    legal[:] = table.mode != CANDIDATES_ONLY
    if table.mode == CANDIDATES_ONLY:
        for row in group:
            if start <= row < start + size:
                legal[row - start] = 1
    for place in range(len(letters)):
        letter = letters[place, group[0]]
        if hints >> place & 1:
            column = letters[place][start:]
            for i in range(size):
                legal[i] &= column[i] == letter
        if hints >> (MAX_LENGTH + place) & 1:
            needed = _copies(letters, group[0], letter, place + 1)
            if needed == 1 and hints >> place & 1:
                continue
            counts[:] = needed
            for other in range(len(letters)):
                column = letters[other][start:]
                for i in range(size):
                    counts[i] -= (column[i] == letter) & (counts[i] != 0)
            for i in range(size):
                legal[i] &= counts[i] == 0
