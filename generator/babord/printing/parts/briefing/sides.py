"""A side's table on the briefing: its fleets, with their ships and batteries."""

from babord.drawing.flow import Block, paragraph, side_by_side, stacked
from babord.drawing.fonts import Font
from babord.drawing.shapes import Box, Group, Shape, line, pen
from babord.drawing.typeset import Type, escape
from babord.engine import permissions
from babord.model.rules import Origin
from babord.model.scenario import Ship
from babord.printing.parts.art.fleet_marks import fleet_mark, mark_of
from babord.printing.parts.art.profile import side_view
from babord.printing.parts.briefing.text import BriefingText

_POINTS, _START = 7.5, 14.0  # the widths of the columns of figures
_NUMBER = 5.6
_FIGURES = 2 * _POINTS + _START


def side_rows(index: int, width: float, picture: float, text: BriefingText) -> list[Block]:
    """The rows for the side of that index. Each ship has a picture of that height, unless it is 0."""
    scenario, side, language = text.scenario, text.sides[index], text.settings.language
    fleets = list(map(scenario.fleets.index, side.fleets))
    blocks = []
    if [scenario.fleets[place].name[language] for place in fleets] != [side.name[language]]:
        style = Type(Font.TITLE, text.style.size + 3, text.settings.ink.line, 1.12)
        blocks.append(stacked(paragraph(escape(side.name[language]), width, style), clings=True))
    size = text.style.size + (1 if blocks else 3)
    for place in fleets:
        blocks.append(_fleet_row(place, width, size, place == fleets[0], text))
        *rows, last = (_ship_row(unit, width, picture, text) for unit in scenario.fleets[place].units)
        blocks += [*(_ruled(row, width, text.settings.ink.rule, 0.1) for row in rows), last._replace(before=0.4)]
    return blocks


def _figures(cells: list[str], left: float, style: Type, text: BriefingText) -> list[tuple[float, Block]]:
    """What goes in the columns of PM, PC and start, each in its ink."""
    ink = text.settings.ink
    columns = ((0, _POINTS, ink.pm), (_POINTS, _POINTS, ink.pc), (2 * _POINTS, _START, style.colour))
    return [
        (left + x, stacked(paragraph(cell, wide, style._replace(colour=colour), anchor="middle")))
        for cell, (x, wide, colour) in zip(cells, columns, strict=True)
    ]


def _ruled(row: Block, width: float, colour: str, weight: float) -> Block:
    height = row.height + 0.8
    return Block(height, [Group(row.shapes, 0, 0.4), line((0, height), (width, height), pen(colour, weight))])


def _fleet_row(index: int, width: float, size: float, with_headings: bool, text: BriefingText) -> Block:
    """A fleet's mark and name. A side's first fleet also heads the columns."""
    scenario, settings, ink = text.scenario, text.settings, text.settings.ink
    fleet = scenario.fleets[index]
    mark = Block(4, [fleet_mark(mark_of(scenario.fleets, index), (2, 2), 3.8, ink)])
    style = Type(Font.TITLE, size, ink.stroke(fleet.colour), 1.1)
    cells = [
        (0.0, mark),
        (_NUMBER, stacked(paragraph(escape(fleet.name[settings.language]), width - _NUMBER - _FIGURES, style))),
    ]
    if with_headings:
        ships = text.sides[fleet.side].ships
        pm_is_ours = any(ship.type.pm == (ship.pm, Origin.RECONSTRUCTED) for ship in ships)
        pc_is_ours = any(ship.type.pc == (ship.pc, Origin.RECONSTRUCTED) for ship in ships)
        headings = ["PM" + "†" * pm_is_ours, "PC" + "†" * pc_is_ours, settings.say("start")]
        cells += _figures(headings, width - _FIGURES, Type(Font.BOLD, 8, ink.soft), text)
    return _ruled(side_by_side(cells), width, ink.stroke(fleet.colour), 0.3)._replace(before=0.8, clings=True)


def _ship_row(ship: Ship, width: float, picture: float, text: BriefingText) -> Block:
    scenario, settings, ink = text.scenario, text.settings, text.settings.ink
    afloat, style = permissions.counts_as_ship(ship), text.style._replace(leading=1.1)
    at_anchor = afloat and not permissions.may_move(ship)
    notes = [escape(settings.words.in_a_sentence(ship.class_name[settings.language]))]
    notes += [settings.say("at-anchor")] * at_anchor
    notes += [] if permissions.starts_on_map(ship) else [settings.say("arrives", turn=permissions.first_turn(ship))]
    number = stacked(paragraph(str(ship.number), _NUMBER + 1, style._replace(font=Font.BOLD, size=style.size - 1)))
    cells, left = [(0.0 if ship.number > 9 else 1.0, number)], _NUMBER + (ship.number > 99)
    if picture:
        box, colour = Box(0, 0, picture * 1.35, picture), scenario.fleets[ship.fleet].colour
        view: Shape = side_view(ship.look, box, colour, ink, furled=at_anchor)
        cells.append((left - 1, Block(picture, [view])))
        left += box.width + 0.5
        room = width - left - _FIGURES
        words = paragraph(
            escape(ship.name), room, style._replace(font=Font.ITALIC, size=style.size + 1.5, leading=1.02)
        )
        words += paragraph(", ".join(notes), room, style._replace(size=style.size - 1.5, colour=ink.soft))
    else:
        words = paragraph(", ".join([f"<b>{escape(ship.name)}</b>", *notes]), width - left - _FIGURES, style)
    heading = settings.words.heading(scenario.mat.grid.headings[ship.start.heading])
    start = f"{ship.start.at} {heading}" if permissions.has_heading(ship) else str(ship.start.at)
    figures = [f"<b>{ship.pm}</b>" if afloat else "–", f"<b>{ship.pc}</b>", start]
    cells += [(left, stacked(words)), *_figures(figures, width - _FIGURES, style, text)]
    return side_by_side(cells)
