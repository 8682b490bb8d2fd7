"""Splits an exported or copied chat into its messages. Any other text is one message, from nobody."""

import csv
import html
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from wordlebot.base.errors import InputError
from wordlebot.base.textfile import MB, decode_text, read_text

MAX_BYTES = 100 * MB
_SUFFIXES = (".txt", ".json", ".md", ".html", ".csv")
# Direction marks, joiners and variation selectors.
_INVISIBLE = re.compile("[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_SPACES = re.compile("[\t\u00a0\u2000-\u200a\u202f\u3000]")
_DATE = r"\d{1,4}[./-] ?\w{1,3}[./-] ?\d{1,4}"
_TIME = r"\d{1,2}[:.]\d\d"
_CLOCK = rf"{_TIME}(?::\d\d)?(?: ?[AaPp][Mm])?"
_STAMP = rf"\[(?=[^\]\n]{{0,30}}{_TIME})(?P<stamp>[^\]\n]{{4,45}})\]"
_NAME = r"(?P<name>[^\n]{1,80}?)"
# How a message begins. A line with no sender, such as "mum left", ends the message before it.
_HEADERS = [
    re.compile(f"(?m)^ *+{pattern}")
    for pattern in (
        # WhatsApp on Android
        rf"(?P<stamp>{_DATE}[^\n:]{{1,12}}?{_TIME}[^\n]{{0,18}}?) [-–] {_NAME}(?:: |:?$)",
        rf"{_STAMP} {_NAME}(?:: |(?: \(pinned\))?:? *$)",  # WhatsApp on an iPhone, Signal, Discord
        rf"{_NAME},? +{_STAMP}:? *$",  # Copied from Telegram or Slack
        rf"{_NAME}\s{{1,3}}—\s{{1,3}}(?P<stamp>[^\n]{{0,30}}?{_CLOCK}) *$",  # Copied from Discord
        rf"{_NAME}(?:\n?:[\w+-]+:)?\n?  +(?P<stamp>{_CLOCK}) *$",  # Copied from Slack
        rf"> {_NAME}:(?P<stamp>)$",  # Copied from Telegram on a Mac
        rf"From: {_NAME}(?: \([^\n]*\))?\nType: \w+\n(?P<stamp>)",  # Signal, by sigtop
    )
]
# Quoted, forwarded and embedded text is not the sender's own.
_NOT_OWN = re.compile(r"(?m)^ *>.*|^(?:\{(?:Forwarded Message|Embed)\}|\[Forwarded from )(?s:.*)")


class Message(NamedTuple):
    sender: str | None
    date: str  # As the chat writes it, or empty.
    text: str


def read_chat(path: Path) -> list[Message]:
    """From a file, or from a folder or a zip of them, as WhatsApp and Slack export."""
    if path.is_dir():
        files = sorted(file for file in path.rglob("*") if file.suffix in _SUFFIXES and file.is_file())
        return messages_in([read_text(file, "chat", MAX_BYTES) for file in files])
    if not (path.is_file() and zipfile.is_zipfile(path)):
        return messages_in([read_text(path, "chat", MAX_BYTES)])
    try:
        with zipfile.ZipFile(path) as archive:
            names = sorted(n for n in archive.namelist() if n.endswith(_SUFFIXES) and "__MACOSX" not in n)
            if sum(archive.getinfo(name).file_size for name in names) > MAX_BYTES:
                raise InputError(f"{path} has over {MAX_BYTES // MB} MB of text. Unzip it, and add one chat.")
            return messages_in([decode_text(archive.read(name), path / name) for name in names])
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        raise InputError(f"Cannot unzip {path}: {error}. Unzip it yourself, or export again.") from error


def messages_in(texts: Sequence[str]) -> list[Message]:
    messages, objects = list[Message](), list[dict[str, Any]]()
    for text in map(str.strip, texts):
        try:
            if re.match(r'\{\s*"|\[\s*[{\]]', text):
                objects += _objects(text)
            elif re.match(r"(?i)<!doctype|<html", text):
                messages += _from_telegram_page(text)
            elif re.match(r'"?AuthorID"?,', text):
                rows = csv.DictReader(io.StringIO(text), restval="")
                objects += [{key.lower(): cell for key, cell in row.items() if key} for row in rows]
            else:
                messages += _from_text(_plain(text))
        except (ValueError, RecursionError, csv.Error) as error:
            raise InputError(f"The chat is cut off or damaged ({error}). Export it again.") from error
    return [
        Message(sender and _plain(sender), day, _NOT_OWN.sub("", _plain(text)) if sender else text)
        for sender, day, text in (*messages, *_from_objects(objects))
    ]


def _plain(text: str) -> str:
    return _SPACES.sub(" ", _INVISIBLE.sub("", text))


def _from_text(text: str) -> Iterator[Message]:
    headers = max((list(pattern.finditer(text)) for pattern in _HEADERS), key=len)
    ends = [header.start() for header in headers] + [len(text)]
    yield Message(None, "", text[: ends[0]])
    for header, end in zip(headers, ends[1:], strict=True):
        day = re.search(_DATE, header["stamp"])
        yield Message(header["name"], day[0] if day else "", text[header.end() : end])


def _from_telegram_page(page: str) -> Iterator[Message]:
    sender = None
    for block in page.split('<div class="message default')[1:]:
        own = block.partition('<div class="forwarded body">')[0]
        if name := re.search(r'<div class="from_name">([^<]*)', own):  # Only the first of a run has it.
            sender = html.unescape(name[1]).strip()
        day = re.search(f'title="({_DATE}) ', own)
        if text := re.search(r'(?s)<div class="text">(.*?)</div>', own):
            lines = re.sub("<[^<>]*>", "", re.sub("<br ?/?>", "\n", text[1]))
            yield Message(sender, day[1] if day else "", html.unescape(lines))


def _objects(text: str) -> list[dict[str, Any]]:
    """Every object at any depth, in one JSON document or in one a line."""
    found: list[dict[str, Any]] = []

    def keep(each: dict[str, Any]) -> dict[str, Any]:
        found.append(each)
        return each

    decoder, end, blank = json.JSONDecoder(object_hook=keep), 0, re.compile(r"\s*|$")
    while end < len(text):
        end = decoder.raw_decode(text, end)[1]
        end = next(blank.finditer(text, end)).end()
    return found


def _from_objects(objects: Sequence[dict[str, Any]]) -> Iterator[Message]:
    # Slack gives a sender's id, and the name in another file or beside some of their messages.
    names = {
        _field(each, "user", "id"): name
        for each in objects
        if (name := _field(each.get("user_profile") or each.get("profile"), "real_name", "display_name"))
    }
    for each in objects:
        user, author = _field(each, "user"), each.get("author")
        sender = _field(each, "from", "sender", "author", "from_id") or _field(author, "nickname", "name")
        text = _field(each, "text", "content", "body")
        if isinstance(parts := each.get("text"), list):  # Telegram cuts it at each link or style.
            text = "".join(part if isinstance(part, str) else _field(part, "text") for part in parts)
        if (sender or user) and text and "forwarded_from" not in each:
            day = _field(each, "date", "timestamp")[:10]
            yield Message(sender or names.get(user, user), day, html.unescape(text))


def _field(source: object, *keys: str) -> str:
    """The first of these that holds text."""
    values = map(source.get, keys) if isinstance(source, dict) else ()
    return next((value for value in values if value and isinstance(value, str)), "")
