"""A club's logo, and its link as a QR code."""

from itertools import groupby

from babord.drawing.ink import WHITE
from babord.drawing.shapes import Box, Group, Image, Path, Segment, Shape, Style, rectangle
from babord.model.club import Picture

_QUIET_ZONE = 4  # modules of white that a reader needs all round
_GROUND = "#4a6071"  # dark enough for white, and light enough for black


def logo(picture: Picture, box: Box) -> Shape:
    """The picture as large as fits in the middle of the box, in its own proportions. A pale one gets a dark ground."""
    whole = _fitted(picture, box)
    if not picture.needs_dark_ground:
        return Image(picture, whole)
    edge = min(whole.width, whole.height) * 0.08
    return Group([rectangle(whole, Style(_GROUND), edge), Image(picture, _fitted(picture, whole.inset(edge)))])


def _fitted(picture: Picture, box: Box) -> Box:
    width = min(box.width, box.height * picture.aspect)
    return box.inset((box.width - width) / 2, (box.height - width / picture.aspect) / 2)


def qr_code(link: str, box: Box) -> Shape:
    """The link's code in the middle of the box, with its white border. It is black in every ink."""
    import segno

    matrix = segno.make_qr(link, encoding="utf-8", eci=not link.isascii()).matrix
    segments: list[Segment] = []
    for y, row in enumerate(matrix):
        for dark, run in groupby(range(len(row)), row.__getitem__):
            columns = list(run)
            if dark:
                segments += rectangle(Box(columns[0], y, len(columns), 1), Style()).segments
    whole = Box(0, 0, len(matrix), len(matrix)).inset(-_QUIET_ZONE)
    scale = min(box.width, box.height) / whole.width
    shapes = [rectangle(whole, Style(WHITE)), Path(segments, Style("#000000"))]
    return Group(shapes, box.centre[0] - len(matrix) * scale / 2, box.centre[1] - len(matrix) * scale / 2, scale=scale)
