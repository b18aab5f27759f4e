"""Where the title, the turn track, the cost strips and the club go in the border, given the seams that cross it."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from babord.drawing.shapes import Box
from babord.printing.parts.chart.cost_strip import STRIP_WIDTH, WIDEST_STRIP, cells

SEAM_CLEARANCE = 3.0  # between a panel and a seam

_GAP, _TIGHT_GAP = 9.0, 3.0  # between two panels
_NARROWEST_PANEL, _NARROWEST_FLANK, _ROOMY_PANEL, _WIDEST_PANEL = 66.0, 99.0, 130.0, 220.0
_NARROWEST_CLUB, _CLUB = 38.0, 60.0
_STEP = 6.0  # between the widths that are tried for a strip


class Panels(NamedTuple):
    """Where each thing goes in the border. A narrow map has no room for some."""

    title: Box
    track: Box
    south_strip: Box
    north_strip: Box | None = None
    game: Box | None = None
    club: Box | None = None

    @property
    def strips(self) -> list[Box]:
        return [strip for strip in (self.south_strip, self.north_strip) if strip]

    @property
    def keep_whole(self) -> list[Box]:
        """What a seam should not cross. A strip's cells count too: a seam that must cross it runs between two."""
        pictures = [cell.inset(1.6, 0) for strip in self.strips for cell in cells(strip)]
        return [self.title, self.track, *self.strips, *pictures]

    @property
    def merit(self) -> float:
        """Higher for a wider strip, but only once the title and the track have room."""
        room = math.fsum(min(box.width, _ROOMY_PANEL) for box in (self.title, self.track))
        return self.south_strip.width + 2 * room + _CLUB * bool(self.game)


def arrange(north: Box, south: Box, seams: Sequence[float], has_club: bool) -> Panels:
    """The best panels in those two rows. They lie between the seams, unless no sheet is wide enough for a strip."""
    ends = [south.x - SEAM_CLEARANCE, *seams, south.right + SEAM_CLEARANCE]
    sheets = [_between(south, left + SEAM_CLEARANCE, right - SEAM_CLEARANCE) for left, right in pairwise(ends)]
    # A very wide map keeps its panels within reach of the seats.
    sheets = sorted(sheets, key=lambda sheet: _apart(sheet, south))[:4]
    choices = [
        panels
        for sheet in sheets
        for strip in _strips(sheet)
        if (panels := _around(strip, _left_free(sheets, strip), north.y, has_club))
    ]
    if choices:
        return max(choices, key=lambda one: round(one.merit - _apart(one.south_strip, south) / 5, 3))
    return arrange(north, south, (), has_club) if seams else _narrow(north, south, has_club)


def _between(row: Box, left: float, right: float) -> Box:
    return row._replace(x=left, width=right - left)


def _apart(one: Box, other: Box) -> float:
    return round(abs(one.centre[0] - other.centre[0]), 3)


def _strips(sheet: Box) -> Iterator[Box]:
    """The places for a strip on that sheet: at each width, in the middle and at either end."""
    widest = min(sheet.width, WIDEST_STRIP)
    if widest >= STRIP_WIDTH:
        for width in (*(widest - _STEP * step for step in range(int((widest - STRIP_WIDTH) / _STEP) + 1)), STRIP_WIDTH):
            for share in (0.5, 1, 0):
                yield sheet._replace(x=sheet.x + (sheet.width - width) * share, width=width)


def _left_free(sheets: Sequence[Box], strip: Box) -> list[Box]:
    """What the strip leaves of those sheets, from the nearest to it."""
    free = [sheet for sheet in sheets if not sheet.meets(strip)]
    for own in filter(strip.meets, sheets):
        free += [_between(own, own.x, strip.x - _GAP), _between(own, strip.right + _GAP, own.right)]
    return sorted(free, key=lambda room: _apart(room, strip))


def _around(strip: Box, free: Sequence[Box], north: float, has_club: bool) -> Panels | None:
    """The panels that go with a south strip: the others take two free places in each row, or else one."""
    north_strip = strip._replace(y=north)
    flanks = [room.inset(max(0, room.width - _WIDEST_PANEL) / 2, 0) for room in free if room.width >= _NARROWEST_FLANK]
    if len(flanks) >= 2:
        west, east = sorted(flanks[:2])
        return Panels(west, east, strip, north_strip, game=east._replace(y=north), club=west._replace(y=north))
    title = max(free, key=lambda room: room.width)
    if title.width < _NARROWEST_PANEL:
        return None
    track, club = title._replace(y=north), min(_CLUB, title.width - _NARROWEST_PANEL - _TIGHT_GAP)
    if has_club and club >= _NARROWEST_CLUB:
        rest = _between(track, track.x + club + _TIGHT_GAP, track.right)
        return Panels(title, rest, strip, north_strip, club=track._replace(width=club))
    return Panels(title, track, strip, north_strip)


def _narrow(north: Box, south: Box, has_club: bool) -> Panels:
    """One strip, with the title and the track in the north."""
    club = min(_CLUB, south.width - STRIP_WIDTH - _TIGHT_GAP)
    beside = has_club and club >= _NARROWEST_CLUB
    strip = _between(south, south.x + (club + _TIGHT_GAP) * beside, south.right)
    # One seam can pass both between two of the strip's cells, and between the title and the track.
    seam = cells(strip)[3 if beside else 4].x
    title, track = _between(north, north.x, seam - _TIGHT_GAP / 2), _between(north, seam + _TIGHT_GAP / 2, north.right)
    return Panels(title, track, strip, club=south._replace(width=club) if beside else None)
