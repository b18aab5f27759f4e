"""The guide to the map's sheets: the whole map with the sheets on it, and how to join them."""

from babord.drawing.flow import Block, paragraph, set_column, stacked
from babord.drawing.fonts import Font
from babord.drawing.ink import WHITE
from babord.drawing.page import Page
from babord.drawing.shapes import Box, Group, Shape, Style, arrow, circle, line, pen, rectangle
from babord.drawing.typeset import Type, centred, escape, try_to_fit
from babord.printing.parts.art.wind import edge_band
from babord.printing.parts.chart.cartouche import cartouche_box
from babord.printing.parts.chart.cost_strip import cells
from babord.printing.parts.chart.map import Chart
from babord.printing.parts.chart.seam_marks import seam_mark, trim_line
from babord.printing.parts.prose_page import ProsePage
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.small_map import SmallMap
from babord.printing.sheets import CannotFit
from babord.printing.sheets.tiling import OVERLAP, Tiling
from babord.wording.prose import passages

_JOINT_WIDTH = 158.0
_SMALLEST_OVERVIEW = 30.0


def guide_page(chart: Chart, tiling: Tiling, double_sided: bool) -> Page:
    settings, sheet = chart.settings, ProsePage(chart.settings)
    ink, body, (width, height) = settings.ink, sheet.body, tiling.size
    text = passages(
        "guide",
        settings.language,
        tiling=tiling,
        width=settings.words.number(width / 10),
        height=settings.words.number(height / 10),
        hex=settings.words.number(chart.mat.hex_mm),
        paper=settings.paper_name,
        overlap=round(OVERLAP),
        double_sided=double_sided,
    )
    # The overview comes first: on small paper the text shrinks for it, and then the picture of a joint goes.
    for size, with_joint in ((10.5, True), (9, True), (8, False)):
        style = Type(Font.SANS, size, ink.line, 1.3)
        head = [sheet.masthead(settings.say("guide"), chart.scenario.title[settings.language])]
        head += paragraph(text["size"][0], body.width, style, 4)
        steps = [sheet.heading(settings.say("joining"), body.width, before=6)]
        steps += [block for step in text["steps"] for block in paragraph(step, body.width, style, 1.6)]
        steps += [_joint(body.width, settings)] * with_joint
        room = body.height - stacked(head + steps).height - 8
        if room >= (body.height * 0.4 if with_joint else _SMALLEST_OVERVIEW):
            return sheet.page([set_column([*head, _overview(chart, tiling, body.width, room), *steps], body)])
    raise CannotFit


def _overview(chart: Chart, tiling: Tiling, width: float, height: float) -> Block:
    """The whole map, with the sheets on it."""
    ink, mat = chart.settings.ink, chart.mat
    scale = min(width / tiling.size[0], height / tiling.size[1], 0.6)
    shapes: list[Shape] = [Group(_thumbnail(chart, scale))]
    sea = Box(*(value * scale for value in chart.border.sea))
    outer = Box(0, 0, mat.size[0] * scale, mat.size[1] * scale)
    for number in range(1, tiling.count + 1):
        cell = Box(*(value * scale for value in tiling.window(number)))
        for side, (start, end) in tiling.seams(number).items():
            if side in ("north", "west"):
                shapes.append(
                    line((start[0] * scale, start[1] * scale), (end[0] * scale, end[1] * scale), pen(ink.line, 0.4))
                )
        radius = min(5.5, max(2.5, min(cell[2:]) * 0.2), min(cell[2:]) * 0.45)
        if cell.meets(sea) and min(cell.within(sea)[2:]) > 2 * radius:
            cell = cell.within(sea)  # clear of the wind band and the title
        shapes.append(circle(cell.centre, radius, Style(WHITE, ink.line, radius * 0.07)))
        shapes.append(centred(cell.centre, str(number), Font.BOLD, radius * min(3, 7.5 / len(str(number))), ink.line))
    shapes.append(rectangle(outer, pen(ink.line, 0.2)))
    return Block(outer.height, [Group(shapes, (width - outer.width) / 2)], 4)


def _thumbnail(chart: Chart, scale: float) -> list[Shape]:
    """The map at that scale, with a plain box for each panel of its border."""
    mat, settings, panels = chart.mat, chart.settings, chart.border.panels
    ink = settings.ink

    def scaled(box: Box) -> Box:
        return Box(*(value * scale for value in box))

    x, y = mat.origin[0] * scale, mat.origin[1] * scale
    drawn, sea = SmallMap(chart.scenario, mat.hex_mm * scale, settings), scaled(chart.border.sea)
    strips = [cell for strip in panels.strips for cell in cells(strip)]
    title, style = chart.scenario.title[settings.language], Type(Font.TITLE, 12, ink.line, 1.05)
    frame = cartouche_box(title, panels.title)
    return [
        rectangle(scaled(chart.box), Style(ink.paper)),
        Group(drawn.framed_sea(sea.moved(-x, -y)), x, y),
        edge_band(mat.wind, sea, 3 * scale, 12 * scale, settings)[1],
        *(rectangle(scaled(box), Style(ink.panel, ink.rule, 0.12)) for box in (frame, chart.border.track, *strips)),
        *(try_to_fit(escape(title), scaled(frame).inset(0.5), style, 7, "middle") or ()),
    ]


def _joint(width: float, settings: PrintSettings) -> Block:
    """A picture of two sheets: apart, then one trimmed and laid on the other."""
    ink, paper = settings.ink, Style(WHITE, settings.ink.line, 0.25)

    def sheet(x: float, number: int, trimmed: bool) -> list[Shape]:
        left = x + 7 if trimmed else x
        seam = x + (29 if number == 1 else 7)
        shapes: list[Shape] = [
            rectangle(Box(left, 0, x + 36 - left, 26), paper),
            rectangle(Box(max(left, x + 3), 3, x + 33 - max(left, x + 3), 20), Style(ink.sea, ink.rule, 0.15)),
            centred((x + 18, 13), str(number), Font.BOLD, 14, ink.line),
            *seam_mark((seam, 8), settings),
            *seam_mark((seam, 18), settings),
        ]
        return [*shapes, trim_line((seam, -2), (seam, 28), settings)] if number == 2 and not trimmed else shapes

    shapes = [*sheet(0, 1, False), *sheet(40, 2, False), arrow((82, 13), (94, 13), ink.line, 0.4, 2)]
    shapes += [*sheet(100, 1, False), *sheet(122, 2, True)]
    scale = min(1, width / _JOINT_WIDTH)
    return Block(28 * scale, [Group(shapes, (width - _JOINT_WIDTH * scale) / 2, scale=scale)], 7)
