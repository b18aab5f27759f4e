"""What lies round the sea: the neatline, the wind band, and the panels in front of each seat."""

from functools import cached_property
from typing import NamedTuple

from babord.drawing.fonts import Font
from babord.drawing.ink import Ink, tint
from babord.drawing.page import Slot
from babord.drawing.shapes import Box, Group, Placed, Shape, Style, line, pen, rectangle
from babord.drawing.typeset import Type, fit
from babord.hexes import is_flat_topped
from babord.model.club import Club
from babord.model.mat import MARGIN, WIND_BAND
from babord.model.scenario import Scenario
from babord.printing.parts.art.wind import edge_band
from babord.printing.parts.chart.cartouche import GAME, cartouche
from babord.printing.parts.chart.club import club_signature
from babord.printing.parts.chart.cost_strip import STRIP_WIDTH, cells, cost_strip, shown_costs
from babord.printing.parts.chart.rose import compass_rose
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.turn_track import track_width, turn_track

NEATLINE = 1.9  # its thickness
_BAND = 12.0
_GAP = 9.0  # between two panels: room for a seam
_NARROWEST_PANEL, _WIDEST_PANEL, _CLUB = 66.0, 164.0, 60.0
_NARROWEST_CLUB, _TIGHT_GAP = 38.0, 3.0


class Panels(NamedTuple):
    """Where each thing goes in the border. A narrow map has no room for some."""

    title: Box
    track: Box
    south_strip: Box
    north_strip: Box | None = None
    game: Box | None = None
    club: Box | None = None


class Border:
    def __init__(self, scenario: Scenario, settings: PrintSettings) -> None:
        self.scenario, self.settings, mat = scenario, settings, scenario.mat
        self.box = Box(0, 0, *mat.size)
        left, right = (MARGIN + WIND_BAND * (mat.wind == side) for side in ("west", "east"))
        self.sea = Box(left, mat.origin[1], self.box.width - left - right, mat.hexes_size[1])
        self.club = scenario.club if scenario.club and (scenario.club.name or scenario.club.logo) else None
        self.panels = self._panels()

    def _panels(self) -> Panels:
        edge, depth = (3.0, 24.2) if is_flat_topped(self.scenario.mat.wind) else (2.4, 23.2)
        north = Box(MARGIN - NEATLINE, edge, self.box.width - 2 * (MARGIN - NEATLINE), depth)
        south = north._replace(y=self.box.bottom - edge - depth)

        def part(row: Box, start: float, width: float) -> Box:
            return row._replace(x=row.x + start, width=width)

        spare = north.width - STRIP_WIDTH
        if (flank := spare / 2 - _GAP) >= 1.5 * _NARROWEST_PANEL:
            width = min(flank, _WIDEST_PANEL)
            west, east = (flank - width) / 2, north.width - (flank + width) / 2
            return Panels(
                title=part(south, west, width),
                south_strip=part(south, spare / 2, STRIP_WIDTH),
                track=part(south, east, width),
                club=part(north, west, width),
                north_strip=part(north, spare / 2, STRIP_WIDTH),
                game=part(north, east, width),
            )
        if (rest := spare - _GAP) >= _NARROWEST_PANEL:
            club, gap = (_CLUB, _GAP) if rest >= _NARROWEST_PANEL + _CLUB + _GAP else (0, 0)
            if not club and self.club and (left := rest - _NARROWEST_PANEL - _TIGHT_GAP) >= _NARROWEST_CLUB:
                club, gap = min(_CLUB, left), _TIGHT_GAP
            return Panels(
                title=part(south, 0, rest),
                south_strip=part(south, spare, STRIP_WIDTH),
                club=part(north, 0, club) if club else None,
                track=part(north, club + gap, rest - club - gap),
                north_strip=part(north, spare, STRIP_WIDTH),
            )
        title = north.width * 0.58
        beside = self.club and spare - _TIGHT_GAP >= _NARROWEST_CLUB
        return Panels(
            title=part(north, 0, title),
            track=part(north, title + 3, north.width - title - 3),
            south_strip=part(south, spare if beside else spare / 2, STRIP_WIDTH),
            club=part(south, 0, spare - _TIGHT_GAP) if beside else None,
        )

    def _margin_slot(self, half: int) -> Slot:
        """The first or second half of the side margin that the wind band leaves free."""
        length = self.box.height / 2 - 5
        start = 4 + half * (length + 2)
        if self.scenario.mat.wind == "east":
            return Slot(Box(1.2, self.box.bottom - start, length, 3.6), -90)
        return Slot(Box(self.box.right - 1.2, start, length, 3.6), 90)

    @property
    def table_slot(self) -> Slot:
        """Where an event writes the table's name."""
        return self._margin_slot(1)

    @property
    def club_slot(self) -> Slot:
        """The spot kept free for a club's name and logo. On a narrow map it holds one line of text."""
        return Slot(self.panels.club) if self.panels.club else self._margin_slot(0)

    @cached_property
    def track(self) -> Box:
        """What the turn track fills of its panel."""
        room = self.panels.track
        return room.inset((room.width - track_width(self.scenario.turns, room, self.settings)) / 2, 0)

    def keep_whole(self) -> list[Box]:
        """What a seam should not cross. A strip's cells count too: a seam that must cross it runs between two."""
        panels = self.panels
        strips = [panels.south_strip, *([panels.north_strip] if panels.north_strip else [])]
        pictures = [cell.inset(1.6, 0) for strip in strips for cell in cells(strip)]
        return [panels.title, self.track, *strips, *pictures]

    def draw(self, window: Box) -> list[Shape]:
        return [shape for box, shape in self._placed if box.inset(-1).meets(window)]

    @cached_property
    def _placed(self) -> list[Placed]:
        scenario, settings, panels = self.scenario, self.settings, self.panels
        wind, costs = scenario.mat.wind, shown_costs(scenario)
        band = _BAND if is_flat_topped(wind) else WIND_BAND - 1
        placed = [
            *neatline(self.sea, settings.ink),
            edge_band(wind, self.sea.inset(-NEATLINE), 1, band, settings),
            (panels.title, cartouche(scenario.title[settings.language], panels.title, settings.ink)),
            (self.track, Group(turn_track(scenario.turns, panels.track, settings))),
            (panels.south_strip, Group(cost_strip(costs, wind, panels.south_strip, 0, settings))),
        ]
        if box := panels.north_strip:
            strip = cost_strip(costs, wind, box._replace(x=0, y=0), 180, settings)
            placed.append((box, Group(strip, box.right, box.bottom, 180)))
        if box := panels.game:
            placed.append((box, self._game(box)))
        if self.club:
            placed.append(self._club(self.club))
        return placed

    def _club(self, club: Club) -> Placed:
        """The club's panel. It faces the same seat as the game's name, where the border has that."""
        box, angle = self.club_slot
        shapes = club_signature(club, box[2:], self.settings)
        if self.panels.game:
            return box, Group(shapes, box.right, box.bottom, 180)
        return self.box if angle else box, Group(shapes, box.x, box.y, angle)

    def _game(self, box: Box) -> Shape:
        """The game's name for the north seat, beside a rose that shows the true north."""
        ink = self.settings.ink
        words = [
            *fit(GAME, Box(-28, -9, 72, 12), Type(Font.ITALIC, 27, ink.line, 1), 7, "middle"),
            line((-18, 3.6), (34, 3.6), pen(ink.accent, 0.2)),
            *fit(
                self.settings.words("chart.motto"), Box(-28, 4.6, 72, 5), Type(Font.SERIF, 10, ink.accent), 7, "middle"
            ),
        ]
        x, y = box.centre
        return Group([Group(words, x, y, 180), compass_rose((x + 37, y + 1.5), 9.4, ink)])


def neatline(sea: Box, ink: Ink) -> list[Placed]:
    """A thick line and a thin one round the sea, graduated between them like a chart's."""
    inner, outer = sea, sea.inset(-NEATLINE)
    depth = 0.95
    bar = Style(ink.wash(tint(ink.line, 0.62, ink.gold)), ink.line, 0.1)
    placed: list[Placed] = []
    for across, length in ((True, inner.width), (False, inner.height)):
        count = 2 * round(length / 24) + 1
        for index in range(0, count, 2):
            start, step = length * index / count, length / count
            if across:
                boxes = [Box(inner.x + start, y, step, depth) for y in (inner.y - depth, inner.bottom)]
            else:
                boxes = [Box(x, inner.y + start, depth, step) for x in (inner.x - depth, inner.right)]
            placed += [(box, rectangle(box, bar)) for box in boxes]
    frames = ((inner, 0.2), (inner.inset(-depth), 0.12), (outer.inset(0.22), 0.45))
    return placed + [(outer, rectangle(box, pen(ink.line, width))) for box, width in frames]
