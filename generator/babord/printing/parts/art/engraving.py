"""The line weights and washes that the pictures of ships share."""

from typing import NamedTuple

from babord.drawing.ink import Ink, tint
from babord.drawing.shapes import Style

GILT, TIMBER, DECK, IRON = "#d3ab55", "#5c4330", "#dfc48e", "#26262a"


class Engraving(NamedTuple):
    """`weight` is the usual line, in the drawing's units. Seams and ratlines are drawn only if it is `fine`."""

    ink: Ink
    weight: float
    fine: bool

    def line(self, share: float = 1, colour: str = "") -> Style:
        return Style(None, colour if colour and not self.ink.low else self.ink.line, self.weight * share)

    def faint(self, under: str) -> Style:
        """A hairline that shows on that wash without darkening it."""
        colour = self.ink.rule if self.ink.low else tint(TIMBER, 0.42, under)
        return Style(None, colour, self.weight * 0.55)

    def outlined(self, colour: str, share: float = 1) -> Style:
        return Style(self.ink.wash(colour), self.ink.line, self.weight * share)

    def wash(self, colour: str) -> Style:
        """A wash with no outline. In low ink it is an outline alone."""
        return self.line(0.55) if self.ink.low else Style(colour)

    def spar(self, width: float) -> Style:
        return Style(None, self.ink.line, width * 0.75) if self.ink.low else Style(None, TIMBER, width)
