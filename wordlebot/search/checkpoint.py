"""Keeps the standing of an unfinished search, so that the same command carries on from there."""

import contextlib
import hashlib
import json
import logging
from collections.abc import Mapping

from wordlebot import __version__
from wordlebot.base.cachefile import read_cache, write_cache
from wordlebot.base.paths import cache_dir
from wordlebot.rules.position import Rules
from wordlebot.search.position_search import Standing

VERSION = 1  # Raise it when the ranking of guesses changes, as a standing counts ranks.

log = logging.getLogger(__name__)


class Checkpoint:
    def __init__(self, rules: Rules, *choices: object) -> None:
        """`choices` is everything else that the result depends on."""
        lists = rules.answers.fingerprint, rules.guesses.fingerprint
        mode = rules.hard, rules.candidates_only, rules.max_turns
        self._key = repr((VERSION, __version__, lists, mode, choices))
        self.path = cache_dir() / "searches" / f"{hashlib.sha256(self._key.encode()).hexdigest()[:24]}.bin"
        saved = json.loads(read_cache(self.path, self._key) or "{}")
        self._standings = {name: Standing(*values) for name, values in saved.items()}
        if saved:
            log.info("Resuming an unfinished search.")

    def standing(self, name: str) -> Standing:
        return self._standings.get(name, Standing())

    def save(self, standings: Mapping[str, Standing]) -> None:
        self._standings.update(standings)
        write_cache(self.path, self._key, json.dumps(self._standings).encode())

    def discard(self) -> None:
        with contextlib.suppress(OSError):
            self.path.unlink()
