"""Settings that spare ink, since the take-home game is printed by the dozen."""

from dataclasses import astuple, dataclass, replace

from babord.drawing.ink import WHITE, Ink, tint
from babord.printing.parts.settings import PrintSettings


@dataclass(frozen=True)
class SparingSettings(PrintSettings):
    """The sea, the border and the panels are bare paper, and the land is pale. Lines and ships keep their colours."""

    @classmethod
    def of(cls, settings: PrintSettings) -> "SparingSettings":
        return cls(*astuple(settings))

    @property
    def ink(self) -> Ink:
        ink = super().ink
        land, shore, shallows = (tint(colour, 0.55) for colour in (ink.land, ink.shore, ink.shallows))
        return replace(ink, paper=WHITE, panel=WHITE, sea=WHITE, land=land, shore=shore, shallows=shallows)

    @property
    def in_outline(self) -> PrintSettings:
        """For what has no need of a wash at all."""
        return _InOutline(*astuple(self))


class _InOutline(PrintSettings):
    @property
    def ink(self) -> Ink:
        return replace(super().ink, low=True)
