"""The reload and turn markers, and the loose wind strip for a table with its own mat."""

from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import tint
from babord.drawing.page import Slot
from babord.drawing.shapes import Box, Group, Shape, Style, rectangle
from babord.drawing.typeset import Type, centred, fit
from babord.model.scenario import Scenario
from babord.printing.parts.art.cost_rose import ROSE_RADIUS, cost_rose
from babord.printing.parts.art.symbols import fired_gun, hourglass
from babord.printing.parts.art.wind import wind_band
from babord.printing.parts.flat_counter import SMALLEST_TEXT
from babord.printing.parts.origin_signs import dagger
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.turn_track import turn_track
from babord.printing.sheets.cutting import Piece

STRIP_HEIGHT = 43.0
SMALLEST_MARKER = 10.0
TURN_MARKER = 10.0  # it must not hide the next cell of the track


def marker(kind: str, size: float, settings: PrintSettings, width: float | None = None) -> Piece:
    """A "reload" or "turn" marker, square by default. One that is too small for its word has the picture alone."""
    ink, label, width = settings.ink, settings.words(f"pieces.{kind}"), width or size
    face, colour = Box(0, 0, width, size).inset(0.4), ink.line if kind == "turn" else ink.pc
    points = min(7, (face.width - 1) / text_width(label, Font.SANS, 1))
    labelled = points >= SMALLEST_TEXT
    centre = (width / 2, size * (0.47 if labelled else 0.56))
    shapes = [
        rectangle(
            face, Style(ink.wash(tint(colour, 0.1, ink.paper) if kind == "reload" else ink.paper), colour, 0.2), 1.2
        ),
        hourglass(centre, size * 0.4, ink) if kind == "turn" else fired_gun(centre, size * 0.84, ink),
    ]
    if labelled:
        shapes.append(centred((width / 2, size * 0.81), label, Font.SANS, points, colour))
    return Piece((width, size), shapes, Slot(Box(0.9, 0.7, size * 0.33, 1.9)))


def wind_strip(scenario: Scenario, length: float, settings: PrintSettings) -> Piece:
    """The loose wind strip. It lies with its arrows towards the hexes, so its rose has the wind on top."""
    ink, words, wind, table = settings.ink, settings.words, scenario.mat.wind, scenario.rules.movement
    face = Box(0, 0, length, STRIP_HEIGHT).inset(0.6)
    left = Box(face.x + 2, face.y + 1, face.width - 2 * ROSE_RADIUS - 6, face.height - 2.8)
    name = settings.say(f"wind-from-{wind}")
    ours = dagger(*(cost.origin for cost in table.costs))
    caption = " ".join(words(f"pieces.strip-{part}") for part in (wind, "edge", "our-rose" if ours else "rose"))
    shapes: list[Shape] = [
        rectangle(face, Style(ink.paper, ink.line, 0.25)),
        *fit(caption, left._replace(height=9.6), Type(Font.SANS, 8, ink.line, 1.1)),
        *turn_track(scenario.turns, Box(left.x, left.y + 9.6, left.width, 20), settings),
        Group(
            wind_band(left.width, 8.5, name.upper(), settings, alias=settings.say("wind-edge").upper()),
            left.x,
            left.bottom - 8.5,
        ),
        cost_rose(table, wind, (face.right - ROSE_RADIUS - 1.5, face.centre[1]), settings, wind_on_top=True),
    ]
    return Piece((length, STRIP_HEIGHT), shapes, Slot(Box(face.right - 7.4, face.y + 0.8, 6.6, 2.6)))
