"""The advice that slightly smaller hexes would put a map on fewer sheets."""

import math
from dataclasses import replace
from typing import TYPE_CHECKING

from babord import limits
from babord.model.event import Event
from babord.model.mat import Mat
from babord.printing.parts.settings import PrintSettings
from babord.printing.sheets.tiling import Tiling
from babord.wording.phrases import Words

if TYPE_CHECKING:  # the app's pages need the advice before they may load ReportLab
    from babord.printing.print_job import PrintJob

_TILES = "map-tiles"
_MOST_SMALLER = 2  # millimetres


def advice_on_map(mat: Mat, settings: PrintSettings, words: Words) -> str:
    """A sentence with the largest whole size that saves the most sheets; empty if none saves any."""

    def sheets(hex_mm: float) -> int:
        return Tiling.fewest(replace(mat, hex_mm=hex_mm).size, settings.paper, settings.margin).count

    smallest = max(limits.SMALLEST_HEX_MM, math.ceil(mat.hex_mm - _MOST_SMALLER))
    best = min([mat.hex_mm, *reversed(range(smallest, math.ceil(mat.hex_mm)))], key=sheets)
    if best == mat.hex_mm:
        return ""
    counts = {"fewer": sheets(best), "sheets": sheets(mat.hex_mm)}
    return words("chart.smaller-hexes", mat=mat, smaller=best, paper=settings.paper_name, **counts)


def advice_on_job(job: "PrintJob", words: Words) -> list[str]:
    """That advice for each map that a job, once drawn, prints on sheets. At an event, it names the tables."""
    subject, options = job.subject, job.options
    printed = {bundle.table for file in job.wanted for bundle in file.bundles if bundle.part == _TILES}
    if not printed or (options.print_shop and not options.asks_for(_TILES)):
        return []
    if not isinstance(subject, Event):
        # A blank kit is asked for by its size, so smaller hexes would only give it more of them.
        return [advice] if subject.fleets and (advice := advice_on_map(subject.mat, job.settings, words)) else []
    tables: dict[str, list[int]] = {}
    for table in subject.tables:
        if table.number in printed and (advice := advice_on_map(table.scenario.mat, job.settings, words)):
            tables.setdefault(advice, []).append(table.number)
    return [f"{words.tables(numbers)}. {advice}" for advice, numbers in tables.items()]
