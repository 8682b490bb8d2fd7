"""Which words to guess on a page whose dictionary we do not know."""

from functools import lru_cache

from wordlebot.base.paths import bundled
from wordlebot.rules.position import Position
from wordlebot.rules.wordlists import load_words, zipf
from wordlebot.rules.words import Words
from wordlebot.solvers.planning.prior import Floats, is_english

# After so many refusals, the least familiarity that a guess needs.
_FAMILIARITY_NEEDED = (0.0, 2.0, 4.5, 6.0)
_TINY_DICTIONARY_REFUSALS = 8


@lru_cache(maxsize=8)
def familiarity(words: Words) -> Floats:
    """Zipf frequency, and more for a word on a list of answers: any English dictionary has those."""
    values = zipf(words)
    if words.length == 5:
        values += words.within(load_words("nyt-likely")) + 2 * words.within(load_words("original-answers"))
    return values


def worth_trying(position: Position) -> Words:
    """The allowed words, less those that the page will probably refuse."""
    words = position.allowed
    if not position.rules.trusted:  # A word could look useful again after it was played.
        words = words.without(turn.word for turn in position.turns).union(position.candidates)
    if position.rules.full_dictionary or not position.rejected or not is_english(position.rules.guesses):
        return words
    needed = _FAMILIARITY_NEEDED[min(len(position.rejected), len(_FAMILIARITY_NEEDED) - 1)]
    known = familiarity(position.candidates)
    return words.take(familiarity(words) >= min(needed * (1 if words.length == 5 else 0.6), known.max()))


def everyday_word(position: Position) -> str | None:
    """A word for a page that has refused so much that its dictionary must be tiny."""
    if position.rules.full_dictionary or len(position.rejected) < _TINY_DICTIONARY_REFUSALS:
        return None
    if not is_english(position.rules.guesses):
        return None
    _credit, words = bundled("model", "everyday.txt").read_text(encoding="utf-8").split("\n", 1)
    return next((word for word in words.split() if word in position.candidates), None)
