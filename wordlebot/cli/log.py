"""wordlebot log"""

import click

from wordlebot.base.errors import printable
from wordlebot.cli.options import print_json, with_settings
from wordlebot.cli.selecting import of_site, site_option
from wordlebot.settings import Settings


@click.command("log", epilog="Example: wordlebot log --last 7")
@site_option
@click.option("--last", type=click.IntRange(min=1), metavar="N", help="Only the latest N.")
@click.option("--practice", is_flag=True, help="Include practice games.")
@with_settings
def command(
    settings: Settings, as_json: bool, only_site: str | None, last: int | None, practice: bool
) -> None:
    """List the results and the failed attempts, oldest first."""
    from wordlebot.results.log import Log
    from wordlebot.results.stats import by_site

    with Log() as log:
        everything = log.records(practice=practice)
    records = of_site(everything, only_site)[-(last or 0) :]
    if as_json:
        print_json([record.to_json() for record in records])
        return
    if not everything:
        click.echo("No games yet. Play one with: wordlebot play")
    names = {(games[0].site, games[0].address): printable(name) for name, games in by_site(records).items()}
    width = max(map(len, names.values()), default=0)
    for record in records:
        words = " ".join(guess.word for guess in record.guesses)
        if record.outcome == "lost" and record.missed:
            words += f" (answer: {', '.join(record.missed)})"
        if record.note:
            words += f". {record.note}"
        outcome = f"{record.outcome} {record.score}" if record.outcome in ("won", "lost") else record.outcome
        detail = printable(record.error or words, 400) + " (practice)" * record.practice
        click.echo(f"{record.date}  {names[record.site, record.address]:{width}}  {outcome:9}  {detail}")
