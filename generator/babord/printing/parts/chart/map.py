"""The whole map: the scene in its border."""

import math
from collections.abc import Callable
from functools import cached_property, partial

from babord.drawing.page import Page
from babord.drawing.shapes import Box, Group, Shape, Style, rectangle
from babord.hexes import Point
from babord.model.mat import BLEED
from babord.model.scenario import Scenario
from babord.printing.parts.chart.border import Border
from babord.printing.parts.chart.hex_field import HexField
from babord.printing.parts.chart.scene import Scene
from babord.printing.parts.chart.starts import NO_SEAMS, Seams
from babord.printing.parts.settings import PrintSettings


class Chart:
    """Boxes are in millimetres from the finished map's north-west corner."""

    def __init__(self, scenario: Scenario, settings: PrintSettings) -> None:
        self.scenario, self.settings, self.mat = scenario, settings, scenario.mat
        self.border, self.field = Border(scenario, settings), HexField(scenario.mat)
        self.box = self.border.box
        self.scene = Scene(scenario, self.field, self._from_hexes(self.border.sea), settings)

    def page(self) -> Page:
        """The whole map, for a print shop."""
        return Page(self.mat.size, self.draw(self.box.inset(-BLEED)), self.border.table_slot, BLEED)

    def draw(self, window: Box) -> list[Shape]:
        """Whatever can leave ink in the window."""
        scene = self.scene
        layers = (
            scene.ground,
            scene.sea.grid,
            scene.features,
            partial(scene.starts, seams=self._seams),
            scene.sea.names,
        )
        return [*self._paper(window), self._on_the_sea(window, *layers), *self.border.draw(window)]

    def ground(self, window: Box) -> list[Shape]:
        """The lower of the app's two layers: all that depends on the terrain or the fleets, but the start marks."""
        return [*self._paper(window), self._on_the_sea(window, self.scene.ground, self.scene.features)]

    def lettering(self, window: Box) -> list[Shape]:
        """The upper layer: the grid, bolder for a screen, the hexes' names and the border."""
        grid = partial(self.scene.sea.grid, boldness=2.4)
        return [self._on_the_sea(window, grid, self.scene.sea.names), *self.border.draw(window)]

    def hex_names(self, window: Box) -> list[Box]:
        """Where the names of the hexes in and beside the window are printed."""
        boxes = map(self.field.name_box, self.field.on_map(self._from_hexes(window)))
        return [box.moved(*self.mat.origin) for box in boxes]

    def is_mid_hex(self, point: Point) -> bool:
        hexes = self.field.on_map(self._from_hexes(Box(*point, 0, 0)))
        return any(math.dist(point, self.mat.centre(at)) < self.field.size * 0.3 for at in hexes)

    @cached_property
    def _seams(self) -> Seams:
        tiling, (x, y) = self.border.layout.tiling, self.mat.origin
        return Seams(tuple(at - x for at in tiling.across), tuple(at - y for at in tiling.down)) if tiling else NO_SEAMS

    def _paper(self, window: Box) -> list[Shape]:
        return [] if self.settings.ink.low else [rectangle(window, Style(self.settings.ink.paper))]

    def _from_hexes(self, box: Box) -> Box:
        return box.moved(-self.mat.origin[0], -self.mat.origin[1])

    def _on_the_sea(self, window: Box, *layers: Callable[[Box], list[Shape]]) -> Shape:
        return Group([shape for layer in layers for shape in layer(self._from_hexes(window))], *self.mat.origin)
