"""Every setting and its default. config.yaml documents them."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import date, datetime
from pathlib import Path
from typing import Any, Literal, TypeVar
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, available_timezones

from wordlebot.base.errors import InputError, did_you_mean, printable
from wordlebot.base.paths import config_dir, user_path
from wordlebot.words.language import EQUATIONS, Language, checked_language, language_named
from wordlebot.words.spelling import is_word

CHECK_ADDRESS = "Check its host and port, and write / ? # in a password as %2F %3F %23."


def _openers(given: tuple[str, ...]) -> tuple[str, ...]:
    """As they were typed: a capital I is another letter in Turkish."""
    words = tuple(
        unicodedata.normalize("NFC", word)
        for item in given
        for word in re.split(r"[\s,;]+" if "=" in item else r"[\s,;+]+", item)
        if word
    )
    for word in words:
        if not (is_word(word) or EQUATIONS.is_word(EQUATIONS.spell(word))):
            raise InputError(f'"{printable(word, 40)}" is not a word. Write openers as crane or arose,glint.')
    return words


def clock_time(text: str) -> str:
    match = re.fullmatch(r"([0-9]{1,2})(?:[:.h]([0-5][0-9])(?::00)?)? ?([ap]m)?", text.strip().lower())
    if not match or int(match[1]) > (12 if match[3] else 23) or not (match[2] or match[3]):
        raise InputError(f'"{printable(text, 40)}" is not a time of day. Write it as HH:MM, such as 07:30.')
    hour = int(match[1]) % 12 + 12 * (match[3] == "pm") if match[3] else int(match[1])
    return f"{hour:02}:{match[2] or '00'}"


def _zone(name: str) -> str:
    zones = {zone.lower(): zone for zone in available_timezones()}
    if name.lower() not in zones:
        hint = did_you_mean(name, zones.values())
        hint = hint if hint.startswith("Did") else "Use a name such as Europe/Paris."
        raise InputError(f'"{printable(name, 40)}" is not a time zone. {hint}')
    return zones[name.lower()]


def _address(url: str) -> str:
    try:
        urlsplit(url).port  # noqa: B018 (reading it checks it)
    except ValueError:  # Its text may quote a password, taken for the port.
        raise InputError(f"not a valid address. {CHECK_ADDRESS}") from None
    return url


def _seconds(value: float) -> float:
    if not 0 < value <= 86_400:
        raise InputError(f"{value:g} is out of range. Give seconds, above 0 and up to 86400.")
    return value


def _pause(value: float) -> float:
    return value and _seconds(value)


def _checked(default: Any, check: Callable[[Any], Any]) -> Any:
    return field(default=default, metadata={"check": check})


def _name(name: str) -> str:
    if not (name.isprintable() and len(name) <= 40):
        raise InputError("give a short name on one line.")
    return name


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """One of `puzzles`. What it leaves out comes from the config's other settings, but for the page."""

    name: str = field(metadata={"check": _name})
    site: str | None = None
    url: str | None = _checked(None, _address)
    timezone: str | None = _checked(None, _zone)
    solver: str | None = None
    solver_options: dict[str, str] | None = None
    opener: tuple[str, ...] | None = _checked(None, _openers)
    tree: str | None = None
    hard: bool | None = None
    candidates_only: bool | None = None
    language: str | None = _checked(None, checked_language)
    words: str | None = None
    vocabulary: Literal["everyday", "all"] | None = None
    history: str | None = None


def _distinct(puzzles: tuple[Puzzle, ...]) -> tuple[Puzzle, ...]:
    names = [puzzle.name.lower() for puzzle in puzzles]
    if twice := [name for name in names if names.count(name) > 1]:
        raise InputError(f'two are called "{twice[0]}". Rename one.')
    return puzzles


@dataclass(frozen=True, kw_only=True)
class Settings:
    site: str | None = None
    url: str | None = _checked(None, _address)
    timezone: str | None = _checked(None, _zone)
    puzzles: tuple[Puzzle, ...] = _checked((), _distinct)
    puzzle: str | None = None

    solver: str | None = None
    solver_options: dict[str, str] = field(default_factory=dict)
    opener: tuple[str, ...] = _checked((), _openers)
    tree: str | None = None
    seed: int | None = None
    hard: bool = False
    candidates_only: bool = False
    language: str | None = _checked(None, checked_language)
    words: str | None = None
    vocabulary: Literal["everyday", "all"] | None = None
    history: str | None = None

    browser: str | None = None
    headed: bool = False
    pace: float | None = _checked(None, _pause)
    linger: float = _checked(10.0, _pause)
    timeout: float = _checked(30.0, _seconds)

    at: str = _checked("07:00", clock_time)
    catch_up: bool = False
    retries: int = 3
    backoff: float = 2.0
    deadline: float = _checked(600.0, _seconds)
    keep_evidence: int = 20
    notify: tuple[str, ...] = ()
    notify_on: Literal["failure", "always"] = "failure"
    notify_spoilers: bool = False
    heartbeat: str | None = None
    report: str | None = None

    @property
    def spelling(self) -> Language:
        return language_named(self.language)

    @property
    def openers(self) -> tuple[str, ...]:
        return tuple(map(self.spelling.spell, self.opener))

    def everyday(self, for_a_person: bool = False) -> bool:
        """A solver that was asked for by name plays its own game."""
        by_default = for_a_person and not (self.solver or self.tree)
        return self.vocabulary == "everyday" if self.vocabulary else by_default

    def each_puzzle(self) -> list["Settings"]:
        """The settings for each game of the day."""
        return [self._for(puzzle) for puzzle in self.puzzles] or [self]

    def for_puzzle(self, name: str | None) -> "Settings | None":
        return next((self._for(p) for p in self.puzzles if p.name.lower() == (name or "").lower()), None)

    def _for(self, puzzle: Puzzle) -> "Settings":
        own = {key: value for key, value in vars(puzzle).items() if value is not None and key != "name"}
        return _overlaid(replace(self, site=None, url=None, puzzles=(), puzzle=puzzle.name), own)

    def now(self) -> datetime:
        """The time where the player lives."""
        return datetime.now(ZoneInfo(self.timezone)) if self.timezone else datetime.now().astimezone()

    def today(self) -> date:
        return self.now().date()


_S = TypeVar("_S", Settings, Puzzle)

# Settings that may name a file. In a config file, they are relative to it.
PATH_SETTINGS = ("site", "url", "tree", "words", "history", "browser")


def find_config(given: Path | None = None) -> Path | None:
    usual = (Path("config.yaml"), config_dir() / "config.yaml")
    return given or next((path for path in usual if path.is_file()), None)


def load_settings(config: Path | None = None, flags: Mapping[str, Any] | None = None) -> Settings:
    """Flags, then the config file, then the defaults. A flag that is None or empty was not given."""
    path = find_config(config)
    settings, given = _read_config(path) if path else Settings(), _given(flags or {})
    if len(settings.puzzles) > 1 and {"site", "url", "puzzle"} & {*given}:
        settings = replace(settings, heartbeat=None)  # It says that all of them were played.
    if "site" in given or "url" in given:
        settings = replace(settings, puzzles=settings.puzzles * ("puzzle" in given), puzzle=None)
    if name := given.pop("puzzle", settings.puzzle):
        if not (chosen := settings.for_puzzle(name)):
            names = [puzzle.name for puzzle in settings.puzzles]
            hint = did_you_mean(name, names) if names else "Add `puzzles` to the config, with: wordlebot init"
            raise InputError(f'There is no puzzle "{printable(name, 40)}". {hint}')
        settings = chosen
    # A flag overrules each puzzle's own setting too.
    overruled = [*given, *(("solver", "solver_options", "tree") if {"solver", "tree"} & {*given} else ())]
    unset: dict[str, Any] = {key.name: None for key in fields(Puzzle) if key.name in overruled}
    return _overlaid(replace(settings, puzzles=tuple(replace(p, **unset) for p in settings.puzzles)), given)


def _overlaid(settings: Settings, given: Mapping[str, Any]) -> Settings:
    # An address belongs to its site, and options to their solver.
    if given.get("site", settings.site) != settings.site or "url" in given:
        settings = replace(settings, site=None, url=None)
    if given.get("solver", "tree" if "tree" in given else settings.solver) != settings.solver:
        settings = replace(settings, solver=None, solver_options={}, tree=None)
    options = settings.solver_options | given.get("solver_options", {})
    return replace(settings, **{**given, "solver_options": options})


def _read_config(path: Path) -> Settings:
    from wordlebot.base.yamlfile import load_yaml  # Slow to load, and there may be no config.

    settings = _with_paths(load_yaml(path, "config file", Settings), path)
    report = settings.report and str(path.absolute().parent / user_path(settings.report))
    return replace(
        settings, report=report, puzzles=tuple(_with_paths(each, path) for each in settings.puzzles)
    )


def _with_paths(settings: _S, path: Path) -> _S:
    named = (name for name in PATH_SETTINGS if hasattr(settings, name))
    beside: dict[str, Any] = {name: _beside(path, getattr(settings, name)) for name in named}
    file, _, attribute = (settings.solver or "").rpartition(":")
    if file.endswith(".py"):
        beside["solver"] = f"{_beside(path, file)}:{attribute}"
    return replace(settings, **beside)


def _given(flags: Mapping[str, Any]) -> dict[str, Any]:
    given = {}
    for setting in fields(Settings):
        value = flags.get(setting.name)
        if value is not None and value != () and value != {}:
            try:
                given[setting.name] = setting.metadata.get("check", lambda same: same)(value)
            except InputError as error:
                raise InputError(f"--{setting.name.replace('_', '-')}: {error}") from error
    return given


def _beside(config: Path, value: str | None) -> str | None:
    try:
        path = config.absolute().parent / user_path(value or "")
        return str(path) if value and path.exists() and (path.is_file() or "/" in value) else value
    except (OSError, ValueError):  # It cannot be a path, so it is a name or an address.
        return value
