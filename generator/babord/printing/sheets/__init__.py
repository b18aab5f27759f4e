"""Home paper: margins, rulers, cut marks, and a map cut into tiles."""


class CannotFit(Exception):
    """A part is too large for the paper, within its margins. The print job tells the user on what paper it fits."""

    part = ""  # its name, set by whoever asked for it
