"""Feedback as people write it."""

import re

from wordlebot.base.errors import InputError, printable
from wordlebot.rules.feedback import ABSENT, CORRECT, PRESENT, Turn
from wordlebot.rules.language import ANY, EQUATIONS, Language
from wordlebot.rules.spelling import capitals, normalize, width

MAX_CHARACTERS = 200
# Each notation's signs for correct, present and absent.
NOTATIONS = {
    "letters": "gyb",
    "crosses": "gyx",
    "dashes": "gy-",
    "dots": "gy.",
    "digits": "210",
    "dark": "🟩🟨⬛",
    "light": "🟩🟨⬜",
    "contrast": "🟧🟦⬛",
    "nerdle": "🟩🟪⬛",
}
_EQUATION_FIRST = re.compile(r"([^=]+=[0-9]+)(?:[\s=:]+|(?![0-9]))(.*)").fullmatch
_MARKS = (CORRECT, PRESENT, ABSENT)
_MEANINGS = {sign: mark for signs in NOTATIONS.values() for sign, mark in zip(signs, _MARKS, strict=True)}
# What a phone or a word processor makes of "--" and "...", and the selectors that follow pasted emoji.
_RESPELT = str.maketrans(
    {"…": "...", "—": "--", "–": "-", "_": "-", "\ufe0e": "", "\ufe0f": "", ",": "", " ": ""}
)


def parse_feedback(text: str) -> str:
    signs = text.strip().lower().translate(_RESPELT)
    if unknown := [sign for sign in signs if sign not in _MEANINGS]:
        raise InputError(
            f'"{printable(unknown[0])}" in "{printable(text, 40)}" is not feedback. '
            "Use g (correct), y (present) and b (absent), or 2, 1 and 0, or the squares."
        )
    return "".join(_MEANINGS[sign] for sign in signs)


def format_feedback(marks: str, notation: str) -> str:
    return marks.translate(str.maketrans("".join(_MARKS), NOTATIONS[notation]))


def guess_code(turn: Turn, language: Language = ANY) -> str:
    """A turn as in A,-r,o,-s,E: upper case is correct, lower case present, and a minus absent."""

    def upper(letter: str) -> str:
        capital = capitals(letter, language.code)
        return capital if language.spell(capital) == letter != capital else f"+{letter}"

    return ",".join(
        {CORRECT: upper(letter), PRESENT: letter, ABSENT: f"-{letter}"}[mark] for letter, mark in turn.tiles()
    )


def parse_word(text: str, language: Language = ANY) -> str:
    if len(text) > MAX_CHARACTERS or not language.is_word(word := language.spell(text)):
        if language == EQUATIONS:
            raise InputError(f'"{printable(text, 40)}" is not an equation. Write one as 48-32=16 or 7*8=56.')
        hint = "For equations, add --language equations." if text[:1].isdigit() else "Use letters only."
        raise InputError(f'"{printable(text, 40)}" is not a word. {hint}')
    return word


def parse_turn(text: str, language: Language = ANY) -> Turn | str:
    """A turn from WORD=FEEDBACK or from a guess code; or a word that came with no feedback."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"That is over {MAX_CHARACTERS} characters. Give one guess, such as crane=bygbb.")
    codes = [code.strip() for code in text.replace("–", "-").split(",")]
    if len(codes) > 1 and all(width(normalize(code).lstrip("+-")) == 1 for code in codes):
        return _from_codes(codes, language)
    if language == EQUATIONS and (match := _EQUATION_FIRST(text.strip())):
        return _with_feedback(parse_word(match[1], language), match[2] or None)
    word, *rest = re.split(r"\s*[=:,]\s*|\s+|(?=[🟩🟨⬛⬜🟧🟦🟪])", text.strip(), maxsplit=1)
    return _with_feedback(parse_word(word or text, language), next(iter(rest), None))


def parse_turns(text: str, language: Language = ANY) -> list[Turn | None] | None:
    """For several boards, as in crane=bybby,gbbbb,-: a turn for each, and None for one that is solved."""
    head, *others = text.split(",")
    word, _, first = head.rpartition("=")
    cells = [cell.strip() for cell in (first, *others)]
    if not (word and others) or (all(len(cell) <= 1 for cell in cells) and set(cells) != {"-"}):
        return None
    word = parse_word(word, language)
    turns = [None if cell == "-" else _with_feedback(word, cell) for cell in cells]
    return [turn if isinstance(turn, Turn) else None for turn in turns]


def _with_feedback(word: str, text: str | None) -> Turn | str:
    if text is None:
        return word
    feedback = parse_feedback(text)
    if len(feedback) != width(word):
        fix = "Give one for each letter." if feedback else "Put no space after = or a comma."
        raise InputError(f'"{word}" has {width(word)} letters, but {len(feedback)} marks. {fix}')
    return Turn(word, feedback)


def _from_codes(codes: list[str], language: Language) -> Turn:
    def mark(code: str) -> str:
        return {"-": ABSENT, "+": CORRECT}.get(code[0], PRESENT if code == code.lower() else CORRECT)

    word = parse_word("".join(code.lstrip("+-") for code in codes), language)
    if width(word) != len(codes):  # Some scripts' letters join into one.
        raise InputError(f'"{word}" is not one letter a tile. Give it as WORD=FEEDBACK.')
    return Turn(word, "".join(map(mark, codes)))
