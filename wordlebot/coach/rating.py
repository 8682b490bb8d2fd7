"""Rates one guess: its skill, its luck, and what would have been better."""

from dataclasses import replace
from typing import Any

from wordlebot.coach.reasons import ignored_clue, why_better, winning_chance
from wordlebot.rules.feedback import Turn
from wordlebot.rules.position import Position
from wordlebot.solvers.insight import luck
from wordlebot.solvers.player import Player
from wordlebot.solvers.wise import Wise

Rating = dict[str, Any]
TOP = 99
WORDS_NAMED = 10

# The default solver judges every game, as it alone can price any word. No opener binds it.
_WISE = Wise()
JUDGE = Player(_WISE, "wise")


def rate(position: Position, turn: Turn, after: Position) -> Rating:
    best = JUDGE.choose(position)
    # A guess that breaks the mode was still played, so it is priced as in normal mode.
    free = position if turn.word in position.allowed else _in_normal_mode(position)
    given_away = _WISE.expected_guesses(free, turn.word) - _WISE.expected_guesses(free, best)
    chances = JUDGE.chances(position)
    skill = _score(TOP - 100 * given_away)
    if position.turns_left in (1, 2):  # The game is at stake, and on the last turn nothing else counts.
        ours, theirs = (winning_chance(word, position, chances) for word in (best, turn.word))
        skill = min(_score(TOP * theirs / (ours or 1)), TOP if position.turns_left == 1 else skill)
    kindness = luck(JUDGE, position, turn)
    return {
        "word": turn.word,
        "feedback": turn.feedback,
        "before": len(position.candidates),
        "remaining": 1 if turn.won else len(after.candidates),
        "best": best if given_away >= 0 or skill < TOP else turn.word,
        "given_away": round(max(given_away, 0.0), 3),
        "luck": round(kindness, 3),
        "skill": skill,
        "luck_score": _score(100 * kindness),
        "left": _named(after),
        "why": why_better(best, turn.word, position, chances) if skill < TOP else None,
        "ignored": ignored_clue(turn.word, position, best) if skill < TOP else None,
    }


def _score(value: float) -> int:
    return min(max(round(value), 0), TOP)


def _named(position: Position) -> list[str]:
    """Likeliest first."""
    if position.won or not 0 < len(position.candidates) <= WORDS_NAMED:
        return []
    chances = dict(zip(position.candidates, JUDGE.chances(position), strict=True))
    return sorted(position.narrowed().candidates, key=lambda word: -chances[word])


def _in_normal_mode(position: Position) -> Position:
    return replace(position, rules=replace(position.rules, hard=False))
