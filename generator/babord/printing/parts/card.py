"""Ship cards: who the ship is and its picture, how it fights, what its steps cost, and its two tracks."""

from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import WHITE, tint
from babord.drawing.page import Page, Slot
from babord.drawing.shapes import Box, Group, Shape, Style, Text, line, pen, polygon, rectangle
from babord.drawing.typeset import Type, centred, escape, fit, paragraph, try_to_fit
from babord.model.scenario import Scenario
from babord.printing.parts.art.cost_rose import ROSE_RADIUS, cost_rose
from babord.printing.parts.art.fleet_marks import fleet_mark
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.art.symbols import anchor
from babord.printing.parts.card_combat import arc_panel, combat_lines, dagger
from babord.printing.parts.card_tracks import DIE_CELL, DIE_FACES, track, track_length
from babord.printing.parts.kit import Kit
from babord.printing.parts.roster import Entry, roster
from babord.printing.parts.settings import PrintSettings
from babord.printing.sheets.cutting import Piece, card_sheets

SIZE = (127.0, 89.0)

_FRAME = Box(0, 0, *SIZE).inset(1.8)  # white is left round it, so that a cut a little off does not show
_RIBBON = Box(4.2, _FRAME.y, 8.4, 17.2)
_NAME = Box(14.4, 3.2, 67, 7.6)
_PARTICULARS = Box(14.6, 10.8, 27.5, 9)
_PICTURE = Box(36.6, 10.6, 46.2, 36)
_COMBAT = Box(4.2, 20.2, 32, 26.8)
_ROSE = Box(83.6, 3.3, 2 * ROSE_RADIUS, 43.5)
_ARC = Box(4.2, 47.4, 16.2, 34.6)
_PM_ROW = Box(21.2, 47.4, DIE_FACES * DIE_CELL, DIE_CELL)
_PC_ROW = _PM_ROW._replace(y=_PM_ROW.bottom + 0.7)
_FOOT = Box(_PM_ROW.x, 82.5, _PM_ROW.width, 3.2)
_TABLE = Slot(Box(_ARC.x, _FOOT.y, _ARC.width, _FOOT.height))


def card_pages(kit: Kit) -> list[Page]:
    scenario, settings = kit.scenario, kit.settings
    cards = [Piece(SIZE, card(entry, scenario, settings), _TABLE, entry.number) for entry in roster(scenario, settings)]
    return card_sheets(cards, settings.paper, settings.margin, settings.say("ruler"), settings.ink)


def card(entry: Entry, scenario: Scenario, settings: PrintSettings) -> list[Shape]:
    ink, rules, colour = settings.ink, scenario.rules, entry.mark.colour
    particulars, picture = _particulars(entry, settings)
    shapes = [
        rectangle(_FRAME.inset(-0.3), Style(ink.wash(colour), ink.stroke(colour), 0.15)),
        rectangle(_FRAME.inset(0.45), Style(ink.wash(tint(ink.paper, 0.75)), ink.stroke(colour), 0.15)),
        *([] if ink.low else [rectangle(_FRAME.inset(0.95), pen(ink.stroke(colour), 0.1))]),
        side_view(entry.look, picture, colour, ink, furled=entry.at_anchor),
        *_ribbon(entry, settings),
        *_name(entry, settings),
        *particulars,
        *_arrival(entry, picture, settings),
        *combat_lines(entry.type, rules, _COMBAT, settings),
    ]
    if not entry.is_battery:
        shapes += arc_panel(entry.type, rules, _ARC, settings)
        shapes += _movement(entry, scenario, settings)
        shapes.append(Group(track("PM", entry.pm, settings), _PM_ROW.x, _PM_ROW.y))
    else:
        shapes += arc_panel(entry.type, rules, _ROSE.inset(1), settings)
        means = Box(_PM_ROW.x, _PM_ROW.y + 3, SIZE[0] - 2 * _PM_ROW.x, 11)
        shapes += fit(settings.words("card.battery-means"), means, Type(Font.ITALIC, 11, ink.line), 7, "middle")
    shapes.append(Group(track("PC", entry.pc, settings), _PC_ROW.x, _PC_ROW.y))
    return [*shapes, *_captain_and_start(entry, settings), *_foot(entry, settings)]


def _ribbon(entry: Entry, settings: PrintSettings) -> list[Shape]:
    """The number and the fleet's mark, on a swallow-tailed ribbon."""
    ink, colour, box, x = settings.ink, entry.mark.colour, _RIBBON, _RIBBON.centre[0]
    corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (x, box.bottom - 2.4), (box.x, box.bottom)]
    return [
        polygon(corners, Style(ink.wash(colour), ink.stroke(colour), 0.3)),
        centred((x, 6), str(entry.number), Font.BOLD, 15 if entry.number < 100 else 11.5, ink.on(colour)),
        fleet_mark(entry.mark, (x, 12.4), 5.4, ink, on_colour=True),
    ]


def _write_in(label: str, x: float, right: float, y: float, settings: PrintSettings) -> list[Shape]:
    """A label on the baseline `y`, and a dotted line to write on."""
    ink, text = settings.ink, settings.words(f"card.{label}")
    start = x + text_width(text, Font.ITALIC, 8) + 1
    return [Text(x, y, text, Font.ITALIC, 8, ink.soft), line((start, y), (right, y), pen(ink.soft, 0.18, (0.01, 0.6)))]


def _name(entry: Entry, settings: PrintSettings) -> list[Shape]:
    if not entry.name:
        return _write_in("name", _PARTICULARS.x, _NAME.right, _NAME.bottom - 1.4, settings)
    return fit(escape(entry.name), _NAME, Type(Font.ITALIC, 20, settings.ink.line, 1.05))


def _particulars(entry: Entry, settings: PrintSettings) -> tuple[list[Shape], Box]:
    """The class, the fleet and its side; and the box left for the picture, which very long names make smaller."""
    ink, box = settings.ink, _PARTICULARS
    kind, fleet = escape(entry.class_name) + _values_dagger(entry), f"<b>{escape(entry.fleet_name)}</b>"
    sans = Type(Font.SANS, 7.5, tint(ink.stroke(entry.mark.colour), 0.65, ink.line), 1.05)
    title = try_to_fit(kind, box._replace(height=3.5), Type(Font.SERIF, 9.5, ink.line, 1.02), 7)
    if title and not entry.fleet_name:
        return [*title, *_write_in("fleet", box.x, box.right, box.bottom - 0.6, settings)], _PICTURE
    named = try_to_fit(fleet, box._replace(y=box.y + 3.5, height=2.8), sans, 7)
    side = try_to_fit(escape(entry.side_name), box._replace(y=box.y + 6.2, height=2.8), sans, 7)
    if title and named and side is not None:
        return [*title, *named, *side], _PICTURE
    wide, style = box._replace(width=_NAME.right - box.x), sans._replace(size=7, colour=ink.line)
    parts = [kind, *([fleet] if entry.fleet_name else []), *([escape(entry.side_name)] if entry.side_name else [])]
    rows, bottom = paragraph(" · ".join(parts), wide, style)
    if bottom > wide.bottom:
        # The mark shows the side too, so its name is the one to go.
        rows, bottom = fit(" · ".join(parts[:2]), wide._replace(height=9.7), style._replace(leading=0.98)), _COMBAT.y
    return rows, _PICTURE._replace(y=bottom, height=_PICTURE.bottom - bottom)


def _arrival(entry: Entry, picture: Box, settings: PrintSettings) -> list[Shape]:
    """A late ship's turn, on a label in the sky above its bowsprit."""
    if entry.comes_on == 1:
        return []
    ink, box = settings.ink, Box(picture.right - 11.6, picture.y + 0.8, 12.6, 7.4)
    text = settings.words("card.arrives", turn=entry.comes_on)
    return [
        rectangle(box, Style(WHITE, ink.line, 0.25), 0.8),
        *fit(text, box.inset(0.5), Type(Font.BOLD, 8, ink.line, 1.1), 7, "middle"),
    ]


def _values_dagger(entry: Entry) -> str:
    """A † if the tracks start from a value of ours, as a battery's always do."""
    if entry.is_battery:
        return "†"
    pairs = ((entry.type.pm, entry.pm), (entry.type.pc, entry.pc))
    return dagger(*(usual.origin for usual, own in pairs if usual.value == own))


def _movement(entry: Entry, scenario: Scenario, settings: PrintSettings) -> list[Shape]:
    """The cost rose; or, for a ship at anchor, an anchor in its place."""
    ink, words, x = settings.ink, settings.words, _ROSE.centre[0]
    if entry.at_anchor:
        means = Box(_ROSE.x + 3, 35, _ROSE.width - 6, 8)
        return [
            anchor((x, 16.5), 21, ink),
            *fit(words("card.anchored"), _ROSE._replace(y=29, height=6), Type(Font.TITLE, 13, ink.line), 7, "middle"),
            *fit(words("card.anchored-means"), means, Type(Font.SANS, 8, ink.line), 7, "middle"),
        ]
    table = entry.type.movement
    title = f"<b>{words('card.costs')}</b>{dagger(*(cost.origin for cost in table.costs))}"
    title += f" · {settings.say(f'wind-from-{scenario.mat.wind}')}"
    return [
        *fit(title, _ROSE._replace(height=3.4), Type(Font.SANS, 7.5, ink.line), 7, "middle"),
        cost_rose(table, scenario.mat.wind, (x, _ROSE.bottom - ROSE_RADIUS), settings),
    ]


def _captain_and_start(entry: Entry, settings: PrintSettings) -> list[Shape]:
    """They go beside the shorter track, if it leaves room for them."""
    tracks = [(_PC_ROW, entry.pc), *([] if entry.is_battery else [(_PM_ROW, entry.pm)])]
    row, start = min(tracks, key=lambda one: one[1])
    x, right = row.x + track_length(start) + 2.5, row.right - 0.5
    if right - x < DIE_CELL:
        return []
    shapes = _write_in("captain", x, right, row.y + 7.6, settings)
    if not entry.at:
        return shapes + _write_in("start-blank", x, right, row.y + 14.6, settings)
    place = settings.words("card.stands" if entry.is_battery else "card.start", at=str(entry.at), heading=entry.heading)
    return shapes + fit(place, Box(x, row.y + 11, right - x, 4.4), Type(Font.SANS, 8.5, settings.ink.line))


def _foot(entry: Entry, settings: PrintSettings) -> list[Shape]:
    words, ink = settings.words, settings.ink
    dice = sum(0 < start <= DIE_FACES for start in (entry.pm, entry.pc))
    keeping = ("", words("card.die"), words("card.dice"))[dice]
    surrender = words("card.battery-surrender" if entry.is_battery else "card.surrender")
    return [
        *fit(f"{keeping} {surrender}", _FOOT._replace(width=78.5), Type(Font.SANS, 7, ink.line)),
        *fit(words("card.ours"), _FOOT, Type(Font.SERIF, 7, ink.soft), 7, "end"),
    ]
