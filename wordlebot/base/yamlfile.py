"""Reads a YAML file into a dataclass, whose types decide what a value means: `at: 7:30` is not 450."""

import re
from dataclasses import MISSING, fields
from functools import partial
from pathlib import Path
from typing import Any, Literal, TypeVar, cast, get_args, get_origin

import yaml
from pydantic_core import SchemaValidator, ValidationError  # pydantic, on top of it, is too slow to load.
from pydantic_core import core_schema as core

from wordlebot.base.errors import InputError, did_you_mean, printable
from wordlebot.base.textfile import read_text

MAX_BYTES, MAX_VALUES = 100_000, 10_000
_PLAIN: dict[type, tuple[core.CoreSchema, str]] = {
    bool: (core.bool_schema(), "true or false"),
    int: (core.int_schema(ge=0), "a whole number such as 3, zero or more"),
    float: (core.float_schema(ge=0, allow_inf_nan=False), "a number such as 2.5, zero or more"),
    str: (
        core.str_schema(pattern=r"^[\P{Cc}\n]*$"),
        "one value, with no control code. Put it in 'single quotes'",
    ),
    dict: (core.dict_schema(), '"key: value" lines, with a space after the colon'),
}
_FILLED = core.no_info_plain_validator_function(lambda given: {k: v for k, v in given.items() if v != ""})
T = TypeVar("T")


def load_yaml(path: Path, what: str, schema: type[T], selectors: bool = False) -> T:
    """A field's metadata may hold "check": a function that returns the value or raises InputError."""
    text = read_text(path, what, MAX_BYTES).replace("\xa0", " ").replace("\t", "  ")  # Editors put them in.
    lines: dict[tuple[str | int, ...], int] = {(): 1}

    def plain(node: yaml.Node, at: tuple[str | int, ...]) -> Any:
        """As text, lists and dicts. Notes the line of each value."""
        where = f"{path}, line {node.start_mark.line + 1}"
        if len(lines) > MAX_VALUES:
            raise InputError(f"{where}: over {MAX_VALUES:,} values, aliases included. Shorten the file.")
        lines.setdefault(at, node.start_mark.line + 1)
        if isinstance(node, yaml.ScalarNode):
            if selectors and not node.style and re.match(r" +#[^\W\d]", text[node.end_mark.index :]):
                raise InputError(f"{where}: # starts a comment. Quote the selector, or put a space after #.")
            return "" if node.tag.endswith(":null") else re.sub("^[“‘„](.*)[”’“]$", r"\1", node.value.strip())
        if isinstance(node, yaml.SequenceNode):
            return [value for n, item in enumerate(node.value) if (value := plain(item, (*at, n))) != ""]
        values = {}
        for key, item in node.value:
            name, line = re.sub("[- ]", "_", printable(str(plain(key, at))).lower()), key.start_mark.line + 1
            if name in values:
                raise InputError(f'{path}, line {line}: "{name}" is already set on line {lines[*at, name]}.')
            lines[*at, name] = line
            values[name] = plain(item, (*at, name))
        return values

    try:
        root = yaml.compose(text, yaml.SafeLoader)
        return cast(T, SchemaValidator(_schema(schema)).validate_python((root and plain(root, ())) or {}))
    except ValidationError as error:
        fault = error.errors()[0]
        at = max((at for at in lines if at == fault["loc"][: len(at)]), key=len)
        raise InputError(f"{path}, line {lines[at]}: {_explain(fault, what)}") from None
    except (
        yaml.YAMLError,
        ValueError,
        OverflowError,
        RecursionError,
    ) as error:  # A bad \U escape, or a loop.
        line = mark.line + 1 if (mark := getattr(error, "problem_mark", None)) else 1
        problem = printable(getattr(error, "problem", None) or str(error))
        raise InputError(
            f"{path}, line {line}: not valid YAML ({problem}). Check indents and quotes."
        ) from None


def _schema(kind: Any, check: Any = None) -> core.CoreSchema:
    origin, parts = get_origin(kind), get_args(kind)
    if check:
        return core.no_info_after_validator_function(partial(_checked, check), _schema(kind))
    if origin is Literal:
        return core.chain_schema(
            [_schema(str), core.str_schema(to_lower=True), core.literal_schema([*parts])]
        )
    if origin is tuple:  # One value stands for a list of one.
        items = core.tuple_variable_schema(_schema(parts[0]))
        return core.no_info_before_validator_function(lambda v: v if isinstance(v, list) else [v], items)
    if origin is dict:
        return core.chain_schema([_schema(dict), _FILLED, core.dict_schema(values_schema=_schema(parts[1]))])
    if hasattr(kind, "__dataclass_fields__"):
        keys = {
            key.name: core.typed_dict_field(
                _schema(key.type, key.metadata.get("check")),
                required=key.default is key.default_factory is MISSING,
            )
            for key in fields(kind)
        }
        steps = [_schema(dict), core.dict_schema(core.literal_schema([*keys])), _FILLED]
        given = core.chain_schema([*steps, core.typed_dict_schema(keys)])
        return core.no_info_after_validator_function(lambda values: kind(**values), given)
    if parts:  # Or None, which a blank stands for.
        return _schema(parts[0])
    return core.custom_error_schema(_PLAIN[kind][0], "misfit", custom_error_message=_PLAIN[kind][1])


def _checked(check: Any, value: Any) -> Any:
    try:
        return check(value)
    except InputError as error:  # Only a ValueError is given its place.
        raise ValueError(error) from error


def _explain(fault: Any, what: str) -> str:
    key = next((step for step in reversed(fault["loc"]) if isinstance(step, str)), what)
    given = printable(str(fault["input"]), 40)
    if fault["type"] == "literal_error":
        hint = did_you_mean(given, re.findall(r"'(.+?)'", fault["ctx"]["expected"]))
        return (
            f'unknown key "{given}". {hint}' if key == "[key]" else f'{key}: "{given}" is not known. {hint}'
        )
    if fault["type"] == "misfit":
        return f"{key}: expected {fault['msg']}."
    return f'"{key}" is missing. Add it.' if fault["type"] == "missing" else f"{key}: {fault['ctx']['error']}"
