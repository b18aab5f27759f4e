"""A whole game on one leaf: a duel and its ships on the front, and the rules on the back."""

from babord.drawing.page import Page
from babord.printing.parts.kit import Kit
from babord.printing.parts.take_home.back import back_page
from babord.printing.parts.take_home.duel import duel
from babord.printing.parts.take_home.front import cut_line, front_page
from babord.printing.parts.take_home.sparing import SparingSettings


def take_home_pages(kit: Kit) -> list[Page]:
    """The two sides of the leaf, which turns on its long edge. Raises `CannotFit`."""
    settings, scenario = SparingSettings.of(kit.settings), duel(kit.scenario.rules, kit.settings.language)
    return [front_page(scenario, settings), back_page(scenario, kit.scenario.club, cut_line(settings), settings)]
