"""The arrays that the compiled search works on, and the terms that its modules share.

A *group* is the candidates that are still alike, as ascending rows of the table. Its *cost* is the
fewest guesses that win all of them, in total. A guess's *score* on a group is the number of parts
that it makes, plus one if it can win at once. Each part takes one more guess for its first word and
at least two for each other, so no guess costs less than 3 * size - score: that is its *floor*.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlebot.compiled.jit import compiled

Array = NDArray[Any]

IMPOSSIBLE = 1 << 30  # The cost of a group that cannot be won in the turns left.
STOPPED = -1  # In place of a cost: the effort ran out.
BLOCK = 1024  # Guesses scanned together, so that their columns stay in the processor's cache.
SUBTABLE_ROWS = 40  # A smaller group is searched in about the time that it takes to copy.
SUBTABLE_CELLS = 16_000_000  # Reserved for each turn, but only the part that is used takes memory.
NORMAL, HARD, CANDIDATES_ONLY = range(3)
# How much is known of a group: a bound that was quick to get, its lowest floor or better, or its cost.
ROUGH, SCANNED, EXACT = range(3)

# The search allocates nothing, and counting references to its arrays would take most of its time.
kernel = compiled(_nrt=False, no_cfunc_wrapper=True)
inner = compiled(_nrt=False, no_cfunc_wrapper=True, no_cpython_wrapper=True)
# Each compiled function optimises all that it calls again. One with a single caller can be pasted in instead.
pasted = compiled(_nrt=False, inline="always")


class Table(NamedTuple):
    """One position, shared by all threads. Candidate i is both row i and column i."""

    patterns: Array  # [candidate, guess]
    letters: Array  # [place, guess]
    ceilings: Array  # [guess] The most parts that this guess or any later one makes.
    codes: Array  # [candidate, 2] Random numbers, whose sums identify a group.
    memo: Array  # [slot, 2]
    effort_limit: Array  # [1] Lowered from outside to stop the search.
    mode: int
    width: int  # The most guesses to try on one group.


class Scratch(NamedTuple):
    """One thread's memory. The turns left fall as the search recurses, so each level has its own share."""

    rankings: Array  # [turns, rank, 2] A guess and its floor.
    members: Array  # [turns, candidate] A group, sorted into its parts.
    parts: Array  # [turns, part, field]
    patterns: Array  # [turns, ...] This and the next three hold a subtable's fields.
    letters: Array
    ceilings: Array
    codes: Array
    columns: Array  # [guess] Where each column of a subtable comes from.
    rows: Array  # 0, 1, 2 and so on, for as many rows as a subtable can hold.
    fewest_rows: int  # That are worth a subtable.
    scores: Array  # [guess]
    flags: Array  # [3, BLOCK]
    bits: Array  # [4 + 4 + 32, BLOCK] Four rows' patterns as a place and a bit, and each guess's set.
    tally: Array  # [pattern or score] All zero between uses.
    seen: Array  # [pattern] The effort at which each pattern was last met.
    effort: Array  # [1] Roughly, the cells of the table read so far.


def new_scratch(table: Table, turns: int) -> Scratch:
    candidates, guesses = table.patterns.shape
    patterns = np.iinfo(table.patterns.dtype).max + 1
    rows = min(candidates, SUBTABLE_CELLS // guesses)
    return Scratch(
        rankings=np.empty((turns + 1, guesses, 2), dtype=np.int64),
        members=np.empty((turns + 1, candidates), dtype=np.uint32),
        parts=np.empty((turns + 1, candidates, 5), dtype=np.int64),
        patterns=np.empty((turns + 1, rows, guesses), dtype=table.patterns.dtype),
        letters=np.empty((turns + 1, *table.letters.shape), dtype=table.letters.dtype),
        ceilings=np.empty((turns + 1, guesses), dtype=table.ceilings.dtype),
        codes=np.empty((turns + 1, rows, 2), dtype=np.uint64),
        columns=np.empty(guesses, dtype=np.uint32),
        rows=np.arange(rows, dtype=np.uint32),
        fewest_rows=SUBTABLE_ROWS,
        scores=np.empty(guesses, dtype=np.int32),
        flags=np.empty((3, BLOCK), dtype=np.uint8),
        bits=np.empty((4 + 4 + 32, BLOCK + 64), dtype=np.uint8),
        tally=np.zeros(patterns + 2, dtype=np.uint32),
        seen=np.zeros(patterns, dtype=np.int64),
        effort=np.zeros(1, dtype=np.int64),
    )
