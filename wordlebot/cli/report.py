"""wordlebot report"""

import webbrowser
from collections.abc import Collection
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from wordlebot.base.errors import InputError, did_you_mean, printable
from wordlebot.cli.options import FILE, print_json, with_settings, words_options
from wordlebot.cli.selecting import select, since_option, site_option, write_output
from wordlebot.settings import Settings

if TYPE_CHECKING:
    from wordlebot.results.record import Record

REVIEWS, BOT_REVIEWS = 10, 3  # A person has more, as habits are drawn from them.
LONG_LOG = 10_000  # Games. Each review is a search, and so many are already slow to read.


@click.command("report", epilog="Example: wordlebot report --open")
@click.option("--out", type=FILE, default="report.html", help="The file to write (default: report.html).")
@site_option
@since_option
@click.option(
    "--reviews",
    type=click.IntRange(min=0),
    metavar="N",
    help=f"Rate each player's latest N games (default: {REVIEWS}, the bot's {BOT_REVIEWS}, "
    f"or 0 if they have over {LONG_LOG:,}).",
)
@click.option("--player", metavar="NAME", help="Open on this player's figures (default: bot).")
@click.option("--open", "show", is_flag=True, help="Show the page in your browser.")
@words_options
@with_settings
def command(settings: Settings, as_json: bool, out: Path, show: bool, **choices: Any) -> None:
    """Write one HTML page: today's games, people against the bot, trends, and each day's boards."""
    games = write_report(settings, out, **choices)
    address = out.absolute().as_uri()
    if as_json:
        print_json({"out": str(out), "games": games})
    else:
        click.echo(f"Wrote {out}. Open it in a browser: {address}")
    if show and not webbrowser.open(address):
        click.echo(f"Found no browser to show it in. Open {out} yourself.", err=True)


def write_report(
    settings: Settings,
    path: Path,
    reviews: int | None = None,
    player: str | None = None,
    only_site: str | None = None,
    since: datetime | None = None,
) -> int:
    """Returns the number of games in the page."""
    from wordlebot.results.record import BOT
    from wordlebot.results.report import render_report
    from wordlebot.results.stats import grouped

    selection = select(settings, only_site, since, player=None)
    records = selection.records()
    players = grouped(records, lambda record: record.player)
    first = _named(player, players) if player and players else BOT
    ratings: dict[int, dict[str, Any]] = {}
    advice = {}
    for name, games in players.items():
        if count := _usual_reviews(games, selection.today) if reviews is None else reviews:
            from wordlebot.coach.habits import habits
            from wordlebot.coach.review import rate_latest

            own_log = [record for record in selection.history if record.player == name]
            rated = rate_latest(games, count, own_log, settings)
            ratings |= rated
            advice[name] = [] if name == BOT else habits(rated.values())
    write_output(path, render_report(records, selection.today, ratings, advice, first))
    return len(records)


def _usual_reviews(games: list["Record"], today: date) -> int:
    from wordlebot.results.record import BOT

    if len(games) > LONG_LOG:
        return 0
    usual = BOT_REVIEWS if games[0].player == BOT else REVIEWS
    return max(usual, sum(game.date == today for game in games))


def _named(player: str, names: Collection[str]) -> str:
    for name in names:
        if name.casefold() == player.casefold():
            return name
    raise InputError(
        f'The report has no games of "{printable(player)}". {printable(did_you_mean(player, names))}'
    )
