"""The map, drawn as an engraved sea chart. Any window of it can be drawn alone."""

from babord.printing.parts.chart.map import Chart

__all__ = ["Chart"]
