"""Compiled and threaded twins of `patterns` and `measures`, for work that repays loading Numba.

A word list becomes one row for each letter, holding the letter's places in each answer as bits. A guess
then reads a few short rows with vector instructions, and no table of guesses by answers need be kept.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlebot.base.cores import usable_cores
from wordlebot.compiled.jit import compiled
from wordlebot.rules.patterns import pattern_type, places_in, split_into_parts
from wordlebot.words.wordset import Words

NO_BOUND = np.iinfo(np.int64).max
# Of one task: enough to hide a thread's start, and few enough that Ctrl-C is prompt.
_TASK_CELLS = 1 << 23
_LANES = 128

Array = NDArray[Any]


class Spelling(NamedTuple):
    """Guesses as the kernels read them: one row a guess, one column a place."""

    alphabet: NDArray[np.uint32]
    letters: NDArray[np.int32]  # As indices into the alphabet.
    places: NDArray[np.uint16]  # All the places of this letter, as bits; 0 for a later copy.

    def take(self, selection: Array | slice) -> "Spelling":
        return Spelling(self.alphabet, self.letters[selection], self.places[selection])

    def places_in(self, answers: Words) -> Array:
        """As narrow as can be, for the widest vectors."""
        return places_in(answers, self.alphabet).astype(np.uint8 if answers.length <= 8 else np.uint16)


@lru_cache(maxsize=8)
def spell(guesses: Words) -> Spelling:
    parts = split_into_parts(guesses)
    alphabet, letters = np.unique(parts.letters, return_inverse=True)
    return Spelling(alphabet, letters.astype(np.int32)[parts.of_guess], parts.places[parts.of_guess])


def split_costs(
    guesses: Spelling,
    found: Array,
    ends: NDArray[np.int64],
    prices: NDArray[np.int64],
    worst_only: bool,
    bound: int = NO_BOUND,
) -> NDArray[np.int64]:
    """For each guess, the total price (or the highest) of the groups that it makes of the answers.

    `found` is the answers' `places_in`. They may be in groups already, which stop at `ends`.
    A cost above `bound` is left unfinished, as some value above it.
    """
    length = guesses.letters.shape[1]
    costs = np.empty(len(guesses.letters), dtype=np.int64)

    def fill(rows: slice) -> None:
        row, sizes = np.empty(found.shape[1], pattern_type(length)), np.zeros(3**length, np.uint32)
        some, scratch = guesses.take(rows), Scratch.of(length, found)
        _fill_costs(some, found, ends, prices, worst_only, bound, scratch, row, sizes, costs[rows])

    _in_threads(fill, len(costs), found.shape[1])
    return costs


def _in_threads(fill: Callable[[slice], None], rows: int, columns: int) -> None:
    step = max(1, _TASK_CELLS // max(1, columns))
    tasks = [slice(start, start + step) for start in range(0, rows, step)]
    if len(tasks) < 2 or usable_cores() == 1:
        for task in tasks:
            fill(task)
        return
    with ThreadPoolExecutor(usable_cores()) as pool:
        list(pool.map(fill, tasks))


class Scratch(NamedTuple):
    worth: Array  # Of a yellow and of a green at each place. Read from here, they keep the row's width.
    spare: Array  # For each answer, the copies of a letter that no tile has claimed yet.

    @classmethod
    def of(cls, length: int, found: Array) -> "Scratch":
        worth = np.outer(3 ** np.arange(length), [1, 2]).astype(pattern_type(length))
        return cls(worth, np.empty(found.shape[1], found.dtype))


# Indices are unsigned below, or Numba's check for negative ones would stop the loops from vectorising.
# The casts keep each lane as narrow as its array. Nothing is allocated, so `_nrt=False` can drop the
# reference counts, which threads would contend for.


@compiled(inline="always")
def fill_row(
    guesses: Spelling, guess: int, found: Array, start: int, end: int, row: Array, scratch: Scratch
) -> None:
    """One guess's patterns against the answers from `start` to `end`."""
    bits, digits = found.dtype.type, row.dtype.type
    worth, spare = scratch
    first, count = np.uint64(start), np.uint64(end - start)
    for i in range(count):
        row[first + i] = 0
    for place in range(len(worth)):
        letter, copies = np.uint64(guesses.letters[guess, place]), bits(guesses.places[guess, place])
        if copies == 1 << place:
            yellow, green = worth[place, 0], worth[place, 1]
            for i in range(count):
                held = found[letter, first + i]
                row[first + i] += green if bits(held & copies) else yellow if held else digits(0)
        elif copies:
            for i in range(count):
                spare[i] = found[letter, first + i] & ~copies
            for later in range(place, len(worth)):
                here, yellow, green = bits(1 << later), worth[later, 0], worth[later, 1]
                if copies & here:
                    for i in range(count):
                        correct, left = bits(found[letter, first + i] & here), spare[i]
                        row[first + i] += green if correct else yellow if left else digits(0)
                        spare[i] = left if correct else bits(left & (left - bits(1)))  # One copy fewer.


@compiled(_nrt=False)
def _fill_costs(
    guesses: Spelling,
    found: Array,
    ends: Array,
    prices: Array,
    worst_only: bool,
    bound: int,
    scratch: Scratch,
    row: Array,
    sizes: Array,
    costs: Array,
) -> None:
    for guess in range(len(costs)):
        total = highest = start = ready = 0
        for end in ends:
            if end > ready:  # Work ahead to a whole number of vectors, as most groups are short.
                ahead = min(len(row), (end + _LANES - 1) // _LANES * _LANES)
                fill_row(guesses, guess, found, ready, ahead, row, scratch)
                ready = ahead
            first, count = np.uint64(start), np.uint64(end - start)
            for i in range(count):
                sizes[row[first + i]] += 1
            # Read and clear the sizes by whichever way is shorter: every pattern, or those that occur.
            every = len(sizes) < end - start
            for i in range(np.uint64(len(sizes)) if every else count):
                pattern = np.uint64(i if every else row[first + i])
                price = prices[sizes[pattern]]
                sizes[pattern] = 0
                total += price
                highest = max(highest, price)
            start = end
            if (highest if worst_only else total) > bound:
                break
        costs[guess] = highest if worst_only else total
