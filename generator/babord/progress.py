"""The one way in which long work reports its progress, and is stopped."""

from collections import deque
from collections.abc import Generator
from typing import Any, Generic, NamedTuple, TypeVar, cast

T = TypeVar("T")


class Progress(NamedTuple, Generic[T]):
    """How far work has got. `of` is 0 if the end is not known. `result` is the result so far, if there is one."""

    done: int = 0
    of: int = 0
    result: T | None = None


# Long work yields often, and its last `Progress` has its result. To stop it, close the generator.
Work = Generator[Progress[T], None, None]


def result_of(work: Work[T]) -> Generator[Progress[Any], None, T]:
    """For `yield from`, in work that has other work as a step: pass on its progress, and return its result."""
    for progress in work:
        yield Progress(progress.done, progress.of)
    return cast(T, progress.result)


def finish(work: Work[T]) -> T:
    """Run work to its end, and return its result."""
    (last,) = deque(work, maxlen=1)
    return cast(T, last.result)
