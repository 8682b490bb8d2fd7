"""A person's game as the assistant follows it, and the advice for it."""

import itertools
import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from wordlebot.base.errors import InputError
from wordlebot.coach.conflict import find_conflict
from wordlebot.rules.feedback import ABSENT, CORRECT, PRESENT, Turn, feedback
from wordlebot.rules.hard import hard_mode_fault, obeys_hard_mode
from wordlebot.rules.notation import guess_code, parse_turn
from wordlebot.rules.position import Position, Rules
from wordlebot.solvers.player import Player
from wordlebot.words.spelling import capitals, code_of, letters, width
from wordlebot.words.wordset import Words

MAX_TURNS = 50
_SHORT_LIST = 1000  # It may lack a letter by chance.

log = logging.getLogger(__name__)


@dataclass
class Assistant:
    player: Player
    rules: Rules
    answer: str | None = None
    turns: tuple[Turn, ...] = ()

    def read(self, text: str) -> Turn:
        """A turn from what was typed, with the feedback worked out if the answer is known."""
        parsed = parse_turn(text, self.rules.language)
        word = parsed if isinstance(parsed, str) else parsed.word
        if width(word) != self.rules.length:
            raise InputError(
                f'"{word}" has {width(word)} letters, and this game has {self.rules.length}. Check it.'
            )
        if self.answer is None:
            if isinstance(parsed, str):
                example = "byg".ljust(width(word), ABSENT)[: width(word)]
                raise InputError(f'"{word}" needs its feedback, as in {word}={example}.')
            return parsed
        turn = Turn(word, feedback(word, self.answer))
        if parsed not in (word, turn):
            raise InputError(f'With that answer, "{word}" gets {turn.feedback}. Give the word alone.')
        return turn

    def accept(self, turns: Sequence[Turn]) -> None:
        """Make these the game's turns. If no word fits them, raise Conflict and change nothing."""
        if len(turns) > MAX_TURNS:
            raise InputError(f"A game has at most {MAX_TURNS} guesses here. Leave the rest out.")
        if won := next((turn.word for turn in turns[:-1] if turn.won), None):
            raise InputError(f'The game ended at "{won}". Leave the later guesses out.')
        if not self.positions(turns)[-1].candidates:
            raise find_conflict(turns, self.rules, self.player)
        for index, (word, _) in list(enumerate(turns))[len(self.turns) :]:
            if word not in self.rules.guesses:
                log.warning(
                    '"%s" is not in the word list. It counts all the same.%s', word, self._doubt(word)
                )
            if self.rules.hard:
                warn_of_breach(word, turns[:index])
        self.turns = tuple(turns)

    def set_hard(self, hard: bool) -> None:
        self.rules = replace(self.rules, hard=hard)

    def positions(self, turns: Sequence[Turn], own: bool = False) -> list[Position]:
        """The start, and the position after each turn: over every word, or the solver's `own` answers."""
        positions = [self.rules.start() if own else Position(self.rules, (), self.rules.guesses)]
        for turn in turns:
            after = positions[-1].after(turn).widened()
            # A word that won is a word, whatever our list says.
            if turn.won and all(feedback(word, turn.word) == marks for word, marks in turns):
                after = replace(after, candidates=Words.of([turn.word]))
            positions.append(after)
        return positions

    def advice(self, top: int = 5, hint: int | None = None) -> dict[str, Any]:
        """Everything to show, as JSON. With a hint level, nothing in it names a candidate."""
        positions = self.positions(self.turns)
        fitting, now = positions[-1].candidates, self.positions(self.turns, own=True)[-1]
        facts = {
            "remaining": len(fitting),
            "solved": now.won,
            "turns": [_cuts(*pair) for pair in itertools.pairwise(positions)],
        }
        if hint:
            return facts | {"hints": [] if now.won else self._hints(now, fitting, hint)}
        chances = dict.fromkeys(fitting, 0.0) | self._chances(now)
        return facts | {
            "candidates": list(fitting),
            "chances": {word: float(f"{chance:.4g}") for word, chance in chances.items()},
            "score_name": self.player.score_name,
            "suggestions": [
                {"word": word, "score": score, "candidate": word in chances}
                for word, score in ([] if now.won or not top else self.player.suggest(now, top))
            ],
        }

    def _doubt(self, word: str) -> str:
        if not self.rules.language_code or len(self.rules.guesses) <= _SHORT_LIST:
            return ""
        for letter in letters(word):
            if not (self.rules.guesses.letters == code_of(letter)).any():
                return f' No word there has "{letter}": is the game in another --language?'
        return " Is the game in another --language?"

    def _capitals(self, text: str) -> str:
        return capitals(text, self.rules.language.code)

    def _chances(self, position: Position) -> dict[str, float]:
        shares = [1.0] if position.won else self.player.chances(position).tolist()
        return dict(zip(position.candidates, shares, strict=True))

    def _hints(self, position: Position, fitting: Words, level: int) -> list[str]:
        hints = (level > 1 and self._letter_hint(position), level > 2 and self._probe_hint(position, fitting))
        return [text for text in hints if text]

    def _letter_hint(self, position: Position) -> str | None:
        greens = {place for turn in position.turns for place, m in enumerate(turn.feedback) if m == CORRECT}
        tried = {letter for turn in position.turns for letter in letters(turn.word)}
        chance_of: Counter[str] = Counter()
        for word, chance in self._chances(position).items():
            chance_of.update(dict.fromkeys(set(letters(word)) - tried, chance))
        if not chance_of or len(greens) >= position.rules.length - 1:  # The letter would be the answer.
            return None
        letter = max(sorted(chance_of), key=chance_of.__getitem__)
        return f"The likeliest untried letter is {self._capitals(letter)} ({chance_of[letter]:.0%})."

    def _probe_hint(self, position: Position, fitting: Words) -> str | None:
        for word, _ in self.player.suggest(position, 20) if len(position.candidates) > 2 else ():
            if word not in fitting:
                return f"{self._capitals(word)} cannot be the answer, but would narrow it down."
        return None


def warn_of_breach(word: str, earlier: Sequence[Turn]) -> None:
    if fault := hard_mode_fault(word, earlier):
        log.warning('"%s" breaks hard mode: %s. It counts all the same.', word, fault)


def _cuts(before: Position, after: Position) -> dict[str, Any]:
    """How many candidates there were, and how many the greens, then the yellows, then the greys left."""
    turn = after.turns[-1]
    words = before.candidates.union(after.candidates)
    greens = Turn(turn.word, turn.feedback.replace(PRESENT, ABSENT))
    placed = obeys_hard_mode(turn, words)
    for column, (letter, mark) in zip(words.letters.T, turn.tiles(), strict=True):
        placed &= (column != code_of(letter)) | (mark != PRESENT)
    return {
        "word": turn.word,
        "feedback": turn.feedback,
        "code": guess_code(turn, before.rules.language),
        "before": len(words),
        "after_greens": int(np.sum(obeys_hard_mode(greens, words))),
        "after_yellows": int(np.sum(placed)),
        "remaining": len(after.candidates),
    }
