"""English words whose corpus count is mostly that of a name or of slang."""

import math
from pathlib import Path

from .hunspell import Hunspell
from .packages import from_npm, spacy_table

CREDIT = (
    "Chosen by the case counts in spacy-lookups-data 1.0.5 (MIT) and by dictionary-en 4.0.0 (SCOWL), "
    "with model-labelled corrections"
)
LABELS = Path(__file__).with_name("english-labels.txt")


def labelled(label: str) -> set[str]:
    rows = (line.split() for line in LABELS.read_text("utf-8").splitlines())
    return {word for row in rows if row[0] == label for word in row[1:]}


def doubtful_english(lists: Path) -> list[str]:
    logs = spacy_table("en_lexeme_prob")
    dictionary = Hunspell(*(from_npm("dictionary-en@4.0.0", f"index.{part}") for part in ("aff", "dic")))
    known = set()
    for entry in dictionary.entries():
        for variant in (entry, *dictionary.prefixed(entry)):
            known.update((variant.stem, *dictionary.inflect(variant, bool)))

    def is_name(word: str) -> bool:
        lower, title = (math.exp(logs.get(form, -19.5)) for form in (word, word.title()))
        share = lower / (lower + title)
        if word not in known:
            return share < 0.45 or word.title() in known
        # A capital may only mean the start of a sentence, so the dictionary must know the name too.
        return share < 0.2 and word.title() in known

    rows = (
        line.split("\t")
        for path in lists.glob("english-*.txt")
        for line in path.read_text("utf-8").splitlines()[1:]
    )
    common = {word for word, zipf in rows if float(zipf) >= 2.5}
    named = {word for word in common if is_name(word)} - labelled("ordinary")
    return sorted(named | (common & (labelled("name") | labelled("slang"))))
