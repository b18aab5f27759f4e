"""What every part is printed with."""

from dataclasses import dataclass

from babord.drawing.ink import INKS, Ink
from babord.hexes import Point
from babord.model.event import BLANK_EDGE, PAPERS
from babord.wording.phrases import Words, words_for


@dataclass(frozen=True)
class PrintSettings:
    """The language, paper, ink and margin of a print job."""

    language: str
    paper_name: str = "A4"
    ink_name: str = "colour"
    blank_edge: float = BLANK_EDGE

    @property
    def margin(self) -> float:
        """How far from the edge of home paper a line may be drawn, allowing for its width."""
        return self.blank_edge + 0.3

    @property
    def paper(self) -> Point:
        return PAPERS[self.paper_name]

    @property
    def ink(self) -> Ink:
        return INKS[self.ink_name]

    @property
    def words(self) -> Words:
        return words_for(self.language)

    def say(self, phrase: str, /, **details: object) -> str:
        return self.words(f"print.{phrase}", **details)
