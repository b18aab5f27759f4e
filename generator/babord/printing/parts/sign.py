"""A table's sign: a sheet folded once into a tent, with the same face on both sides."""

from babord.bots.estimate import estimate
from babord.drawing.fonts import Font, text_width
from babord.drawing.page import Page, Slot
from babord.drawing.shapes import Box, Group, Shape, Style, circle, line, lines, pen, polygon, rectangle, towards
from babord.drawing.typeset import Type, centred, escape, fit
from babord.model.club import Club
from babord.model.event import Table
from babord.printing.parts.art.club import logo, qr_code
from babord.printing.parts.art.seascape import seascape
from babord.printing.parts.chart.rose import compass_rose
from babord.printing.parts.game_length import players_and_length
from babord.printing.parts.kit import Kit
from babord.printing.parts.prose_page import GAME
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.sign_picture import sign_picture

# A face is drawn at this size, then scaled to the paper.
_FACE = Box(0, 0, 195, 132)
_INSIDE = _FACE.inset(2.4)
_PICTURE = _INSIDE._replace(height=92)
_TITLE = 31.0  # the depth of sky that the title takes
_BAND = Box(_INSIDE.x, _PICTURE.bottom, _INSIDE.width, _INSIDE.bottom - _PICTURE.bottom)
_SQUARE = _BAND.height  # at each end of the band: the table's number, and the QR code
_MEDALLION = (_BAND.x + _SQUARE / 2 + 0.5, _BAND.centre[1])
_FOLD, _STAMP = 3.0, 4.6  # the room beside the fold, and under a face


def sign_pages(kit: Kit) -> list[Page]:
    """One page, which all the scenario's tables share. `table_marks` is printed over it."""
    settings = kit.settings
    (width, height), margin, ink = settings.paper, settings.margin, settings.ink
    label = settings.words("sign.fold")
    gap = text_width(label, Font.SANS, 7) + 2
    # The fold is marked at its ends alone, so that no line runs along the top of the tent.
    ends = [[(x, height / 2), (x + 12, height / 2)] for x in (margin, width - margin - 12)]
    fold = [lines(ends, pen(ink.soft, 0.15, (1.5, 1)))]
    words = centred((margin + 12 + gap / 2, height / 2), label, Font.SANS, 7, ink.soft)
    slot = Slot(Box(margin, height - margin - 4, width - 2 * margin, 4))
    return [Page(settings.paper, [*_on_both_faces(_face(kit), settings), *fold, words], slot)]


def table_marks(table: Table, settings: PrintSettings) -> list[Shape]:
    """The table's number in a medallion, which covers the compass rose, and its name on a ribbon."""
    ink, (x, y), number, radius = settings.ink, _MEDALLION, str(table.number), _SQUARE / 2 - 1.4
    colour = ink.on(ink.line)
    ticks = [[towards(_MEDALLION, 7.5 * index, radius - far) for far in (0.7, 1.7)] for index in range(48)]
    shapes: list[Shape] = [
        circle(_MEDALLION, radius, Style(ink.wash(ink.line), ink.line, 0.4)),
        lines(ticks, pen(ink.line if ink.low else ink.gold, 0.25)),
        centred((x, y - 8.8), settings.say("table").upper(), Font.TITLE, 11, colour, 0.12),
        centred((x, y + 3), number, Font.BOLD, min(62, 20.5 / text_width(number, Font.BOLD, 1)), colour),
    ]
    if name := table.name[settings.language]:
        wide = min(_PICTURE.width - 30, text_width(name, Font.TITLE, 20) + 8)
        ribbon = Box(_FACE.centre[0] - wide / 2, _PICTURE.bottom - 5.6, wide, 7.9)
        left, right, middle = ribbon.x - 6, ribbon.right + 6, ribbon.centre[1]
        edge = [(left, ribbon.y), (right, ribbon.y), (right - 3.5, middle), (right, ribbon.bottom)]
        shapes.append(polygon([*edge, (left, ribbon.bottom), (left + 3.5, middle)], Style(ink.panel, ink.line, 0.3)))
        shapes += fit(escape(name), ribbon.inset(1, 0.2), Type(Font.TITLE, 20, ink.line, 1.05), anchor="middle")
    return _on_both_faces(shapes, settings)


def _on_both_faces(shapes: list[Shape], settings: PrintSettings) -> list[Shape]:
    """Below the fold, and upside down above it."""
    (width, height), margin = settings.paper, settings.margin
    room = height / 2 - margin - _FOLD - _STAMP
    scale = min((width - 2 * margin) / _FACE.width, room / _FACE.height)
    face = Group(shapes, -_FACE.width * scale / 2, _FOLD + (room - _FACE.height * scale) / 2, scale=scale)
    return [Group([face], width / 2, height / 2, angle) for angle in (0, 180)]


def _face(kit: Kit) -> list[Shape]:
    scenario, settings = kit.scenario, kit.settings
    ink, title = settings.ink, escape(scenario.title[settings.language])
    heading, style = Box(_PICTURE.x + 4, _PICTURE.y + 10.2, _PICTURE.width - 8, 19.8), Type(Font.TITLE, 56, ink.line, 1)
    return [
        rectangle(_FACE.inset(0.3), Style(ink.panel, ink.line, 0.6)),
        seascape(sign_picture(scenario), _PICTURE, _TITLE, ink),
        *_graduated_frame(settings),
        line((_BAND.x, _BAND.y), (_BAND.right, _BAND.y), pen(ink.line, 0.35)),
        centred((_FACE.centre[0], _PICTURE.y + 5.8), GAME, Font.ITALIC, 22, ink.accent),
        *fit(title, heading, style, 14, "middle"),
        compass_rose((_MEDALLION[0], _MEDALLION[1] + 0.8), 11.5, ink),
        *_band(kit),
    ]


def _graduated_frame(settings: PrintSettings) -> list[Shape]:
    """A chart's border, divided into degrees."""
    ink, middle = settings.ink, _INSIDE.inset(-0.55)
    bars = [
        [(middle.x + middle.width * (index + end) / 33, y) for end in (0, 1)]
        for y in (middle.y, middle.bottom)
        for index in range(0, 33, 2)
    ] + [
        [(x, middle.y + middle.height * (index + end) / 23) for end in (0, 1)]
        for x in (middle.x, middle.right)
        for index in range(0, 23, 2)
    ]
    return [
        rectangle(middle, pen(ink.gold, 1.1)),
        lines(bars, pen(ink.line, 0.45)),
        *(rectangle(_INSIDE.inset(by), pen(ink.line, 0.2)) for by in (0, -1.1)),
    ]


def _band(kit: Kit) -> list[Shape]:
    """The players and minutes, the club that runs the table or else an invitation, and the game's credit."""
    club, settings = kit.scenario.club, kit.settings
    ink, words, room = settings.ink, settings.words, _BAND.inset(_SQUARE + 2, 0)
    facts = Type(Font.TITLE, 30, ink.line, 1)
    shapes = fit(players_and_length(kit), room._replace(y=room.y + 3, height=10.8), facts, 14, "middle")
    middle = room._replace(y=room.y + 14.6, height=13.6)
    if club and (club.name or club.contact or club.link or club.logo):
        shapes += _club(club, middle, settings)
    else:
        shapes += fit(words("sign.invitation"), middle.inset(0, 1), Type(Font.ITALIC, 19, ink.accent), 14, "middle")
    end = Box(_BAND.right - _SQUARE, _BAND.y, _SQUARE, _SQUARE)
    if club and club.link:
        shapes.append(qr_code(club.address, end.inset(1)))
    else:
        shapes.append(compass_rose((end.centre[0] - 0.5, end.centre[1] + 0.8), 11.5, ink))
    credit = [words("sign.credit"), *[words("sign.timed-by-bots")] * bool(estimate(kit.scenario).minutes)]
    for index, sentence in enumerate(credit):
        shapes.append(centred((room.centre[0], room.bottom - 4.9 + 2.8 * index), sentence, Font.SANS, 7.2, ink.soft))
    return shapes


def _club(club: Club, box: Box, settings: PrintSettings) -> list[Shape]:
    """Its logo, beside its name over its contact and link."""
    ink, language = settings.ink, settings.language
    name = settings.words("sign.run-by", club=club.name[language]) if club.name else ""
    details = " · ".join(filter(None, (club.contact[language], club.link)))
    title, small = Type(Font.ITALIC, 16, ink.accent, 1.05), Type(Font.SANS, 10, ink.line, 1.1)
    shapes: list[Shape] = []
    if club.logo:
        wide = min(30, (box.height - 1.2) * club.logo.aspect)
        words = max(text_width(name, title.font, title.size), text_width(details, small.font, small.size))
        box = box.inset(max(0, (box.width - wide - (words + 4 if words else 0)) / 2), 0)
        shapes.append(logo(club.logo, box._replace(y=box.y + 1.2, width=wide, height=box.height - 1.2)))
        box = box._replace(x=box.x + wide + 2.5, width=box.width - wide - 2.5)
    split = box.height * (0.5 if name and details else bool(name))
    for text, style, room in (
        (name, title, box._replace(height=split)),
        (details, small, box._replace(y=box.y + split, height=box.height - split)),
    ):
        shapes += fit(escape(text), room, style, anchor="middle") if text else []
    return shapes
