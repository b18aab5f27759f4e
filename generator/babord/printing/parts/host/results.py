"""The tally of the day's results, at the foot of the host's sheet."""

from babord.drawing.flow import Block, stacked
from babord.drawing.fonts import Font
from babord.drawing.shapes import Box, Group, Shape, pen, rectangle
from babord.drawing.typeset import shortened
from babord.printing.parts.art.fleet_marks import fleet_mark, mark_of
from babord.printing.parts.host.text import HostText

_BOX, _NAME, _GAP = 3.9, 4.4, 4.0
_MOST_ACROSS = 5


def results_tally(text: HostText) -> Block:
    """Boxes to tick for each side's wins, and for draws."""
    scenario, settings, ink, width = text.scenario, text.settings, text.settings.ink, text.sheet.body.width
    names = [*(side.name[settings.language] for side in text.sides), settings.words("host.draws")]
    across = min(len(names), _MOST_ACROSS)
    pitch = (width + _GAP) / across
    height, count = _NAME + _BOX + 0.8, int((pitch - _GAP) / _BOX)
    cells: list[Shape] = []
    for index, name in enumerate(names):
        fleet = scenario.fleets.index(text.sides[index].fleets[0]) if index < len(text.sides) else None
        left = 0 if fleet is None else 4.4
        shapes = [] if fleet is None else [fleet_mark(mark_of(scenario.fleets, fleet), (1.7, 2), 3.2, ink)]
        shapes += shortened(name, Box(left, 0, pitch - _GAP - left, 4), text.style._replace(font=Font.BOLD, size=9), 7)
        boxes = (Box(_BOX * x + 0.1, _NAME, _BOX, _BOX) for x in range(count))
        shapes += [rectangle(box, pen(ink.soft, 0.15)) for box in boxes]
        cells.append(Group(shapes, pitch * (index % across), height * (index // across)))
    return stacked([text.heading("results", width), Block(height * -(-len(names) // across), cells, 0.6)], 2.2)
