"""wordlebot log"""

import sys

import click

from wordlebot.base.errors import printable
from wordlebot.cli.options import print_json, with_settings
from wordlebot.cli.selecting import games_of_player, how_to_begin, of_site, player_option, site_option
from wordlebot.settings import Settings


@click.command("log", epilog="Example: wordlebot log --last 7")
@site_option
@player_option
@click.option("--last", type=click.IntRange(min=1), metavar="N", help="Only the latest N.")
@click.option("--practice", is_flag=True, help="Include practice games.")
@click.option("--spoilers", is_flag=True, help="Show today's words in a terminal too.")
@with_settings
def command(
    settings: Settings,
    as_json: bool,
    only_site: str | None,
    player: str,
    last: int | None,
    practice: bool,
    spoilers: bool,
) -> None:
    """List the results and the failed attempts, oldest first."""
    from wordlebot.results.share import grid, without_words
    from wordlebot.results.stats import by_site

    everything = games_of_player(player, practice)
    records = of_site(everything, only_site)[-(last or 0) :]
    if as_json:
        print_json([record.to_json() for record in records])
        return
    if not everything:
        click.echo(f"No games yet. {how_to_begin(player)}")
    names = {games[0].site_key: printable(name) for name, games in by_site(records).items()}
    width = max(map(len, names.values()), default=0)
    days = {each.puzzle: each.today() for each in settings.each_puzzle()} | {None: settings.today()}
    hides = sys.stdout.isatty() and not spoilers
    for record in records:
        words = " ".join([guess.word for guess in record.guesses] if record.has_words else grid(record))
        if record.outcome == "lost" and record.missed:
            words += f" (answer: {', '.join(record.missed)})"
        if record.note:
            words += f". {record.note}"
        outcome = f"{record.outcome} {record.score}" if record.outcome in ("won", "lost") else record.outcome
        today = days.get(record.puzzle, days[None])
        error = record.error
        if hides and record.date >= today and not record.practice and (record.has_words or error):
            words, error = "(hidden until tomorrow; see --spoilers)", error and without_words(error, record)
        marks = [record.kind, "practice" * record.practice, "late" * record.late]
        detail = printable(error or words, 400) + "".join(f" ({mark})" for mark in marks if mark)
        click.echo(f"{record.date}  {names[record.site_key]:{width}}  {outcome:9}  {detail}")
