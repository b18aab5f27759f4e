"""Who a card's ship is: its number, name, class and fleet; and its captain and start, where there is room for them."""

from collections.abc import Sequence
from typing import NamedTuple

from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import tint
from babord.drawing.shapes import Box, Shape, Style, Text, line, pen, polygon
from babord.drawing.typeset import Type, centred, escape, fit, try_to_fit, wrap
from babord.model.ship_classes import PLAYS_AS
from babord.printing.parts.art.fleet_marks import fleet_mark
from babord.printing.parts.roster import Entry
from babord.printing.parts.settings import PrintSettings

_RIBBON = Box(3.7, 1.6, 8.4, 15.2)
_NAME = Box(13.8, 2.8, 69, 7.4)
_NAME_SIZE = 20
_CLASS = Box(14, 10.2, 69, 3.6)
_FLEET = Box(14, 13.7, 69, 3.2)
_SHORT_LINE = 31  # a line is set smaller, if that keeps it this short and so clear of the ship's masts
_MOST_LINES = 5
_CAPTAIN_WIDTH = 30


class Heading(NamedTuple):
    shapes: list[Shape]
    taken: list[Box]  # by the lines under the name
    has_captain: bool


def heading(entry: Entry, settings: PrintSettings) -> Heading:
    particulars, taken = _particulars(entry, settings)
    shapes = [*_ribbon(entry, settings), *_name(entry, settings), *particulars]
    left = _NAME.x + text_width(entry.name, Font.ITALIC, _NAME_SIZE) + 4
    has_captain = bool(entry.name) and _NAME.right - left >= _CAPTAIN_WIDTH
    if has_captain:
        shapes += _write_in("captain", max(left, _NAME.right - 45), _NAME.right, _NAME.bottom - 1.4, settings)
    return Heading(shapes, taken, has_captain)


def plays_as(entry: Entry, settings: PrintSettings) -> str:
    """The type that the ship plays as, such as `a frigate`. It is empty if the name of its class starts with that."""
    name, key = entry.type.name[settings.language], entry.type.key
    if entry.class_name.startswith(name):
        return ""
    usual = key in PLAYS_AS.values() and name == settings.say(key)
    return settings.words(f"card.as-{key}") if usual else settings.words("card.as-house-type", name=name)


def _ribbon(entry: Entry, settings: PrintSettings) -> list[Shape]:
    """The number and the fleet's mark, on a swallow-tailed ribbon."""
    ink, colour, box, x = settings.ink, entry.mark.colour, _RIBBON, _RIBBON.centre[0]
    corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (x, box.bottom - 1.8), (box.x, box.bottom)]
    return [
        polygon(corners, Style(ink.wash(colour), ink.stroke(colour), 0.3)),
        centred((x, 5.2), str(entry.number), Font.BOLD, 15 if entry.number < 100 else 11.5, ink.on(colour)),
        fleet_mark(entry.mark, (x, 11.2), 5.4, ink, on_colour=True),
    ]


def _write_in(label: str, x: float, right: float, y: float, settings: PrintSettings) -> list[Shape]:
    """A label on the baseline `y`, and a dotted line to write on."""
    ink, text = settings.ink, settings.words(f"card.{label}")
    start = x + text_width(text, Font.ITALIC, 8.5) + 1
    return [
        Text(x, y, text, Font.ITALIC, 8.5, ink.soft),
        line((start, y), (right, y), pen(ink.soft, 0.18, (0.01, 0.6))),
    ]


def _name(entry: Entry, settings: PrintSettings) -> list[Shape]:
    if not entry.name:
        return _write_in("name", _CLASS.x, _NAME.right, _NAME.bottom - 1.4, settings)
    return fit(escape(entry.name), _NAME, Type(Font.ITALIC, _NAME_SIZE, settings.ink.line, 1.04))


def _particulars(entry: Entry, settings: PrintSettings) -> tuple[list[Shape], list[Box]]:
    """The class, the fleet and its side, and the room that they take."""
    ink, kind = settings.ink, entry.class_name
    if usual := plays_as(entry, settings):
        kind = settings.words("card.plays-as", kind=kind, type=usual)
    names = [f"<b>{escape(entry.fleet_name)}</b>"] * bool(entry.fleet_name)
    names += [escape(entry.side_name)] * bool(entry.side_name)
    title = try_to_fit(escape(kind), _CLASS, Type(Font.SERIF, 9.5, ink.line, 1.02), 7)
    short, sans = (
        _FLEET._replace(width=_SHORT_LINE),
        Type(Font.SANS, 8.5, tint(ink.stroke(entry.mark.colour), 0.65, ink.line), 1.05),
    )
    if title and not names:
        return [*title, *_write_in("fleet", short.x, short.right, short.bottom - 0.3, settings)], [
            _used(title, _CLASS),
            short,
        ]
    fleet = try_to_fit(" · ".join(names), short, sans, 7.5) or try_to_fit(
        " · ".join(names), _FLEET, sans._replace(size=7.5), 7
    )
    if title and fleet:
        return [*title, *fleet], [_used(title, _CLASS), _used(fleet, _FLEET)]
    style = Type(Font.SANS, 7, ink.line, 1.0)
    text = " · ".join([escape(kind), *names])
    if len(wrap(text, _CLASS.width, style.font, style.size)) > 3:
        text = " · ".join([escape(kind), *names[:1]])  # the mark shows the side too, so its name is the one to go
    rows = min(_MOST_LINES, len(wrap(text, _CLASS.width, style.font, style.size)))
    box = _CLASS._replace(height=max(rows * style.line_height, _FLEET.bottom - _CLASS.y))
    return fit(text, box, style), [box]


def _used(line: Sequence[Shape], box: Box) -> Box:
    """The part of its box that a line of text fills."""
    ends = [run.x + text_width(run.text, run.font, run.size) for run in line if isinstance(run, Text)]
    return box._replace(width=max(ends) - box.x)


def captain_line(box: Box, settings: PrintSettings) -> list[Shape]:
    return _write_in("captain", box.x, box.right, box.bottom - 1, settings)


def start_note(entry: Entry, free: Sequence[Box], settings: PrintSettings) -> list[Shape]:
    """Where the ship starts, in the first of those boxes that has room for it."""
    phrase, style = "card.stands" if entry.is_battery else "card.start", Type(Font.SANS, 8.5, settings.ink.soft, 1.1)
    text = settings.words(phrase, at=str(entry.at), heading=entry.heading)
    for box in free:
        if not entry.at and box.width >= 20:
            return _write_in("start-blank", box.x, min(box.right, box.x + 40), box.bottom - 0.7, settings)
        if entry.at and box.width >= 14 and (shapes := try_to_fit(text, box, style, 7.5)):
            return shapes
    return []
