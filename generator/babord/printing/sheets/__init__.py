"""Home paper: margins, rulers, cut marks, and a map cut into tiles."""


class CannotFit(ValueError):
    """A part is too large for the paper, within its margins."""

    part = ""  # its name, set by the kit that asked for it
    paper = ""
    paper_that_fits: str | None = None
