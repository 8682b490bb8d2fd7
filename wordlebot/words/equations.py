"""The answers of an equation game such as Nerdle, made from its rules.

The left side has whole numbers above zero with no leading zeros, and + - * / in their usual order. The right
side is its value: a whole number, zero or more. A fraction on the way there is allowed.
"""

import itertools
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np

from wordlebot.base.errors import InputError
from wordlebot.words.wordset import Words

LENGTHS = range(5, 9)


@cache
def equations(length: int) -> Words:
    if length not in LENGTHS:
        raise InputError(f"wordlebot knows equations of {LENGTHS[0]} to {LENGTHS[-1]} symbols, not {length}.")
    found = (
        equation
        for left in range(3, length - 1)
        for digits in _shapes(left)
        for signs in itertools.product("+-*/", repeat=len(digits) - 1)
        for equation in _true_ones(digits, signs, length - left - 1)
    )
    return Words.of(found)


def _shapes(symbols: int) -> Iterator[tuple[int, ...]]:
    """How many digits each number has, in a left side of so many symbols."""
    for count in range(2, (symbols + 1) // 2 + 1):
        every = itertools.product(range(1, symbols), repeat=count)
        yield from (digits for digits in every if sum(digits) + count - 1 == symbols)


def _true_ones(digits: Sequence[int], signs: Sequence[str], result_digits: int) -> Iterator[str]:
    numbers = np.meshgrid(
        *(np.arange(10 ** (size - 1), 10**size) for size in digits), indexing="ij", sparse=True
    )
    top, bottom = np.broadcast_arrays(*_value(numbers, signs))
    value = top // bottom
    lowest = 10 ** (result_digits - 1) if result_digits > 1 else 0
    for place in np.argwhere((top % bottom == 0) & (value >= lowest) & (value < 10**result_digits)).tolist():
        first, *others = (10 ** (size - 1) + offset for size, offset in zip(digits, place, strict=True))
        rest = "".join(f"{sign}{number}" for sign, number in zip(signs, others, strict=True))
        yield f"{first}{rest}={value[tuple(place)]}"


def _value(numbers: Sequence[Any], signs: Sequence[str]) -> tuple[Any, Any]:
    """As a fraction, so that nothing is rounded."""
    terms = [(numbers[0], 1)]
    for sign, number in zip(signs, numbers[1:], strict=True):
        top, bottom = terms.pop() if sign in "*/" else (1 if sign == "+" else -1, 1)
        terms.append((top, bottom * number) if sign == "/" else (top * number, bottom))
    top, bottom = 0, 1
    for over, under in terms:
        top, bottom = top * under + over * bottom, bottom * under
    return top, bottom
