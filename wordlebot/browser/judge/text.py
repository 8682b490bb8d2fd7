"""What a page's text tells of a game. The judge asks only where the board leaves a tie."""

import re
from collections.abc import Iterable, Sequence

from wordlebot.browser import phrases
from wordlebot.browser.judge.state import GameState
from wordlebot.browser.sight.view import Line
from wordlebot.rules.feedback import Turn, telling
from wordlebot.rules.markings import fits_some_marking
from wordlebot.words.spelling import width, words_in
from wordlebot.words.wordset import Words

_ENDINGS: tuple[phrases.Saying, ...] = ("answer", "loss", "over")


class Told:
    """Of the lines that came after our word, those that can be an answer to it."""

    def __init__(self, game: GameState, said: Iterable[Line]) -> None:
        self._game = game
        self._lines = [
            line for line in said if line.place != "aside" and not phrases.says("others", line.text)
        ]
        self.news = list(dict.fromkeys(line.text for line in self._lines if line.text not in game.standing))

    @property
    def win(self) -> bool:
        return self._has("win") and not self._has("loss")

    @property
    def win_by_alert(self) -> bool:
        return self.win and any(
            line.place == "alert" and phrases.says("win", line.text) for line in self._lines
        )

    @property
    def loss(self) -> bool:
        """A page that only says "Game over" may yet go on to say that it was won."""
        return self._has("loss") or (not self._has("win") and (self._has("over") or self._has("answer")))

    @property
    def end(self) -> bool:
        return self._has("win") or self.loss

    @property
    def refusal(self) -> str | None:
        known = {
            reason for _, reason, _ in self._game.refusals if reason and not any(map(str.isdigit, reason))
        }
        brief = (line.text for line in self._lines if not line.crowded)  # Help also speaks of valid words.
        return next((text for text in brief if text in known or explains(text)), None)

    @property
    def reason(self) -> str:
        """For a word that was refused: a phrase that we know, or else the only thing that the page said."""
        return self.refusal or (self.news[0] if len(self.news) == 1 else "")

    def answer(self, turns: Sequence[Turn]) -> str | None:
        """The one word that fits the board, in a message that ends the game or standing alone."""
        length = len(turns[0].feedback)
        lines = [
            line
            for line in self.news
            if width(line) == length or any(phrases.says(k, line) for k in _ENDINGS)
        ]
        spell = self._game.language.spell
        named = {
            spell(word)
            for line in lines
            for word in (*words_in(line), *re.findall(r"[0-9][-+*/×÷0-9]*=[0-9]+", line))
        }
        named = {word for word in named if width(word) == length} - {turn.word for turn in turns}
        fitting = (
            Words.of(named).take(fits_some_marking(telling(turns, self._game.given), Words.of(named)))[:]
            if named
            else []
        )
        return fitting[0] if len(fitting) == 1 else None

    def _has(self, kind: phrases.Saying) -> bool:
        return any(phrases.says(kind, line) for line in self.news)


def explains(reason: str) -> bool:
    return phrases.says("not_a_word", reason) or phrases.says("hard_mode", reason)
