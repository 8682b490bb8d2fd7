"""Which control is safe to press. Pure: a control is judged together with its dialog."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum

from wordlebot.browser import phrases
from wordlebot.browser.sight.view import Control, Dialog

_HARMS: tuple[phrases.Saying, ...] = ("money", "terms", "account", "erasing", "spoiling")
_SHORTEST_PROSE = 4  # In letters.
_FEWEST_KEYS = 5


class Way(IntEnum):
    """What a press does, the most wanted first."""

    DECLINE = 0
    CLOSE = 1
    TO_GAME = 2
    PROCEED = 3
    START = 4
    RESTART = 5


_NAMES: dict[phrases.Name, Way] = {
    "decline": Way.DECLINE,
    "no": Way.DECLINE,
    "close": Way.CLOSE,
    "to_game": Way.TO_GAME,
    "proceed": Way.PROCEED,
    "new_game": Way.RESTART,
    "start": Way.START,
    "mode": Way.RESTART,
}


@dataclass(frozen=True)
class Situation:
    has_board: bool = True
    covered: bool = True
    may_start: bool = False  # Nothing has been typed yet.
    may_restart: bool = False  # No game can be thrown away.
    has_waited: bool = False  # A better way out has had time to come.


def choose(dialogs: Iterable[Dialog], now: Situation) -> list[tuple[Dialog, Control]]:
    """The safe presses, best first."""
    ranked = [
        (
            (dialog.place != "covering", dialog.place == "page", control.foreign, way, control.key),
            dialog,
            control,
        )
        for dialog in dialogs
        for control in dialog.controls
        if (way := way_of(control)) is not None
        and not _is_a_key(control, dialog)
        and _is_in_the_way(dialog, way, now)
        and _is_safe(control, way, dialog, now)
    ]
    return [(dialog, control) for _, dialog, control in sorted(ranked, key=lambda each: each[0])]


def way_of(control: Control) -> Way | None:
    """By its whole label. An icon, or a label that we cannot read, goes by its id and class names."""
    if (way := _named(control.name)) is not None:
        return way
    parts = [_named(part) for part in re.split(r"[,.!:;–—]| - ", control.name) if part.strip()]
    if len(parts) > 1 and None not in parts:
        return max(part for part in parts if part is not None)
    if len(control.text) == 1 and control.text.isalpha():
        return None  # A key.
    if phrases.is_named("close", control.text) and not _commits(control):
        return Way.CLOSE
    if _commits(control) or phrases.hints("id_new_game", control.hints):
        return None
    if phrases.hints("id_close", control.hints):
        return Way.PROCEED if any(map(str.isalpha, control.name)) else Way.CLOSE
    return Way.START if phrases.hints("id_start", control.hints) else None


def harms_in(dialog: Dialog) -> list[str]:
    return [kind for kind in _HARMS if phrases.says(kind, dialog.text)]


def is_advert(dialog: Dialog) -> bool:
    return bool(dialog.frames) or phrases.says("advert", dialog.text)


def is_touchy(dialog: Dialog) -> bool:
    """Whether it may only be declined or closed."""
    return bool(harms_in(dialog)) or is_advert(dialog)


def is_understood(dialog: Dialog) -> bool:
    """Whether it has no text, or text in which we would have seen a danger."""
    return not is_touchy(dialog) and (
        _is_plainly_harmless(dialog, Way.START)
        or phrases.says("familiar", dialog.text)
        or phrases.says("press_enter", dialog.text)
    )


def game_keys(dialogs: Iterable[Dialog]) -> Iterator[Control]:
    """The controls that may be the game's own, such as its Enter."""
    for dialog in dialogs:
        is_keyboard = _is_keyboard(dialog)
        for control in dialog.controls if dialog.place != "covering" and not is_touchy(dialog) else ():
            named = phrases.is_named("backspace", control.name) or phrases.is_named("submit", control.name)
            # "Entrar" is Enter on a keyboard, and "sign in" anywhere else.
            meant = named and (is_keyboard or not phrases.says("account", control.name))
            if (
                control.leads == "here"
                and not (control.foreign or control.asks)
                and (meant or not _commits(control))
            ):
                yield control


def _is_keyboard(dialog: Dialog, fewest: int = _FEWEST_KEYS) -> bool:
    return sum(len(control.text) == 1 for control in dialog.controls) >= fewest


def _is_a_key(control: Control, dialog: Dialog) -> bool:
    """A few digits may be a choice of word lengths. All ten are keys."""
    fewest = 10 if control.text.isdigit() else _FEWEST_KEYS
    return len(control.text) == 1 and control.text.isalnum() and _is_keyboard(dialog, fewest)


def _named(label: str) -> Way | None:
    return next((way for kind, way in _NAMES.items() if phrases.is_named(kind, label)), None)


def _commits(control: Control) -> bool:
    names = f"{control.text} {control.label}"
    kinds: tuple[phrases.Saying, ...] = (*_HARMS, "commits")
    return any(phrases.says(kind, names) for kind in kinds) or phrases.hints("id_commits", control.hints)


def _is_in_the_way(dialog: Dialog, way: Way, now: Situation) -> bool:
    if dialog.place == "covering":
        return True
    if dialog.place == "floating":
        return way <= Way.TO_GAME or not (now.covered and now.has_board and is_touchy(dialog))
    # In the page itself, an X is a key and "Cancel" is some form's.
    return not dialog.frames and (not now.has_board or (not now.covered and way >= Way.START))


def _is_safe(control: Control, way: Way, dialog: Dialog, now: Situation) -> bool:
    # A link is followed only from a title page, to the game.
    to_the_game = (
        control.leads == "page" and way in (Way.START, Way.TO_GAME) and now.may_start and not now.has_board
    )
    if control.leads != "here" and not to_the_game:
        return False
    if way <= Way.CLOSE:
        return not _has_a_price(control, dialog)
    if control.foreign:
        return False
    if way == Way.TO_GAME:
        return not {"terms", "erasing"} & {*harms_in(dialog)} and not _has_a_price(control, dialog)
    if phrases.hints("id_commits", control.hints):
        return False
    if is_touchy(dialog):
        # An advert that keeps to its frame cannot own a button outside it.
        framed_advert = bool(dialog.frames) and phrases.says("advert", dialog.text) and not harms_in(dialog)
        return framed_advert and way == Way.PROCEED and now.has_waited and "?" not in dialog.text
    if (way == Way.START and not now.may_start) or (way == Way.RESTART and not now.may_restart):
        return False
    return _is_plainly_harmless(dialog, way) or (now.has_waited and _is_probably_harmless(dialog, way, now))


def _has_a_price(control: Control, dialog: Dialog) -> bool:
    """A refusal is none if the dialog says that it costs something: "If you reject, you pay"."""
    if phrases.is_named("no", control.name):
        return phrases.says("keeping", dialog.text)
    words = phrases.bare(control.name).split()
    if not words or len(words) > 3 or len(words[0]) < 4:
        return False
    stem = words[0][: max(4, len(words[0]) - 3)]
    naming = [s for s in re.split(r"(?<=[.!?])\s", phrases.folded(dialog.text)) if re.search(rf"\b{stem}", s)]
    costs: tuple[phrases.Saying, ...] = ("money", "erasing", "spoiling")
    return any(phrases.says(cost, sentence) for sentence in naming for cost in costs)


def _is_plainly_harmless(dialog: Dialog, way: Way) -> bool:
    """It says nothing, or speaks of the game. To a question that has another answer, OK is a choice."""
    if way == Way.PROCEED and _is_a_choice(dialog):
        return False
    silent = sum(map(str.isalpha, dialog.text)) < _SHORTEST_PROSE
    subjects: tuple[phrases.Saying, ...] = ("game",) if way >= Way.START else ("win", "not_a_word")
    return silent or any(phrases.says(kind, dialog.text) for kind in ("rules", *subjects))


def _is_probably_harmless(dialog: Dialog, way: Way, now: Situation) -> bool:
    """It has none of the dangerous subjects, in a language where we would have known them."""
    if way >= Way.START:
        return not now.has_board or not _is_a_choice(dialog)
    return phrases.says("familiar", dialog.text) and "?" not in dialog.text and not _is_a_choice(dialog)


def _is_a_choice(dialog: Dialog) -> bool:
    return "?" in dialog.text and sum(any(map(str.isalpha, each.text)) for each in dialog.controls) > 1
