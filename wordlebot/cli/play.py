"""wordlebot play"""

import signal
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordlebot.base.errors import InputError, WordlebotError, printable
from wordlebot.cli.options import DAY, FILE, game_options, one_puzzle, print_json, with_settings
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
@click.option("--date", "day", type=DAY, metavar="YYYY-MM-DD", help="A past day, from the site's archive.")
@click.option("--not-before", metavar="HH:MM", help="Do nothing when it is earlier than this.")
@with_settings
def command(
    settings: Settings,
    as_json: bool,
    practice: bool,
    answer: str | None,
    games: int | None,
    record: Path | None,
    day: datetime | None,
    not_before: str | None,
) -> int:
    """Play the day's game in a browser, or each of the config's puzzles, and log it.

    Exit codes: 0 won or already played, 1 lost, 2 bad input, 3 page or browser failure.
    Of several games, the highest.
    """
    if not_before and f"{settings.now():%H:%M}" < clock_time(not_before):
        if as_json:
            print_json(None)
        return 0

    from wordlebot.cli.tiles import RowPrinter, show_result
    from wordlebot.daily.plan import Plan
    from wordlebot.daily.round import play_round
    from wordlebot.rules.notation import parse_word

    if record or answer is not None:
        one_puzzle(settings, "--record" if record else "--answer")
    if day and answer is not None:
        raise InputError("--date and --answer each choose the word. Leave one of them out.")
    if record:
        from wordlebot.browser.watch.recorder import check_recording

        check_recording(record)
    games = games or 1
    word = None if answer is None else parse_word(answer, settings.spelling)
    plan = Plan(
        settings, practice or word is not None or games > 1, word, games, record, day.date() if day else None
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # A scheduler's stop is as clean as Ctrl-C.
    reports = play_round(plan, [RowPrinter()], show_result)
    if reports[0].exit_code and len(reports) == 1 and not settings.puzzles:
        error = WordlebotError(reports[0].records[0].error)
        error.exit_code = reports[0].exit_code
        raise error
    if as_json:
        documents = [each.to_json() for report in reports for each in report.records]
        print_json(documents if games > 1 or settings.puzzles or settings.catch_up else documents[0])
    is_alone = not (settings.puzzles or settings.catch_up)
    codes = [(report.exit_code, _conclude(each, is_alone)) for report in reports for each in report.records]
    return max(given or usual for given, usual in codes)


def _conclude(record: "Record", is_alone: bool) -> int:
    if record.outcome == "already-played":
        click.echo(f"Already played on {printable(record.name)}: {record.date}, {record.score}.")
        if is_alone:
            click.echo("To watch another game, add: --practice --headed")
    if record.error:
        where = "" if is_alone else f"{printable(record.name)}, {record.date}: "
        click.echo(f"wordlebot: {where}{record.error}", err=True)
        return 3 if record.outcome == "failed" else 2
    return int(record.outcome == "lost")
