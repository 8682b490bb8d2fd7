"""What a solver is told: the rules of one game, and the position reached in it."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce

from wordlebot.base.errors import InputError
from wordlebot.rules.feedback import Turn, plain
from wordlebot.rules.hard import obeys_hard_mode
from wordlebot.rules.markings import fits_some_marking, misfits
from wordlebot.rules.patterns import fits
from wordlebot.rules.words import Words

Boards = tuple[tuple[Turn, ...], ...]  # The turns on each board. A plain game has one.


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What holds for a whole game."""

    answers: Words  # What may be the answer.
    guesses: Words  # What may be played. The answers are added to it.
    hard: bool = False
    candidates_only: bool = False  # Stricter than hard mode: every guess could be the answer.
    max_turns: int = 6
    past_answers: tuple[str, ...] = ()  # Oldest first.
    trusted: bool = True  # False on a page that may mark repeated letters wrongly.
    full_dictionary: bool = True  # False on a page whose own words may differ from `guesses`.

    def __post_init__(self) -> None:
        if self.answers.length != self.guesses.length:
            raise InputError(
                f"The answers have {self.answers.length} letters and the guesses {self.guesses.length}. "
                "Use lists of one length."
            )
        if self.guesses is not self.answers:
            object.__setattr__(self, "guesses", self.guesses.union(self.answers))

    @property
    def length(self) -> int:
        return self.answers.length

    def without_letter(self, letter: str) -> "Rules | None":
        """For a page that has no key for it: it loses its accent, or else its words go. None if all do."""
        bare = plain(letter) if len(plain(letter)) == 1 else letter
        answers, guesses = (
            [word for each in words if letter not in (word := each.replace(letter, bare))]
            for words in (self.answers, self.guesses)
        )
        return replace(self, answers=Words.of(answers), guesses=Words.of(guesses)) if answers else None

    def start(self) -> "Position":
        return Position(self, (), self.answers)


@dataclass(frozen=True)
class Position:
    """A game so far. Immutable: each step gives a new one."""

    rules: Rules
    turns: tuple[Turn, ...]
    candidates: Words  # The words that still fit.
    rejected: tuple[str, ...] = ()  # Words that the page refused.

    @property
    def turns_left(self) -> int:
        """Zero or less in the lab, which plays on past the limit."""
        return self.rules.max_turns - len(self.turns)

    @property
    def won(self) -> bool:
        return bool(self.turns) and self.turns[-1].won

    @cached_property
    def allowed(self) -> Words:
        """The words that may be played now, which include the candidates."""
        if self.rules.candidates_only:
            return self.candidates
        words = self.rules.guesses.without(self.rejected)
        for turn in self.turns if self.rules.hard else ():
            words = words.take(obeys_hard_mode(turn, words))
        return words if self.rules.trusted and self.rules.full_dictionary else words.union(self.candidates)

    def after(self, turn: Turn) -> "Position":
        turns = (*self.turns, turn)
        if self.rules.trusted or turn.won:
            return Position(
                self.rules, turns, self.candidates.take(fits(turn, self.candidates)), self.rejected
            )
        words = self.candidates.without([turn.word])
        return Position(self.rules, turns, words.take(fits_some_marking(turns, words)), self.rejected)

    def refusing(self, word: str) -> "Position":
        return replace(self, candidates=self.candidates.without([word]), rejected=(*self.rejected, word))

    def widened(self) -> "Position":
        """With no candidate left, every accepted word that fits: the answer is off the answer list."""
        if self.candidates or self.won:
            return self
        start = Position(self.rules, (), self.rules.guesses.without(self.rejected), self.rejected)
        return reduce(Position.after, self.turns, start)

    def nearest(self) -> "Position":
        """With no word that fits, the unplayed words that contradict the fewest tiles."""
        words = replace(self, rules=replace(self.rules, candidates_only=False)).allowed
        words = words.without(turn.word for turn in self.turns)
        if not words:
            return self
        count = misfits(self.turns, words)
        return replace(self, candidates=words.take(count == count.min()))


@dataclass(frozen=True)
class GamePosition:
    """A whole game so far: a position for each of the boards that take the same guesses."""

    boards: tuple[Position, ...]

    @classmethod
    def from_boards(cls, rules: Rules, boards: Boards, rejected: tuple[str, ...] = ()) -> "GamePosition":
        start = Position(rules, (), rules.answers.without(rejected), rejected)
        return cls(tuple(reduce(Position.after, turns, start).widened() for turns in boards))

    @property
    def won(self) -> bool:
        return all(board.won for board in self.boards)

    @property
    def longest(self) -> Position:
        """A board that has had every guess."""
        return max(self.boards, key=lambda board: len(board.turns))

    @property
    def turns(self) -> int:
        return len(self.longest.turns)

    @property
    def focus(self) -> Position:
        """The board to play for: the open one with the fewest candidates."""
        return min(self.boards, key=lambda board: (board.won, len(board.candidates)))

    def after(self, board: int, turn: Turn) -> "GamePosition":
        played = self.boards[board].after(turn).widened()
        return GamePosition((*self.boards[:board], played, *self.boards[board + 1 :]))
