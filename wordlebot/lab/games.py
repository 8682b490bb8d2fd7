"""Two ways to play many games that give the same guesses: one at a time, or sharing their beginnings."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from typing import NamedTuple

from wordlebot.game.events import Event, Guess, Played
from wordlebot.game.protocol import KnownAnswer
from wordlebot.lab.targets import Targets
from wordlebot.play import play
from wordlebot.rules.feedback import Turn, feedback
from wordlebot.rules.patterns import partition
from wordlebot.rules.position import Position, Rules
from wordlebot.solvers.player import Player, SolverSpec
from wordlebot.words.wordset import Words

# A solver that has not found the word by now never will.
MAX_GUESSES = 50
_FEW_WORDS = 12  # Below this, the plain rule is quicker than NumPy.

Game = tuple[Guess, ...]


@dataclass(frozen=True, eq=False)
class Trial:
    """One solver against a list of targets, `repeat` times over."""

    spec: SolverSpec
    rules: Rules
    targets: Targets
    seed: int = 0
    repeat: int = 1
    boards: int = 1

    @property
    def player(self) -> Player:
        """The one instance that serves all games of a deterministic solver."""
        return _player(self)

    @property
    def shares_work(self) -> bool:
        return self.player.deterministic and self.targets.known is None and self.boards == 1

    @property
    def distinct_games(self) -> int:
        return len(self.targets.words) * (1 if self.player.deterministic else self.repeat)

    def seed_of(self, game: int) -> int:
        """The first game has the trial's own seed, as `play --seed` would."""
        return self.seed ^ game * 0x9E3779B1 % 2**32


@lru_cache(maxsize=4)
def _player(trial: Trial) -> Player:
    return trial.spec.build(trial.seed)


class _NothingFits(Exception):
    """The target is not an accepted word."""


def play_alone(trial: Trial, game: int) -> Game:
    """One game, by the browser's loop. Games are numbered through the targets, repeat by repeat."""
    index = game % len(trial.targets.words)
    player = trial.player
    if not player.deterministic:
        random.seed(trial.seed_of(game))  # For a plug-in that takes no seed.
        player = trial.spec.build(trial.seed_of(game))
    answers = trial.targets.words[index].split(",")
    guesses: list[list[Guess]] = [[] for _ in range(trial.boards)]

    def listen(event: Event) -> None:
        if isinstance(event, Played):
            guesses[event.board].append(event.guess)
            if not event.guess.remaining:
                raise _NothingFits

    rules = _knowing(trial.rules, trial.targets.past(index))
    try:
        limit = MAX_GUESSES + trial.boards - 1
        return play(KnownAnswer.of(*answers), player, rules, [listen], limit=limit).guesses
    except _NothingFits:
        return next(tuple(each) for each in guesses if each and not each[-1].remaining)


class Branch(NamedTuple):
    """The targets that have all had the same game so far."""

    game: Game
    targets: Words

    @classmethod
    def root(cls, trial: Trial) -> "Branch":
        return cls((), Words.of(trial.targets.words))

    @property
    def over(self) -> bool:
        if not self.game:
            return False
        return found_it(self.game) or not self.game[-1].remaining or len(self.game) >= MAX_GUESSES

    def position(self, trial: Trial) -> Position:
        turns = (Turn(guess.word, guess.feedback) for guess in self.game)
        start = _knowing(trial.rules, trial.targets.timeline).start()
        return reduce(lambda position, turn: position.after(turn).widened(), turns, start)


def found_it(game: Game) -> bool:
    return game[-1].won


def play_together(trial: Trial, branch: Branch) -> dict[str, Game]:
    """The game of each target on a branch. The solver is asked once for each position."""
    games: dict[str, Game] = {}
    stack = [(branch, branch.position(trial))]
    while stack:
        branch, position = stack.pop()
        if branch.over:
            games |= dict.fromkeys(branch.targets, branch.game)
        else:
            stack += forks(trial.player, branch, position)
    return games


def forks(player: Player, branch: Branch, position: Position) -> Iterator[tuple[Branch, Position]]:
    """Plays one guess, and gives the branch and the position that each feedback leads to."""
    word = player.choose(position)
    fitting = _split(word, position.candidates)
    groups = fitting if branch.targets is position.candidates else _split(word, branch.targets)
    for marks, targets in groups.items():
        turn = Turn(word, marks)
        if marks in fitting:
            after = Position(position.rules, (*position.turns, turn), fitting[marks])
        else:
            after = position.after(turn).widened()
        guess = Guess(word, marks, remaining=1 if turn.won else len(after.candidates))
        same = len(targets) == len(after.candidates) and targets[:] == after.candidates[:]
        yield Branch((*branch.game, guess), after.candidates if same else targets), after


def _split(guess: str, words: Words) -> dict[str, Words]:
    if len(words) > _FEW_WORDS:
        return partition(guess, words)
    groups = defaultdict(list)
    for index, word in enumerate(words):
        groups[feedback(guess, word)].append(index)
    return {marks: words.like(words.array[indices]) for marks, indices in groups.items()}


@lru_cache(maxsize=4)
def _knowing(rules: Rules, past: tuple[str, ...]) -> Rules:
    return rules if past == rules.past_answers else replace(rules, past_answers=past)
