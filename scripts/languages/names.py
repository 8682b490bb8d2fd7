"""Evidence that a word's count belongs to a name or to English."""

import importlib
import math
from functools import cache

from .packages import spacy_table

LOCALES = {
    "en": "en_US", "es": "es_ES", "pt": "pt_BR", "fr": "fr_FR", "de": "de_DE", "it": "it_IT", "nl": "nl_NL",
    "pl": "pl_PL", "ru": "ru_RU", "uk": "uk_UA", "tr": "tr_TR", "sv": "sv_SE", "da": "da_DK", "nb": "no_NO",
    "fi": "fi_FI", "cs": "cs_CZ", "sk": "sk_SK", "ro": "ro_RO", "el": "el_GR", "he": "he_IL", "id": "id_ID",
    "ca": "es_CA", "hu": "hu_HU", "bg": "bg_BG", "hi": "hi_IN",
}  # fmt: skip


def first_names(code: str) -> set[str]:
    if code not in LOCALES:
        return set()
    people = importlib.import_module(f"faker.providers.person.{LOCALES[code]}").Provider
    return {*people.first_names}


@cache
def lower_case_shares(code: str) -> dict[str, float]:
    """How much of each word's use is in lower case, in a corpus that keeps capitals."""
    table = spacy_table(f"{code}_lexeme_prob")
    shares = {}
    for word in {word.lower() for word, log in table.items() if log > -16.5 and word.isalpha()}:
        lower, *others = (math.exp(table.get(form, -21)) for form in (word, word.title(), word.upper()))
        shares[word] = lower / (lower + sum(others))
    return shares
