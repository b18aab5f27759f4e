"""Finding the data that ships with the package."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def _folder(name: str) -> Path:
    # A wheel holds these folders inside the package; an editable install leaves them in the checkout.
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parents[1] / name


TEMPLATES = _folder("templates")
SCENARIOS = _folder("scenarios")


def shipped() -> dict[str, Path]:
    """The scenarios and events that ship, by name."""
    return {path.stem: path for path in sorted(SCENARIOS.glob("*.yaml"))}


def is_lesson(name: str) -> bool:
    """Whether a file of that name is one of the library's lessons, or a copy of one."""
    return name.startswith("lecon-")


def installation() -> list[tuple[str, int, int]]:
    """The path, size and date of each file of code or data, which tell one state of the package from another."""
    paths = sorted([*_PACKAGE.rglob("*.py"), *TEMPLATES.rglob("*.*"), *SCENARIOS.glob("*.*")])
    return [(str(path), (status := path.stat()).st_size, status.st_mtime_ns) for path in paths]


def default_rules_file(language: str) -> Path:
    return TEMPLATES / "rules" / f"default.{language}.yaml"
