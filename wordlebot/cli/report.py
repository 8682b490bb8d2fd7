"""wordlebot report"""

from pathlib import Path
from typing import Any

import click

from wordlebot.cli.options import FILE, print_json, with_settings, words_options
from wordlebot.cli.selecting import select, since_option, site_option, write_output
from wordlebot.settings import Settings

REVIEWS = 3
LONG_LOG = 10_000  # Games. Each review is a search, and a log this long is already slow to read.


@click.command("report", epilog="Example: wordlebot report --out results.html")
@click.option("--out", type=FILE, default="report.html", help="The file to write (default: report.html).")
@site_option
@since_option
@click.option(
    "--reviews",
    type=click.IntRange(min=0),
    metavar="N",
    help=f"Rate the latest N games' guesses (default: {REVIEWS}, or 0 in a log of over {LONG_LOG:,}).",
)
@words_options
@with_settings
def command(settings: Settings, as_json: bool, out: Path, reviews: int | None, **filters: Any) -> None:
    """Write one HTML page with a calendar, the distribution, the trend and each game's board."""
    from wordlebot.results.report import render_report

    selection = select(settings, **filters)
    records = selection.records()
    if reviews is None:
        reviews = 0 if len(selection.history) > LONG_LOG else REVIEWS
    ratings = {}
    if reviews:
        from wordlebot.coach.review import rate_latest

        ratings = rate_latest(records, reviews, selection.history, settings)
    write_output(out, render_report(records, selection.today, ratings))
    if as_json:
        print_json({"out": str(out), "games": len(records)})
    else:
        click.echo(f"Wrote {out}. Open it in a browser: {out.absolute().as_uri()}")
