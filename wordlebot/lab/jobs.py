"""Runs a list of jobs with progress, on every core once the work proves long, and resumably."""

import contextlib
import logging
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

from wordlebot.base.checkpoint import Checkpoint
from wordlebot.base.cores import usable_cores
from wordlebot.base.progress import Progress

# Work starts in this process. Others are started only when the work has run this long, with as much to come.
ALONE_SECONDS = 1.0

J = TypeVar("J")
R = TypeVar("R")
log = logging.getLogger(__name__)


def run_jobs(
    label: str,
    key: str,
    work: Callable[[J], R],
    jobs: Sequence[J],
    sizes: Sequence[float] | None = None,
    *,
    compiled: bool = False,
) -> list[R]:
    """Each job's result. `key` names all that the results depend on.

    `compiled` work releases the GIL, so threads share it, in order. Any other must be fit to pickle.
    """
    sizes = sizes or [1] * len(jobs)
    checkpoint = Checkpoint(label, len(jobs), key)
    if done := sum(sizes[number] for number in checkpoint.results):
        log.info("Continuing from %.0f%%.", 100 * done / sum(sizes))
    waiting = deque(sorted(set(range(len(jobs))) - checkpoint.results.keys(), key=lambda n: (sizes[n], n)))
    try:
        with (
            Progress(label, sum(sizes), done) as progress,
            contextlib.closing(_results(work, jobs, sizes, waiting, compiled)) as results,
        ):
            for number, result in results:
                checkpoint.add(number, result)
                progress.advance(sizes[number])
    except KeyboardInterrupt:
        if checkpoint.results:
            checkpoint.save()
            log.info("The finished part is kept. Run the same command to continue.")
        raise
    checkpoint.discard()
    return [checkpoint.results[number] for number in range(len(jobs))]


def _results(
    work: Callable[[J], R], jobs: Sequence[J], sizes: Sequence[float], waiting: deque[int], compiled: bool
) -> Generator[tuple[int, R], None, None]:
    """Small jobs go first, to learn the pace. In a pool large ones do, so that all cores end together."""
    started, done, left = _clock(), 0.0, sum(sizes[number] for number in waiting)
    while waiting:
        spent = _clock() - started
        is_long = compiled or min(spent, spent * left / (done or left)) > ALONE_SECONDS
        if is_long and done and len(waiting) > 1 and usable_cores() > 1:
            from wordlebot.lab.pool import in_pool

            order = sorted(waiting) if compiled else reversed(waiting)
            yield from in_pool(work, {number: jobs[number] for number in order}, compiled)
            return
        number = waiting.popleft()
        yield number, work(jobs[number])
        done, left = done + sizes[number], left - sizes[number]


def _clock() -> float:
    """Mostly CPU time: on a machine that is merely busy, more processes would not help."""
    return 0.9 * time.process_time() + 0.1 * time.monotonic()
