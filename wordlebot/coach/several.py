"""Advice for a person's game of several boards."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from wordlebot.base.errors import InputError
from wordlebot.coach.assistant import Assistant
from wordlebot.coach.conflict import Conflict
from wordlebot.rules.feedback import Turn, usual_turns
from wordlebot.rules.position import GamePosition

Row = Sequence[Turn | None]  # One guess, on each board. None where it is solved.


def advice_across(assistant: Assistant, rows: Sequence[Row], top: int) -> dict[str, Any]:
    """Each board as `Assistant.advice` has it, and the best guesses for them all."""
    rules = replace(assistant.rules, max_turns=usual_turns(len(rows[0])))
    boards = [replace(assistant, rules=rules) for _ in rows[0]]
    for number, (board, turns) in enumerate(zip(boards, _by_board(rows), strict=True), 1):
        try:
            board.accept(turns)
        except Conflict as conflict:
            raise InputError(f"On board {number}: {conflict}") from conflict
    game = GamePosition.from_boards(rules, tuple(board.turns for board in boards))
    facts = [board.advice(top=0) for board in boards]
    possible = {word for each in facts if not each["solved"] for word in each["candidates"]}
    return {
        "solved": game.won,
        "remaining": sum(each["remaining"] for each in facts if not each["solved"]),
        "boards": [
            {key: each[key] for key in ("remaining", "solved", "turns", "candidates", "chances")}
            for each in facts
        ],
        "score_name": assistant.player.score_name,
        "suggestions": [
            {"word": word, "score": score, "candidate": word in possible}
            for word, score in ([] if game.won else assistant.player.suggest(game.to_play, top))
        ],
    }


def _by_board(rows: Sequence[Row]) -> list[list[Turn]]:
    boards: list[list[Turn]] = [[] for _ in rows[0]]
    for number, row in enumerate(rows, 1):
        if len(row) != len(boards):
            raise InputError(
                f"Guess {number} has feedback for {len(row)} of {len(boards)} boards. "
                "Give one for each board, with - for one that is solved."
            )
        for place, (turns, turn) in enumerate(zip(boards, row, strict=True), 1):
            is_solved = bool(turns) and turns[-1].won
            if not (turn or is_solved):
                raise InputError(
                    f"Guess {number} has - for board {place}, which is not solved. Give its feedback."
                )
            if turn and not is_solved:
                turns.append(turn)
    return boards
