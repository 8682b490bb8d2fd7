"""Copies one large group into a table of its own, before it is searched in full.

A guess splits no part of a group more finely than it splits the group. So once the columns are sorted by
their score on the group, the ceilings are far lower than the whole list's, and the scans below end early.
"""

from wordlebot.search.scan import rank
from wordlebot.search.state import IMPOSSIBLE, Array, Scratch, Table, inner, pasted


@inner
def _choose_columns(scratch: Scratch, group: Array, turns: int, ranking: Array) -> None:
    """The candidates, then the other ranked guesses. The ranking is rewritten to name the new columns."""
    size, columns, ceilings = len(group), scratch.columns, scratch.ceilings[turns]
    moved_to, count = scratch.scores, size
    moved_to[:] = -1
    for index, row in enumerate(group):
        moved_to[row], columns[index], ceilings[index] = index, row, 3 * size - ranking[0, 1]
    for index in range(len(ranking)):
        guess, floor = ranking[index, 0], ranking[index, 1]
        if moved_to[guess] < 0:
            moved_to[guess], columns[count], ceilings[count] = count, guess, 3 * size - floor
            count += 1
        ranking[index, 0] = moved_to[guess]


@inner
def _gather(source: Array, columns: Array, target: Array) -> None:
    for index in range(len(columns)):
        target[index] = source[columns[index]]


@pasted
def focus(
    table: Table, scratch: Scratch, group: Array, turns: int, hints: int, cutoff: int
) -> tuple[Table, Array, Array]:
    """The table to search the group in, the group's rows there, and its ranking."""
    size, ranking = len(group), scratch.rankings[turns]
    # A narrow search is left alone: which of equal guesses it tries would depend on the way that it came.
    copied = table.width >= len(table.ceilings) and scratch.fewest_rows <= size <= len(scratch.rows)
    count = rank(table, scratch, group, turns, hints, IMPOSSIBLE if copied else cutoff)
    if not copied:
        return table, group, ranking[:count]
    _choose_columns(scratch, group, turns, ranking[:count])
    patterns, letters, codes = scratch.patterns[turns], scratch.letters[turns], scratch.codes[turns]
    for index, row in enumerate(group):
        _gather(table.patterns[row], scratch.columns[:count], patterns[index])
        codes[index, 0], codes[index, 1] = table.codes[row, 0], table.codes[row, 1]
    for place in range(len(letters)):
        _gather(table.letters[place], scratch.columns[:count], letters[place])
    scratch.effort[0] += size * count
    ceilings = scratch.ceilings[turns][:count]
    own = Table(patterns, letters, ceilings, codes, table.memo, table.effort_limit, table.mode, table.width)
    return own, scratch.rows[:size], ranking[:count]
