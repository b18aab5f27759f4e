"""A whole game on one leaf: a duel and its ships on the front, and the rules on the back."""

from babord.drawing.page import Page
from babord.model.club import Club
from babord.model.rules import Rules
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.take_home.back import back_page
from babord.printing.parts.take_home.duel import duel
from babord.printing.parts.take_home.front import cut_line, front_page


def take_home_pages(rules: Rules, settings: PrintSettings, club: Club | None) -> list[Page]:
    """The two sides of the leaf, which turns on its long edge. Raises `CannotFit`."""
    scenario = duel(rules, settings.language)
    return [front_page(scenario, settings), back_page(scenario, club, cut_line(settings), settings)]
