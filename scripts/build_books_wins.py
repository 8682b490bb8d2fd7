"""For build_books.py: a search that asks only whether every word can be won, and so can look much wider."""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations, islice

import numpy as np

from wordlebot.rules.patterns import pattern_table
from wordlebot.solvers.planning.estimate import cheapest, ranks
from wordlebot.words.wordset import Words

Group = tuple[int, ...]

WIDTHS = {3: 400, 4: 100, 5: 20}  # How many guesses to try, by the turns left.
MOST_SCREENED = 6000


class SureWins:
    """Normal mode only. A guess that it finds is proof; finding none is not."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self.table = np.ascontiguousarray(pattern_table(words, words).T)  # One row an answer.
        self._known: dict[tuple[Group, int], int | None] = {}
        self._separating = lru_cache(maxsize=200_000)(self._guesses_that_separate)

    def guess(self, candidates: Words, turns: int) -> str | None:
        """A guess after which each candidate can be won, with so many turns in all."""
        found = self._guess(tuple(candidates.indices_in(self.words).tolist()), turns)
        return None if found is None else self.words[found]

    def _guess(self, group: Group, turns: int) -> int | None:
        if len(group) <= turns:
            return group[0]
        if turns == 2:
            return self._separates_all(group)
        if (group, turns) not in self._known:
            self._known[group, turns] = self._search(group, turns)
        return self._known[group, turns]

    def _search(self, group: Group, turns: int) -> int | None:
        found = ranks(self.table[list(group)])
        columns = np.arange(len(self.words))
        if (
            turns == 3
        ):  # The next guess must tell each part's words apart, and none makes more parts than this.
            most_parts = (found == 0).sum(axis=0, dtype=np.uint8).max()
            columns = np.flatnonzero(found.max(axis=0) < most_parts)
            found = found[:, columns]
        crowding = np.square(found, dtype=np.float32).sum(axis=0)
        guesses = columns[cheapest(crowding, WIDTHS[turns] if turns == 3 else MOST_SCREENED)].tolist()
        # Words such as bills, fills and hills must be picked off from the start, however few they are.
        if turns > 3 and turns < len(family := self._largest_family(group)) < len(group):
            guesses = (guess for guess in guesses if self._wins(guess, family, turns))
        return next(
            (guess for guess in islice(guesses, WIDTHS[turns]) if self._wins(guess, group, turns)), None
        )

    def _wins(self, guess: int, group: Group, turns: int) -> bool:
        parts = defaultdict(list)
        for member in group:
            parts[self.table.item(member, guess)].append(member)
        largest_first = sorted(parts.values(), key=len, reverse=True)
        return all(self._guess(tuple(part), turns - 1) is not None for part in largest_first)

    def _largest_family(self, group: Group) -> Group:
        """The most words that differ in one and the same letter."""
        families = defaultdict(list)
        for member, word in zip(group, self.words.array[list(group)].tolist(), strict=True):
            for gap in range(len(word)):
                families[word[:gap], word[gap + 1 :]].append(member)
        return tuple(max(families.values(), key=len))

    def _separates_all(self, group: Group) -> int | None:
        guesses = -1
        for pair in combinations(group, 2):
            guesses &= self._separating(*pair)
            if not guesses:
                return None
        return guesses.bit_length() - 1

    def _guesses_that_separate(self, one: int, other: int) -> int:
        """As bits."""
        differ = np.packbits(self.table[one] != self.table[other], bitorder="little")
        return int.from_bytes(differ.tobytes(), "little")
