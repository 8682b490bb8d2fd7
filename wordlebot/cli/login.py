"""wordlebot login"""

import signal
import time

import click

from wordlebot.base.errors import InputError, UnwritableError, printable
from wordlebot.cli.options import one_puzzle, print_json, site_options, with_settings
from wordlebot.settings import Settings

_OPEN = """Opened {site}.
Sign in or answer the site's questions, then close the window or press Ctrl-C.
The bot presses nothing and reads nothing in this window, and keeps no password.
A signed-in bot spends that account's puzzle: you cannot play it yourself that day."""


@click.command("login", epilog="Example: wordlebot login --site nyt")
@site_options
@with_settings
def command(settings: Settings, as_json: bool) -> None:
    """Open the browser profile that `play` uses for a site, for you to sign in or answer a consent wall.

    A signed-in bot spends that account's puzzle.
    """
    from wordlebot.browser.window.find import check_browser, has_display
    from wordlebot.browser.window.handover import hand_over
    from wordlebot.daily.lock import hold_browser_profile
    from wordlebot.daily.target import resolve_target

    one_puzzle(settings, "login")
    target = resolve_target(settings)
    check_browser(settings.browser, headed=False)
    if not has_display():
        raise InputError("There is no display to show the browser on. Run this on a desktop, or over ssh -X.")
    greeting = _OPEN.format(site=printable(f"{target.name} ({target.address})", 400))
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with hold_browser_profile(target.folder, time.monotonic() + settings.deadline) as browser_profile:
        if browser_profile is None:
            raise UnwritableError("A sign-in could not be kept. Free some disk space, or set WORDLEBOT_HOME.")
        with target.served() as location:
            hand_over(settings, browser_profile, location.url, location.port, lambda: click.echo(greeting))
    click.echo(f"Closed. What the site saved is in {browser_profile}")
    if as_json:
        print_json({"site": target.name, "address": target.address, "browser_profile": str(browser_profile)})
