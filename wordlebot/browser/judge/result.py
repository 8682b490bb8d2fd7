"""The one place where a game is called won or lost."""

from collections.abc import Sequence
from dataclasses import replace

from wordlebot.browser.judge.looks import Look, are_alike
from wordlebot.browser.judge.move import Move, Seen
from wordlebot.browser.judge.readings import SURE, PlayedRow, Reading, contradictory, margin, readings
from wordlebot.browser.judge.state import FEWEST_TURNS, USUAL_TURNS, GameState
from wordlebot.browser.judge.text import Told
from wordlebot.browser.judge.verdict import ANSWER_SECONDS, LOCK_SECONDS, STILL_PARTLY, Verdict, needs, unsure
from wordlebot.rules.feedback import CORRECT, PRESENT, Turn, feedback, telling
from wordlebot.rules.markings import fits_some_marking, misfits
from wordlebot.rules.position import Boards
from wordlebot.words.spelling import letters, plain, width
from wordlebot.words.wordset import Words

MOST_TURNS = 20  # On a board that grows, and never says that the game is over.
_DEAD_REFUSALS = 3
_CLEARING_TRIES = 3
_CONTRADICTION = "The rows contradict one another: the tiles were misread, or the answer changed."


def of_word(seen: Seen, words: Words) -> Verdict:
    """The page has taken the move's word, or may have ended the game on it."""
    game, bare = seen.game, (Look(),) * width(seen.word)
    looks = dict(zip(game.open_boards, map(game.looks, seen.rows), strict=False))
    rows = tuple(
        (*played, PlayedRow(seen.word, looks.get(number, bare))) if number in game.open_boards else played
        for number, played in enumerate(game.rows)
    )
    return _decide(replace(game, rows=rows), seen, words)


def of_board(game: GameState, move: Move, words: Words) -> Verdict:
    """The board was found with these rows on it, so no text answers us."""
    if not game.words:
        return Verdict("taken", game)
    seen = Seen(game, move)
    verdict, named = _decide(game, seen, words), max(game.rows, key=len)[0].looks[0].certain
    # Tiles that only adorn the page, such as its title, may have been taken for the board's first rows.
    odd = not (game.has_answered or named or plain(game.words[0]) in map(plain, words))
    if odd or (verdict.kind == "won" and seen.took_letter):
        return unsure(game, f'The board already shows "{game.words[0]}", which may be no guess of this game.')
    return verdict


def of_silence(seen: Seen) -> Verdict | None:
    """A board that grows shows no limit. If the page said that we lost, and takes no more, that was so."""
    game = seen.game
    if game.height or len(game.words) < FEWEST_TURNS:
        return None
    told, gone = Told(game, game.last_said + seen.said), game.is_gone_from(seen.view)
    ignored = game.refused_in_a_row >= _DEAD_REFUSALS and not game.refusals[-1].reason
    dead = not seen.typed and not seen.view.covered and seen.still > 2 * LOCK_SECONDS
    if told.loss and (gone or ignored or dead):
        return Verdict("lost", game, answer=told.answer(game.boards[game.open_boards[0]]))
    if gone and (told.end or len(game.words) >= USUAL_TURNS - 1):
        return unsure(game, "The page emptied its board, and it is not plain whether the game had ended.")
    return None


def _decide(game: GameState, seen: Seen, words: Words) -> Verdict:
    """`game` has the newest row, and not yet its meaning."""
    found = readings(game.rows, words, game.legend, game.given)
    if not found:
        return unsure(seen.game, "The tiles show too many different colours to be read.")
    if found[0].won and margin(found, lambda reading: not reading.won) >= SURE:
        return _won(game, found[0].boards)
    told, win = Told(game, seen.said if seen.word else ()), _as_a_win(game, seen, found)
    if not found[0].won or seen.took_letter:
        found = [reading for reading in found if not reading.won]
    if (win or seen.lacks_marks) and (verdict := _Tie(game, seen, told, found[0], win, words).verdict()):
        return verdict
    game = replace(game, boards=found[0].boards)
    if doubt := _sign_of_misreading(game, words):
        return unsure(seen.game, doubt)
    return _lost_or_taken(game, seen, told, margin(found))


def _as_a_win(game: GameState, seen: Seen, found: Sequence[Reading]) -> Boards | None:
    """The boards as they would be if the last row had won; None if that row is plainly not all correct."""
    if seen.on_board and seen.rows[0][0].state and seen.lacks_marks:
        return None  # Where a profile names the states, a row that is in sight says all there is to know.
    if won := [reading for reading in found if reading.won and reading.cost < found[0].cost + SURE]:
        return won[0].boards
    if len(seen.game.open_boards) > 1:
        return None
    number = seen.game.open_boards[0]
    *earlier, (word, marks) = found[0].boards[number]
    looks = game.rows[number][-1].looks
    # A page may stop marking once it has a win, or mark the answer's own repeated letters wrongly.
    shown = {mark for mark, look in zip(marks, looks, strict=True) if look.turned}
    bare_is_absent = any(not look.turned for row in game.rows[number][:-1] for look in row.looks)
    stopped = not shown or (shown == {CORRECT} and (seen.lacks_marks or not bare_is_absent))
    tiles = Turn(word, marks).tiles()
    miscounted = all(
        mark == CORRECT or (mark == PRESENT and letters(word).count(each) > 1) for each, mark in tiles
    )
    if (stopped or miscounted) and not misfits(telling(earlier, game.given), Words.of([word]))[0]:
        return _ending_with(found[0].boards, number, CORRECT * len(marks))
    return None


class _Tie:
    """The tiles leave the last row in doubt: it may be a `win`, or it lacks marks."""

    def __init__(
        self, game: GameState, seen: Seen, told: Told, best: Reading, win: Boards | None, words: Words
    ) -> None:
        self.game, self.seen, self.told, self.best, self.win = game, seen, told, best, win
        self.board, self.word = seen.game.open_boards[0], game.words[-1]
        self.turns = best.boards[self.board]
        self.turned = [look.turned for look in game.rows[self.board][-1].looks]
        self.last = _may_be_last(game, seen)
        # Wrongly marked repeated letters, and no other word that could have given them.
        self.only_a_win = (
            bool(win) and all(self.turned) and not (best.won or _fits_another(self.turns, words))
        )
        # The row makes sense as it stands, as one that has not won.
        self.is_ordinary = not (
            best.won or self.only_a_win or seen.lacks_marks or _contradict((self.turns,), game.given)
        )

    def verdict(self) -> Verdict | None:
        """None if the row is an ordinary one after all."""
        seen = self.seen
        if self.is_ordinary and (seen.took_letter or (seen.has_open_field and not self.last)):
            return None
        if test := _test_of_keys(seen, clear_first=self.is_ordinary):
            return test
        if (self.only_a_win or not seen.took_letter) and (ending := self._as_told()):
            return ending
        may_have_won = self.told.win and not any(self.turned)
        if self.is_ordinary and not may_have_won and (self.told.loss or not (self.last and self.game.height)):
            return None
        return needs("look", seen.game) if seen.still < ANSWER_SECONDS else self._unbroken()

    def _as_told(self) -> Verdict | None:
        seen, told, word = self.seen, self.told, self.word
        named = told.answer(self.turns[:-1]) if self.turns[1:] else None
        # A page that hangs leaves a bare row too, so its text needs a game in which it has behaved.
        unproven = not any(self.turned) and (not self.turns[1:] or _told_false_end(seen))
        # Nor is text enough where a dialog may be why the keys are dead.
        said_win = told.win_by_alert if unproven or (self.is_ordinary and seen.view.covered) else told.win
        if self.win and said_win and named in (None, word) and not told.refusal:
            return _won(self.game, self.win)
        if not (self.last and told.loss and named and named != word):
            return None
        marks = feedback(word, named)
        tiles = zip(marks, self.turns[-1].feedback, self.turned, strict=True)
        if (self.is_ordinary and any(self.turned)) or any(
            turned and due != shown for due, shown, turned in tiles
        ):
            return None
        return Verdict(
            "lost", replace(self.game, boards=_ending_with(self.best.boards, self.board, marks)), answer=named
        )

    def _unbroken(self) -> Verdict:
        seen, word = self.seen, self.word
        if seen.wiped and not self.last and not (self.win and seen.count("send")):
            return needs("reread", seen.game)  # The word cannot have ended the game, so the game restarted.
        if seen.wiped:
            return unsure(seen.game, f'After "{word}" the page wiped the board without showing a result.')
        if seen.lacks_marks:
            return unsure(seen.game, f'The page took "{word}" but did not mark all of its tiles.')
        return unsure(seen.game, f'The row of "{word}" may be a win, but nothing on the page confirms it.')


def _test_of_keys(seen: Seen, clear_first: bool) -> Verdict | None:
    """What is yet to be tried before the next row counts as dead."""
    if clear_first and seen.view.covered and seen.failed_clears < _CLEARING_TRIES:
        return needs("clear", seen.game)
    if seen.can_probe and not seen.took_letter and (seen.since("probe") or 0) < LOCK_SECONDS:
        return needs("probe", seen.game)
    return None


def _contradict(boards: Boards, given: str) -> bool:
    return any(contradictory(telling(turns, given)) for turns in boards)


def _won(game: GameState, boards: Boards) -> Verdict:
    if _contradict(boards, game.given):
        return unsure(game, _CONTRADICTION)
    return Verdict("won", replace(game, boards=boards), answer=game.words[-1])


def _lost_or_taken(game: GameState, seen: Seen, told: Told, certainty: float) -> Verdict:
    """The row is no win. Only a board with no row left, or one that grows, can have been lost."""
    count, answer = len(game.words), told.answer(game.boards[game.open_boards[0]])
    taken = _taken(game, seen)
    if not game.height and count >= MOST_TURNS + len(game.boards) - 1:
        return unsure(game, f"The page has taken {count} guesses, and shows neither a win nor a loss.")
    if not _may_be_last(game, seen):
        return taken
    if seen.took_letter or seen.has_room:  # A full board may be a window on a longer one.
        return _taken(replace(game, height=None), seen)
    if not game.height and not told.loss:
        return needs("look", seen.game) if count >= USUAL_TURNS - 1 and seen.still < STILL_PARTLY else taken
    if test := _test_of_keys(seen, clear_first=not game.height):
        return test
    if not game.height and seen.view.covered and not answer and count < USUAL_TURNS:
        return taken  # The dialog may be why the keys are dead.
    if certainty < 1:
        return unsure(game, "The game is over, but the page's colours can be read in more than one way.")
    if seen.word and seen.still < ANSWER_SECONDS:  # The page may yet name its answer.
        return needs("look", seen.game)
    return Verdict("lost", game, answer=answer)


def _taken(game: GameState, seen: Seen) -> Verdict:
    if seen.word:
        standing = game.standing | {line.text for line in game.last_said if len(line.text) > len(seen.word)}
        game = replace(
            game,
            standing=standing,
            last_said=seen.said,
            told_false_end=_told_false_end(seen),
            refused_in_a_row=0,
            has_answered=True,
            played_in=seen.view.loaded,
        )
    return Verdict("taken", game)


def _told_false_end(seen: Seen) -> bool:
    """Before this word was whole. Help speaks of winning too, among much else."""
    brief = [line for line in (*seen.game.last_said, *seen.said_while_typing) if not line.crowded]
    return seen.game.told_false_end or Told(seen.game, brief).end


def _sign_of_misreading(game: GameState, words: Words) -> str | None:
    """The day's rows are few, so the first sign stops the game."""
    if _contradict(game.boards, game.given):
        return _CONTRADICTION
    looks = [look for rows in game.rows for row in rows for look in row.looks]
    blank = len(game.words) > 2 and are_alike(looks)
    if blank and not (looks[0].turned and _fits_another(game.boards[0], words)):
        return "All of the tiles look the same, so no mark could be read."
    return None


def _may_be_last(game: GameState, seen: Seen) -> bool:
    """Where a board grows beside a text box, the next word will show whether there were more turns."""
    fewest = (USUAL_TURNS if seen.has_open_field else FEWEST_TURNS) + len(game.boards) - 1
    return len(game.words) >= (game.height or fewest)


def _fits_another(turns: Sequence[Turn], words: Words) -> bool:
    return bool(fits_some_marking(turns, words.without([turns[-1].word])).any())


def _ending_with(boards: Boards, number: int, marks: str) -> Boards:
    turns = (*boards[number][:-1], boards[number][-1]._replace(feedback=marks))
    return (*boards[:number], turns, *boards[number + 1 :])
