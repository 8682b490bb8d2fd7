"""Tells the user of a result through Apprise, and calls the heartbeat address.

An address holds a secret, so messages name it by its place in the config and never quote it.
"""

import contextlib
import hashlib
import logging
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from wordlebot.base.errors import InputError, StorageError, WordlebotError, printable
from wordlebot.base.paths import state_dir
from wordlebot.base.private import write_private
from wordlebot.daily import secrets
from wordlebot.results.record import Record
from wordlebot.rules.spelling import capitals
from wordlebot.settings import Settings

if TYPE_CHECKING:
    from apprise import Apprise

log = logging.getLogger(__name__)
HEARTBEAT_SECONDS = 10
_REMEMBERED_NOTICES = 200


def announce(settings: Settings, record: Record) -> None:
    """Send what the settings ask for. Whatever goes wrong is a warning, and never an exception."""
    if record.practice or record.outcome == "already-played":
        return
    if record.outcome != "won" or settings.notify_on == "always":
        for number, address in enumerate(settings.notify, 1):
            with _warning(f"Notification {number} was not sent"):
                _notify(address, record, settings.notify_spoilers)
    if record.fills_day and settings.heartbeat:
        with _warning("The heartbeat was not sent"):
            _call(_heartbeat_url(settings.heartbeat))


def problems(settings: Settings) -> list[str]:
    """What is wrong with the addresses, each with its fix. Nothing is sent."""
    checks = [(f"notify, entry {n}", _service, address) for n, address in enumerate(settings.notify, 1)]
    found = []
    for name, check, address in (*checks, ("heartbeat", _heartbeat_url, settings.heartbeat)):
        try:
            if address:
                check(address)
        except InputError as error:
            found.append(f"{name}: {error}")
    return found


def message(record: Record, spoilers: bool = False) -> tuple[str, str]:
    """A title and a body."""
    if not record.fills_day:
        cause = record.error or "The game was interrupted."
        cause = printable(cause if spoilers else _without_words(cause, record), 1000)
        return f"wordlebot failed on {record.site}, {record.date}", f"{cause}\nFor help: wordlebot doctor"
    lines = record.share_grid().split("\n")
    if spoilers and record.boards:
        lines.append(capitals(" ".join(guess.word for guess in record.guesses), record.language))
    elif spoilers:
        lines[1:] = (
            f"{row} {capitals(g.word, record.language)}"
            for row, g in zip(lines[1:], record.guesses, strict=True)
        )
        if record.answer and not record.solved:
            lines.append(f"Answer: {capitals(record.answer, record.language)}")
    return f"wordlebot {record.outcome} on {record.site}", "\n".join(lines)


def _without_words(cause: str, record: Record) -> str:
    """An error puts guesses and the page's text in quotes, and either may hold the answer."""
    names = (record.solver, record.site, "states")
    return re.sub(r"""(?<!\w)("|')(.+?)\1(?!\w)""", lambda m: m[0] if m[2] in names else '"…"', cause)


@contextlib.contextmanager
def _warning(what: str) -> Iterator[None]:
    try:
        yield
    except WordlebotError as error:
        log.warning("%s. %s", what, error)
    except Exception as error:  # Its text may quote the address, so only its kind is shown.
        cause = f"{type(error).__name__} {getattr(error, 'code', '')}".strip()
        log.warning("%s (%s). Check its address and the network.", what, cause)


def _notify(address: str, record: Record, spoilers: bool) -> None:
    notice, sent = _fingerprint(address, record), _sent()
    if notice in sent and not record.fills_day:
        return
    title, body = message(record, spoilers)
    kind = {"won": "success", "lost": "warning"}.get(record.outcome, "failure")
    # Declared as text, the body is escaped for services that take HTML.
    if not _service(address).notify(body=body, title=title, notify_type=kind, body_format="text"):
        raise InputError("The service refused it or was out of reach. Check its address and the network.")
    if not record.fills_day:
        with contextlib.suppress(StorageError):  # At worst, the notice comes again.
            write_private(state_dir() / "notified.txt", "\n".join([*sent, notice][-_REMEMBERED_NOTICES:]))


def _fingerprint(address: str, record: Record) -> str:
    """The same for one cause all day, though the times and paths in its message change."""
    cause = re.sub(r"\S*[\d/\\]\S*", "", (record.error or "").split(". ")[0])
    return hashlib.sha256(
        repr((address, record.date, record.site, record.address, cause)).encode()
    ).hexdigest()


def _sent() -> list[str]:
    try:
        return (state_dir() / "notified.txt").read_text(encoding="ascii").split()
    except (OSError, ValueError):
        return []


def _service(address: str) -> "Apprise":
    from apprise import Apprise

    logging.getLogger("apprise").propagate = False  # Its warnings can quote an address.
    service, url = Apprise(), secrets.fill(address)
    with contextlib.suppress(ValueError):
        if service.add(url):
            return service
    raise InputError("Apprise does not know this address. Write it like ntfys://HOST/TOPIC.")


def _heartbeat_url(address: str) -> str:
    url = secrets.fill(address)
    if not url.lower().startswith(("http://", "https://")):
        raise InputError("It is not a web address. Begin it with https://.")
    return url


def _call(url: str) -> None:
    from urllib.request import Request, urlopen

    # Some monitors turn away Python's own user agent.
    urlopen(Request(url, headers={"User-Agent": "wordlebot"}), timeout=HEARTBEAT_SECONDS).close()
