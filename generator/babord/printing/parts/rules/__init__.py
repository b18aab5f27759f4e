"""The rules on exactly two pages: a first game on the front, and the rest on the back."""

from functools import lru_cache

from babord.drawing.flow import column_of
from babord.drawing.page import Page
from babord.model.rules import Rules
from babord.model.scenario import Scenario
from babord.printing.parts.prose_page import ProsePage
from babord.printing.parts.rules.back import back_page
from babord.printing.parts.rules.front import front_page
from babord.printing.parts.rules.text import RulesText, TypeSizes, rules_passages
from babord.printing.parts.settings import PrintSettings
from babord.printing.sheets import CannotFit

# The sizes of the body and of captions, and the leading, tried in turn. Only house rules may make the body smaller.
_USUAL_TYPE = (TypeSizes(10, 10, 1.22), TypeSizes(10, 10, 1.15), TypeSizes(10, 9, 1.13))
_SMALL_TYPE = (TypeSizes(9, 9, 1.13),)
_NARROWEST_COLUMN = 78  # millimetres, for the tables of firing
_COMFORT = 0.3  # the share of their growth that the pictures must have, before lines are set further apart


def rules_pages(scenario: Scenario, settings: PrintSettings) -> list[Page]:
    """The rules in force in a scenario, with the diagrams in its wind."""
    return summary_pages(scenario.rules, scenario.mat.wind, settings)


@lru_cache(maxsize=16)
def summary_pages(rules: Rules, wind: str, settings: PrintSettings) -> list[Page]:
    """The two pages, which tables with the same rules and wind share. Raises `CannotFit`."""
    passages, pages = rules_passages(rules, wind, settings), []
    if ProsePage(settings).column < _NARROWEST_COLUMN:
        raise CannotFit
    sizes = _USUAL_TYPE + (_SMALL_TYPE if rules.amended else ())
    for lay_out, small_print in ((front_page, "signs"), (back_page, "credit")):
        for tried in sizes:
            text = RulesText(passages, tried, settings)
            content, foot = lay_out(rules, wind, text), text.sheet.foot(" ".join(passages[small_print]))
            whole = column_of([*content, foot])
            wanted = (whole.most - whole.least) * _COMFORT * (tried == sizes[0])
            if whole.least + wanted <= text.sheet.body.height:
                pages.append(text.sheet.filled(content, foot))
                break
        else:
            raise CannotFit
    return pages
