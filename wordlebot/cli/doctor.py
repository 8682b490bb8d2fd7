"""wordlebot doctor"""

import functools
from typing import TYPE_CHECKING, Any

import click

from wordlebot.base.errors import InputError, printable
from wordlebot.cli.options import Command, game_options, print_json, with_settings
from wordlebot.settings import Settings, find_config

if TYPE_CHECKING:
    from wordlebot.daily.doctor import Finding


def _despite_bad_settings(function: Command) -> Command:
    """What stops every other command is one more finding here."""

    @functools.wraps(function)
    def run(**flags: Any) -> Any:
        try:
            return function(**flags)
        except InputError as error:
            outer = click.get_current_context().find_root().params
            return _report(error, bool(flags["as_json"] or outer.get("as_json")))

    return run


@click.command("doctor", epilog="Example: wordlebot doctor --timezone Europe/Paris")
@game_options
@_despite_bad_settings
@with_settings
def command(settings: Settings, as_json: bool) -> int:
    """Check all that `play` needs with these flags, without spending a guess, and say how to fix it.

    Exit codes: 0 nothing is wrong, 2 the config or a file, 3 the page or the browser.
    """
    return _report(settings, as_json)


def show_finding(finding: "Finding") -> None:
    lines = (printable(line, 1000) for line in finding.message.split("\n"))
    click.echo(f"{finding.status:9}{finding.check:10}" + f"\n{'':19}".join(lines))


def _report(settings: Settings | InputError, as_json: bool) -> int:
    from wordlebot.daily.doctor import diagnose

    findings = []
    for finding in diagnose(settings, find_config(click.get_current_context().meta["config"])):
        findings.append(finding)
        if not as_json:
            show_finding(finding)
    code = min((finding.exit_code for finding in findings if finding.exit_code), default=0)
    if as_json:
        rows = [{"check": f.check, "status": f.status, "message": f.message} for f in findings]
        print_json({"ok": not code, "findings": rows})
    return code
