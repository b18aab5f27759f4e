"""Ship cards: who the ship is and its picture, how it fights, what its steps cost, and its two tracks."""

from collections.abc import Sequence

from babord.drawing.fonts import Font, text_width
from babord.drawing.ink import WHITE, tint
from babord.drawing.page import Page, Slot
from babord.drawing.shapes import Box, Group, Shape, Style, pen, rectangle
from babord.drawing.typeset import Type, fit
from babord.engine import combat, permissions
from babord.model.rules import Rules
from babord.model.scenario import Scenario
from babord.printing.parts.art.arc import SMALLEST_SCORED_HEX
from babord.printing.parts.art.cost_rose import ROSE_RADIUS, cost_rose
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.art.symbols import anchor
from babord.printing.parts.card_combat import Arc, arc_of, sentences
from babord.printing.parts.card_heading import captain_line, heading, plays_as, start_note
from babord.printing.parts.card_layout import Contents, Rooms, lay_out, without
from babord.printing.parts.card_tracks import DIE_CELL, DIE_FACES, track, track_length
from babord.printing.parts.kit import Kit
from babord.printing.parts.origin_signs import dagger
from babord.printing.parts.roster import Entry, roster
from babord.printing.parts.settings import PrintSettings
from babord.printing.sheets.cutting import Piece, card_sheets

SIZE = (127.0, 89.0)

_FRAME = Box(0, 0, *SIZE).inset(1.6)  # white is left round it, so that a cut a little off does not show
_LEFT, _RIGHT = 3.5, 123.7
_ROSE = Box(84.1, 2.9, 2 * ROSE_RADIUS, 42.7)
_TABLE = Slot(Box(114.3, 42.9, 9.8, 2.6))  # in the corner that the rose leaves
_BATTERY_TABLE = Slot(_TABLE.box._replace(y=60))
_TRACK_TOPS = {"PM": 45.8, "PC": 63.1}
_CAPTION = Box(_LEFT, 80.4, _RIGHT - _LEFT, 3.1)
_FOOTNOTE = Box(_LEFT, 83.5, _RIGHT - _LEFT, 2.7)
_PICTURE = Box(_LEFT, 10.2, 81.5, 34.7)  # with nothing beside it
_PICTURE_LEFTS = (39.5, 47, 62)  # the second if the text or the arc would be small, the third if they would not fit
_CAPTAIN = Box(_LEFT, 74.4, 45, 5.6)  # if the name leaves no room for it
_ARC_AT_ANCHOR = Box(85.1, 14.6, 38.6, _TABLE.box.y - 14.6)
_BATTERY_ARC = _ROSE._replace(width=_RIGHT - _ROSE.x, height=59.2)  # the room of the rose and of the PM track
_ARRIVAL = Box(72.8, 10.2, 12.4, 6.4)


def card_pages(kit: Kit) -> list[Page]:
    scenario, settings = kit.scenario, kit.settings
    cards = [
        Piece(SIZE, card(entry, scenario, settings), _BATTERY_TABLE if entry.is_battery else _TABLE, entry.number)
        for entry in roster(scenario, settings)
    ]
    return card_sheets(cards, settings.paper, settings.margin, settings.say("ruler"), settings.ink)


def card(entry: Entry, scenario: Scenario, settings: PrintSettings) -> list[Shape]:
    rules, who, moves = scenario.rules, heading(entry, settings), not (entry.at_anchor or entry.is_battery)
    tracks, fixed = _tracks(entry, settings)
    arc, top = arc_of(entry.type, rules, settings), who.taken[-1].bottom + 0.7
    rooms = _rooms(top, fixed)
    contents = _contents(entry, rules, rooms, settings)
    layout, captain = lay_out(contents, rooms, settings), list[Shape]()
    if not who.has_captain and layout.is_large and not any(box.meets(_CAPTAIN) for box in fixed):
        fewer_rooms = _rooms(top, [*fixed, _CAPTAIN])
        tighter = lay_out(contents, fewer_rooms, settings)
        if tighter.is_large:
            layout, captain, rooms = tighter, captain_line(_CAPTAIN, settings), fewer_rooms
    picture = _picture_box(entry, who.taken, layout.taken)
    spare = without(rooms[0], [*layout.taken, picture], gap=0.9)
    return [
        *_frame(entry, settings),
        side_view(entry.look, picture, entry.mark.colour, settings.ink, furled=entry.at_anchor),
        *who.shapes,
        *_arrival(entry, who.taken, settings),
        *(_costs(entry, scenario, settings) if moves else _stationary(entry, None if contents.arc else arc, settings)),
        *layout.shapes,
        *captain,
        *start_note(entry, sorted(spare, key=lambda box: -box.bottom), settings),
        *tracks,
        *_footnote(entry, not moves or bool(_costs_dagger(entry) or (arc and arc.dagger)), settings),
    ]


def _contents(entry: Entry, rules: Rules, rooms: Rooms, settings: PrintSettings) -> Contents:
    """What goes beside the tracks. A battery's arc takes the rose's place, as may that of a ship at anchor."""
    arc = arc_of(entry.type, rules, settings)
    dice = combat.broadside_dice(entry.pc) if permissions.may_fire(entry.type, rules) else 0
    contents = Contents(None if entry.is_battery else arc, dice, sentences(entry.type, rules, settings))
    if entry.at_anchor and arc:
        beside_tracks = lay_out(contents, rooms, settings).hex_width
        if arc.hex_width(_ARC_AT_ANCHOR, 8) >= max(SMALLEST_SCORED_HEX, beside_tracks - 0.5):
            return contents._replace(arc=None)
    return contents


def _rooms(top: float, fixed: Sequence[Box]) -> Rooms:
    """What is free from that height down, beside each width of picture."""
    whole = Box(_LEFT, top, _RIGHT - _LEFT, _CAPTION.bottom - top)
    return tuple(without([whole], [*fixed, Box(left, 0, SIZE[0], _PICTURE.bottom)], gap=0.9) for left in _PICTURE_LEFTS)


def _picture_box(entry: Entry, lines: Sequence[Box], taken: Sequence[Box]) -> Box:
    """The largest that the heading's lines and the rest leave. A line may run a little way into the picture's sky."""
    whole = _PICTURE._replace(width=_PICTURE.width - 3 * entry.is_battery)  # a battery's smoke would touch its arc
    beside = [box._replace(y=0, height=SIZE[1]) for box in taken if box.y < _PICTURE.bottom]
    free = without([whole], [*beside, *(line._replace(width=line.width - 4) for line in lines)], gap=0.5)
    shape = 1.8 if entry.is_battery else 1.3  # the picture's width, to its height
    box = max(free, key=lambda box: (box.bottom > _PICTURE.bottom - 0.1, min(box.width / shape, box.height)))
    if entry.comes_on > 1 and ((label := _arrival_box(lines)) != _ARRIVAL or box.x > _PICTURE_LEFTS[0]):
        return box.within(box._replace(y=label.bottom))  # the label would not be clear of its foremast
    return box


def _arrival_box(lines: Sequence[Box]) -> Box:
    """In the sky above the bowsprit, under any line that reaches so far. Lower down, the rose is wider."""
    top = max((line.bottom + 0.4 for line in lines if line.right > _ARRIVAL.x - 1), default=_ARRIVAL.y)
    return _ARRIVAL._replace(x=_ARRIVAL.x - min(2, (top - _ARRIVAL.y) * 0.6), y=top)


def _frame(entry: Entry, settings: PrintSettings) -> list[Shape]:
    ink, colour = settings.ink, entry.mark.colour
    return [
        rectangle(_FRAME.inset(-0.3), Style(ink.wash(colour), ink.stroke(colour), 0.15)),
        rectangle(_FRAME.inset(0.4), Style(ink.wash(tint(ink.paper, 0.75)), ink.stroke(colour), 0.15)),
        *([] if ink.low else [rectangle(_FRAME.inset(0.8), pen(ink.stroke(colour), 0.1))]),
    ]


def _tracks(entry: Entry, settings: PrintSettings) -> tuple[list[Shape], list[Box]]:
    """The tracks, which end together on the right, with their caption; and the room that they take."""
    starts = {points: start for points, start in (("PM", entry.pm), ("PC", entry.pc)) if start}
    shapes, boxes = list[Shape](), list[Box]()
    for points, start in starts.items():
        box = Box(_RIGHT - track_length(start), _TRACK_TOPS[points], track_length(start), DIE_CELL)
        shapes.append(Group(track(points, start, settings), box.x, box.y))
        boxes.append(box)
    if entry.is_battery:
        boxes.append(_BATTERY_ARC)
    dice = sum(start <= DIE_FACES for start in starts.values())
    keeping = "card.dice" if dice == len(starts) else "card.die-and-pencil" if dice else "card.pencil"
    surrender = settings.words("card.battery-surrender" if entry.is_battery else "card.surrender")
    keep, size = settings.words(keeping, count=dice), 8
    shapes += fit(f"{keep} <b>{surrender}</b>", _CAPTION, Type(Font.SANS, size, settings.ink.line, 1.05), 7, "end")
    width = text_width(f"{keep} ", Font.SANS, size) + text_width(surrender, Font.BOLD, size) + 1.2
    return shapes, [*boxes, _CAPTION._replace(x=_RIGHT - width, width=width)]


def _arrival(entry: Entry, lines: Sequence[Box], settings: PrintSettings) -> list[Shape]:
    """A late ship's turn, on a label."""
    if entry.comes_on == 1:
        return []
    ink, box = settings.ink, _arrival_box(lines)
    text = settings.words("card.arrives", turn=entry.comes_on)
    return [
        rectangle(box, Style(WHITE, ink.line, 0.25), 0.8),
        *fit(text, box.inset(0.3), Type(Font.BOLD, 8, ink.line, 1.05), 7, "middle"),
    ]


def _costs_dagger(entry: Entry) -> str:
    return dagger(*(cost.origin for cost in entry.type.movement.costs))


def _costs(entry: Entry, scenario: Scenario, settings: PrintSettings) -> list[Shape]:
    """The cost rose, under its title."""
    wind, title = scenario.mat.wind, settings.words("card.costs", dagger=_costs_dagger(entry))
    return [
        *fit(title, _ROSE._replace(height=3), Type(Font.SANS, 8, settings.ink.line, 1.05), 7, "middle"),
        cost_rose(entry.type.movement, wind, (_ROSE.centre[0], _ROSE.bottom - ROSE_RADIUS), settings),
    ]


def _stationary(entry: Entry, arc: Arc | None, settings: PrintSettings) -> list[Shape]:
    """What a battery or a ship at anchor has in place of the rose: any arc given, and for the ship an anchor."""
    if entry.is_battery:
        return arc.filling(_BATTERY_ARC, 9) if arc else []
    ink, words = settings.ink, settings.words
    title, means = Type(Font.TITLE, 13, ink.line, 1.1), Type(Font.SANS, 9, ink.line, 1.08)
    if not arc:
        return [
            anchor((_ROSE.centre[0], 16), 21, ink),
            *fit(words("card.anchored"), _ROSE._replace(y=28, height=6), title, 7, "middle"),
            *fit(words("card.anchored-means"), _ROSE._replace(y=34, height=8).inset(3, 0), means, 7, "middle"),
        ]
    x = _ROSE.x + 11
    return [
        anchor((_ROSE.x + 5.6, 8.4), 9.4, ink),
        *fit(words("card.anchored"), Box(x, 3, _RIGHT - x, 4.4), title),
        *fit(words("card.anchored-means"), Box(x, 7.3, _RIGHT - x, 6.2), means),
        *arc.filling(_ARC_AT_ANCHOR, 8),
    ]


def _footnote(entry: Entry, marked: bool, settings: PrintSettings) -> list[Shape]:
    """What a † means, if anything is `marked` with one; and what else is ours, which would need too many more."""
    pairs = ((entry.type.pm, entry.pm), (entry.type.pc, entry.pc))
    ours = {
        "battery": entry.is_battery,
        "type": bool(plays_as(entry, settings)),
        "points": not entry.is_battery and bool(dagger(*(usual.origin for usual, own in pairs if usual.value == own))),
        "tracks": True,
        "arrival": entry.comes_on > 1,
    }
    things = [settings.words(f"card.our-{thing}") for thing, is_ours in ours.items() if is_ours]
    text = settings.words("card.ours-too" if marked else "card.ours", things=", ".join(things))
    return fit(text, _FOOTNOTE, Type(Font.SERIF, 7.5, settings.ink.soft, 1.0), 7, "end")
