"""The signs that say whose a printed value is: the club's, our reconstruction, or a house rule."""

from babord.model.rules import Origin

SIGNS = {Origin.CLUB: "", Origin.RECONSTRUCTED: "†", Origin.HOUSE: "*"}


def dagger(*origins: Origin) -> str:
    """A † if any of those values is ours."""
    return SIGNS[Origin.RECONSTRUCTED] if Origin.RECONSTRUCTED in origins else ""
