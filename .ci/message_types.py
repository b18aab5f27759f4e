"""The app's messages and their replies, as TypeScript declarations for tsc."""

import inspect
import types
import typing

from babord.app.core import Core
from babord.app.home.my_files import MyFiles
from babord.app.messages import MESSAGES, NEWS, Refusal

_PLAIN = {str: "string", int: "number", bool: "boolean", type(None): "null"}


def declarations() -> str:
    """An interface for each reply, `Requests` and `Replies` by message, and `Send` for a function that sends one."""
    named: dict[str, str] = {}

    def fields(kinds: dict[str, object], required: typing.Container[str]) -> str:
        listed = (f'"{name}"{"" if name in required else "?"}: {script(kind)};' for name, kind in kinds.items())
        return f"{{ {' '.join(listed)} }}"

    def script(kind: typing.Any) -> str:
        origin, arguments = typing.get_origin(kind), typing.get_args(kind)
        if typing.is_typeddict(kind):
            named[kind.__name__] = fields(typing.get_type_hints(kind), kind.__required_keys__)
            return str(kind.__name__)
        if origin is types.UnionType:
            return " | ".join(map(script, arguments))
        if origin is tuple:
            return f"[{', '.join(map(script, arguments))}]"
        if origin is list:
            return f"Array<{script(arguments[0])}>"
        return "Record<string, any>" if origin is dict else _PLAIN[kind]

    def request(name: str) -> str:
        method = "do_" + name.replace("-", "_")
        taken = list(inspect.signature(getattr(Core, method, None) or getattr(MyFiles, method)).parameters.values())[2:]
        return fields(
            {one.name: one.annotation for one in taken}, [one.name for one in taken if one.default is one.empty]
        )

    for kind in NEWS:
        script(kind)
    lines = [
        f"export interface Requests {{ {' '.join(f'{name!r}: {request(name)};' for name in MESSAGES)} }}",
        f"export interface Replies {fields(dict(MESSAGES), MESSAGES)}",
        "export type Send = <Name extends keyof Replies>(message: { do: Name } & Requests[Name])"
        f" => Promise<Replies[Name] | {script(Refusal)}>;",
    ]
    return "\n".join([*lines, *(f"export interface {name} {body}" for name, body in named.items()), ""])
