"""The judge: follows a word from its first letter until the page has taken or refused it.

The evidence, strongest first, is the tiles, then whether the row can still be edited or the next one begun,
then the text that answered our word. Weaker evidence never overrules stronger.
"""

from wordlebot.browser.judge import board, result
from wordlebot.browser.judge.move import Act, Move, Seen
from wordlebot.browser.judge.refusal import refused
from wordlebot.browser.judge.state import GameState
from wordlebot.browser.judge.text import Told
from wordlebot.browser.judge.verdict import (
    LOCK_SECONDS,
    STILL_ALIKE,
    STILL_PARTLY,
    STILL_TURNED,
    STILL_UNTURNED,
    Verdict,
    needs,
    unsure,
)
from wordlebot.browser.sight.view import spelling
from wordlebot.words.spelling import all_but_last, plain
from wordlebot.words.wordset import Words

_ECHO_SECONDS = 0.3
_SILENCE_SECONDS = 1.5  # For a slow page to answer a word.
_MOST_SENDS = 3
_SEVERAL_BOARDS = "The word shows on more boards than were found, so they cannot be told apart."
_ONE_ROW = "The page shows no row but the last, so it is not plain whether the game goes on or restarts."


def judge(game: GameState, move: Move, words: Words) -> Verdict:
    """The verdict on a move so far. `words` is what may be played."""
    seen = Seen(game, move)
    if fault := board.fault_in_states(seen):
        return fault
    if not move.word:
        return board.as_found(seen, words)
    if not seen.is_whole:
        return _while_typing(seen)
    return _before_sending(seen) or _once_sent(seen, words)


def judge_watched(game: GameState, move: Move, words: Words) -> Verdict:
    """For a person's word. No key can be tried, so only marks or a later row show that it was sent."""
    seen = Seen(game, move)
    told, later = Told(seen.game, seen.said), [*seen.played, seen.word]
    if seen.view.busy or seen.still < _stillness_needed(seen, told):
        return _open(seen, "look")
    moved_on = seen.on_board and any(board.typed(later) for board in game.open_in(seen.view))
    # A row of one odd colour may be a warning, unless earlier marks or the end of the game show otherwise.
    marks = [look for rows in game.rows for row in rows for look in row.looks if look.turned]
    is_known = not told.refusal and (
        told.end or any(mark.resembles(look) for mark in marks for look in seen.looks)
    )
    if (seen.turned and (_is_plainly_marked(seen) or is_known)) or moved_on or (seen.wiped and told.end):
        return result.of_word(seen, words)
    if seen.wiped:
        return needs("reread", game)
    return refused(seen, told) if told.refusal else _open(seen, "send")


def _while_typing(seen: Seen) -> Verdict:
    game, view, draft = seen.game, seen.view, plain(all_but_last(seen.word))
    if ended := result.of_silence(seen):
        return ended
    if view.covered:
        return needs("clear", game)
    if game.is_gone_from(view) or game.rows_in(view) != game.rows:
        return needs("reread", game)
    if seen.move.method is None or seen.typed != draft:
        why = f'The page did not take the letters of "{seen.word}": it shows "{seen.typed}"'
        return needs("write", game, why)
    drafts = [row for row in view.rows if plain(spelling(row)) == draft and not row[0].editable]
    if len(drafts) > len(game.boards):
        return unsure(game, _SEVERAL_BOARDS)
    if view.busy and not game.words and not view.rows[0][0].state:  # A typed tile's look is learnt at rest.
        written = max((moment.at for moment in seen.moments if moment.after == "write"), default=0)
        return needs("look" if seen.now - written < STILL_PARTLY else "finish", game)
    return needs("finish", game)


def _before_sending(seen: Seen) -> Verdict | None:
    """None once the word is sent, which some pages do by themselves at its last letter."""
    is_marked = not seen.alike or (seen.turned and seen.looks[0].certain)
    if (
        seen.count("send")
        or is_marked
        or seen.typed not in (plain(seen.word), plain(all_but_last(seen.word)))
    ):
        return None
    if seen.view.covered:
        return needs("clear", seen.game)
    if seen.typed == plain(seen.word):
        return needs("send", seen.game)
    why = f'The page did not take the last letter of "{seen.word}"'
    return needs("look" if seen.still < _ECHO_SECONDS else "finish", seen.game, why)


def _once_sent(seen: Seen, words: Words) -> Verdict:
    game, told = seen.game, Told(seen.game, seen.said)
    if seen.erased:
        return refused(seen, told)
    if seen.view.busy or seen.still < _stillness_needed(seen, told):
        return _open(seen, "look")
    if seen.on_board and game.is_gone_from(seen.view):
        return unsure(game, _ONE_ROW) if game.was_emptied else needs("reread", game)
    if _is_plainly_marked(seen) or seen.moved_on:
        return result.of_word(seen, words)
    hidden = seen.view.covered or (game.height and not seen.view.rows)
    # Under any other dialog, dead keys would prove nothing.
    may_be_the_ending = seen.failed_clears >= 2 and Told(game, seen.said_by_cover).end
    if hidden and not may_be_the_ending:
        return _open(seen, "clear")
    if seen.wiped:
        return result.of_word(seen, words)
    if not seen.on_board and seen.typed != plain(seen.word):
        return _vanished(seen, told, words)
    return _unanswered(seen, told, words)


def _stillness_needed(seen: Seen, told: Told) -> float:
    if not seen.turned:
        return 0 if told.refusal else STILL_ALIKE if seen.game.refuses_silently else STILL_UNTURNED
    if all(look.named for look in seen.looks):
        return 0
    if seen.turned < len(seen.looks):
        return STILL_PARTLY
    may_be_a_flash = seen.alike and seen.looks[0].hue != "green"
    return STILL_ALIKE if may_be_a_flash else STILL_TURNED


def _is_plainly_marked(seen: Seen) -> bool:
    """A row of one colour may be a warning, unless it is all correct or all absent in the usual way."""
    if not seen.alike:
        return True
    hue = seen.looks[0].hue if seen.turned and seen.changed_when_sent else None
    return hue == "green" or (hue == "grey" and seen.on_board)


def _vanished(seen: Seen, told: Told, words: Words) -> Verdict:
    """The word is gone and the earlier rows are not: refused and cleared, or the end of the game."""
    if told.refusal:
        return refused(seen, told)
    if told.end:
        verdict = result.of_word(seen, words)
        if verdict.kind in ("won", "lost") or verdict.needs == "look":
            return verdict
    if seen.reloaded or (seen.count("clear") and not seen.is_retyped):
        return needs("write", seen.game, f'The page loses "{seen.word}" when it is sent')
    if _may_be_slow(seen, told):
        return _open(seen, "look")
    if not seen.view.rows and seen.game.refused_in_a_row >= 2 and not told.reason:
        return unsure(seen.game, "The page's text box takes words, but no board appears.")
    return refused(seen, told)


def _unanswered(seen: Seen, told: Told, words: Words) -> Verdict:
    """The word stands there with no plain mark. Find out which row the keys now work on."""
    game, may_be_taken = seen.game, bool(seen.turned or told.end)
    probing, has_tried_erasing = seen.since("probe"), seen.since("erase") is not None
    if told.refusal and not has_tried_erasing:
        return _open(seen, "erase")
    # A page may lock its keys for a while after a turn, but not its Backspace, so that is tried last.
    if seen.can_probe and (probing is None or ((may_be_taken or told.refusal) and probing < LOCK_SECONDS)):
        return _open(seen, "probe")
    if may_be_taken:
        return result.of_word(seen, words) if has_tried_erasing else _open(seen, "erase")
    if told.refusal:
        return refused(seen, told)
    if has_tried_erasing:  # The keys are locked. Either row may come back to life.
        return _open(
            seen, "probe" if seen.can_probe and seen.count("probe") <= seen.count("erase") else "erase"
        )
    if seen.since("send") is None and seen.count("send") < _MOST_SENDS:
        return _open(seen, "send")  # A gate came, and may have swallowed the key.
    if _may_be_slow(seen, told):
        return _open(seen, "probe" if seen.can_probe else "look")
    # Silence may mean only that the key was lost, or that this is not how the page submits.
    sends_needed = 1 if game.has_answered and game.refuses_silently else 2
    return _open(seen, "send" if seen.count("send") < sends_needed else "erase")


def _may_be_slow(seen: Seen, told: Told) -> bool:
    has_spoken = seen.game.refuses_silently or (told.news and seen.game.has_answered)
    return not has_spoken and (waited := seen.since("send")) is not None and waited < _SILENCE_SECONDS


def _open(seen: Seen, act: Act) -> Verdict:
    return needs(act, seen.game, f'The page neither marked nor refused "{seen.word}"')
