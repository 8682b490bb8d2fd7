"""Reads a user's word list or a whole dictionary, and says what it skipped."""

import logging
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from wordlebot.base.errors import InputError, printable
from wordlebot.base.textfile import MB, read_text
from wordlebot.words.language import ANY, Language
from wordlebot.words.spelling import is_word, width
from wordlebot.words.wordcounts import find_counts
from wordlebot.words.wordentries import Entry, find_entries
from wordlebot.words.wordset import MAX_LENGTH

MAX_BYTES = 50 * MB
MAX_ENTRIES = 2_000_000
DEFAULT_LENGTH = 5
_SLOW_ENTRIES = 500_000

log = logging.getLogger(__name__)


class WordFile(NamedTuple):
    words: list[str]  # In order, repeats included.
    counts: dict[str, float]  # From its frequency column, if it has one.


def read_word_file(path: Path, length: int | None = None, language: Language = ANY) -> WordFile:
    """`length` defaults to the file's own, else five."""
    text = read_text(path, "word list", MAX_BYTES)
    _check_size(text, path)
    entries = find_entries(text, path)
    if not language.code and "İ" in text and "I" in text:
        log.warning(
            "%s has both I and İ, which are read as one letter. If it is Turkish, add --language tr.", path
        )
    spelt = [language.spell(each) for _, each in entries]
    lengths = Counter(map(width, filter(is_word, spelt)))
    if not lengths:
        raise InputError(f"{path} holds no words. Put one word on each line.")
    commonest, count = lengths.most_common(1)[0]
    is_dictionary = count <= 0.5 * lengths.total()
    length = length or (DEFAULT_LENGTH if is_dictionary and lengths[DEFAULT_LENGTH] else commonest)
    if length > MAX_LENGTH:
        raise InputError(
            f"{path} has words of {length} letters. The limit is {MAX_LENGTH}; use another list."
        )
    # Only in a dictionary does a capital mean a name, and not in German. Elsewhere it is just typing.
    skip_names = is_dictionary and language.code != "de"
    skip_names = skip_names and sum(each.islower() for _, each in entries) > len(entries) / 2
    kept, skipped = _sort_out(entries, spelt, length, skip_names)
    if not kept:
        raise InputError(f"{path} has no words of {length} letters; most have {commonest}. Use another list.")
    words = [spelt[index] for index in kept]
    if skipped:
        reasons = "; ".join(
            f'{len(found):,} {reason} (first "{printable(found[0][1], 30)}", line {found[0][0]})'
            for reason, found in skipped.items()
        )
        log.warning("%s: kept %s words, and skipped %s.", path, f"{len(set(words)):,}", reasons)
    given, counts = find_counts(text, entries, path), defaultdict[str, float](float)
    for name, word in {entries[index][1]: spelt[index] for index in kept if given}.items():
        counts[word] += given.get(name, 0)
    return WordFile(words, counts)


def _check_size(text: str, path: Path) -> None:
    entries = max(text.count("\n"), text.count(",") // 2, text.count(" ") // 2)
    if entries > MAX_ENTRIES:
        raise InputError(
            f"{path} has over {MAX_ENTRIES:,} entries. Keep only the words of the game's length."
        )
    if entries > _SLOW_ENTRIES:
        log.info("Reading %s, which is long.", path)


def _sort_out(
    entries: list[Entry], spelt: list[str], length: int, skip_names: bool
) -> tuple[list[int], dict[str, list[Entry]]]:
    """The places of the words, and the other entries by the reason for skipping them."""
    kept, skipped = [], defaultdict(list)
    other_length = f"not of {length} letters"
    for index, (entry, word) in enumerate(zip(entries, spelt, strict=True)):
        if not is_word(word):
            skipped["with other signs than letters"].append(entry)
        elif width(word) != length:
            skipped[other_length].append(entry)
        elif skip_names and entry[1] != entry[1].lower():
            skipped["with capitals, as names"].append(entry)
        else:
            kept.append(index)
    return kept, skipped
