"""What the commands that read the log share: which games, and where the output goes."""

import gc
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordlebot.base.addresses import same_page
from wordlebot.base.errors import InputError, did_you_mean, printable
from wordlebot.base.paths import write_file
from wordlebot.cli.options import DAY, group
from wordlebot.settings import Settings

if TYPE_CHECKING:
    from wordlebot.results.record import Record
    from wordlebot.results.selection import Selection

# Not named like the settings: a config's site and solver say what to play, not what to count.
site_option = click.option("--site", "only_site", metavar="NAME", help="Only this site's games.")
player_option = click.option("--player", default="bot", metavar="NAME", help="Whose games. Default: bot.")
since_option = click.option("--since", type=DAY, metavar="YYYY-MM-DD", help="From this day.")
selection_options = group(
    site_option,
    click.option("--solver", "only_solver", metavar="NAME", help="Only this solver's games."),
    since_option,
    click.option("--until", type=DAY, metavar="YYYY-MM-DD", help="Up to and including this day."),
)


def select(
    settings: Settings,
    only_site: str | None,
    since: datetime | None,
    only_solver: str | None = None,
    until: datetime | None = None,
    practice: bool = False,
    player: str | None = "bot",
) -> "Selection":
    from wordlebot.results.selection import Selection

    first, last = since.date() if since else date.min, until.date() if until else date.max
    if first > last:
        raise InputError(f"--since {first} is after --until {last}. Swap them.")
    gc.disable()  # The command is short and makes no cycles; looking for them takes a third of its time.
    records = games_of_player(player, practice)
    if only_solver and records and only_solver not in (solvers := {record.solver for record in records}):
        _say_missing("solver", only_solver, solvers)
    return Selection(of_site(records, only_site), settings.today(), first, last, only_solver)


def games_of_player(name: str | None, practice: bool = False) -> list["Record"]:
    """By the name in any case, or everyone's."""
    from wordlebot.results.log import Log
    from wordlebot.results.record import BOT

    with Log() as log:
        if name and name != BOT:
            players = {player.casefold(): player for player in log.players()}
            if players and name.casefold() not in players:
                _say_missing("player", name, set(players.values()))
            name = players.get(name.casefold(), name)
        return log.records(practice=practice, player=name)


def how_to_begin(player: str) -> str:
    from wordlebot.results.log import Log

    with Log() as log:
        others = [printable(name, 60) for name in log.players() if name.casefold() != player.casefold()]
    how = "Play one with: wordlebot play" if player.lower() == "bot" else "Log one with: wordlebot add"
    return how + f"\nFor another player's games, give --player and one of: {', '.join(others)}" * bool(others)


def log_command(player: str) -> str:
    return "wordlebot log" + f' --player "{printable(player)}"' * (player != "bot")


def of_site(records: list["Record"], name: str | None) -> list["Record"]:
    from wordlebot.results.stats import by_site

    if name is None:
        return records
    if not (games := games_of_site(records, name)) and records:
        _say_missing("site", name, set(by_site(records)))
    return games


def games_of_site(records: list["Record"], name: str) -> list["Record"]:
    """By a puzzle's or a profile's name in any case, by its address, or by "name (address)"."""
    wanted = name.lower()
    spellings = {(record.site, record.address, record.name) for record in records}
    chosen = {
        (site, same_page(address))
        for site, address, called in spellings
        if same_page(name) == same_page(address)
        or wanted in map(str.lower, (site, called, f"{site} ({address})", f"{called} ({address})"))
    }
    return [record for record in records if record.site_key in chosen]


def _say_missing(kind: str, name: str, names: set[str]) -> None:
    click.echo(f'The log has no {kind} "{printable(name)}". {printable(did_you_mean(name, names))}', err=True)


def write_output(path: Path, text: str) -> None:
    from wordlebot.results.log import log_path

    if path.resolve() == log_path().resolve():
        raise InputError(f"{path} is the log itself. Choose another file for --out.")
    write_file(path, text)
