"""The ship and the move that the picture aid shows, as the engine allows them."""

from collections.abc import Iterator
from typing import NamedTuple

from babord import limits
from babord.engine.sailing import Sailing, Step
from babord.engine.wind import Helm, into_the_wind
from babord.hexes import Pose
from babord.model.rules import CostTable, Rules, ShipType
from babord.printing.parts.worked_turn import MIDDLE, open_sea

_MOST_STEPS = 3
_TALLEST = 1.8  # hex widths between the highest and the lowest centre of a move that can be drawn large


class Course(NamedTuple):
    """A move by a ship with `pm`, and a further step that it cannot pay for."""

    pm: int
    start: Pose
    steps: tuple[Step, ...]
    too_dear: Step | None


def example_type(rules: Rules) -> ShipType:
    """The frigate, or else the type whose points are the most like a frigate's: few enough to count, and unequal."""
    return min(rules.ship_types, key=lambda kind: abs(kind.pm.value - 5) + abs(kind.pc.value - 4))


def example_course(table: CostTable, wind: str, pm: int) -> Course:
    """A varied move that lies across the page and never heads into the wind, with as nearly those PM as may be."""
    sailing = Sailing(open_sea(wind), table)
    grid = sailing.mat.grid

    def courses(course: Course, end: Pose, left: int) -> Iterator[Course]:
        if course.steps:
            yield course
        for step in sailing.steps(end):
            if step.cost > left and course.steps:
                yield course._replace(too_dear=step)
            elif step.cost <= left and len(course.steps) < _MOST_STEPS:
                yield from courses(course._replace(steps=(*course.steps, step)), step.to, left - step.cost)

    def rank(course: Course) -> tuple[float, ...]:
        steps, last = course.steps, [course.too_dear] if course.too_dear else []
        xs, ys = zip(*map(grid.centre, (MIDDLE, *(step.to.at for step in (*steps, *last)))), strict=True)
        return (
            bool(last),
            min(2, len(steps)),
            into_the_wind(wind) not in (course.start.heading, *(step.to.heading for step in (*steps, *last))),
            max(ys) - min(ys) < _TALLEST,
            min(2, len({step.cost for step in steps})),
            -abs(course.pm - pm),
            len(steps),
            len({step.helm == Helm.AHEAD for step in steps}),
            round(min(ys) - max(ys), 1),
            round(xs[-1] - xs[0], 1),
            sum(step.cost for step in steps),
        )

    starts = (Course(own, Pose(MIDDLE, way), (), None) for own in range(1, limits.POINTS + 1) for way in range(6))
    return max((course for start in starts for course in courses(start, start.start, start.pm)), key=rank)
