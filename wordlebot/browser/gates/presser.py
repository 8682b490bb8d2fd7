"""Presses what `choice.py` allows, within a budget for the whole game."""

import logging
import re
import time
from collections import Counter

from playwright.sync_api import ElementHandle, Error

from wordlebot.base.errors import PageError, printable
from wordlebot.browser import phrases
from wordlebot.browser.gates.choice import Situation, choose, is_advert, is_touchy, is_understood
from wordlebot.browser.gates.stops import out_of_presses, stop_at_captcha, stop_at_dialog
from wordlebot.browser.sight.reader import Reader
from wordlebot.browser.sight.view import Control, Dialog, Legend, spelling

CLICK_MS = 1500
BUDGET = 30
_SAME_PRESSES = 3  # Of one control, before it is taken to do nothing.
_DOUBT_SECONDS = 5.0  # For a better way out to come, before a doubtful press.

log = logging.getLogger(__name__)


def click(element: ElementHandle | None) -> bool:
    """Whether it was clicked. Playwright clicks nothing that has come in front of it meanwhile."""
    try:
        if element:
            element.click(timeout=CLICK_MS)
    except Error:
        return False
    return element is not None


class Gates:
    def __init__(self, reader: Reader, timeout: float) -> None:
        self.reader, self.timeout = reader, timeout
        self.budget = BUDGET
        self.pressed: list[str] = []
        self.legend: Legend = ()  # A help dialog's is gone once it is closed.
        self.help_texts: set[str] = (
            set()
        )  # Other dialogs may be in the visitor's language, and not the game's.
        self.met: list[Dialog] = []  # As last looked at.
        self._tries: Counter[tuple[str, ...]] = Counter()
        self._since: float | None = None  # When the present gate was first met.

    @property
    def shows_advert(self) -> bool:
        return any(dialog.place != "page" and is_advert(dialog) for dialog in self.met)

    def step(self, may_start: bool = False, may_restart: bool = False) -> bool:
        """One try at what is in the way, and whether anything was done. Raises when there is no hope."""
        reader, had_board, had_cover = self.reader, bool(self.reader.view.rows), bool(self._covers)
        self.note_legend()
        if reader.profile.gates and (gate := reader.element("gate")):
            return self._press(gate, reader.call("gateName") or "a close icon")
        self.met = reader.dialogs()
        self.help_texts.update(dialog.text for dialog in self.met if phrases.says("rules", dialog.text))
        self.refuse_captcha()
        # The board may have come since the last look, and "New game" would then throw a real game away.
        view = reader.look()
        if bool(view.rows) != had_board:
            return True
        if self._since is None or (self._covers and not had_cover):
            self._since = time.monotonic()
        waited = time.monotonic() - self._since
        now = Situation(
            has_board=had_board,
            covered=view.covered,
            may_start=may_start,
            may_restart=may_restart and not any(map(spelling, view.rows)),
            has_waited=waited > min(_DOUBT_SECONDS, self.timeout / 2),
        )
        for dialog, control in choose(self.met, now):
            if self._may_try(_SAME_PRESSES, _wording(dialog), control.text, control.label, control.hints):
                return self.press(control)
        return self._without_a_button(waited)

    def passed(self) -> None:
        """The game has taken our keys, so whatever comes next is a new gate."""
        self._since = None
        self._tries.clear()

    def press(self, control: Control) -> bool:
        return self._press(self.reader.control(control), control.name or "a close icon")

    def note_legend(self) -> None:
        self.legend = tuple(dict.fromkeys(self.legend + self.reader.legend()))

    def refuse_captcha(self) -> None:
        reader = self.reader
        covers = [dialog.text for dialog in self._covers]
        stop_at_captcha(covers if reader.view.rows else reader.text(reader.page.main_frame))

    def blame(self) -> None:
        """The game is about to be given up. If a captcha or a dialog is the cause, raise that instead."""
        self.met = self.reader.dialogs()
        self.refuse_captcha()
        stop_at_dialog(self.met, has_board=bool(self.reader.view.rows))

    @property
    def _covers(self) -> list[Dialog]:
        return [dialog for dialog in self.met if dialog.place == "covering"]

    def _may_try(self, times: int, *what: str) -> bool:
        self._tries[what] += 1
        return self._tries[what] <= times

    def _press(self, element: ElementHandle | None, name: str) -> bool:
        if len(self.pressed) >= self.budget:
            raise out_of_presses(self.pressed, self.reader.dialogs())
        self.pressed.append(name)
        if click(element):
            log.info('Pressed "%s".', printable(name, 50))
        self._since = None
        self.reader.call("release")
        self.reader.look(0.05)
        return True

    def _without_a_button(self, waited: float) -> bool:
        reader, walls = self.reader, [dialog for dialog in self._covers if dialog.blocks]
        if reader.view.covered and walls and self._dismiss(walls):
            return True
        if reader.view.covered and not any(is_touchy(wall) or wall.controls for wall in walls):
            reader.tolerate()  # Typing will show whether it is in the way.
            if not reader.look().covered:
                return True
        # An advert's way out comes late.
        patience = self.timeout if self.shows_advert else min(2 * _DOUBT_SECONDS, self.timeout * 0.7)
        if (self._covers or reader.view.covered) and waited > patience:
            self.blame()
            if reader.look().covered:
                raise PageError("Something that keeps changing covers the board, and cannot be closed.")
        return False

    def _dismiss(self, walls: list[Dialog]) -> bool:
        """With no button to press: the key that it asks for or a click beside it, and then Escape."""
        page = self.reader.page
        # Escape can hide a dialog and leave the keys dead, so it comes last. But an advert is all link.
        if all(map(is_understood, walls)) and self._may_try(1, "backdrop"):
            if all(phrases.says("press_enter", wall.text) and not wall.controls for wall in walls):
                page.keyboard.press("Enter")
            elif self.reader.call("isBlank", [3, 3], page.main_frame):
                page.mouse.click(3, 3)
        elif self._may_try(2, "escape"):
            page.keyboard.press("Escape")
        else:
            return False
        if self.reader.until(lambda view: not view.covered, 0.3):
            self.pressed.append("its backdrop, or a key")
            if len(self.pressed) > self.budget:
                raise out_of_presses(self.pressed, walls)
            self.passed()
        return True


def _wording(dialog: Dialog) -> str:
    """The same while a countdown runs."""
    return re.sub(r"\d+", "", dialog.text)
