"""The results as one HTML page that needs no other file."""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from types import MappingProxyType
from typing import Any

import jinja2

from wordlebot.game.events import Guess
from wordlebot.results.record import Record
from wordlebot.results.stats import PLAIN, by_kind, by_site, summarize
from wordlebot.results.trend import trend

Reviews = Mapping[int, Mapping[str, Any]]
_REVIEW_KEYS = ("word", "before", "remaining", "best", "given_away", "luck")


def render_report(records: Sequence[Record], today: date, reviews: Reviews = MappingProxyType({})) -> str:
    """`records` go oldest first. `reviews` has, by a record's id, its `guesses` rated and the `bot`'s own."""
    games = [record for record in records if not record.practice]
    # The site played last comes first.
    kinds = by_kind(games).items()
    named = [
        (name + f", {kind}" * (kind != PLAIN), each)
        for kind, group in kinds
        for name, each in by_site(group).items()
    ]
    sites = sorted(named, key=lambda site: (site[1][-1].date, len(site[1])), reverse=True)
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.get_template("report.html").render(
        today=today,
        has_boards=any(game.boards for game in games),
        sites=[
            {"name": name, "summary": summarize(group, today), "trend": trend(group)} for name, group in sites
        ],
        games=[[_game(record, reviews) for record in group] for _, group in sites],
    )


def _game(record: Record, reviews: Reviews) -> list[object]:
    """In the order that report.js reads. The browser draws a month at a time, so a long log stays light."""
    review = reviews.get(record.id) if record.id else None
    return [
        record.date.isoformat(),
        record.outcome,
        record.max_turns,
        record.hard,
        record.solver,
        ", ".join(record.missed) if record.boards else record.answer,
        _rows(record.guesses),
        record.error,
        ["{word} {feedback} {remaining}".format_map(guess) for guess in review["bot"]] if review else (),
        [{key: row[key] for key in _REVIEW_KEYS} for row in review["guesses"]] if review else (),
        record.language,
        [[board.answer, _rows(board.guesses)] for board in record.boards],
    ]


def _rows(guesses: Sequence[Guess]) -> list[str]:
    return [f"{guess.word} {guess.feedback} {guess.remaining}" for guess in guesses]
