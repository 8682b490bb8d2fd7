"""Tiles in the terminal. Without colour, the marks stand beside the word as squares."""

import os
import sys
from pathlib import Path

import click

from wordlebot.base.errors import printable
from wordlebot.game.events import Event, Played, Rejected, Reread, Revealing
from wordlebot.results.record import SQUARES, Record
from wordlebot.rules.feedback import capitals

_BACKGROUNDS = {"g": 28, "y": 136, "b": 240, " ": 235}


def in_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def say(text: str, nl: bool = True) -> None:
    """Print, if that can be done: a closed pipe or a full disk must not cost the day's game."""
    try:
        click.echo(text, nl=nl)
    except OSError:
        with Path(os.devnull).open("wb") as nowhere:  # Or Python would try again as it exits.
            os.dup2(nowhere.fileno(), sys.stdout.fileno())


def tiles(word: str, marks: str) -> str:
    if not in_colour():
        return f"{capitals(word)}  {''.join(SQUARES[mark] for mark in marks)}"
    pairs = zip(word, marks.ljust(len(word)), strict=True)
    return "".join(
        click.style(f" {capitals(c)} ", fg=231, bg=_BACKGROUNDS[mark], bold=True) for c, mark in pairs
    )


def show_event(event: Event) -> None:
    """A listener that prints each row as it turns."""
    restart = "\r\x1b[K" * in_colour()
    match event:
        case Revealing(word=word, marks=marks) if in_colour():
            say(restart + tiles(word, marks), nl=False)
        case Played(guess=guess, resumed=resumed):
            left = "" if set(guess.feedback) == {"g"} else f"  {guess.remaining:,} left"
            say(restart + tiles(guess.word, guess.feedback) + left + "  (on the board)" * resumed)
        case Rejected(word=word, reason=reason):
            say(f"{restart}{capitals(word)}  refused" + (f": {printable(reason, 60)}" if reason else ""))
        case Reread(restarted=True):
            say(restart + "The page has emptied its board, so the game restarts:")
        case Reread():
            say(restart + "The colours mean something else. The board again:")


def show_result(record: Record) -> None:
    if record.outcome == "lost" and record.answer:
        say(f"The answer was {capitals(record.answer)}.")
    say(f"\n{record.share_grid()}\n")
