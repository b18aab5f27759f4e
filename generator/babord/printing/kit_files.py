"""The files of a lone scenario: one for each part, and one that holds all that a home printer takes."""

from functools import partial

from babord.model.mat import Mat
from babord.model.rules import Rules
from babord.model.scenario import DEFAULT_TURNS, Scenario
from babord.model.text import NO_TEXT
from babord.printing.binding import Bundle, PrintFile, bind
from babord.printing.contents import COMBINED, Part, Stock
from babord.printing.options import PrintOptions
from babord.printing.parts.kit import Kit
from babord.wording.phrases import in_each_language


def kit_files(kit: Kit, options: PrintOptions) -> list[PrintFile]:
    """A PDF for each part, then `kit.pdf`, then any SVG."""
    say, language = kit.settings.say, kit.settings.language
    title, parts = kit.scenario.title[language], options.parts(kit.scenario)

    def bundle(part: Part, double_sided: bool) -> Bundle:
        return Bundle(part.name, part.stock, partial(bind, part, kit, double_sided, (0, say(part.name))), double_sided)

    def pdf(name: str, bundles: list[Bundle], is_printed: bool) -> PrintFile:
        return PrintFile(f"{name}.pdf", f"{title} — {say(name)}", language, bundles, bundles * is_printed)

    apart = [Stock.TAKE_HOME, *[Stock.LARGE] * options.print_shop]
    return [
        *(pdf(part.name, [bundle(part, part.stock == Stock.TAKE_HOME)], part.stock in apart) for part in parts),
        pdf(COMBINED, [bundle(part, options.double_sided) for part in options.home_parts(kit.scenario)], True),
        *(PrintFile(f"{part.name}.svg", title, language, [bundle(part, False)]) for part in parts if part.svg),
    ]


def blank_scenario(mat: Mat, rules: Rules, language: str) -> Scenario:
    """The scenario of a blank kit, which has no fleets."""
    return Scenario(in_each_language("print.blank-title"), language, NO_TEXT, DEFAULT_TURNS, mat, rules, ())
