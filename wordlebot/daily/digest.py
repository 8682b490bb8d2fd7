"""The one message that tells of a run."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from wordlebot.base.errors import StorageError, printable
from wordlebot.daily.journal import site_records
from wordlebot.results.record import Record
from wordlebot.results.share import grid, heading, without_words
from wordlebot.results.stats import summarize
from wordlebot.words.spelling import capitals


def digest(records: Sequence[Record], spoilers: bool = False) -> tuple[str, str]:
    """A title and a body."""
    first, counts = records[0], Counter(record.outcome for record in records)
    title = "wordlebot: " + ", ".join(
        f"{counts[each]} {each}" for each in ("won", "lost", "failed") if counts[each]
    )
    if len(records) == 1:
        title = f"wordlebot {first.outcome} on {first.name}" + f", {first.date}" * (not first.fills_day)
    parts = [_result(each, spoilers) if each.fills_day else _failure(each, spoilers) for each in records]
    return title, "\n\n".join(parts) + "\nFor help: wordlebot doctor" * bool(counts["failed"])


def _result(record: Record, spoilers: bool) -> str:
    if record.late:  # There may be many.
        return heading(record)
    rows = grid(record)
    if spoilers:
        words = [capitals(guess.word, record.language) for guess in record.guesses]
        rows = [*rows, " ".join(words)] if record.boards else list(map("{} {}".format, rows, words))
        rows += [f"Answer: {capitals(', '.join(record.missed), record.language)}"] * bool(record.missed)
    with suppress(StorageError):
        rows.append(
            f"Streak: {summarize(site_records(record.site, record.address), record.date).current_streak:,}"
        )
    return "\n".join([heading(record), "", *rows])


def _failure(record: Record, spoilers: bool) -> str:
    cause = (record.error or "The game was interrupted.").partition(" Saved ")[0]  # Less the evidence's path.
    return f"{record.name} failed on {record.date}: " + printable(
        cause if spoilers else without_words(cause, record), 1000
    )
