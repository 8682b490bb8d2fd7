"""Writes JSON that a terminal will not obey, and that an editor will not change."""

import json
import unicodedata


def is_plain(text: str) -> bool:
    return text.isprintable() and unicodedata.is_normalized("NFC", text)


def json_text(document: object) -> str:
    """One line, with its letters as they are if all of it is plain."""
    text = json.dumps(document, ensure_ascii=False)
    return text if is_plain(text) else json.dumps(document).replace("\x7f", "\\u007f")
