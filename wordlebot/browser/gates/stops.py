"""What is said when a gate cannot be passed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from wordlebot.base.errors import FatalPageError, PageError, printable
from wordlebot.browser import phrases
from wordlebot.browser.gates.choice import Situation, choose, harms_in, is_touchy
from wordlebot.browser.sight.view import Dialog

_CAPTCHA_FRAME = re.compile(r"(?!.*=invisible).*(captcha|challenges\.cloudflare|arkoselabs|turnstile)", re.I)
_SUBJECTS = {"terms": "terms or consent", "account": "an account", "spoiling": "giving up"}
_LOGIN = "To answer it yourself, run `wordlebot login` with the same --site or --url."


def stop_at_captcha(lines: Iterable[str], frames: Iterable[str] = ()) -> None:
    signs = [line for line in lines if phrases.says("captcha", line)]
    if signs := signs + list(filter(_CAPTCHA_FRAME.match, frames)):
        raise FatalPageError(
            f'The site shows a captcha or a block page ("{printable(signs[0], 80)}"), and wordlebot does '
            "not work around those. Play this site by hand, or choose another."
        )


def stop_at_dialog(dialogs: Sequence[Dialog], has_board: bool) -> None:
    """Raise if one of these is what keeps us from the game."""
    gates = [each for each in dialogs if each.place == "covering" or (not has_board and _is_wall(each))]
    # Only now, as a sign-in dialog may hold a captcha's frame and yet be closed.
    stop_at_captcha(
        (), (frame for each in dialogs if each in gates or not has_board for frame in each.frames)
    )
    for gate in gates:
        if gate.controls or gate.frames or is_touchy(gate):
            offers = ", ".join(f'"{printable(each.name, 50)}"' for each in gate.controls[:6] if each.name)
            raise FatalPageError(
                f"A dialog{_subject(gate)} is in the way, with no way through that is sure to be safe. "
                f'It says: "{printable(gate.text, 300)}" {f"It offers {offers}. " * bool(offers)}{_LOGIN}'
            )
    for gate in gates:
        if gate.blocks and gate.text:  # It may be gone at the next try.
            raise PageError(f'A message covers the board: "{printable(gate.text, 300)}".')


def out_of_presses(pressed: Sequence[str], dialogs: Iterable[Dialog]) -> FatalPageError:
    text = next((each.text for each in dialogs if each.place == "covering"), "")
    says = f' It says: "{printable(text, 300)}"' if text else ""
    return FatalPageError(
        f"A dialog keeps coming back: {len(pressed)} presses, the last on "
        f'"{printable(pressed[-1], 50)}", have not cleared the way.{says} {_LOGIN}'
    )


def _subject(dialog: Dialog) -> str:
    subjects = [_SUBJECTS.get(harm, harm) for harm in harms_in(dialog)]
    return f" about {' and '.join(subjects)}" if subjects else ""


def _is_wall(dialog: Dialog) -> bool:
    """Before any board: it floats, or only its text keeps us from pressing what would start the game."""
    if dialog.place == "floating":
        return is_touchy(dialog) or bool(dialog.text and dialog.controls)
    title_page = Situation(has_board=False, covered=False, may_start=True)
    return is_touchy(dialog) and bool(choose([replace(dialog, text="")], title_page))
