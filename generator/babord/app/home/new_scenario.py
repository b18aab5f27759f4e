"""The home screen's blank kit and random scenario, for a mat of the size that its fields give."""

from pathlib import Path

from babord.app.dispatch import Json, dispatch
from babord.app.jobs.running import JobInput
from babord.checks.files import SUFFIXES, Checked
from babord.files.loading import values
from babord.files.loading.rules import default_rules
from babord.hexes import Point
from babord.jobs.options import fitted_mat, keyword, measure
from babord.progress import Progress, Work, result_of
from babord.wording.phrases import Words
from babord.wording.vocabulary import spelling


def _mat_fields(wind: str, width: str, height: str, hex: str) -> tuple[str | None, Point | None, float]:
    """The wind and the area, if they are given, and the size of a hex. Sides are typed in centimetres."""
    hex_mm = measure(values.hex_size, hex, "--hex")
    size = measure(values.area, f"{width} x {height} cm", "--size") if (width + height).strip() else None
    return keyword("edge", wind, "--wind") if wind else None, size, hex_mm


def blank_mat(words: Words, **fields: object) -> Checked:
    """The blank kit, as if it were a valid file."""
    from babord.printing.kit_files import blank_scenario

    wind, size, hex_mm = dispatch(_mat_fields, fields)
    mat = fitted_mat(keyword("edge", wind or "", "--wind"), size or (0, 0), hex_mm)
    return Checked(Path("blank"), words.language, scenario=blank_scenario(mat, default_rules(), words.language))


def random_scenario(given: JobInput, kind: str, table: Json, seed: int | None = None) -> Work[Json]:
    """Sends the `name` of the new file. `table` holds the mat's fields."""
    from babord.jobs.invent import invent

    kind, language = keyword("kind", kind, "--kind"), given.words.language
    found = yield from result_of(invent(kind, seed, *dispatch(_mat_fields, table), language))
    yield Progress(result={"name": given.add_file(spelling("kind", kind, language) + SUFFIXES[0], found.text.encode())})
