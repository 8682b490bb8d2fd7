"""wordlebot review"""

from datetime import date, datetime
from typing import TYPE_CHECKING, Any

import click

from wordlebot.base.errors import InputError
from wordlebot.cli.options import DAY, print_json, solver_options, solver_spec, with_settings, words_options
from wordlebot.cli.selecting import of_site
from wordlebot.rules.spelling import capitals
from wordlebot.settings import Settings

if TYPE_CHECKING:
    from wordlebot.results.record import Record


@click.command("review", epilog="Example: wordlebot review --answer tiger water other timer tiger")
@click.argument("guesses", nargs=-1, metavar="[GUESS]...")
@click.option("--answer", metavar="WORD", help="The game's answer (default: the last guess).")
@click.option("--date", "day", type=DAY, metavar="YYYY-MM-DD", help="The day of the game.")
@click.option("--site", "only_site", metavar="NAME", help="The site of the game, as in the log.")
@words_options
@solver_options
@with_settings
def command(
    settings: Settings,
    as_json: bool,
    guesses: tuple[str, ...],
    answer: str | None,
    day: datetime | None,
    only_site: str | None,
) -> None:
    """Rate each guess of a finished game. With no guesses given, it takes the latest game in the log."""
    from wordlebot.coach.review import Game, past_answers, review, same_site

    if answer and not guesses:
        raise InputError("--answer needs the guesses too, as in: review --answer tiger water tiger")
    when = day.date() if day else None
    records = _results(only_site) if only_site or not guesses else []
    if guesses:
        game = Game.typed(guesses, answer, settings.hard, settings.spelling)
    else:
        record = _latest(records, when)
        game, when, records = Game.logged(record, settings.spelling), record.date, same_site(record, records)
        settings = settings.for_puzzle(record.puzzle) or settings
    past = past_answers(when or settings.today(), settings.history, records, game.language)
    bot = solver_spec(settings).build(settings.seed)
    found = review(game, bot, settings.words, past, settings.candidates_only, settings.vocabulary)
    print_json(found) if as_json else _show(found, game.language.code)


def _results(site: str | None) -> list["Record"]:
    from wordlebot.results.log import Log

    with Log() as log:
        return [record for record in of_site(log.records(), site) if record.fills_day]


def _latest(records: list["Record"], day: date | None) -> "Record":
    for record in reversed(records):
        if record.guesses and day in (None, record.date):
            return record
    raise InputError("The log has no such game. Type one in: review --answer tiger water tiger")


def _show(review: dict[str, Any], language: str) -> None:
    from wordlebot.cli.tiles import tiles

    for row in review["guesses"]:
        click.echo(
            f"{tiles(row['word'], row['feedback'], language)}  {row['before']:>6,} > {row['remaining']:<5,}"
            f"  luck {row['luck']:4.0%}  {_skill(row, language)}"
        )
    click.echo(f"\nExpected guesses given away: {review['given_away']:.2f}. Luck of 50% is par.")
    if review["bot"]:
        click.echo(f"\nThe bot ({review['solver']}) would have played:")
        for guess in review["bot"]:
            click.echo(tiles(guess["word"], guess["feedback"], language))
        if review["bot"][-1]["word"] != review["answer"]:
            click.echo("It would have lost.")


def _skill(row: dict[str, Any], language: str) -> str:
    if row["best"] == row["word"]:
        return "the best guess"
    gap = "as good as" if row["given_away"] < 0.005 else f"{row['given_away']:.2f} behind"
    return f"{gap} {capitals(row['best'], language)}"
