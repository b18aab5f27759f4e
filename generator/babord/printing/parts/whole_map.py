"""The map on one page, for a print shop."""

from babord.drawing.page import Page
from babord.printing.parts.chart import Chart


def map_pages(chart: Chart) -> list[Page]:
    return [chart.page()]
