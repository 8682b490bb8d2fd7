"""Spell out the words of a Hunspell dictionary. Compounding is left out: it makes endless non-words."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple


class Affix(NamedTuple):
    strip: str
    add: str
    flags: tuple[str, ...]


class Entry(NamedTuple):
    stem: str
    flags: tuple[str, ...]
    notes: str


class Hunspell:
    def __init__(self, aff: bytes, dic: bytes) -> None:
        encoding = re.search(rb"SET\s+(\S+)", aff)[1].decode()
        rows = [row for line in aff.decode(encoding, "replace").split("\n") if len(row := line.split()) > 1]
        options = {row[0]: row[1] for row in rows}
        self.lines = dic.decode(encoding, "replace").split("\n")[1:]
        self.flag_style = options.get("FLAG")
        self.banned = {options.get("FORBIDDENWORD"), options.get("ONLYINCOMPOUND")}
        self.incomplete = {options.get("NEEDAFFIX"), options.get("CIRCUMFIX")}
        self.suffixes: dict[str, dict[re.Pattern[str], list[Affix]]] = defaultdict(dict)
        self.prefixes: dict[str, dict[re.Pattern[str], list[Affix]]] = defaultdict(dict)
        seen = set()
        for row in rows:
            if row[0] in ("SFX", "PFX"):
                # The first line of each flag is a heading.
                if (row[0], row[1]) in seen and len(row) > 3:
                    self._add_rule(*row[:5])
                seen.add((row[0], row[1]))

    def _add_rule(self, side: str, flag: str, strip: str, affix: str, condition: str = ".") -> None:
        add, _, more = affix.partition("/")
        rule = Affix(strip.strip("0"), add.strip("0"), self._split(more))
        if (rule.add and not rule.add.isalpha()) or self.banned.intersection(rule.flags):
            return
        condition = re.sub(r"[-()+*?\\]", lambda match: "\\" + match[0], condition)
        if side == "SFX":
            self.suffixes[flag].setdefault(re.compile(f"{condition}$"), []).append(rule)
        else:
            self.prefixes[flag].setdefault(re.compile(condition), []).append(rule)

    def _split(self, flags: str) -> tuple[str, ...]:
        pattern = {"long": "..", "num": r"\d+"}.get(self.flag_style, ".")
        return tuple(re.findall(pattern, flags))

    def entries(self) -> Iterator[Entry]:
        for line in self.lines:
            if match := re.fullmatch(r"([^\s/]+)(?:/(\S*))?(\t.*| +\w\w:.*|\s*)", line):
                flags = self._split(match[2] or "")
                if not self.banned.intersection(flags):
                    yield Entry(match[1], flags, match[3])

    def stands_alone(self, flags: tuple[str, ...]) -> bool:
        return self.incomplete.isdisjoint(flags)

    def _suffixed(self, word: str, flags: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
        for flag in flags:
            for condition, rules in self.suffixes.get(flag, {}).items():
                if condition.search(word):
                    for strip, add, more in rules:
                        if word.endswith(strip):
                            yield word.removesuffix(strip) + add, more

    def inflect(self, entry: Entry, wanted: Callable[[str], bool]) -> Iterator[str]:
        """The wanted forms with one suffix or two."""
        for form, more in self._suffixed(entry.stem, entry.flags):
            if not self.stands_alone(more):
                yield from (word for word, _ in self._suffixed(form, more) if wanted(word))
            elif wanted(form):
                yield form
                yield from (word for word, _ in self._suffixed(form, more) if wanted(word))

    def prefixed(self, entry: Entry) -> Iterator[Entry]:
        for flag in entry.flags:
            for condition, rules in self.prefixes.get(flag, {}).items():
                for strip, add, more in rules:
                    if add and entry.stem.startswith(strip) and condition.match(entry.stem):
                        yield Entry(add + entry.stem.removeprefix(strip), entry.flags + more, entry.notes)
