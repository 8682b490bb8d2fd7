"""The compiled search on one position, as the rest of the program calls it."""

import threading
from collections import defaultdict

import numpy as np

from wordlebot.rules.feedback import feedback
from wordlebot.rules.position import Position
from wordlebot.search import MAX_TURNS
from wordlebot.search.branch import best_of
from wordlebot.search.legal import hints_after
from wordlebot.search.scan import rank
from wordlebot.search.state import STOPPED, Array, Scratch, new_scratch
from wordlebot.search.table import build_table
from wordlebot.search.tree import Tree


class Stopped(Exception):
    """The search used up its effort, or was told to stop."""


class Searcher:
    """Any number of threads may use one at once."""

    def __init__(self, position: Position) -> None:
        self.table, self._words = build_table(position)
        self.turns = min(position.turns_left, MAX_TURNS)
        self._candidates = np.arange(len(position.candidates), dtype=np.uint32)
        self.hopeless = len(self._candidates) * self.turns + 1  # More than any tree can cost.
        self._local = threading.local()

    def word(self, column: int) -> str:
        return str(self._words[column])

    def limit_effort(self, effort: int) -> None:
        """Each thread raises Stopped once it has spent this much in all."""
        self.table.effort_limit[0] = effort

    def set_width(self, width: int | None) -> None:
        """Try only so many guesses on each group. The costs found at another width no longer hold."""
        memo = np.zeros(self.table.memo.shape, dtype=np.uint64)
        self.table = self.table._replace(width=width or len(self._words), memo=memo)

    def ranking(self) -> Array:
        """The guesses worth trying, most promising first: one row each, of its column and its floor."""
        return self._rank(self._candidates, self.turns, 0).copy()

    def best(self, ranking: Array, cutoff: int) -> tuple[int, int | None]:
        """The lowest cost under the cutoff, and the first row of the ranking that has it."""
        return self._best(self._candidates, self.turns, ranking, cutoff)

    def tree(self, guess: int) -> Tree:
        """The best tree that begins with this column, which `best` must have chosen."""
        return self._grow(guess, self._candidates.tolist(), self.turns)

    def _grow(self, guess: int, group: list[int], turns: int) -> Tree:
        parts = defaultdict(list)
        for row, label in zip(group, self.table.patterns[group, guess].tolist(), strict=True):
            if row != guess:
                parts[label].append(row)
        word = self.word(guess)
        branches = {
            feedback(word, self.word(part[0])): self._branch(guess, part, turns - 1)
            for part in parts.values()
        }
        return Tree(word, guess in group, branches)

    def _branch(self, guess: int, part: list[int], turns: int) -> Tree:
        if len(part) <= 2:
            return Tree.of_pair([self.word(row) for row in part])
        group = np.array(part, dtype=np.uint32)
        ranking = self._rank(group, turns, hints_after(self.table.letters, self.table.mode, guess, group[0]))
        _, found = self._best(group, turns, ranking, len(part) * turns + 1)
        assert found is not None
        return self._grow(int(ranking[found, 0]), part, turns)

    def _rank(self, group: Array, turns: int, hints: int) -> Array:
        scratch = self._scratch()
        count = rank(self.table, scratch, group, turns, hints, len(group) * turns + 1)
        return scratch.rankings[turns, :count]

    def _best(self, group: Array, turns: int, ranking: Array, cutoff: int) -> tuple[int, int | None]:
        ceiling = int(self.table.ceilings[0]) + 1
        cost, found = best_of(self.table, self._scratch(), group, turns, ranking, ceiling, 0, cutoff)
        if cost == STOPPED:
            raise Stopped
        return cost, found if found >= 0 else None

    def _scratch(self) -> Scratch:
        if not hasattr(self._local, "scratch"):
            self._local.scratch = new_scratch(self.table, self.turns)
        scratch: Scratch = self._local.scratch
        return scratch
