"""wordlebot play"""

import signal
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordlebot.base.errors import printable
from wordlebot.cli.options import FILE, game_options, print_json, with_settings
from wordlebot.settings import Settings, clock_time

if TYPE_CHECKING:
    from wordlebot.results.record import Record


@click.command("play", epilog="Example: wordlebot play --answer tiger --headed")
@game_options
@click.option("--practice", is_flag=True, help="Play in a throw-away browser profile, and fill no day.")
@click.option("--answer", metavar="WORD", help="Practice, with the local page's word set.")
@click.option("--games", type=click.IntRange(1, 10_000), metavar="N", help="Practice N games in a row.")
@click.option("--pace", type=click.FloatRange(0, 10), metavar="SECONDS", help="The pause after each key.")
@click.option("--linger", type=click.FloatRange(0), metavar="SECONDS", help="How long the window stays.")
@click.option("--record", type=FILE, help="Save the game as .gif, .webp, .mp4 or .webm.")
@click.option("--not-before", metavar="HH:MM", help="Do nothing when it is earlier than this.")
@with_settings
def command(
    settings: Settings,
    as_json: bool,
    practice: bool,
    answer: str | None,
    games: int | None,
    record: Path | None,
    not_before: str | None,
) -> int:
    """Play one game in a browser, and log it.

    Exit codes: 0 won or already played, 1 lost, 2 bad input, 3 page or browser failure.
    """
    if not_before and f"{settings.now():%H:%M}" < clock_time(not_before):
        if as_json:
            print_json(None)
        return 0

    from wordlebot.cli.tiles import RowPrinter, show_result
    from wordlebot.daily.plan import Plan
    from wordlebot.daily.run import run
    from wordlebot.rules.notation import parse_word

    if record:
        from wordlebot.browser.watch.recorder import check_recording

        check_recording(record)
    games = games or 1
    word = None if answer is None else parse_word(answer, settings.spelling)
    plan = Plan(settings, practice or word is not None or games > 1, word, games, record)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # A scheduler's stop is as clean as Ctrl-C.
    records = run(plan, [RowPrinter()], show_result)
    if as_json:
        documents = [each.to_json() for each in records]
        print_json(documents if games > 1 else documents[0])
    return max(map(_conclude, records))


def _conclude(record: "Record") -> int:
    if record.outcome == "already-played":
        click.echo(f"Already played on {printable(record.site)}: {record.date}, {record.score}.")
        click.echo("To watch another game: wordlebot play --practice --headed")
    if record.error:
        click.echo(f"wordlebot: {record.error}", err=True)
        return 3 if record.outcome == "failed" else 2
    return int(record.outcome == "lost")
