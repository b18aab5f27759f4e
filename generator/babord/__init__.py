"""Checked, print-ready kits for the age-of-sail hex game *Bâbord toute !*

The names in `__all__` are the public API. Every module inside the package is private, and may change.
"""

TYPE_CHECKING = False  # not that of `typing`, which is slow to import
if TYPE_CHECKING:
    from babord.api import Problem, Report, Scenario, ScenarioError, build, check, load

__version__ = "0.1.0"
__all__ = ["Problem", "Report", "Scenario", "ScenarioError", "__version__", "build", "check", "load"]


def __getattr__(name: str) -> object:
    """The API is imported when it is first used, so that the command can catch an early Ctrl-C."""
    if name not in __all__:
        raise AttributeError(f"module 'babord' has no attribute {name!r}")
    from babord import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
