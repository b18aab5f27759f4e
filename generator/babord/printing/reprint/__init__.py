"""Printing again only the sheets that the box lacks. The box is all that was printed, less what was replaced since."""
