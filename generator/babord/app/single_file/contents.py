"""What the single file holds beside the page: Pyodide, our package, its libraries, and their licences."""

import re
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from babord import resources
from babord.app.single_file.npm import Package
from babord.drawing.fonts import Font, font_file
from babord.errors import UserError

PYODIDE = Package(
    "pyodide",
    "314.0.7",
    "sha512-0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A==",
)

# For each library, its name in pyproject.toml and the name that it is imported by. Only its Python files go in.
LIBRARIES = {
    "charset-normalizer": "charset_normalizer",
    "fontpkg-fira-sans": "fontpkg_fira_sans",
    "fontpkg-spectral": "fontpkg_spectral",
    "Jinja2": "jinja2",
    "MarkupSafe": "markupsafe",
    "pypdf": "pypdf",
    "pypng": "png",
    "PyYAML": "yaml",
    "reportlab": "reportlab",
    "segno": "segno",
    "svgwrite": "svgwrite",
}

# The parts of our package that serve the terminal, the local server, or the making of the file, or that need Pillow.
_LEFT_OUT = re.compile(
    r"""babord/( __main__\.py | cli/ | templates/app/ | files/loading/picture_colours\.py
               | app/(server/ | page\.py | boot\.py | single_file/(?!__init__|bridge|precompile)) )""",
    re.VERBOSE,
)
_LICENCE = re.compile(r"(?i)licen[cs]e|copying|notice")


def _source_files(name: str) -> dict[str, Path]:
    """The files of an installed package, or the one file of a module, by their path in a wheel."""
    spec = find_spec(name)
    assert spec and spec.origin
    origin = Path(spec.origin)
    return _files(origin.parent, "*.py", name) if spec.submodule_search_locations else {origin.name: origin}


def _files(folder: Path, pattern: str, under: str) -> dict[str, Path]:
    found = sorted(path for path in folder.rglob(pattern) if path.is_file())
    return {f"{under}/{path.relative_to(folder).as_posix()}": path for path in found}


def python_files() -> dict[str, bytes]:
    """Our package and its libraries, laid out as if installed from wheels, by path."""
    paths = _files(resources.TEMPLATES, "*", "babord/templates") | _files(resources.SCENARIOS, "*", "babord/scenarios")
    for name in ("babord", *LIBRARIES.values()):
        paths |= _source_files(name)
    return {name: path.read_bytes() for name, path in paths.items() if not _LEFT_OUT.match(name)}


def font_files() -> dict[str, bytes]:
    """The faces that we use, by their path among the Python files. The page shows its own text in them too."""
    return {"/".join(path.parts[-3:]): path.read_bytes() for path in map(font_file, Font)}


def licences() -> dict[str, str]:
    """The licence of each work by others that the file holds, by the work's name."""
    # Pyodide's package has no licence text, for itself or for what is compiled into it.
    kept = sorted((resources.TEMPLATES / "app" / "single_file" / "licences").glob("*.txt"))
    found = {path.stem: path.read_text(encoding="utf-8") for path in kept}
    for name in LIBRARIES:
        library = metadata.distribution(name)
        texts = [file for file in library.files or () if file.parts[0].endswith("-info") and _LICENCE.match(file.name)]
        if not texts:
            raise UserError("single-file.no-licence", library=name)
        found[f"{name} {library.version}"] = "\n\n".join(file.read_binary().decode(errors="replace") for file in texts)
    return found
