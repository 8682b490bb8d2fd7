"""What one run is to play, checked before any browser starts."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from wordlebot.base.download import is_address
from wordlebot.base.errors import InputError
from wordlebot.browser.language import choose_language
from wordlebot.daily.journal import site_records
from wordlebot.daily.memory import known_words
from wordlebot.daily.target import Target, resolve_target
from wordlebot.localsite.puzzle import puzzle_for
from wordlebot.results.record import BOT, Record
from wordlebot.rules.position import Rules
from wordlebot.settings import Settings
from wordlebot.solvers.player import Player, SolverSpec
from wordlebot.words.history import answers_before
from wordlebot.words.language import Language, language_named, languages
from wordlebot.words.spelling import width
from wordlebot.words.wordlists import knows

if TYPE_CHECKING:
    from wordlebot.browser.game import PageGame
    from wordlebot.daily.company import Tutor


@dataclass(frozen=True)
class Plan:
    settings: Settings
    practice: bool = False
    answer: str | None = None
    games: int = 1
    recording: Path | None = None
    day: date | None = None  # A past one, to play from the site's archive.
    person: str | None = None  # Who plays, if not the bot,
    tutor: "Tutor | None" = None  # and who helps them.

    @cached_property
    def target(self) -> Target:
        return resolve_target(self.settings, width(self.answer) if self.answer else None)

    @cached_property
    def spec(self) -> SolverSpec:
        settings = self.settings
        openers = tuple(map(self.language.spell, settings.opener))
        return SolverSpec.of(settings.solver, settings.solver_options, openers, settings.tree)

    @cached_property
    def player(self) -> Player:
        return self.spec.build(self.settings.seed)

    @cached_property
    def language(self) -> Language:
        return language_named(self.target.profile.language)

    @property
    def words(self) -> str | None:
        return self.target.profile.words

    @property
    def detects_language(self) -> bool:
        return not (self.language.code or self.words or self.player.has_words or self.target.is_bundled)

    @cached_property
    def past_day(self) -> date | None:
        return self.day if self.day != self.settings.today() else None

    @property
    def folder(self) -> Path:
        """A person has a browser profile of their own, so that the bot's game never shows."""
        return self.target.folder_of(self.person) if self.person else self.target.folder

    def records(self) -> list[Record]:
        return site_records(self.target.name, self.target.address, self.person or BOT)

    def word_for_the_page(self) -> str | None:
        """Practice on our own page must not give away the day's word."""
        if self.answer or self.day or not (self.practice and self.target.is_bundled):
            return self.answer
        puzzle = puzzle_for(self.today(), self.target.words)
        return Random(self.settings.seed).choice(puzzle.answers.without([puzzle.answer]) or puzzle.answers)

    def today(self) -> date:
        return self.past_day or self.settings.today()

    def check(self) -> None:
        """Raise for whatever is wrong that can be known without the page."""
        if self.answer:
            self.target.check_answer(self.answer)
        if self.day and self.day > self.settings.today():
            raise InputError(f"{self.day} is still to come. Choose a day that has passed.")
        if self.past_day or (self.settings.catch_up and not self.settings.puzzle):
            self.target.in_archive(self.past_day or self.settings.today())
        # A dictionary has every length, so the opener's is the best clue to the board's.
        clue = self.answer or ("" if self.target.is_bundled else next(iter(self.spec.openers), ""))
        wanted = [*self.spec.openers, *filter(None, [self.answer])]
        # Until the page is seen, any language or spelling will do that has these words.
        if self.detects_language:
            possible = [self.language, *languages().values()]
        else:
            possible = [self.language] if self.words or self.target.is_bundled else self.language.ways
        language = next((each for each in possible if knows(each, wanted)), self.language)
        rules = self._rules(width(language.spell(clue)) or None, [], date.min, language)
        if self.answer and language.spell(self.answer) not in rules.guesses:
            raise InputError(
                f'The answer "{self.answer}" is not in the word list, so it could never be found. '
                "Check it, or give its --language or --words."
            )

    def rules_on(self, game: "PageGame", records: Sequence[Record], day: date) -> Rules:
        """Rules for this page, given the site's log. Only answers from before `day` count as past."""
        if self.target.is_bundled:
            return self._rules(game.length, records, day, self.language)
        before = next((record.language for record in reversed(records) if record.outcome == "won"), None)
        own_list = bool(self.words or self.player.has_words)
        language, others = choose_language(
            game.clues, game.length, self.language, own_list, self.spec.openers, before
        )
        return self._rules(game.length, records, day, language, others)

    def _rules(
        self,
        length: int | None,
        records: Sequence[Record],
        day: date,
        language: Language,
        others: tuple[tuple[Language, float], ...] = (),
    ) -> Rules:
        settings = self.settings
        logged = {
            (record.date, answer) for record in records if record.fills_day for answer in record.answers
        }
        refused, taken = known_words(records, day)
        is_check = day == date.min  # It must cost no download.
        history = None if is_check and is_address(settings.history or "") else settings.history
        return self.player.rules(
            self.words,
            self.words,
            length,
            language,
            languages=others,
            hard=settings.hard,
            candidates_only=settings.candidates_only,
            past_answers=answers_before(day, history, logged, language),
            everyday=settings.everyday(for_a_person=bool(self.person)),
            no_slurs=True,
            refused_before=refused,
            taken_before=taken,
        )

    def new_record(self) -> Record:
        now = self.settings.now()
        day = self.past_day or now.date()
        return Record(
            date=day,
            puzzle=self.settings.puzzle,
            player=self.person or BOT,
            number=None if self.practice else self.target.profile.number_on(day),
            late=bool(self.past_day),
            site=self.target.name,
            address=self.target.address,
            solver="" if self.person else self.spec.name,
            hard=self.settings.hard,
            practice=self.practice,
            started=now.isoformat(timespec="seconds"),
        )
