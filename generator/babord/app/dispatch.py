"""Calling a function with a message's fields, once they are checked against its annotations."""

import inspect
import types
import typing
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

Json = dict[str, Any]
T = TypeVar("T")


class BadRequest(Exception):
    """A message that the page would never send."""


def dispatch(function: Callable[..., T], fields: object, *given: object) -> T:
    """The result of `function(*given, **fields)`. Raises `BadRequest` unless the fields are those that it takes."""
    signature = inspect.signature(function)
    if not isinstance(fields, dict):
        raise BadRequest
    try:
        signature.bind(*given, **fields)
    except TypeError:
        raise BadRequest from None
    named = (one for one in signature.parameters.values() if one.name in fields)
    if not all(_is(fields[one.name], one.annotation) for one in named):
        raise BadRequest
    return function(*given, **fields)


def one_of(value: object, choices: typing.Iterable[str]) -> str:
    """The value itself. Raises `BadRequest` unless it is among the choices."""
    if not isinstance(value, str) or value not in choices:
        raise BadRequest
    return value


def looked_up(name: object, choices: Mapping[str, T]) -> T:
    return choices[one_of(name, choices)]


def _is(value: Any, kind: Any) -> bool:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin is types.UnionType:
        return any(_is(value, one) for one in arguments)
    if origin is list:
        return isinstance(value, list) and all(_is(item, arguments[0]) for item in value)
    if kind is str:
        # JSON can hold half of a surrogate pair, which no file can.
        return isinstance(value, str) and (value.isascii() or not any("\ud800" <= c <= "\udfff" for c in value))
    return type(value) is (origin or kind)
