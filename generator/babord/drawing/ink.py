"""The few inks of the kit, in colour or for a black-only printer."""

from dataclasses import dataclass

WHITE = "#ffffff"


@dataclass(frozen=True)
class Ink:
    low: bool = False
    line: str = "#2b2723"
    soft: str = "#675e52"
    rule: str = "#b3a892"
    accent: str = "#85632a"  # sepia, for headings and ornament
    gold: str = "#d8bb76"  # the accent as a wash
    wind: str = "#4a6071"
    pm: str = "#0f6f78"  # no fleet has either of these two by default
    pc: str = "#70431f"
    paper: str = "#f6efdc"
    panel: str = "#fdfaf0"  # a label laid on the paper
    sea: str = "#dae9e9"
    shallows: str = "#b9d6d9"
    ripple: str = "#6f9fa6"
    grid: str = "#7c9599"
    hex_name: str = "#465c60"
    sea_name: str = "#35565f"
    land: str = "#f0e4c0"
    shore: str = "#d9bf83"
    coast: str = "#4a3b24"
    relief: str = "#96794a"
    woods: str = "#c2c596"
    shoal: str = "#bac1a8"
    boarding: str = "#f8dc55"

    def wash(self, colour: str) -> str:
        """An area's colour. In low ink it is bare paper, which still hides what lies behind."""
        return WHITE if self.low else colour

    def stroke(self, colour: str) -> str:
        """A fleet's colour, dark enough to draw a line with."""
        return self.line if self.low else _darker(colour) if is_pale(colour) else colour

    def on(self, colour: str) -> str:
        """What can be read on a wash of that colour."""
        return self.line if is_pale(self.wash(colour)) else WHITE


def _channels(colour: str) -> list[int]:
    return [int(colour[index : index + 2], 16) for index in (1, 3, 5)]


def brightness(red: int, green: int, blue: int) -> float:
    """How light a colour looks, from 0 to 255."""
    return 0.299 * red + 0.587 * green + 0.114 * blue


def is_pale(colour: str) -> bool:
    return brightness(*_channels(colour)) > 150


def _darker(colour: str) -> str:
    return "#" + "".join(f"{round(channel * 0.55):02x}" for channel in _channels(colour))


def tint(colour: str, strength: float, over: str = WHITE) -> str:
    """That share of a colour, mixed with another. Real transparency inside a PDF form can print black."""
    pairs = zip(_channels(colour), _channels(over), strict=True)
    return "#" + "".join(f"{round(under + (top - under) * strength):02x}" for top, under in pairs)


_BLACK, _GREY, _LIGHT = "#000000", "#444444", "#777777"
INKS = {
    "colour": Ink(),
    "low": Ink(
        low=True,
        **dict.fromkeys(("line", "accent", "wind", "coast", "pm", "pc"), _BLACK),
        **dict.fromkeys(("soft", "hex_name", "sea_name", "relief"), _GREY),
        **dict.fromkeys(("rule", "grid", "ripple"), _LIGHT),
        **dict.fromkeys(("paper", "panel", "gold", "boarding"), WHITE),
        **dict.fromkeys(("sea", "shallows", "land", "shore", "woods", "shoal"), WHITE),
    ),
}
