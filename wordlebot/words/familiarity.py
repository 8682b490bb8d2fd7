"""How well words are known, to people and so to a page's dictionary."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from wordlebot.base.paths import bundled
from wordlebot.words.language import ANY
from wordlebot.words.lexicon import TOP_ZIPF, with_favourites
from wordlebot.words.wordlists import bundled_lists, english_frequencies, load_words
from wordlebot.words.wordset import Floats, Words, look_up

_EVERYDAY = 3.0
_DOUBTFUL_ZIPF = 2.0  # For a word that owes its frequency to a name, or to slang.


def zipf(words: Words) -> Floats:
    """Each word's frequency as an English word: log10 of its uses in a billion words, and 0 if unknown."""
    if f"english-{words.length}" not in bundled_lists():
        return np.zeros(len(words))
    english, column = _english(words.length)
    rows, known = look_up(english.array, words.array)
    return np.where(known, column[rows], 0)


@lru_cache(maxsize=8)
def is_english(words: Words) -> bool:
    """Most of the words are English. Another language shares a few by chance."""
    name = f"english-{words.length}"
    return name in bundled_lists() and bool(words.within(load_words(name)).mean() >= 0.7)


def has_familiarity(words: Words) -> bool:
    return bool(words.usage) or is_english(words)


@lru_cache(maxsize=32)
def familiarity(words: Words) -> Floats:
    """Zipf frequency, and more for an English word on a list of answers: any dictionary has those."""
    if words.usage:
        return words.usage.of(words, words.usage.familiarity)
    values = zipf(words).clip(max=TOP_ZIPF)
    if words.length == 5:
        values += words.within(load_words("nyt-likely")) + 2 * words.within(load_words("original-answers"))
        values = with_favourites(values, words, ANY)
    return values


def is_everyday(words: Words) -> NDArray[np.bool_]:
    known = familiarity(words) >= _EVERYDAY
    return known if words.usage else known & (zipf(words) > _DOUBTFUL_ZIPF)


@cache
def _english(length: int) -> tuple[Words, Floats]:
    words, column = english_frequencies(length)
    _credit, doubtful = bundled("languages", "en-doubtful.txt").read_text(encoding="utf-8").split("\n", 1)
    rows, found = look_up(words.array, [word for word in doubtful.split() if len(word) == length])
    ceilings = np.full(len(words), np.inf)
    ceilings[rows[found]] = _DOUBTFUL_ZIPF
    return words, column.clip(max=ceilings)
