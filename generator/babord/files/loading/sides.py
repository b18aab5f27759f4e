"""Which fleets name the same side, and the colours that show it."""

from collections.abc import Sequence

from babord.drawing.ink import is_pale, tint
from babord.files.loading.forms import FleetKeys
from babord.files.loading.records import Record
from babord.model.scenario import COLOURS
from babord.model.text import Localized
from babord.wording.vocabulary import fold

UNNAMED = Localized.same("?")
# How much of a side's colour each further ally keeps, and what it is mixed with.
_SHADES = ((0.55, "#ffffff"), (0.55, "#000000"), (0.3, "#ffffff"), (0.4, "#707070"))


def read_sides(fleets: Sequence[Record]) -> tuple[list[int], list[Localized]]:
    """The side of each fleet, and each side's name. Sides come in the order of their first fleets."""
    labels = [fleet.get(FleetKeys.side) or fleet.get(FleetKeys.name, UNNAMED) for fleet in fleets]
    spellings = [{fold(text) or text for text in label.texts} for label in labels]
    naming = {index for index, fleet in enumerate(fleets) if FleetKeys.side in fleet}
    groups: list[list[int]] = []
    for index in sorted(range(len(fleets)), key=lambda index: index not in naming):
        # Two fleets that name no side are never allies, however alike their names.
        allies = [
            group
            for group in groups
            if naming.issuperset(group) and any(spellings[index] & spellings[other] for other in group)
        ]
        groups = [group for group in groups if group not in allies]
        groups.append(sorted([index, *(other for group in allies for other in group)]))
    groups.sort()
    sides = {index: side for side, group in enumerate(groups) for index in group}
    # A fleet's own name if the side is called after it; or else the first that is given in most languages.
    named_by = (max(group, key=lambda one: (one not in naming, len(labels[one].texts))) for group in groups)
    return [sides[index] for index in range(len(fleets))], [labels[index] for index in named_by]


def fleet_colours(fleets: Sequence[Record], sides: Sequence[int]) -> list[str]:
    """Each fleet's colour: as given; or a shade of its first ally's; or the next that no fleet has."""
    given = [fleet.get(FleetKeys.colour) for fleet in fleets]
    spare = [colour for colour in COLOURS.values() if colour not in given]
    colours: list[str] = []
    for index, side in enumerate(sides):
        allies = [colour for colour, other in zip(colours, sides, strict=False) if other == side]
        if colour := given[index]:
            colours.append(colour)
        elif allies:
            shades = _SHADES[is_pale(allies[0]) :]
            colours.append(tint(allies[0], *shades[(len(allies) - 1) % len(shades)]))
        else:
            colours.append(spare.pop(0) if spare else COLOURS["black"])
    return colours
