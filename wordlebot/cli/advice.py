"""The assistant in the terminal: its advice, and its conversation."""

import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import click

from wordlebot.base.errors import InputError
from wordlebot.cli.tiles import tiles
from wordlebot.coach.assistant import Assistant
from wordlebot.coach.conflict import Conflict
from wordlebot.coach.export import constraints_of
from wordlebot.rules.feedback import Turn
from wordlebot.rules.position import Rules

WORDS_SHOWN = 20
WORDS_ACROSS = 5
_CUTS = "  {before:,} > greens {after_greens:,} > yellows {after_yellows:,} > greys {remaining:,}"
HELP = """Type a guess and its feedback, such as: crane bygbb
  :undo   take the last guess back    :hint 1-3   hints only (0 shows all)
  :fix    take the suggested repair   :hard       switch hard mode
  :words  list every word left        :regex      the constraints as a regex
  :new    start again                 :quit       leave (or Ctrl-D)"""


def show_advice(
    advice: dict[str, Any], rules: Rules, first_row: int = 0, words_shown: int | None = WORDS_SHOWN
) -> None:
    for turn in advice["turns"][first_row:]:
        click.echo(f"{tiles(turn['word'], turn['feedback'], rules.language.code)}  {turn['code']}")
        click.echo(_CUTS.format_map(turn))
    if advice["solved"]:
        click.echo(f"\nSolved in {len(advice['turns'])}.")
        return
    left = advice["remaining"]
    click.echo(f"\n{left:,} word{'s' * (left != 1)} left")
    if "hints" in advice:
        click.echo("".join(f"  {hint}\n" for hint in advice["hints"]), nl=False)
        return
    if advice["turns"] or words_shown is None or left <= words_shown:  # At the start, a sample says nothing.
        _show_chances(advice["chances"], rules.slurs, words_shown)
    _show_suggestions(advice["suggestions"], advice["score_name"])


def show_boards(advice: dict[str, Any], rules: Rules) -> None:
    for number, board in enumerate(advice["boards"], 1):
        left = board["remaining"]
        state = (
            f"solved in {len(board['turns'])}"
            if board["solved"]
            else f"{left:,} word{'s' * (left != 1)} left"
        )
        click.echo(f"Board {number}: {state}")
        if not board["solved"]:
            _show_chances(board["chances"], rules.slurs, WORDS_ACROSS)
    if advice["suggestions"]:
        _show_suggestions(advice["suggestions"], advice["score_name"])


def _show_chances(chances: dict[str, float], slurs: frozenset[str], limit: int | None) -> None:
    ranked = sorted(
        [word for word in chances if word not in slurs] or chances, key=lambda word: -chances[word]
    )[:limit]
    cells = [f"  {word} {_percent(chances[word]):>5} " for word in ranked]
    across = max(1, min(WORDS_ACROSS, shutil.get_terminal_size().columns // len(cells[0])))
    for start in range(0, len(cells), across):
        click.echo("".join(cells[start : start + across]).rstrip())
    if len(chances) > len(ranked):
        click.echo(f"  and {len(chances) - len(ranked):,} more")


def _show_suggestions(suggestions: list[dict[str, Any]], score_name: str) -> None:
    scores = ["" if each["score"] is None else f"{each['score']:,.3f}" for each in suggestions]
    if all(score.endswith(".000") for score in scores if score):
        scores = [score.removesuffix(".000") for score in scores]
    width = max(map(len, scores), default=0)
    click.echo("\nBest guesses" + f" ({score_name})" * bool(width))
    for each, score in zip(suggestions, scores, strict=True):
        cells = (each["word"], score.rjust(width), "could be the answer" * each["candidate"])
        click.echo("".join(f"  {cell}" for cell in cells if cell))


def _percent(chance: float) -> str:
    if chance < 0.001:
        return "<0.1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.1%}" if chance < 0.1 else f"{chance:.0%}"


def converse(assistant: Assistant, top: int, hint: int | None) -> None:
    """Ask for guesses until the game is solved or the input ends."""
    if sys.stdin.isatty():
        with suppress(ImportError):  # Line editing, where there is any.
            import readline  # noqa: F401
    talk = _Conversation(assistant, top, hint)
    click.echo(HELP)
    talk.show()
    while not (assistant.turns and assistant.turns[-1].won):
        try:
            if not talk.obey(input(f"\nguess {len(assistant.turns) + 1}> ").strip()):
                return
        except EOFError:
            click.echo()
            return
        except UnicodeDecodeError:
            click.echo("That is not text. Type it again.")
        except Conflict as conflict:
            fix = " Type :fix to mend that tile." * bool(conflict.slip)
            _say(f"{conflict}{fix} To drop the last row, type :undo, or another guess.")
        except InputError as error:
            _say(str(error))


def _say(text: str) -> None:
    click.echo(click.wrap_text(text, max(shutil.get_terminal_size().columns - 1, 20)))


@dataclass
class _Conversation:
    assistant: Assistant
    top: int
    hint: int | None
    repair: list[Turn] | None = None
    clashed: bool = False  # The last row shown was in a conflict, so it is not among the turns.

    def show(self, first_row: int = 0, words_shown: int | None = WORDS_SHOWN) -> None:
        show_advice(self.assistant.advice(self.top, self.hint), self.assistant.rules, first_row, words_shown)

    def obey(self, line: str) -> bool:
        """Act on one line. False means leave."""
        assistant = self.assistant
        # The colon can be left out, unless the word could be a guess in this game.
        could_be_guess = assistant.answer and len(line) == assistant.rules.length
        match [] if could_be_guess and line.isalpha() else line.lower().lstrip(":/").split():
            case ["quit" | "exit" | "q"]:
                return False
            case ["help" | "?"]:
                click.echo(HELP)
            case ["undo"] if self.clashed:
                self._settle()
            case ["undo"] if not assistant.turns:
                raise InputError("There is no guess to take back.")
            case ["undo" | "new" as order]:
                assistant.turns = assistant.turns[:-1] if order == "undo" else ()
                self._settle()
            case ["fix"] if self.repair:
                assistant.accept(self.repair)
                self._settle()
            case ["fix"]:
                raise InputError("No repair is on offer. Use :undo to take a guess back.")
            case ["hard"]:
                assistant.set_hard(not assistant.rules.hard)
                click.echo(f"Hard mode is {'on' if assistant.rules.hard else 'off'}.")
                self.show(len(assistant.turns))
            case ["hint", *level] if level in ([], ["0"], ["1"], ["2"], ["3"]):
                self.hint = int(level[0]) if level else min((self.hint or 0) + 1, 3)
                self.show(len(assistant.turns))
            case ["hint", *_]:
                raise InputError("Give a hint level from 0 to 3, as in :hint 2")
            case ["words"]:
                self.show(len(assistant.turns), words_shown=None)
            case ["regex"]:
                click.echo(constraints_of(assistant.positions(assistant.turns)[-1]).regex())
            case _ if line.startswith(":"):
                raise InputError("There is no such command. Type :help for the list.")
            case _ if line:
                self._guess(line)
        return True

    def _guess(self, line: str) -> None:
        turns = [*self.assistant.turns, self.assistant.read(line)]
        self.repair = None
        try:
            self.assistant.accept(turns)
        except Conflict as conflict:
            self.clashed = True
            click.echo(tiles(*turns[-1], self.assistant.rules.language.code))
            if slip := conflict.slip:
                self.repair = [*turns[: slip.row - 1], slip.turn, *turns[slip.row :]]
            raise
        self._settle(len(turns) - 1)

    def _settle(self, first_row: int = 0) -> None:
        self.repair, self.clashed = None, False
        self.show(first_row)
